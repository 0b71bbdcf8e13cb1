/** A lesson's sentences, in which `{45p}` stands for those tiles, and Chinese as it is written and said. */

import type { Piece } from '../coach/words';
import { language, loadAreas, t, type Arguments } from '../lib/i18n.svelte';
import { speak } from '../table/sound';

export interface Spoken {
  words: string;
  pinyin: string;
}

export function prose(key: string, args: Arguments = {}): Piece[] {
  return t(key, args)
    .split(/\{(\d+[mpsz])\}/)
    .map((part, place) => (place % 2 ? [...part.slice(0, -1)].map((rank) => rank + part.at(-1)) : part));
}

const chinese = () => (language() === 'en' ? 'zh-Hans' : language());

/** So that `spokenTile` has its words from the start. */
export const loadChinese = () => loadAreas(['terms'], chinese());

export function spokenTile(tile: string): Spoken {
  const pinyin = `${t(`learn.pinyin.${tile[0]}`)} ${t(`learn.pinyin.${tile[1]}`)}`;
  return { words: t(`terms.tile.${tile}`, {}, chinese()), pinyin };
}

export function spokenPhrase(family: string, id: string): Spoken {
  const key = `course_${family}.phrase.${id}`;
  return { words: t(`${key}.words`), pinyin: t(`${key}.pinyin`) };
}

const SLOWLY = 0.8;

export const sayAloud = ({ words }: Spoken) => speak(words, SLOWLY);
