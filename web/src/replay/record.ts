/** A record as the viewer holds it, and the places at which it can stop. */

import { askCoach } from '../coach/api';
import type { Action, Advice, Company, MemberState, Replay, Sighting } from '../generated/wire';
import { request } from '../lib/transport';
import { t } from '../lib/i18n.svelte';
import { memberIn } from '../match/mine';
import { memberName, readBy } from '../members/names';

export interface OpenedRecord extends Replay {
  /** The record itself. The server keeps no file, so it goes along with each question. */
  record: Blob;
  /** For a hand that was played on this server. */
  table?: { match: string; hand: number; company: Company };
}

export async function openFile(record: Blob): Promise<OpenedRecord> {
  return { ...(await askCoach('POST /api/replay', { body: record })), record };
}

export async function openHand(match: string, hand: number): Promise<OpenedRecord> {
  const given = { match_id: match, hand };
  const [record, company] = await Promise.all([
    request('GET /api/matches/{match_id}/hands/{hand}', given),
    request('GET /api/matches/{match_id}/hands/{hand}/company', given),
  ]);
  const table = { match, hand, company: readBy(company, memberIn(match)) };
  return { ...(await openFile(new Blob([JSON.stringify(record)]))), table };
}

export function adviceAt({ record }: OpenedRecord, move: number, tried?: Action): Promise<Advice> {
  return askCoach('POST /api/replay/advice', { move, tried: JSON.stringify(tried), body: record });
}

export function memberAt({ table }: OpenedRecord, seat: number): MemberState | undefined {
  return table?.company.members.find(({ id }) => id === table.company.result.members[seat]);
}

/** By seat, and then those who turned outside birds. */
export function namesOf(opened: OpenedRecord): string[] {
  const { names, facts, outsiders } = opened;
  return Array.from({ length: facts.players + outsiders }, (_, seat) => {
    const member = memberAt(opened, seat);
    if (member) return memberName(member);
    return names[seat] || (seat < facts.players ? t(`terms.seat.${seat}`) : t('room.someone'));
  });
}

const SHOWN = new Set([
  ...['drew', 'discarded', 'melded', 'exposed', 'extended', 'set_down'],
  ...['turned', 'released', 'called_falsely', 'paid'],
]);

/** Whether the event is a step of its own. The rest go along with the step before them. */
export function isStep(event: Sighting): boolean {
  if (event.type === 'offered') return !event.tiles.length;
  return event.type === 'ended' ? !event.winners.length : SHOWN.has(event.type);
}

/** How many events have happened at each stop. The first is the dealer with fourteen tiles. */
export function stopsOf(events: readonly Sighting[]): number[] {
  const [, ...starts] = events.flatMap((event, place) => (isStep(event) ? [place] : []));
  return [...starts, events.length];
}

/** What `seat` had been told after so many of the record's events. */
export function toldTo({ feeds }: OpenedRecord, seat: number, events: number): Sighting[] {
  return feeds[seat].slice(0, events).filter((sighting) => sighting !== null);
}
