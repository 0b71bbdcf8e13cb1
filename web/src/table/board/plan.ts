/**
 * How the screen is shared out. From the rim inwards the table has racks, walls and the rivers round a compass.
 * Whatever is put in an area stays inside it.
 */

import { Camera } from './camera';
import {
  around,
  between,
  clamp,
  depthOf,
  middle,
  mirrored,
  type Area,
  type Box,
  type Point,
  type Side,
} from './geometry';
import { planHead } from './head-plan';
import { isUpright, ownPlan, type OwnPlan } from './own-plan';
import { EDGE, TOOL, type Screen } from './screen';

export interface SeatPlan {
  plate: Box;
  /** The felt in front of the seat, for what is shown there while the rivers are empty or cleared. */
  front: Box;
}

/** Boxes are on the screen, but for those in `table`. */
export interface Plan extends Omit<OwnPlan, 'plate'> {
  screen: Screen;
  camera: Camera;
  /** Whether the plates have room for pictures. */
  portraits: boolean;
  /** The size of text on the table, which is smaller while the table makes room for something. */
  tableText: number;
  seats: Record<Side, SeatPlan>;
  table: {
    felt: Box;
    rim: number;
    racks: Record<Exclude<Side, 'bottom'>, Area>;
    walls: Record<Side, Box>;
    /** The widest that a tile of the wall may be. */
    brick: number;
    /** What the walls enclose. */
    inside: Box;
    /** The same, with the room of all walls but the near one. */
    withoutWalls: Box;
    /** The side plates take the far corners: all beyond `x` to either side, and before `y`. */
    notch: Point;
  };
  /** The widths of a discard and of the tile in play, where there is room. */
  sizes: { river: number; stage: number };
  /** The felt between the seats' fronts. */
  between: Box;
  /** All that lies above the hand, for what covers the table for a moment. */
  field: Box;
  /** The part of the field that is clear of the hint and the buttons too. */
  clear: Box;
  /** How far down the screen the near wall reaches. */
  nearWallFoot: number;
  /** What the table leaves for a card if the screen asks for that, and otherwise an empty box. */
  aside: Box;
  header: { menu: Box; tools: Box };
}

/** The table lies flat on a screen of this area, and has its full tilt from the second. */
const [FLAT_AREA, TILTED_AREA] = [185_000, 255_000];

/** Share what is above the hint between the table and a card. */
function makeRoom(screen: Screen, clear: Box): { room: Box; aside: Box } {
  const all = between(0, screen.banners, clear.w, clear.h);
  if (isUpright(screen)) {
    const h = screen.aside ? clamp(110, all.h * 0.46, 250) : 0;
    return { room: { ...all, h: all.h - h }, aside: { ...all, y: clear.h - h, h } };
  }
  const w = screen.aside ? clamp(230, all.w * 0.4, 420) : 0;
  return { room: { ...all, w: all.w - w }, aside: { ...all, x: all.w - w, w } };
}

export function planFor(screen: Screen): Plan {
  const { width, height, players, large } = screen;
  const { plate, ...own } = ownPlan(screen);
  const clear = between(0, 0, width, own.strip.y - 2);
  const { room, aside } = makeRoom(screen, clear);
  const growth = ((room.w * room.h) / (844 * 204)) ** 0.375;
  const unit = Math.min(growth, room.w / 400);
  const axis = middle(room).x;
  const text = Math.max(11, Math.round(own.text * ((room.w * room.h) / (clear.w * clear.h)) ** 0.5));
  const roominess = clamp(0, (width * height - FLAT_AREA) / (TILTED_AREA - FLAT_AREA), 1);
  const tilt = large ? 0 : roominess * clamp(0.75, Math.max(unit - 0.2, room.w / 900), 1.4);
  const { menu, tools, top, left, far, oneRow, stands, above } = planHead(screen, room, text, unit);

  // Down the screen: the far rack, the far wall, and then the rivers as far as the hint.
  const meld = (large ? 28 : 25.5) * unit ** 0.8;
  const brick = (13 + 8 * Math.min(1, tilt)) * unit ** 0.8 * (large && unit > 1.2 ? 1.4 : 1);
  // The near wall has room of its own, unless the rivers need that. It then shares the strip above the hand.
  const wallRoom = unit > 1.3 || room.h >= (oneRow ? 280 : 420) ? brick * 1.75 : 0;
  const bottom = room.y + room.h - wallRoom;
  const rackFoot = far + (players === 3 ? 4 : meld * 1.22 + 2);
  const wallFoot = rackFoot + brick * (unit > 1.3 ? 1.45 : clamp(0.75, room.h / 290, stands ? 1.7 : 0.95));
  const origin = { x: axis, y: (wallFoot + bottom) / 2 };
  const camera = new Camera(origin, { x: room.w / 2, y: origin.y - far }, tilt);
  const [farY, rackY, wallY, nearY] = [far, rackFoot, wallFoot, bottom - 2].map((y) => camera.depthAt(y));

  // Where the side plates do not stand beside the table or behind it, they take its far corners.
  const beside = oneRow && room.w >= 780 && players > 2;
  if (!stands && !oneRow && players !== 3) left.y = rackFoot + 2;
  const corner = camera.toTable({ x: left.x + left.w + 3, y: left.y + left.h * (beside ? 0.8 : 1) + 5 });
  const widest = (room.w / 2 - EDGE) / camera.scale(nearY);
  const half = Math.min(
    widest,
    beside ? -corner.x + 3 : Infinity,
    Math.max(400 * unit ** 0.3, (nearY - farY) * 0.62),
  );
  const notch = players === 2 || beside ? { x: half, y: farY } : { x: -corner.x, y: corner.y };

  // Across it: a rack of as many lanes as its tiles need, the wall, and the rivers.
  const sideTop = Math.max(notch.y + 6, camera.depthAt(menu.y + TOOL + 14), rackY + 4);
  const lanes = oneRow ? clamp(1, Math.ceil((11 * meld) / (nearY - sideTop)), 3) : 1;
  const sideMeld = meld * (lanes > 1 ? 0.9 : 1);
  const rackDepth = players === 2 ? 0 : depthOf(lanes) * sideMeld + 0.1;
  const wallDepth = brick * (unit > 1.3 ? 1.1 : oneRow ? 0.9 : 0.72);
  const gap = Math.max(3, 14 * (unit - 0.8));
  const inner = half - rackDepth - wallDepth - 2 * gap;
  const inside = between(-inner, wallY, inner, nearY);
  const [apart, depth] = wallRoom ? [0.4, 0.95] : [0.32, 0.72];
  const nearWall = { ...inside, y: nearY + brick * apart, h: (brick * depth) / camera.scale(nearY) };
  const sideWall = between(
    -inner - gap - wallDepth,
    Math.max(wallY, oneRow ? wallY : notch.y),
    -inner - gap,
    nearY,
  );
  const farReach = !oneRow && notch.y > rackY ? Math.min(inner, notch.x) : inner;
  const sideRack = between(-half, sideTop, -half + rackDepth, nearY);

  const reach = (x: number) => camera.toTable({ x, y: rackFoot }).x;
  const [from, to] = above ? [-half, half] : [reach(top.x + top.w + 8), reach(tools.x - 8)];
  const centred = Math.min(-from, to, half);
  const farRack = centred > 5.5 * meld || above ? [-centred, centred] : [from, Math.min(to, half)];

  const open = around(axis, origin.y, 2 * inner, bottom - wallFoot);
  const [band, flank] = [open.h * 0.27, open.w * 0.27];
  const leftFront = between(open.x, open.y + band, open.x + flank, bottom - band);
  const farFront = around(axis, open.y + band / 2, Math.min(open.w * 0.7, 2 * notch.x), band);
  const rim = 13 * unit;

  return {
    ...own,
    screen,
    camera,
    portraits: !large,
    tableText: text,
    seats: {
      bottom: { plate, front: { ...farFront, y: bottom - band } },
      right: { plate: mirrored(left, axis), front: mirrored(leftFront, axis) },
      top: { plate: top, front: farFront },
      left: { plate: left, front: leftFront },
    },
    table: {
      felt: between(
        -half - gap,
        camera.depthAt(far + (oneRow ? 5 : 3)),
        half + gap,
        camera.depthAt(height - rim),
      ),
      rim,
      racks: {
        left: { box: sideRack, side: 'left', width: sideMeld, align: 0.5, inwards: true },
        right: { box: mirrored(sideRack), side: 'right', width: sideMeld, align: 0.5, inwards: true },
        top: {
          box: between(farRack[0], farY, farRack[1], rackY),
          side: 'top',
          width: meld / camera.scale(farY),
          align: 0.5,
        },
      },
      walls: {
        bottom: nearWall,
        right: mirrored(sideWall),
        top: between(
          -farReach,
          Math.max(rackY + (wallY - rackY) * 0.18, wallY - brick * 1.6),
          farReach,
          wallY - (wallY - rackY) * 0.26,
        ),
        left: sideWall,
      },
      brick: brick * 1.05,
      inside,
      withoutWalls: between(-inner - wallDepth - gap, rackY + gap * 2, inner + wallDepth + gap, nearY),
      notch,
    },
    sizes: {
      river: Math.max(25.8 * growth ** 0.4, 22.6 * growth),
      stage: (large ? 1.18 : 1) * Math.min(66 * unit ** 0.3, (bottom - wallFoot) * (oneRow ? 0.32 : 0.29)),
    },
    between: around(axis, origin.y, open.w - 2 * flank, open.h - 2 * band),
    field: between(0, room.y, width, own.strip.y + own.strip.h + 2),
    clear,
    nearWallFoot: camera.toScreen({ x: 0, y: nearWall.y + nearWall.h }).y + brick * (wallRoom ? 0.28 : 0.4),
    aside,
    header: { menu, tools },
  };
}
