/** What the strip above the hand says: the one thing that is most worth knowing now. */

import type { Action, Hints, Prompt, Sighting, WaitHint } from '../../generated/wire';
import { t } from '../../lib/i18n.svelte';
import { tileName } from '../../lib/tiles/names';
import { refusalText } from '../../score/words';
import type { Position } from '../position';

export interface Hint {
  text: string;
  waits: readonly WaitHint[];
  warning?: boolean;
}

export interface Moment {
  position: Position;
  events: readonly Sighting[];
  seat: number | null;
  /** The prompt that can be answered now. */
  prompt: Prompt | null;
  hints: Hints | null;
  /** The kind of the tile that is raised. */
  lifted: string | null;
  assist: boolean;
  /** Whether a raised tile goes with a second tap, and not with the first click. */
  twoSteps: boolean;
}

/** A reason stays up until so many more tiles have been discarded. */
const LASTS = 3;

const plain = (text: string): Hint => ({ text, waits: [] });
const warning = (text: string): Hint => ({ text, waits: [], warning: true });

export function hintFor({ position, events, seat, prompt, hints, lifted, assist, twoSteps }: Moment): Hint {
  if (position.ended) return plain('');
  if (seat === null) return plain(t('table.hint.watching'));
  const offers = prompt?.offers ?? [];
  const offered = (type: Action['type']) => offers.some((offer) => offer.type === type);
  const locked = position.players[seat].marks.includes('locked');

  if (lifted && offers.some((offer) => offer.type === 'discard' && offer.tile === lifted)) {
    const tile = tileName(lifted);
    const waits = hints?.discards.find((discard) => discard.tile === lifted)?.waits;
    if (waits?.length) return { text: t('table.hint.leaves', { tile }), waits };
    return plain(t(twoSteps ? 'table.hint.again' : 'table.hint.discard', { tile }));
  }
  if (lifted && locked) return warning(t('terms.refusal.locked'));
  const reason = whyNot(events, seat);
  if (reason) return warning(reason);
  if (offered('take')) return warning(t('table.hint.seabed'));
  if (offered('declare') && offered('pass'))
    return plain(t(assist ? 'table.hint.opening' : 'table.hint.any_opening'));
  if (offered('win') && assist) return warning(t('table.hint.win'));
  if (offered('discard') && !prompt?.forced) {
    return plain(t(hints?.discards.length ? 'table.hint.can_be_ready' : 'table.hint.your_turn'));
  }
  if (hints?.waits.length) {
    const barred = position.players[seat].marks.some((mark) => mark === 'passed' || mark === 'threw_win');
    const key = barred ? 'table.hint.waits_passed' : locked ? 'table.hint.waits_locked' : 'table.hint.waits';
    return { text: t(key), waits: hints.waits, warning: barred };
  }
  if (position.stage?.kind === 'offered') return plain(t('table.hint.seabed_offered'));
  return plain(events.some(({ type }) => type === 'rolled') || prompt ? '' : t('table.hint.before_deal'));
}

/** Why the latest thing that looked like a win was none. */
function whyNot(events: readonly Sighting[], seat: number): string | null {
  let discards = 0;
  for (let place = events.length - 1; place >= 0 && discards < LASTS; place--) {
    const event = events[place];
    if (event.type === 'refused') {
      const reason = refusalText(event.refusal);
      const tile = discards ? tileBefore(events, place) : null;
      return tile ? t('table.hint.about', { tile: tileName(tile), reason }) : reason;
    }
    const own = 'seat' in event && event.seat === seat;
    if (own && (event.type === 'discarded' || event.type === 'drew' || event.type === 'melded')) break;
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
