/** What a voice may say. A clip's name is in files and on the wire, so it never changes. */

import type { Phrase } from '../generated/wire';

const TILES = [...'mpsz'].flatMap((suit) =>
  Array.from({ length: suit === 'z' ? 7 : 9 }, (_, rank) => `${rank + 1}${suit}`),
);
const PHRASES: Phrase[] = ['hurry', 'hello', 'wait', 'nice', 'lucky', 'thanks', 'sorry', 'again', 'bye'];

/** Each clip's name with the locale key of its words, in the order in which they are recorded and sent. */
export const GROUPS: Record<'calls' | 'tiles' | 'phrases', Record<string, string>> = {
  calls: {
    pung: 'terms.action.pung',
    chow: 'terms.action.chow',
    kong: 'terms.action.kong',
    win: 'table.call.win',
    self_draw: 'terms.how.self_draw',
    dice_kong: 'table.call.dice_kong',
    kong_bloom: 'terms.how.kong_bloom',
    rob_kong: 'terms.how.rob_kong',
    opening: 'terms.settlement.opening',
    seabed: 'table.call.seabed',
  },
  tiles: Object.fromEntries(TILES.map((tile) => [tile, `terms.tile.${tile}`])),
  phrases: Object.fromEntries(PHRASES.map((phrase) => [phrase, `room.phrase.${phrase}`])),
};

export type Group = keyof typeof GROUPS;

export const WORDS = { ...GROUPS.calls, ...GROUPS.tiles, ...GROUPS.phrases };
export const CLIP_NAMES = Object.keys(WORDS);

/** Give the clips that would do for the words under a locale key, best first. Any win can be called with 胡. */
export function clipsFor(key: string): string[] {
  const names = CLIP_NAMES.filter((name) => WORDS[name] === key);
  if (/^terms\.how\.|^terms\.settlement\.(opening|mid)$/.test(key)) names.push('win');
  if (/\.(set_aside|dice_kong)$/.test(key)) names.push('kong');
  return names;
}
