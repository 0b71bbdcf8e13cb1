/** A record as the viewer holds it, and the places at which it can stop. */

import { askCoach } from '../coach/api';
import type { Action, Advice, Company, MemberState, Replay, Review, Sighting } from '../generated/wire';
import { request } from '../lib/http';
import { t } from '../lib/i18n.svelte';
import { memberName } from '../room/names';

export interface OpenedRecord extends Replay {
  /** The record itself. The server keeps no file, so it goes along with each question. */
  record: Blob;
  /** For a hand that was played on this server. */
  table?: { code: string; hand: number; company: Company };
}

export async function openFile(record: Blob): Promise<OpenedRecord> {
  return { ...(await askCoach<Replay>('replay', record)), record };
}

export async function openHand(code: string, hand: number): Promise<OpenedRecord> {
  const path = `/api/tables/${code}/hands/${hand}`;
  const [record, company] = await Promise.all([request(path), request<Company>(`${path}/company`)]);
  return { ...(await openFile(new Blob([JSON.stringify(record)]))), table: { code, hand, company } };
}

export function reviewOf({ record }: OpenedRecord, seat: number): Promise<Review> {
  return askCoach(`replay/review?seat=${seat}`, record);
}

export function adviceAt({ record }: OpenedRecord, move: number, tried?: Action): Promise<Advice> {
  const also = tried ? `&tried=${encodeURIComponent(JSON.stringify(tried))}` : '';
  return askCoach(`replay/advice?move=${move}${also}`, record);
}

export function memberAt({ table }: OpenedRecord, seat: number): MemberState | undefined {
  return table?.company.members.find(({ id }) => id === table.company.result.members[seat]);
}

/** By seat, and then those who turned outside birds. */
export function namesOf(opened: OpenedRecord): string[] {
  const { table, names, facts, outsiders } = opened;
  return Array.from({ length: facts.players + outsiders }, (_, seat) => {
    const member = memberAt(opened, seat);
    if (table && member) return memberName(member, table.company.members);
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

/** The events as they may be told to one who sees only the tiles of `seats`. */
export function toldTo(events: readonly Sighting[], seats: readonly number[]): Sighting[] {
  return events.flatMap((event): Sighting[] => {
    if (!('seat' in event) || seats.includes(event.seat)) return [event];
    if (event.type === 'drew')
      return [
        { type: 'drew_unseen', seat: event.seat, how: event.how, replacement: event.replacement ?? null },
      ];
    const secret =
      event.type === 'marked' ? event.audience !== 'all' : ['refused', 'outranked'].includes(event.type);
    return secret ? [] : [event];
  });
}
