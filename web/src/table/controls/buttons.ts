/** A prompt's offers as buttons. Each kind has its own place, so that 过 never turns up where 胡 was. */

import type { Action, Withheld } from '../../generated/wire';
import { has, t } from '../../lib/i18n.svelte';
import { meldTiles } from '../../lib/tiles/melds';
import { actionName } from '../narration';

export interface ActionButton {
  /** The action's type, or for a kong "kong-" and its style. */
  id: string;
  /** From the left, 1 to `PLACES`. */
  place: number;
  label: string;
  caption: string;
  /** What it stands for: a tap takes one, or shows several to choose from. None if it is greyed. */
  actions: Action[];
  /** Why it is greyed. */
  reason?: string;
}

export const PLACES = 6;

const PLACE_OF: Record<string, number> = {
  pass: 1,
  chow: 2,
  declare: 2,
  take: 2,
  pung: 3,
  discard: 3,
  'kong-tail': 4,
  'kong-flip': 5,
  'kong-dice': 5,
  set_aside: 5,
  win: 6,
};

const idOf = (action: Action) => (action.type === 'kong' ? `kong-${action.style}` : action.type);

function labelOf(action: Action, ids: string[]): string {
  if (action.type === 'pass' && ids.includes('take')) return t('table.button.decline');
  if (action.type === 'declare') return t(`table.button.declare.${action.kind}`);
  // 补张 has its name only beside 开杠.
  if (action.type === 'kong')
    return t(ids.includes('kong-flip') ? `table.button.${idOf(action)}` : 'terms.action.kong');
  return action.type === 'set_aside' ? t('table.button.set_aside') : actionName(action);
}

export function button(action: Action, actions: Action[], ids: string[] = []): ActionButton {
  const id = idOf(action);
  const caption = has(`table.caption.${id}`) ? t(`table.caption.${id}`) : '';
  return { id, place: PLACE_OF[id], label: labelOf(action, ids), caption, actions };
}

/** Discards are made with the tiles themselves, and stakes and counts have their own panels. */
export function buttonsFor(offers: readonly Action[], withheld: readonly Withheld[]): ActionButton[] {
  const all = [...offers, ...withheld.map(({ action }) => action)];
  const ids = [...new Set(all.map(idOf))].filter((id) => id in PLACE_OF && id !== 'discard');
  return ids.map((id) => {
    const actions = offers.filter((offer) => idOf(offer) === id);
    const reason = actions.length ? undefined : withheld.find(({ action }) => idOf(action) === id)?.reason;
    const first = all.find((action) => idOf(action) === id)!;
    return { ...button(first, actions, ids), reason };
  });
}

/** The tiles that an action would lay down. */
export function tilesOf(action: Action): string[] {
  if (action.type === 'chow') return meldTiles({ kind: 'chow', tile: action.low });
  if (action.type === 'pung' || action.type === 'kong')
    return meldTiles({ kind: action.type, tile: action.tile });
  return action.type === 'set_aside' ? [action.tile] : [];
}
