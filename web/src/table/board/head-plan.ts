/** The head of the screen: the buttons in its corners, the rivals' plates, and where the table starts. */

import { around, clamp, middle, type Box } from './geometry';
import { EDGE, plateHeight, TOOL, type Screen } from './screen';

/** `left` is the left plate, and `far` the row of the far rack. Plates that `stand` have their pictures on top. */
export function planHead({ large, corners, players }: Screen, room: Box, text: number, unit: number) {
  const [axis, right] = [middle(room).x, room.x + room.w];
  const edge = EDGE * Math.max(1, unit ** 2);
  const menu = { x: edge, y: room.y + edge - 2, w: corners[0], h: TOOL };
  const tools = { ...menu, x: right - edge - corners[1], w: corners[1] };
  const bar = menu.y + TOOL + 2;
  /** The far plate and rack share the buttons' row. */
  const oneRow = room.w >= 520 && room.w > room.h * 1.1;
  /** A tall screen shows some of the room behind the table. */
  const behind = oneRow ? clamp(0, (room.h - 230) * 0.16, 70) : clamp(0, room.h - room.w * 1.2, text * 7.6);
  const stands = !large && (oneRow ? room.w >= 780 : behind > text * 6);

  const size = { w: text * (large ? 8.6 : 9.5), h: plateHeight(large ? 1 : 2, text) };
  const [from, to] = [menu.x + menu.w + 4, tools.x - 4];
  const far = oneRow ? room.y + 4 + behind : players === 3 ? bar + behind : bar + 6 + behind;
  let top = { ...size, x: 0, y: menu.y + (TOOL - size.h) / 2 };
  /** The far plate is clear of the far rack's row. */
  const above = !oneRow || behind > size.h + 4;
  if (!above) {
    top.x = Math.max(from, axis - 185 * unit - size.w);
  } else if (stands && !oneRow) {
    top = around(axis, far - text * 4.2, text * 5.6, text * 7.4);
  } else {
    top.w = Math.min(size.w, to - from);
    top.x = clamp(from, axis - top.w / 2, to - top.w);
  }
  const left = stands
    ? {
        x: edge,
        y: oneRow ? Math.max(bar + 2, room.y + room.h * 0.22) : far - text * 7.6,
        w: text * 5.3,
        h: text * 7.4,
      }
    : { x: edge, y: bar + 2, w: text * (large ? 4.8 : 6.6), h: plateHeight(large ? 2 : 3, text) };
  return { menu, tools, top, left, far, oneRow, stands, above };
}
