/** The plan for a phone held upright, drawn for 390 by 664. */

import { around, between, depthOf, middle, mirrored, TALL } from './geometry';
import { BUTTON, EDGE, LARGE_TEXT, plateHeight, TOOL, type Plan, type Screen, type SeatPlan } from './plan';

export function upright({ width, height, players, large, oneRow }: Screen): Plan {
  const scale = Math.min(width / 390, height / 664);
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale));
  const right = width - EDGE;
  const meld = 20 * Math.max(1, scale);
  const [widePlate, tallPlate] = [plateHeight(2, text), plateHeight(large ? 3 : 3.9, text)];

  // From the bottom up: the hand, one's own plate and melds, the buttons, the hint.
  const rows = oneRow ? 1 : 2;
  const tile = Math.floor(oneRow ? (width - 2 * EDGE) / 14.3 : 46.5 * scale);
  const lift = 10 * scale;
  const hand = between(EDGE, height - 6 - rows * tile * TALL - (rows - 1) * lift, right, height - 6);
  const own = between(EDGE, hand.y - lift - widePlate, right, hand.y - lift);
  const button = BUTTON * Math.min(1.25, Math.max(1, scale));
  const controls = between(2, own.y - 4 - button, width - 2, own.y - 4);
  const hint = between(EDGE, controls.y - 2 - Math.max(30, text * 1.3), right, controls.y - 2);

  // From the top down: the seat opposite, and then a band for the rivers.
  const bar = Math.max(TOOL, widePlate) + 4;
  const topRack = between(EDGE, bar, right, bar + meld * TALL);
  const top = players === 3 ? bar : topRack.y + topRack.h + 4;
  const bottom = hint.y - 3;
  const plateWidth = text * (large ? 4.4 : 5.2);
  const rackEdge = EDGE + meld * TALL + 4;

  const riverRows = players === 2 ? 3 : 2;
  const byWidth = (width - 2 * rackEdge - 112 * scale) / (2 * depthOf(3));
  const river = Math.min(Math.max(24 * scale, byWidth), (bottom - top - 12) / (2 * depthOf(2) + 6.2));
  const riverDepth = depthOf(riverRows) * river;
  const inset = players === 2 ? EDGE : players === 3 ? rackEdge : EDGE + plateWidth + 4;
  const ownInset = players === 4 && large ? rackEdge : inset;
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
    river: {
      box: between(rackEdge, sideTop, rackEdge + depthOf(3) * river, sideBottom),
      side: 'left',
      width: river,
    },
  };
  const wellEdge = players === 2 ? EDGE : rackEdge + depthOf(3) * river + 5;
  const room = between(wellEdge, players === 3 ? sideTop : riverTop, width - wellEdge, sideBottom);
  const well = around(
    middle(room).x,
    middle(room).y,
    Math.min(room.w, 300 * scale),
    Math.min(room.h, 170 * scale),
  );
  // A low well has its words beside the tile, and a tall one above and below it.
  const stage =
    well.w > 2 * well.h
      ? around(middle(well).x, middle(well).y, well.w / 2.6, well.h - 10)
      : around(middle(well).x, middle(well).y, well.w - 10, well.h - 2 * (text * 1.2 + 7));
  const ownPlate = text * (large ? 7 : 8.6);
  const tools = between(right - 3 * TOOL, 2, right, 2 + TOOL);
  const topWidth = Math.min(text * 10, tools.x - EDGE - TOOL - 8);
  const topPlate = {
    x: Math.min((width - topWidth) / 2, tools.x - 4 - topWidth),
    y: 2,
    w: topWidth,
    h: widePlate,
  };
  const title = between(EDGE + TOOL + 6, 2, topPlate.x - 2, 2 + TOOL);

  return {
    shape: 'upright',
    text,
    seats: {
      bottom: {
        plate: { ...own, w: ownPlate },
        rack: {
          box: between(
            EDGE + ownPlate + 6,
            own.y + Math.max(0, own.h - 24 * scale * TALL),
            right,
            own.y + own.h,
          ),
          side: 'top',
          width: 24 * scale,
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
    hand: { box: hand, width: tile, rows },
    backs: () => 0.72,
    walls: null,
    well,
    stage: { box: stage, side: 'bottom', width: 64 * scale, align: 0.5 },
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
