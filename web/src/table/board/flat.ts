/** The plan for a phone on its side, drawn for 844 by 340. */

import { around, between, depthOf, middle, mirrored, TALL } from './geometry';
import { BUTTON, EDGE, LARGE_TEXT, plateHeight, TOOL, type Plan, type Screen, type SeatPlan } from './plan';

export function flat({ width, height, players, large }: Screen): Plan {
  const scale = Math.min(width / 844, height / 340);
  const text = Math.max(large ? LARGE_TEXT : 12, Math.round(13 * scale));
  const right = width - EDGE;
  const meld = 20 * scale;
  const [widePlate, tallPlate] = [plateHeight(2, text), plateHeight(3, text)];
  const column = Math.max(80 * scale, text * 4.4);
  const inner = EDGE + column + 5;

  const tile = Math.floor(Math.min(50 * scale, (right - inner) / 14.9));
  const hand = between(inner, height - EDGE - tile * TALL, right, height - EDGE);
  const ownPlate = { x: EDGE, y: height - EDGE - tallPlate, w: column, h: tallPlate };

  // A narrow screen gives the buttons and the hint its whole width, at the cost of the racks at the sides.
  const narrow = width < 780;
  const stripEdge = narrow ? EDGE : inner;
  const stripBottom = Math.min(hand.y - 10 * scale, narrow ? ownPlate.y - 2 : height);
  const buttons = 6 * (BUTTON + 5) * Math.max(1, scale);
  const controls = between(width - stripEdge - buttons, stripBottom - BUTTON, width - stripEdge, stripBottom);
  const hint = between(stripEdge, controls.y, controls.x - 4, stripBottom);

  const bar = Math.max(widePlate, meld * TALL) + 4;
  const [top, bottom] = [Math.max(bar, TOOL + 2), controls.y - 3];
  const river = Math.min(26 * scale, (bottom - top) / 6);
  const columnTop = Math.max(TOOL + 4, large ? bar : 0);
  const left: SeatPlan = {
    plate: { x: EDGE, y: columnTop, w: column, h: tallPlate },
    rack: {
      box: between(
        EDGE,
        columnTop + tallPlate + 4,
        EDGE + column,
        narrow ? bottom : Math.min(stripBottom, ownPlate.y - 3),
      ),
      side: 'bottom',
      width: meld,
      align: 0.5,
    },
    river: {
      box: between(inner, top, inner + depthOf(players === 3 ? 4 : 3) * river, bottom),
      side: 'left',
      width: river,
    },
  };

  // With two players the well moves aside, which leaves each river two long rows.
  const edge = players === 2 ? 190 * scale : inner + left.river.box.w + 6;
  const far = players === 2 ? right : width - edge;
  const wellHeight = 74 * scale;
  const share = (bottom - top - (players === 2 ? 8 : wellHeight + 8)) / (players === 3 ? 1 : 2);
  const depth = Math.min(share, depthOf(3) * river);
  const wellMiddle = players === 3 ? (top + bottom - depth - 4) / 2 : (top + bottom) / 2;
  const well =
    players === 2
      ? between(EDGE + 20 * scale, top, edge - 20 * scale, bottom)
      : around(width / 2, wellMiddle, Math.min(far - edge, (large ? 420 : 330) * scale), wellHeight);
  const stage =
    players === 2
      ? around(middle(well).x, middle(well).y, well.w - 10, well.h - 2 * (text * 1.2 + 7))
      : around(middle(well).x, middle(well).y, well.w / 2.4, well.h - 8);
  const topPlate = {
    x: EDGE + TOOL + 6 + (narrow || large ? 0 : 110 * scale),
    y: 2,
    w: text * 9.5,
    h: widePlate,
  };
  const tools = between(right - 3 * TOOL, 2, right, 2 + TOOL);

  return {
    shape: 'flat',
    text,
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
          box: between(topPlate.x + topPlate.w + 8, bar - 7 - meld * TALL, tools.x - 6, bar - 7),
          side: 'top',
          width: meld,
          align: 0.1,
        },
        river: { box: between(edge, top, far, top + depth), side: 'top', width: river },
      },
      left,
    },
    hand: { box: hand, width: tile, rows: 1 },
    backs: (side) => (side === 'top' ? 0.9 : 0),
    walls: null,
    well,
    stage: { box: stage, side: 'bottom', width: 48 * scale, align: 0.5 },
    field: between(0, 0, width, stripBottom + 2),
    clear: between(0, 0, width, controls.y - 2),
    header: {
      menu: { x: EDGE, y: 2, w: TOOL, h: TOOL },
      tools,
      title: narrow || large ? null : between(EDGE + TOOL + 6, 2, topPlate.x - 4, 2 + TOOL),
    },
    hint,
    idleHint: between(stripEdge, controls.y, width - stripEdge, stripBottom),
    controls,
  };
}
