/** The plan for a phone held upright, drawn for 390 by 664. */

import { around, between, depthOf, middle, mirrored, TALL } from './geometry';
import {
  BUTTON,
  centre,
  EDGE,
  LARGE_TEXT,
  plateHeight,
  TOOL,
  wordLine,
  type Plan,
  type Screen,
  type SeatPlan,
} from './plan';

const SMALLEST_RIVER = 14;

export function upright({ width, height, players, large, oneRow, corner }: Screen): Plan {
  const scale = Math.min(width / 390, height / 664);
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale));
  const right = width - EDGE;
  // 大字 mode gives more to the hand, the tile in play and the melds. Rivers, portraits and second lines pay for it.
  const [tileSize, stageSize, meldSize, across] = large ? [53, 76, 27, 7] : [46.5, 64, 24, 8];
  const [stage, meld] = [stageSize * scale, meldSize * Math.max(0.85, scale)];
  const [longPlate, tallPlate] = [plateHeight(large ? 1 : 2, text), plateHeight(large ? 2 : 3, text)];

  // From the bottom up: the hand, one's own plate and melds, the buttons, the hint.
  const rows = oneRow ? 1 : 2;
  const tile = Math.floor(oneRow ? (width - 2 * EDGE) / 14.3 : tileSize * scale);
  const lift = 10 * scale;
  const hand = between(EDGE, height - 6 - rows * tile * TALL - (rows - 1) * lift, right, height - 6);
  const own = between(EDGE, hand.y - lift - Math.max(longPlate, meld * TALL), right, hand.y - lift);
  const button = BUTTON * Math.min(1.25, Math.max(1, scale));
  const controls = between(2, own.y - 4 - button, width - 2, own.y - 4);
  const hint = between(EDGE, controls.y - 2 - Math.max(30, text * 1.3), right, controls.y - 2);

  // From the top down: the seat opposite, and then a band for the rivers.
  const bar = Math.max(TOOL, longPlate) + 4;
  const topRack = between(EDGE, bar, right, bar + meld * TALL);
  const top = players === 3 ? bar : topRack.y + topRack.h + 4;
  const bottom = hint.y - 3;
  const plateWidth = text * (large ? 4.8 : 6.6);
  const rackEdge = EDGE + meld * TALL + 4;

  // The well takes what the tile in play needs, and the rivers share the rest.
  const wellWidth = Math.max(108 * scale, text * 4.6);
  const wellHeight = stage * TALL + (large ? 1 : 2) * wordLine(text) + 6;
  const sideDepth = (width - wellWidth) / 2 - rackEdge - 5;
  const byHeight = Math.max(SMALLEST_RIVER, (bottom - top - 10 - wellHeight) / (2 * depthOf(2)));
  const river = Math.min(Math.max(24 * scale, sideDepth / depthOf(3)), byHeight);
  const riverDepth = depthOf(2) * river;
  const inset = players === 2 ? EDGE : EDGE + plateWidth + 4;
  const ownInset = players === 2 ? EDGE : rackEdge;
  const riverTop = players === 3 ? top : top + riverDepth + 5;
  const [sideTop, sideBottom] = [Math.max(riverTop, top + tallPlate + 4), bottom - riverDepth - 5];

  const left: SeatPlan = {
    plate: { x: EDGE, y: top, w: plateWidth, h: tallPlate },
    rack: {
      box: between(EDGE, top + tallPlate + 4, rackEdge - 4, bottom),
      side: 'left',
      width: meld,
      align: 0.5,
    },
    river: { box: between(rackEdge, sideTop, rackEdge + sideDepth, sideBottom), side: 'left', width: river },
  };
  const wellEdge = players === 2 ? EDGE : (width - wellWidth) / 2;
  const room = between(wellEdge, riverTop, width - wellEdge, sideBottom);
  const well = around(
    middle(room).x,
    middle(room).y,
    Math.min(room.w, 300 * scale),
    Math.min(room.h, 190 * scale),
  );
  const ownPlate = Math.min(text * 9.5, width * 0.55);
  const tools = between(right - corner, 2, right, 2 + TOOL);
  const topWidth = Math.min(text * 11, tools.x - EDGE - TOOL - 8);
  const topPlate = {
    x: Math.min((width - topWidth) / 2, tools.x - 4 - topWidth),
    y: (bar - longPlate) / 2,
    w: topWidth,
    h: longPlate,
  };
  const title = between(EDGE + TOOL + 6, 2, topPlate.x - 2, 2 + TOOL);

  return {
    shape: 'upright',
    text,
    portraits: !large,
    seats: {
      bottom: {
        plate: { ...own, w: ownPlate },
        rack: {
          box: between(EDGE + ownPlate + 6, own.y, right, own.y + own.h),
          side: 'top',
          width: meld,
          align: 1,
        },
        river: {
          box: between(ownInset, bottom - riverDepth, width - ownInset, bottom),
          side: 'bottom',
          width: river,
        },
      },
      right: {
        plate: mirrored(left.plate, width),
        rack: { ...left.rack, box: mirrored(left.rack.box, width), side: 'right' },
        river: { ...left.river, box: mirrored(left.river.box, width), side: 'right' },
      },
      top: {
        plate: topPlate,
        rack: { box: topRack, side: 'top', width: meld, align: 0.5 },
        river: { box: between(inset, top, width - inset, top + riverDepth), side: 'top', width: river },
      },
      left,
    },
    hand: { box: hand, width: tile, rows, across: oneRow ? Infinity : across },
    backs: () => 0.66,
    walls: null,
    ...centre(well, text, stage),
    field: between(0, 0, width, own.y - 2),
    clear: between(0, 0, width, hint.y - 2),
    header: {
      menu: { x: EDGE, y: 2, w: TOOL, h: TOOL },
      tools,
      title: title.w > text * 4.5 ? title : null,
    },
    hint,
    idleHint: between(EDGE, hint.y, right, controls.y + controls.h),
    controls,
  };
}
