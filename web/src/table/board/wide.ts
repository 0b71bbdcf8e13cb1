/** The plan for a desktop or a tablet on its side, drawn for 1020 by 800. It has room for the walls. */

import { around, between, depthOf, mirrored, TALL, type Area } from './geometry';
import { BUTTON, LARGE_TEXT, plateHeight, TOOL, type Plan, type Screen, type SeatPlan } from './plan';

export function wide({ width, height, players, large, corner }: Screen): Plan {
  const scale = Math.min(width / 1020, height / 800);
  const px = (length: number) => length * scale;
  const text = Math.max(large ? LARGE_TEXT : 13, Math.round(px(15)));
  const x = width / 2;
  const margin = Math.max(px(14), x - px(580));
  const [tile, stage, meld] = (large ? [68, 84, 38] : [60, 72, 34]).map((size) => Math.floor(px(size)));
  const [river, brick] = [px(36), px(24)];
  const [widePlate, tallPlate] = [plateHeight(2, text) + 6, plateHeight(3, text) + text * 3.9];
  const column = Math.max(px(84), text * 4.6);

  const hand = between(x - tile * 7.15, height - px(16) - tile * TALL, width - margin, height - px(16));
  const stripBottom = hand.y - px(18);
  const button = Math.max(BUTTON, px(BUTTON));
  const controls = between(width - margin - px(6 * 93), stripBottom - button, width - margin, stripBottom);
  const hint = between(margin + column + 8, controls.y, controls.x - 8, stripBottom);

  // Everything else is set out around the middle of what is left.
  const bar = px(12) + Math.max(meld * TALL, players === 3 ? 0 : widePlate - px(4));
  const [top, bottom] = [bar + px(8), controls.y - px(5)];
  const y = (top + bottom) / 2;
  const wallDepth = brick * TALL + px(5);
  const wellHeight = stage * TALL + 2 * (text * 1.2 + 9);
  const riverDepth = Math.min(depthOf(3) * river, (bottom - top - 2 * wallDepth - px(28) - wellHeight) / 2);
  const well = around(x, y, px(270), Math.min(px(216), bottom - top - 2 * (wallDepth + riverDepth) - px(26)));
  const rackEdge = margin + column + px(8);
  const wallEdge = Math.max(rackEdge + meld * TALL + px(10), x - px(380));
  const half = players === 2 ? x - wallEdge - wallDepth - px(8) : px(145);
  const near = well.y + well.h + px(6);

  const sideRiver = between(wallEdge + wallDepth + px(4), y - px(180), x - px(150), y + px(180));
  const left: SeatPlan = {
    plate: around(margin + column / 2, y, column, tallPlate),
    rack: {
      box: between(rackEdge, top, rackEdge + meld * TALL, bottom),
      side: 'left',
      width: meld,
      align: 0.5,
    },
    river: { box: sideRiver, side: 'left', width: river },
  };
  const wall = (side: Area['side'], box: Area['box']): Area => ({ box, side, width: brick, align: 0.5 });
  const sideWall = around(wallEdge + wallDepth / 2, y, brick * TALL, 17 * brick);
  const tools = between(width - margin - corner, px(14), width - margin, px(14) + TOOL);
  const topPlate = {
    x: Math.max(margin + TOOL + 12, x - px(235) - text * 11),
    y: px(12),
    w: text * 11,
    h: widePlate,
  };

  return {
    shape: 'wide',
    text,
    portraits: true,
    seats: {
      bottom: {
        plate: { x: margin, y: stripBottom - tallPlate, w: column, h: tallPlate },
        rack: { box: hand, side: 'top', width: tile * 0.7, align: 1 },
        river: { box: between(x - half, near, x + half, near + riverDepth), side: 'bottom', width: river },
      },
      right: {
        plate: mirrored(left.plate, width),
        rack: { ...left.rack, box: mirrored(left.rack.box, width), side: 'right' },
        river: { ...left.river, box: mirrored(sideRiver, width), side: 'right' },
      },
      top: {
        plate: topPlate,
        rack: {
          box: between(
            topPlate.x + topPlate.w + px(10),
            bar - meld * TALL,
            Math.min(x + px(250), tools.x - 6),
            bar,
          ),
          side: 'top',
          width: meld,
          align: 0.5,
        },
        river: {
          box: between(x - half, 2 * y - near - riverDepth, x + half, 2 * y - near),
          side: 'top',
          width: river,
        },
      },
      left,
    },
    hand: { box: hand, width: tile, rows: 1, across: Infinity },
    backs: () => 0.94,
    walls: {
      bottom: wall('bottom', around(x, bottom - (brick * TALL) / 2, 17 * brick, brick * TALL)),
      right: wall('right', mirrored(sideWall, width)),
      top: wall('top', around(x, top + wallDepth - (brick * TALL) / 2, 17 * brick, brick * TALL)),
      left: wall('left', sideWall),
    },
    well,
    words: 'around',
    stage: {
      box: around(x, y, well.w - 2 * (text * 1.3 + 12), well.h - 2 * (text * 1.2 + 9)),
      side: 'bottom',
      width: stage,
      align: 0.5,
    },
    field: between(0, 0, width, stripBottom + 4),
    clear: between(0, 0, width, controls.y - 2),
    header: {
      menu: { x: margin, y: px(14), w: TOOL, h: TOOL },
      tools,
      title: { x: margin, y: Math.max(px(14) + TOOL, top) + 6, w: column, h: text * 2.4 },
    },
    hint,
    idleHint: between(hint.x, controls.y, width - hint.x, stripBottom),
    controls,
  };
}
