/** What the strip above the hand says: the one thing that is most worth knowing now. */

import type { Action, Aids, Prompt, RuleFacts, Sighting, CountedWait } from '../../generated/wire';
import { t } from '../../lib/i18n.svelte';
import { tileName } from '../../lib/tiles/names';
import { patternNames, refusalText } from '../../score/words';
import { hasPassed, isLocked } from '../marks';
import { winOf, type Position } from '../position';
import { readinessOf } from './waits';

export interface Status {
  text: string;
  waits: readonly CountedWait[];
  /** In place of `text`, where the waits need the room. */
  brief?: string;
  warning?: boolean;
  /** What is at stake, to go beside the buttons. */
  note?: string;
}

export interface Moment {
  position: Position;
  events: readonly Sighting[];
  seat: number | null;
  /** The prompt that can be answered now. */
  prompt: Prompt | null;
  aids: Aids | null;
  /** The kind of the tile that is raised. */
  lifted: string | null;
  facts: Pick<RuleFacts, 'assist' | 'family'>;
  twoSteps: boolean;
}

/** A reason stays up until so many more tiles have been discarded. */
const LASTS = 3;

const plain = (text: string): Status => ({ text, waits: [] });
export const warning = (text: string): Status => ({ text, waits: [], warning: true });

export function statusFor({ position, events, seat, prompt, aids, lifted, facts, twoSteps }: Moment): Status {
  const { assist, family } = facts;
  if (position.ended || winOf(position)) return plain('');
  if (seat === null) return plain(t('table.hint.watching'));
  const offers = prompt?.offers ?? [];
  const offered = (type: Action['type']) => offers.some((offer) => offer.type === type);
  const locked = isLocked(position.players[seat].marks);

  if (lifted && offers.some((offer) => offer.type === 'discard' && offer.tile === lifted)) {
    const tile = tileName(lifted);
    const waits = aids?.discards.find((discard) => discard.tile === lifted)?.waits;
    if (waits?.length) return { text: t('table.hint.leaves', { tile }), brief: t('table.hint.brief'), waits };
    return plain(t(twoSteps ? 'table.hint.again' : 'table.hint.discard', { tile }));
  }
  if (lifted && locked) return warning(t('terms.refusal.locked'));
  const reason = whyNot(events, seat);
  if (reason && !(offered('win') && assist) && !offered('take')) return warning(reason);
  const waiting = aids?.waits.length ? waitsStatus(aids.waits, position.players[seat].marks) : null;
  if (offered('take')) {
    return { ...(waiting ?? plain(assist ? t('table.hint.not_ready') : '')), note: t('table.hint.seabed') };
  }
  if (offered('win') && assist) return warning(t('table.hint.win'));
  if (offered('declare') && aids?.declarable) {
    const [kind, patterns] = [
      t(`terms.settlement.${aids.declarable.how}`),
      patternNames(family, aids.declarable),
    ];
    const note = offered('pass') ? t('table.hint.opening') : undefined;
    return { ...warning(t('table.hint.declarable', { kind, patterns })), note };
  }
  if (offered('declare') && offered('pass') && !assist) return plain(t('table.hint.any_opening'));
  if (offered('discard') && !prompt?.forced) {
    const best = readinessOf(aids?.discards.flatMap(({ waits }) => waits) ?? []);
    if (best?.kind === 'short') return plain(t('table.hint.would_be_short', { ...best }));
    return plain(t(best ? 'table.hint.can_be_ready' : 'table.hint.your_turn'));
  }
  if (waiting) return waiting;
  if (position.stage?.kind === 'offered') return plain(t('table.hint.seabed_offered'));
  return plain(events.some(({ type }) => type === 'rolled') || prompt ? '' : t('table.hint.before_deal'));
}

function waitsStatus(waits: readonly CountedWait[], marks: readonly string[]): Status {
  const barred = hasPassed(marks);
  const key = barred ? 'waits_passed' : isLocked(marks) ? 'waits_locked' : 'waits';
  const brief = t(barred ? 'table.hint.brief_passed' : 'table.hint.brief');
  return { text: t(`table.hint.${key}`), brief, waits, warning: barred };
}

/** Why the latest thing that looked like a win was none. It is kept until the seat's own next discard. */
function whyNot(events: readonly Sighting[], seat: number): string | null {
  let [discards, drew] = [0, false];
  for (let place = events.length - 1; place >= 0 && discards < LASTS; place--) {
    const event = events[place];
    if (event.type === 'refused') {
      const reason = refusalText(event.refusal);
      const tile = discards || drew ? tileBefore(events, place) : null;
      return tile ? t('table.hint.about', { tile: tileName(tile), reason }) : reason;
    }
    const own = 'seat' in event && event.seat === seat;
    if (own && (event.type === 'discarded' || event.type === 'melded')) break;
    drew ||= own && event.type === 'drew';
    if (event.type === 'discarded') discards++;
  }
  return null;
}

function tileBefore(events: readonly Sighting[], place: number): string | null {
  const cause = events
    .slice(0, place)
    .reverse()
    .find(({ type }) => type !== 'marked');
  return cause && 'tile' in cause ? cause.tile : null;
}
