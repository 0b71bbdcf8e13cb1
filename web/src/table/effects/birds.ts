/** What the seats show while the birds (扎鸟) are turned. The settlement has the answer; this only leads up to it. */

import type { Birds, Pointer, Settlement, Term } from '../../generated/wire';

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The ranks that count for `seat`, such as "1·5·9". Nothing where every rank does. */
export function ranksOf(
  seat: number,
  { origin }: Settlement,
  { kind, steps }: Birds,
  players: number,
): string {
  if (kind === 'ranks') return '';
  const counts = (step: number | null) =>
    step !== null && (kind === 'hits' || (origin + step) % players === seat);
  return RANKS.filter((rank) => counts(steps[(rank - 1) % steps.length])).join('·');
}

/** The seats that have a branch: all where birds pick seats, and otherwise the winners. */
export function perches({ scores }: Settlement, { kind }: Birds, players: number): number[] {
  return kind === 'seats' ? [...Array(players).keys()] : scores.map(({ winner }) => winner);
}

/** The seats that a bird flies to. With none, it flies away. */
export function landings(bird: Pointer, { scores }: Settlement, { kind }: Birds): number[] {
  if (kind === 'seats') return bird.seat === null ? [] : [bird.seat];
  return bird.hit ? scores.map(({ winner }) => winner) : [];
}

/** The words that explain a repeated bird, if the `wall` had too few left. */
export function repeatsKey({ repeated, turned }: Birds, wall: number): string | null {
  if (!repeated || wall >= turned) return null;
  return wall ? 'table.birds.short' : 'table.birds.none_left';
}

/** A payment's bird term when only `landed` of its `count` birds have. */
function partWay({ operation, value }: Term, landed: number, count: number): string {
  if (landed >= count) return `${operation}${value}`;
  if (operation === '+') return `+${Math.round((value * landed) / count)}`;
  return `×${value === count + 1 ? landed + 1 : 2 ** landed}`;
}

/** What the birds come to at `seat` once `flown` have landed: at each payer, or at each winner. */
export function multiplier(settlement: Settlement, { kind }: Birds, seat: number, flown: number): string {
  const { scores, transfers, pointers } = settlement;
  const atWinners = scores.length > 1 || kind !== 'seats';
  const transfer = transfers.find(
    ({ payer, payee }) =>
      scores.some(({ winner }) => winner === payee) && (atWinners ? payee : payer) === seat,
  );
  const term = transfer?.terms.find(({ id }) => id === (kind === 'ranks' ? 'bird_rank' : 'birds'));
  if (!transfer || !term) return '';
  const own = (birds: Pointer[]) => birds.filter(({ owner }) => owner == null);
  const on = (target: number, birds: Pointer[]) => own(birds).filter((bird) => bird.seat === target).length;
  const payerCounts = (term.count ?? 0) > on(transfer.payee, pointers);
  const hits = (birds: Pointer[]) =>
    kind === 'seats'
      ? on(transfer.payee, birds) + (payerCounts ? on(transfer.payer, birds) : 0)
      : own(birds).filter(({ hit }) => hit).length;
  const [landed, count] = [hits(pointers.slice(0, flown)), kind === 'seats' ? term.count : null];
  return landed || flown === pointers.length ? partWay(term, landed, count ?? hits(pointers)) : '';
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
