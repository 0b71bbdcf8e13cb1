/** What seats are called at a table whose players have no names. */
import { t } from '../lib/i18n.svelte';
import type { SeatName } from './words';

/** Seats by their place from the dealer. */
export function seatNames(players: number): SeatName {
  return (seat) => {
    if (players === 2 && seat === 1) return t('calc.non_dealer');
    return t(`terms.seat.${seat === players - 1 ? 3 : seat}`);
  };
}

/** A seat as it is called from `viewer`'s. */
export function relativeName(players: number, viewer: number, seat: number): string {
  const after = (seat - viewer + players) % players;
  return t(`terms.relative.${after && after === players - 1 ? (players === 2 ? 2 : 3) : after}`);
}

/** Everyone at `viewer`'s table, by seat. */
export function peopleAround(players: number, viewer: number, total: (seat: number) => number) {
  return Array.from({ length: players }, (_, seat) => ({
    name: relativeName(players, viewer, seat),
    total: total(seat),
  }));
}
