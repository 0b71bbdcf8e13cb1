/** The foot of the screen, which is never tilted: one's own hand, melds and plate, the buttons and the hint. */

import { between, clamp, TALL, type Area, type Box } from './geometry';
import { BUTTON, EDGE, LARGE_TEXT, plateHeight, type Screen } from './screen';

export interface HandPlan {
  box: Box;
  width: number;
  rows: 1 | 2;
  /** The most tiles in either of two rows. */
  across: number;
}

export interface OwnPlan {
  /** The size of text. */
  text: number;
  hand: HandPlan;
  melds: Area;
  plate: Box;
  controls: Box;
  hint: Box;
  /** Where the hint lies while there are no buttons. */
  idleHint: Box;
  /** The hint and the buttons together. A question takes their place. */
  strip: Box;
}

export const isUpright = ({ width, height }: Screen) => width < height * 1.1;

export function ownPlan(screen: Screen): OwnPlan {
  return isUpright(screen) ? inRows(screen) : sideBySide(screen);
}

/** From the bottom up: the hand, the plate and melds, the buttons, the hint. Drawn for 390 by 664. */
function inRows({ width, height, large, oneRow }: Screen): OwnPlan {
  const scale = Math.min(width / 390, height / 664);
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale));
  const [right, foot, lift] = [width - EDGE, height - 7, 9 * scale];
  const rows = oneRow ? 1 : 2;
  const tile = Math.floor(oneRow ? (width - 2 * EDGE) / 14.3 : (large ? 53 : 46.5) * scale);
  const meld = (large ? 27 : 25) * Math.max(0.85, scale);
  const hand = between(EDGE, foot - rows * tile * TALL - (rows - 1) * lift, right, foot);
  const row = Math.max(plateHeight(large ? 1 : 2, text), meld * TALL);
  const plate = { x: EDGE, y: hand.y - lift - row, w: Math.min(text * 9.5, width * 0.55), h: row };
  const controls = between(2, plate.y - 4 - BUTTON * clamp(1, scale, 1.25), width - 2, plate.y - 4);
  const hint = between(EDGE, controls.y - 2 - Math.max(30, text * 1.3), right, controls.y - 2);
  const melds = between(EDGE + plate.w + 6, plate.y, right, plate.y + row);
  return {
    text,
    hand: { box: hand, width: tile, rows, across: oneRow ? Infinity : large ? 7 : 8 },
    melds: { box: melds, side: 'top', width: meld, align: 1 },
    plate,
    controls,
    hint,
    idleHint: { ...controls, x: hint.x, w: hint.w },
    strip: between(2, hint.y, width - 2, controls.y + controls.h),
  };
}

/** The hand and melds in one row, and above it the hint beside the buttons. Drawn for 844 by 340. */
function sideBySide({ width, height, large }: Screen): OwnPlan {
  const scale = Math.min(width / 844, height / 340, Math.max(1.25, height / 640));
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale ** 0.8));
  const margin = Math.max(EDGE, width / 2 - 520 * Math.max(1, scale));
  const [right, foot] = [width - margin, height - clamp(5, height / 50 - 2, 16)];
  const narrow = width < 780;
  const size = {
    w: text * (large ? (narrow ? 5 : 7) : narrow ? 6.6 : 7.4),
    h: plateHeight(large ? 2 : 3, text),
  };
  const afterPlate = margin + size.w + 5;

  // In 大字 mode and on a large screen the plate moves up beside the hint, and the hand has the whole width.
  const above = large || height > 520;
  const left = above ? margin : afterPlate;
  const tile = Math.floor(
    Math.min(((large ? 54 : 50) * height) / 340, (right - left) / 14.4, 50 * scale * (large ? 1.16 : 1.04)),
  );
  const hand = between(Math.max(left, above ? width / 2 - tile * 7.2 : 0), foot - tile * TALL, right, foot);
  const bottom = Math.min(hand.y - tile * 0.2, narrow && !large ? foot - size.h - 2 : height);
  const plate = { x: margin, y: (above ? bottom : foot) - size.h, ...size };
  const buttons = 6 * (large && width < 640 ? BUTTON - 2 : BUTTON + 5) * Math.max(1, scale);
  const end = narrow || large ? right : width - afterPlate;
  const controls = between(end - buttons, bottom - BUTTON * clamp(1, scale, 1.15), end, bottom);
  const hint = between(large || !narrow ? afterPlate : margin, controls.y, controls.x - 4, bottom);
  return {
    text,
    hand: { box: hand, width: tile, rows: 1, across: Infinity },
    melds: { box: hand, side: 'top', width: tile * 0.7, align: 1 },
    plate,
    controls,
    hint,
    idleHint: between(hint.x, controls.y, width - hint.x, bottom),
    strip: between(hint.x, controls.y, end, bottom),
  };
}
