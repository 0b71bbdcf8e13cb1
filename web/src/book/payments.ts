/** Who hands points to whom for a row. */

import type { BookRow } from '../generated/wire';

interface Payment {
  payer: number;
  payee: number;
  points: number;
}

/** One payment for each two people who have something to hand over. */
export function paymentsOf({ settlement, seats, points }: BookRow): Payment[] {
  if (!settlement) return matched(points);
  const paid = (payer: number, payee: number) =>
    settlement.transfers
      .filter((one) => seats[one.payer] === payer && seats[one.payee] === payee)
      .reduce((sum, { amount }) => sum + amount, 0);
  const everyone = [...points.keys()];
  return everyone
    .flatMap((payee) =>
      everyone.map((payer) => ({ payer, payee, points: paid(payer, payee) - paid(payee, payer) })),
    )
    .filter((payment) => payment.points > 0);
}

/** Points that were moved by hand: each who is down pays those who are up, in the order of the book. */
function matched(points: number[]): Payment[] {
  const [left, payments] = [[...points], [] as Payment[]];
  for (const payer of left.keys()) {
    for (const payee of left.keys()) {
      const amount = Math.min(-left[payer], left[payee]);
      if (amount <= 0) continue;
      payments.push({ payer, payee, points: amount });
      left[payer] += amount;
      left[payee] -= amount;
    }
  }
  return payments;
}
