/** What the seats show while the birds (扎鸟) are turned. The settlement has the answer; this only leads up to it. */

import type { Settlement, Term } from '../../generated/wire';

const RANKS = ['1·5·9', '2·6', '3·7', '4·8'];

/** The ranks that point at `seat`. They go round the table's four sides, so with two players every other one. */
export function ranksOf(seat: number, { origin }: Settlement, players: number): string {
  return RANKS[((seat - origin + players) % players) * (players === 2 ? 2 : 1)];
}

/** A payment's bird term when only `landed` of its birds have. */
function partWay({ operation, value, count }: Term, landed: number): string {
  if (operation === '+') return `+${landed}`;
  return `×${value === (count ?? 0) + 1 ? landed + 1 : 2 ** landed}`;
}

/** The multiplier to show at `seat` once `flown` birds have landed: at each payer, or at each of several winners. */
export function multiplier({ scores, transfers, pointers }: Settlement, seat: number, flown: number): string {
  const on = (target: number, birds: typeof pointers) =>
    birds.filter((bird) => bird.owner == null && bird.seat === target).length;
  const transfer = transfers.find(
    ({ payer, payee }) =>
      scores.some(({ winner }) => winner === payee) && (scores.length > 1 ? payee : payer) === seat,
  );
  const term = transfer?.terms.find(({ id }) => id === 'birds');
  if (!transfer || !term) return '';
  const payerCounts = (term.count ?? 0) > on(transfer.payee, pointers);
  const sofar = pointers.slice(0, flown);
  const landed = on(transfer.payee, sofar) + (payerCounts ? on(transfer.payer, sofar) : 0);
  return landed ? partWay(term, landed) : '';
}
