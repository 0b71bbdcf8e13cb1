import { t } from '../lib/i18n.svelte';

/** A seat by its place from the dealer, for a table whose players have no names. */
export function seatName(seat: number): string {
  return t(`terms.seat.${seat}`);
}
