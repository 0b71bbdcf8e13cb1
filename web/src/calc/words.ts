import { t } from '../lib/i18n.svelte';
import type { SeatName } from '../score/words';

/** Seats by their place from the dealer, for a table whose players have no names. */
export function seatNames(players: number): SeatName {
  return (seat) => {
    if (players === 2 && seat === 1) return t('calc.non_dealer');
    return t(`terms.seat.${seat === players - 1 ? 3 : seat}`);
  };
}
