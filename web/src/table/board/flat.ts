/** The plan for a phone on its side, drawn for 844 by 340. */

import { around, between, depthOf, mirrored, TALL } from './geometry';
import {
  BUTTON,
  centre,
  EDGE,
  LARGE_TEXT,
  plateHeight,
  TOOL,
  type Plan,
  type Screen,
  type SeatPlan,
} from './plan';

const SHALLOWEST_RIVER = 24;

export function flat({ width, height, players, large, corner }: Screen): Plan {
  const scale = Math.min(width / 844, height / 340);
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale));
  const right = width - EDGE;
  const narrow = width < 780;
  const meld = (large ? 28 : 25) * Math.max(0.85, scale);
  const [sidePlate, topPlateHeight] = [plateHeight(large ? 2 : 3, text), plateHeight(large ? 1 : 2, text)];
  const column = large ? text * (narrow ? 5 : 8) : Math.max(100 * scale, text * 6.6);
  const inner = EDGE + column + 5;

  // In 大字 mode one's own plate moves up beside the hint, and the hand has the whole width.
  const handEdge = large ? EDGE : inner;
  const tile = Math.floor(Math.min(((large ? 54 : 50) * height) / 340, (right - handEdge) / 14.4));
  const hand = between(handEdge, height - EDGE - tile * TALL, right, height - EDGE);

  // Where the buttons and the hint need the whole width, they have it at the cost of the racks at the sides.
  const stripEdge = narrow || large ? EDGE : inner;
  const stripBottom = Math.min(
    hand.y - 10 * scale,
    narrow && !large ? height - EDGE - sidePlate - 2 : height,
  );
  const ownPlate = { x: EDGE, y: (large ? stripBottom : height - EDGE) - sidePlate, w: column, h: sidePlate };
  const buttons = 6 * (large && width < 640 ? BUTTON - 2 : BUTTON + 5) * Math.max(1, scale);
  const controls = between(width - stripEdge - buttons, stripBottom - BUTTON, width - stripEdge, stripBottom);
  const hint = between(large ? inner : stripEdge, controls.y, controls.x - 4, stripBottom);

  const bar = Math.max(topPlateHeight, meld * TALL, TOOL) + 4;
  const [top, bottom] = [bar, controls.y - 3];
  const river = Math.min(26 * Math.max(large ? 0.8 : 0, scale), (bottom - top) / 6);
  const rackBottom = stripEdge === EDGE ? bottom : Math.min(stripBottom, ownPlate.y - 3);
  const sideDepth = depthOf((players === 3 ? 4 : 3) - (large ? 1 : 0)) * river;
  const left: SeatPlan = {
    plate: { x: EDGE, y: top, w: column, h: sidePlate },
    rack: {
      box: between(EDGE, top + sidePlate + 4, EDGE + column, rackBottom),
      side: 'bottom',
      width: meld,
      align: 0.5,
    },
    river: { box: between(inner, top, inner + sideDepth, bottom), side: 'left', width: river },
  };

  // With two players the well moves aside, which leaves each river two long rows.
  const edge = players === 2 ? Math.max(170 * scale, text * 6) : inner + sideDepth + 6;
  const far = players === 2 ? right : width - edge;
  const stage = ((large ? 57 : 48) * height) / 340;
  const wellHeight = Math.min(stage * TALL + 8, bottom - top - 8 - 2 * SHALLOWEST_RIVER);
  const share = (bottom - top - (players === 2 ? 8 : wellHeight + 8)) / (players === 3 ? 1 : 2);
  const depth = Math.min(share, depthOf(3) * river);
  const wellMiddle = players === 3 ? (top + bottom - depth - 4) / 2 : (top + bottom) / 2;
  const well =
    players === 2
      ? between(EDGE, top, edge - 12, bottom)
      : around(width / 2, wellMiddle, Math.min(far - edge, text * 25), wellHeight);
  const titled = !narrow && !large;
  const topPlate = {
    x: EDGE + TOOL + 6 + (titled ? 80 * scale : 0),
    y: (bar - topPlateHeight) / 2,
    w: text * (large && narrow ? 9 : 11),
    h: topPlateHeight,
  };
  const tools = between(right - corner, 2, right, 2 + TOOL);

  return {
    shape: 'flat',
    text,
    portraits: !(large && narrow),
    seats: {
      bottom: {
        plate: ownPlate,
        rack: { box: hand, side: 'top', width: tile * 0.68, align: 1 },
        river: { box: between(edge, bottom - depth, far, bottom), side: 'bottom', width: river },
      },
      right: {
        plate: mirrored(left.plate, width),
        rack: { ...left.rack, box: mirrored(left.rack.box, width) },
        river: { ...left.river, box: mirrored(left.river.box, width), side: 'right' },
      },
      top: {
        plate: topPlate,
        rack: {
          box: between(topPlate.x + topPlate.w + 8, bar - 2 - meld * TALL, tools.x - 6, bar - 2),
          side: 'top',
          width: meld,
          align: 0.1,
        },
        river: { box: between(edge, top, far, top + depth), side: 'top', width: river },
      },
      left,
    },
    hand: { box: hand, width: tile, rows: 1, across: Infinity },
    backs: (side) => (side === 'top' ? 0.75 : 0),
    walls: null,
    ...centre(well, text, stage),
    field: between(0, 0, width, stripBottom + 2),
    clear: between(0, 0, width, controls.y - 2),
    header: {
      menu: { x: EDGE, y: 2, w: TOOL, h: TOOL },
      tools,
      title: titled ? between(EDGE + TOOL + 6, 2, topPlate.x - 4, 2 + TOOL) : null,
    },
    hint,
    idleHint: between(hint.x, controls.y, width - hint.x, stripBottom),
    controls,
  };
}
