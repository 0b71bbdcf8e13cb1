/** Events in words: a line for the log and for screen readers, and what a player would call out. */

import type { Action, Settlement, Sighting } from '../generated/wire';
import { has, listed, signed, t } from '../lib/i18n.svelte';
import { meldTiles } from '../lib/tiles/melds';
import { tileName } from '../lib/tiles/names';
import { gain } from '../score/arithmetic';
import { patternNames, refusalText, type SeatName } from '../score/words';

export interface Line {
  text: string;
  /** The tiles that it is about, which the text does not name. */
  tiles: readonly string[];
}

export interface Call {
  /** Null if it is the whole table's. */
  seat: number | null;
  /** The locale key of its words. */
  key: string;
  /** Ends the hand. */
  grand?: boolean;
}

export function actionName(action: Action): string {
  return t(
    action.type === 'kong' && action.style !== 'tail'
      ? `terms.kong.${action.style}`
      : `terms.action.${action.type}`,
  );
}

/** Null for an event that is not worth a line. */
export function describe(event: Sighting, family: string, name: SeatName): Line | null {
  const line = (key: string, tiles: readonly string[] = [], args = {}): Line => ({
    text: t(`table.log.${key}`, { name: 'seat' in event ? name(event.seat) : '', ...args }),
    tiles,
  });
  switch (event.type) {
    case 'staked':
      return line('staked', [], { points: event.points });
    case 'rolled':
      return line('rolled', [], { first: event.dice[0], second: event.dice[1] });
    case 'drew':
      return line('drew', [event.tile]);
    case 'discarded':
    case 'exposed':
    case 'extended':
    case 'set_down':
      return line(event.type, [event.tile]);
    case 'melded':
      return line(event.meld.kind, meldTiles(event.meld));
    case 'turned':
      return line('turned', event.tiles);
    case 'offered':
      return event.tiles.length ? null : line('last_tile');
    case 'marked':
      return event.value !== null && has(`table.log.mark.${event.mark}`) ? line(`mark.${event.mark}`) : null;
    case 'refused':
      return { text: refusalText(event.refusal), tiles: [] };
    case 'outranked':
      return line('outranked', [], { action: actionName(event.action) });
    case 'called_falsely':
      return line('called_falsely', event.hand);
    case 'paid':
      return { text: paid(event.settlement, family, name), tiles: [] };
    case 'ended':
      return event.winners.length ? null : line('drawn');
    default:
      return null;
  }
}

export function paid(settlement: Settlement, family: string, name: SeatName): string {
  const { kind, role, scores, transfers } = settlement;
  const about = (seat: number) => ({ name: name(seat), points: signed(gain(settlement, seat)) });
  if (role === 'fine') return t('table.log.fined', about(transfers[0].payer));
  if (role === 'side_payment')
    return t('table.log.side_payment', { ...about(transfers[0].payee), how: t(`terms.settlement.${kind}`) });
  return listed(
    scores.map((score) =>
      t('table.log.paid', {
        ...about(score.winner),
        how: t(
          role === 'win' && !score.patterns.some(({ id }) => id === score.how)
            ? `terms.how.${score.how}`
            : `terms.settlement.${kind}`,
        ),
        patterns: patternNames(family, score),
      }),
    ),
  );
}

/** A line as a screen reader should say it. */
export function spoken({ text, tiles }: Line): string {
  return [text, ...tiles.map(tileName)].join(' ');
}

export function calls(event: Sighting): Call[] {
  switch (event.type) {
    case 'melded': {
      const { kind } = event.meld;
      return [{ seat: event.seat, key: `terms.action.${kind === 'closed' ? 'kong' : kind}` }];
    }
    case 'extended':
      return [{ seat: event.seat, key: 'terms.action.kong' }];
    case 'set_down':
      return [{ seat: event.seat, key: 'terms.action.set_aside' }];
    case 'turned':
      return has(`table.call.${event.how}`) ? [{ seat: event.seat, key: `table.call.${event.how}` }] : [];
    case 'rolled':
      return event.purpose === 'kong' ? [{ seat: event.seat, key: 'table.call.dice_kong' }] : [];
    case 'ended':
      return event.winners.length ? [] : [{ seat: null, key: 'table.call.drawn' }];
    case 'paid':
      if (event.settlement.role !== 'win') return [];
      return event.settlement.scores.map(({ winner, how }) => ({
        seat: winner,
        key: how === 'discard' ? 'table.call.win' : `terms.how.${how}`,
        grand: true,
      }));
    default:
      return [];
  }
}
