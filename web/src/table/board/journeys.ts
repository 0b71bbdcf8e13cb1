/** How a tile gets from where it was to where it is: drawn, thrown, landed, slid or fallen over. */

import { faceBox } from './blocks';
import type { Sprite } from './sprites';

export const JOURNEY_MS = 300;

export interface Journey {
  frames: Keyframe[];
  duration: number;
}

const EASE_OUT = 'cubic-bezier(.25,.8,.3,1)';
const EASE_IN = 'cubic-bezier(.5,0,.9,.6)';

function size({ block }: Sprite): number {
  const { w, h } = faceBox(block);
  return Math.sqrt(w * h);
}

/** Null if it has not moved. */
export function journey(from: Sprite, to: Sprite): Journey | null {
  const [dx, dy] = [from.block.x - to.block.x, from.block.y - to.block.y];
  const scale = size(from) / size(to);
  /** With `share` of the way still to go. */
  const at = (share: number, lift = 0, swell = 1, spin = 0) =>
    `translate(${dx * share}px, ${dy * share - lift}px) ` +
    `rotate(${(from.block.stands || to.block.stands ? 0 : from.turn - to.turn) * share + spin}deg) ` +
    `scale(${(1 + (scale - 1) * share) * swell})`;
  const moves = (frames: Keyframe[], duration = JOURNEY_MS) => ({ frames, duration });

  if (from.zone === to.zone && from.block.stands && !to.block.stands) {
    const fold = to.turn ? 'scale(.35, 1)' : 'scale(1, .35)';
    const frames = [
      { transform: `translate(${dx}px, ${dy - 8}px) ${fold}`, easing: EASE_IN },
      { transform: 'scale(1.1)', offset: 0.65, easing: EASE_OUT },
      { transform: 'none' },
    ];
    return moves(frames, 320);
  }
  if (!dx && !dy && scale === 1) return null;
  if (to.zone === 'stage' && from.zone !== 'stage') {
    const frames = [
      { transform: at(1) },
      { transform: at(0.35, 14, 1.18, dx > 0 ? -7 : 7), offset: 0.45, easing: EASE_OUT },
      { transform: at(0) },
    ];
    return moves(frames);
  }
  if (to.zone === 'river' && from.zone !== 'river') {
    const frames = [
      { transform: at(1), easing: EASE_IN },
      { transform: at(0, 0, 0.96), offset: 0.7, easing: EASE_OUT },
      { transform: at(0, 2, 1.04), offset: 0.85 },
      { transform: at(0) },
    ];
    return moves(frames);
  }
  if (from.zone === 'wall') {
    const frames = [
      { transform: at(1), easing: EASE_OUT },
      { transform: at(0, size(to) * 0.3), offset: 0.75, easing: EASE_IN },
      { transform: at(0) },
    ];
    return moves(frames, 360);
  }
  return moves(
    [{ transform: at(1), easing: EASE_OUT }, { transform: at(0) }],
    to.zone === 'meld' ? 420 : JOURNEY_MS,
  );
}
