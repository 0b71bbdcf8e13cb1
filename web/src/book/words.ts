/** A book and its rows in the user's language. */

import type { Series, Step } from '../charts/layout';
import type {
  BookForm,
  BookRow,
  BookSheet,
  Cover,
  GiveEntry,
  Score,
  Winner,
  WinEntry,
} from '../generated/wire';
import { dotted, has, language, listed, t } from '../lib/i18n.svelte';
import { rulesName } from '../rules/words';
import { patternName, patternNames, valueText } from '../score/words';
import { NO_RULES, type BookEntry } from './draft';

export function dateText({ date }: Cover, year: 'numeric' | undefined): string {
  const day = date && new Date(`${date}T12:00`);
  return day ? day.toLocaleDateString(language(), { year, month: 'short', day: 'numeric' }) : '';
}

/** Words a moment that `Date.now` gave. */
export function momentText(moment: number): string {
  return new Date(moment).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** Says that totals are this browser's copy, and how old. */
export function ageText(seen: number | undefined): string {
  return seen ? t('book.as_of', { when: momentText(seen) }) : t('book.as_last_seen');
}

export function titleOf(cover: Cover): string {
  if (cover.title) return cover.title;
  return cover.date ? t('book.untitled', { date: dateText(cover, undefined) }) : t('book.title');
}

/** The name under `key`; an imported book may hold an id that has none. */
function named(key: string, id: string): string {
  return has(`${key}.${id}`) ? t(`${key}.${id}`) : id;
}

export function chipName(family: string, id: string, times: number): string {
  if (!has(`terms.pattern.${family}.${id}`)) return id;
  const name = patternName(family, { id, value: times });
  return times > 1 && name === patternName(family, { id, value: 1 }) ? `${name} ×${times}` : name;
}

function chipNames(family: string, chips: Record<string, number> = {}): string[] {
  return Object.entries(chips).map(([id, times]) => chipName(family, id, times));
}

function winHeadline({ winners, giver, how }: WinEntry, names: string[]): string {
  const name = listed(winners.map(({ person }) => names[person]));
  return giver == null
    ? t('book.row.own', { name, how: named('terms.how', how) })
    : t('book.row.given', { name, giver: names[giver] });
}

function giveHeadline({ payers, payees, points }: GiveEntry, names: string[]): string {
  const [payer, payee] = [payers, payees].map((side) =>
    side.length > 1 && side.length === names.length - 1
      ? t('book.give.everyone')
      : listed(side.map((person) => names[person])),
  );
  return t(payers.length + payees.length > 2 ? 'book.row.give_each' : 'book.row.give', {
    payer,
    payee,
    points,
  });
}

export function headline(entry: BookEntry, { cover: { people: names } }: BookSheet): string {
  switch (entry.type) {
    case 'win':
      return winHeadline(entry, names);
    case 'give':
      return giveHeadline(entry, names);
    case 'declared':
      return t('book.row.own', { name: names[entry.person], how: named('terms.settlement', entry.kind) });
    case 'kong':
      return entry.giver == null
        ? t('book.row.own', { name: names[entry.person], how: t(`terms.settlement.${entry.kind}`) })
        : t('book.row.kong_given', { name: names[entry.person], giver: names[entry.giver] });
    case 'mistake': {
      const key = `scorebook.mistake.${entry.mistake}.name`;
      return t('book.row.own', { name: names[entry.person], how: has(key) ? t(key) : entry.mistake });
    }
    default:
      return t(`scorebook.entry.${entry.type}`);
  }
}

function toldHand(family: string, { tiles, worth, chips }: Winner): string {
  if (tiles) return t('book.win.by_tiles');
  return worth == null ? chipNames(family, chips).join(t('score.and')) : valueText(family, worth);
}

/** A short list of patterns says more than a count of fan; a long one would not fit. */
function pricedHand({ family, worths }: BookForm, score: Score, aloud: boolean): string {
  const patterns = score.patterns.filter(({ id }) => id !== score.how);
  const names = patternNames(family, { ...score, patterns });
  if (!worths.length) return names;
  return aloud || patterns.length > 2
    ? valueText(family, score.value)
    : `${names} ${valueText(family, score.value)}`;
}

function winDetails(entry: WinEntry, { rulings, table, cover }: BookSheet, row?: BookRow): string[] {
  const { form } = rulings[(row?.table ?? table).ruling];
  const hands = entry.winners.map((winner) => {
    const score = row?.settlement?.scores.find((it) => row.seats[it.winner] === winner.person);
    return score ? pricedHand(form, score, winner.worth != null) : toldHand(form.family, winner);
  });
  const { hits } = entry;
  const others = (hits?.others ?? []).map((person) => t('scorebook.hit_on', { name: cover.people[person] }));
  const birds = hits
    ? listed([hitsText(hits.count), ...others])
    : (entry.birds ?? []).map((bird) => birdText(rankOf(bird))).join('·');
  // The headline names the way of winning, unless it names a giver instead.
  const plain = entry.giver == null || entry.how === 'discard';
  return [
    plain ? '' : named('terms.how', entry.how),
    hands.some(Boolean) ? hands.map((hand) => hand || '–').join(' / ') : '',
    birds && form.birds ? t('book.row.birds', { birds }) : '',
    ...(entry.outsiders ?? []).map(({ person }) => t('book.row.outside', { name: cover.people[person] })),
  ];
}

/** An honour has no rank, and stays as it is. */
function rankOf(bird: number | string): number | string {
  return typeof bird === 'number' || bird.endsWith('z') ? bird : Number(bird[0]);
}

export function hitsText(count: number): string {
  return t(count ? 'scorebook.hits' : 'scorebook.no_hits', { count });
}

export function birdText(bird: number | string): string {
  return typeof bird === 'string' ? t(`terms.tile.${bird}`) : bird ? `${bird}` : t('book.birds.honour');
}

export function barText(hands: number): string {
  return hands ? t(hands > 1 ? 'book.barred.two' : 'book.barred.one') : '';
}

function detailsOf(entry: BookEntry, sheet: BookSheet, row?: BookRow): string[] {
  const names = sheet.cover.people;
  switch (entry.type) {
    case 'win':
      return winDetails(entry, sheet, row);
    case 'declared': {
      const { family } = sheet.rulings[(row?.table ?? sheet.table).ruling].form;
      const score = row?.settlement?.scores[0];
      return score && entry.hand ? [patternNames(family, score)] : chipNames(family, entry.chips);
    }
    case 'mistake':
      return [barText(row?.barred ?? 0)];
    case 'stakes':
      return [listed(entry.stakes.map(({ person, points }) => `${names[person]} ${points}`))];
    case 'rules':
      if (entry.preset === NO_RULES) return [t('book.new.no_rules')];
      return [rulesName(sheet.rulings.find(({ id }) => id === entry.id) ?? { ...entry, options: {} })];
    case 'seats': {
      const { chairs = [], rotation = 'none' } = entry.places ?? {};
      return [
        listed(chairs.map((person) => names[person])),
        rotation === 'none' ? '' : t(`book.seats.rotation.${rotation}`),
        entry.dealer == null ? '' : t('scorebook.deals', { name: names[entry.dealer] }),
      ];
    }
    default:
      return [];
  }
}

/** What goes beside the headline. Without its `row`, an entry is told as it was entered. */
export function details(entry: BookEntry, sheet: BookSheet, row?: BookRow): string {
  return dotted(...detailsOf(entry, sheet, row), entry.note);
}

export function endsHand({ type, struck }: BookEntry): boolean {
  return !struck && (type === 'win' || type === 'drawn');
}

/** What a book's chart counts. One that never had rules has no hands. */
export function stepOf({ rulings }: BookSheet): Step {
  return rulings.every(({ preset }) => preset === NO_RULES) ? 'row' : 'hand';
}

/** Totals after each hand, or each row under no rules, and as they are now if points have moved since the last one. */
export function seriesOf({ cover, rulings, rows, totals, turtles }: BookSheet): Series[] {
  const isStep = ({ entry, points, table }: BookRow) =>
    endsHand(entry) || (points.some(Boolean) && rulings[table.ruling].preset === NO_RULES);
  const steps = rows.filter(isStep).map((row) => row.totals);
  const last = steps.at(-1);
  if (totals.some((total, person) => total !== (last?.[person] ?? 0))) steps.push(totals);
  return cover.people.map((name, person) => ({
    name,
    totals: steps.map((step) => step[person]),
    turtles: turtles[person],
  }));
}
