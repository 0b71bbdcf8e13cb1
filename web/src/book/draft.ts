/** An entry while it is being filled in. */

import type {
  Book,
  BookForm,
  BookRow,
  BookSheet,
  Chip,
  Cover,
  RulesChoice,
  RulesEntry,
  Ruling,
  Standing,
  WinEntry,
} from '../generated/wire';
import { firstTiles } from '../calc/hand';
import { newId } from './api';
import { hasNoWild, noneCanMiss, otherPeople, takesHits } from './hits';

export type BookEntry = BookRow['entry'];
export type Rotation = Standing['rotation'];

/** In place of a person who has yet to be chosen. */
export const NOBODY = -1;
export const MOST_PEOPLE = 12;
export const MOST_POINTS = 1_000_000;
/** In place of a preset, for a table that plays something else. */
export const NO_RULES = 'no_rules';

export interface Draft {
  entry: BookEntry;
  /** The entry as it stands in the book, if this is an edit. */
  was?: BookEntry;
  /** The row in front of which a new entry goes, if not at the end. */
  before?: string;
  /** How many entries this phone knew of when the draft was begun, and their ids. */
  known: number;
  seen?: string[];
  /** The entry as JSON before anything was entered. */
  begun?: string;
}

/** What the fields of an entry need to know about its place in the book. */
export interface Setting {
  names: string[];
  table: Standing;
  ruling: Ruling;
  form: BookForm;
  /** Those who may be playing, and those who may be looking on. */
  players: number[];
  onlookers: number[];
  /** False while unsent rows may have moved the deal and the seats. */
  sure: boolean;
}

/** The setting just before the row `at`, or else at the end of the book, after the entries that are `held` up. */
export function settingOf(sheet: BookSheet, held: BookEntry[], at?: string): Setting {
  const row = sheet.rows.find(({ entry }) => entry.id === at);
  const names = sheet.cover.people;
  const everyone = [...names.keys()];
  const unsent = row ? [] : held;
  let table = row?.table ?? sheet.table;
  /** Who may have been given a chair by the unsent rows. */
  let next = unsent.length && table.rotation !== 'none' ? table.waiting : [];
  for (const entry of unsent) {
    const edited = sheet.rows.some((one) => one.entry.id === entry.id);
    if (entry.type === 'rules' || (entry.type === 'seats' && edited)) next = everyone;
    else if (entry.type === 'seats' && entry.places && !entry.struck) {
      table = { ...table, waiting: [], rotation: 'none', ...entry.places };
      next = table.rotation === 'none' ? [] : table.waiting;
    }
  }
  const ruling = sheet.rulings[Math.max(0, table.ruling)];
  return {
    names,
    table,
    ruling,
    form: ruling.form,
    players: [...new Set([...table.chairs, ...next])],
    onlookers: next.length ? everyone : everyone.filter((person) => !table.chairs.includes(person)),
    sure: !unsent.length,
  };
}

export function blankEntry(type: BookEntry['type'], setting: Setting, person = NOBODY): BookEntry {
  const id = newId();
  const { form, ruling } = setting;
  switch (type) {
    case 'win':
      return { type, id, winners: [{ person }], how: '' };
    case 'declared':
      return { type, id, person, kind: form.declarables[0].kind };
    case 'kong':
      return { type, id, person, kind: 'claimed_kong' };
    case 'mistake':
      return { type, id, person, mistake: '' };
    case 'stakes':
      return { type, id, stakes: [] };
    case 'adjust':
      return { type, id, amounts: [] };
    case 'give':
      return { type, id, payers: [], payees: person === NOBODY ? [] : [person], points: 0 };
    case 'rules':
      return { type, id, preset: ruling.preset, options: ruling.options };
    default:
      return { type, id };
  }
}

/** Take out of an entry what these rules have no field for, as the keeper would have no way to. */
export function refit(entry: BookEntry, { form, table, players }: Setting): void {
  const known = (chips: Chip[], named: Record<string, number> = {}) =>
    Object.fromEntries(Object.entries(named).filter(([name]) => chips.some(({ id }) => id === name)));
  if (entry.type === 'win') {
    const { tiles = 1, last = false } = form.ways.find(({ id }) => id === entry.how) ?? {};
    if (last) entry.birds = entry.birds?.slice(0, birdsToTell(entry, form));
    for (const winner of entry.winners) {
      winner.chips = known(form.chips, winner.chips);
      winner.winning_tiles = Math.min(winner.winning_tiles ?? 1, tiles);
      if (winner.tiles) winner.tiles.win = firstTiles(winner.tiles.win, tiles);
      if (!form.worths.length) winner.worth = winner.declared = null;
    }
    const people = otherPeople(entry, form, players);
    if (!takesHits(entry, form)) delete entry.hits;
    else if (entry.hits) entry.hits.others = entry.hits.others?.filter((person) => people.includes(person));
  } else if (entry.type === 'declared') {
    entry.chips = known(form.declarables.find(({ kind }) => kind === entry.kind)?.chips ?? [], entry.chips);
  } else if (entry.type === 'stakes') {
    entry.stakes = entry.stakes.filter(({ points }) => form.stakes.includes(points));
  } else if (entry.type === 'seats' && entry.places && entry.places.chairs.length !== form.players) {
    entry.places = { ...entry.places, chairs: table.chairs, waiting: table.waiting };
  }
}

/** The locale key of what has still to be said, if anything has. */
export function missing(entry: BookEntry, { form, players }: Setting): string | undefined {
  switch (entry.type) {
    case 'win':
      return missingFromWin(entry, form, players);
    case 'give':
      if (!entry.payers.length) return 'book.ask.payer';
      return entry.payees.length ? (entry.points ? undefined : 'book.ask.points') : 'book.ask.payee';
    case 'drawn':
      return form.asks_after_draw && entry.next_dealer == null ? 'book.ask.last_taker' : undefined;
    case 'declared': {
      const dice = form.declarables.find(({ kind }) => kind === entry.kind)?.dice ?? 0;
      if (entry.person === NOBODY) return 'book.ask.who';
      if (entry.hand == null && !Object.keys(entry.chips ?? {}).length) return 'book.ask.shown';
      return (entry.dice?.length ?? 0) < dice ? 'book.ask.dice' : undefined;
    }
    case 'kong':
      if (entry.person === NOBODY) return 'book.ask.who';
      return entry.kind === 'claimed_kong' && entry.giver == null ? 'book.ask.kong_giver' : undefined;
    case 'mistake':
      return entry.person === NOBODY ? 'book.ask.who' : entry.mistake ? undefined : 'book.ask.mistake';
    case 'stakes':
      return entry.stakes.length ? undefined : 'book.ask.change';
    case 'seats':
      return entry.places || entry.dealer != null ? undefined : 'book.ask.change';
    case 'adjust':
      if (!entry.amounts.length) return 'book.ask.points';
      return entry.amounts.reduce((sum, { points }) => sum + points, 0) ? 'book.ask.balance' : undefined;
  }
}

function missingFromWin(entry: WinEntry, form: BookForm, players: number[]): string | undefined {
  const { winners, birds = [], hits } = entry;
  if (winners[0].person === NOBODY) return 'book.ask.winner';
  if (!entry.how) return winners.length > 1 ? 'book.ask.giver' : 'book.ask.how';
  const untold = winners.some((it) => !it.tiles && it.worth == null && !Object.keys(it.chips ?? {}).length);
  if (form.worths.length && untold) return 'book.ask.worth';
  if (hits && takesHits(entry, form)) {
    const unplaced = birdCount(entry, form) - hits.count - (hits.others?.length ?? 0);
    if (unplaced > 0 && noneCanMiss(entry, form, players)) return 'book.ask.other_hits';
  } else if (birds.length < birdsToTell(entry, form)) {
    return takesHits(entry, form) ? 'book.ask.birds_or_hits' : 'book.ask.birds';
  }
  const undecided = !winners.some(({ person }) => person === entry.next_dealer);
  return form.asks_after_several && winners.length > 1 && undecided ? 'book.ask.lot' : undefined;
}

/** The least that will do. The wall's last tile is every bird, and a winner's tiles say which it was. */
export function birdsToTell(entry: WinEntry, form: BookForm): number {
  const last = form.ways.find(({ id }) => id === entry.how)?.last;
  if (last && entry.winners.some((winner) => winner.tiles)) return 0;
  return last || entry.wall_short ? Math.min(Number(form.birds_repeat), form.birds) : birdCount(entry, form);
}

/** How many birds are turned, if the wall has them. A winner without a wild may count more. */
export function birdCount({ winners }: WinEntry, form: BookForm): number {
  return form.birds + (winners.some(hasNoWild) ? form.extra_birds : 0);
}

/** The ranks that a bird can have, and the game's one honour, or 0 for any of several. */
export function birdRanks({ kinds }: BookForm): (number | string)[] {
  const honours = kinds.filter((tile) => tile.endsWith('z'));
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, ...(honours.length > 1 ? [0] : honours)];
}

/** The kinds of entry that these rules have a use for. */
export function entryKinds({ family, declarables, kongs, stakes }: BookForm): BookEntry['type'][] {
  if (family === NO_RULES) return ['give', 'adjust', 'rules'];
  const kinds = [
    'win',
    'declared',
    'kong',
    'drawn',
    'stakes',
    'mistake',
    'give',
    'seats',
    'adjust',
    'rules',
  ] as const;
  const unused: Record<string, boolean> = {
    declared: !declarables.length,
    kong: !kongs,
    stakes: stakes.length < 2,
  };
  return kinds.filter((type) => !unused[type]);
}

/** A new book. The first `players` of the cover's people sit down, and the others wait. */
export function firstPage(
  cover: Cover,
  rules: RulesChoice,
  players: number,
  rotation: Rotation,
  dealer: number,
): Book {
  const everyone = [...cover.people.keys()];
  const [chairs, waiting] = [everyone.slice(0, players), everyone.slice(players)];
  const places = { chairs, waiting, rotation: waiting.length ? rotation : 'none' };
  const entries: BookEntry[] = [{ type: 'rules', id: 'rules', ...rules } as RulesEntry];
  if (rules.preset !== NO_RULES) entries.push({ type: 'seats', id: 'seats', places, dealer });
  return { format: 'zhaniao-book', version: 1, cover, entries };
}
