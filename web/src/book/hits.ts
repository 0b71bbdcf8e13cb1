/** What has to be asked of a win whose birds are told by their hits. */

import type { BookForm, WinEntry } from '../generated/wire';

/** Whether hits settle this win. They cannot say a rank, or which bird only one of two winners counts. */
export function takesHits(entry: WinEntry, form: BookForm): boolean {
  const uneven = form.extra_birds > 0 && new Set(entry.winners.map(hasNoWild)).size > 1;
  const last = form.ways.find(({ id }) => id === entry.how)?.last;
  return ['seats', 'hits'].includes(form.bird_kind) && !uneven && !last;
}

/** The wild is the only honour in a game that counts more birds without it. */
export function hasNoWild({ tiles, chips }: WinEntry['winners'][number]): boolean {
  return tiles ? !`${tiles.hand}${tiles.win}`.includes('z') : !!chips?.no_wilds;
}

/** The person on whom a bird raises the whole win. */
export function mainPerson({ winners, giver }: WinEntry): number {
  return winners.length > 1 && giver != null ? giver : winners[0].person;
}

/** Those on whom a bird raises only what they themselves pay or take. */
export function otherPeople(entry: WinEntry, form: BookForm, players: number[]): number[] {
  const { winners, giver } = entry;
  const everyonePays = giver == null || form.all_pay;
  if (form.bird_kind !== 'seats' || !entry.how || (winners.length === 1 && !everyonePays)) return [];
  const named = [giver, ...winners.map(({ person }) => person)];
  const counted = players.filter((person) => named.includes(person) || (everyonePays && form.payer_birds));
  return counted.filter((person) => person !== mainPerson(entry));
}

/** Whether every bird has to hit someone, so that the keeper must say whom. */
export function noneCanMiss(entry: WinEntry, form: BookForm, players: number[]): boolean {
  const others = otherPeople(entry, form, players).length;
  const short = entry.wall_short && !form.birds_repeat;
  return others > 0 && others + 1 >= form.players && !form.birds_miss && !short;
}
