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

const FRAMES = 16;

/**
 * The transforms of a flight that ends where the bird is, from `dx` and `dy` away. It bursts out of its tile, is
 * `largest` times its size on the way, and swings to one side so that it never flies straight up or down.
 */
export function flightPath(dx: number, dy: number, largest: number): string[] {
  const facing = dx > 1 ? -1 : 1;
  const reach = Math.hypot(dx, dy);
  const [swing, rise] = [-facing * (reach - Math.abs(dx)) * 0.55, 0.4 * reach + 12];
  return Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const share = frame / FRAMES;
    const arc = 4 * share * (1 - share);
    const [x, y] = [dx * (1 - share) + swing * arc, dy * (1 - share) - rise * arc * 0.6];
    const size = Math.min(1, 0.3 + share * 6) * (1 + (Math.max(1.3, largest) - 1) * arc);
    const tilt = facing * (share - 0.5) * 50 * arc;
    return `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${facing * size}, ${size})`;
  });
}
