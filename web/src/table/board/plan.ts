/** How the screen is shared out. The areas of a plan never overlap, and whatever is put in one stays inside. */

import { around, between, middle, TALL, type Area, type Box, type Side } from './geometry';

export interface SeatPlan {
  plate: Box;
  /** Melds and tiles set aside, and for the others their concealed tiles too. */
  rack: Area;
  river: Area;
}

export interface Plan {
  shape: 'upright' | 'flat' | 'wide';
  /** The size of the table's text. */
  text: number;
  /** Whether the plates have room for pictures. */
  portraits: boolean;
  seats: Record<Side, SeatPlan>;
  /** `across` is the most tiles in either of two rows. */
  hand: { box: Box; width: number; rows: 1 | 2; across: number };
  /** The size of the others' concealed tiles beside their melds; 0 on a side that has no room for them. */
  backs: (side: Side) => number;
  walls: Record<Side, Area> | null;
  /** The middle of the table, and the part of it that shows the tile in play. */
  well: Box;
  stage: Area;
  /** Whose tile it is and how many are left: above and below it, beside it, or only the count, below. */
  words: 'around' | 'beside' | 'count';
  /** All that lies above the hand, for what covers the table for a moment. */
  field: Box;
  /** The part of the field that is clear of the hint and the buttons too. */
  clear: Box;
  header: { menu: Box; tools: Box; title: Box | null };
  hint: Box;
  /** Where the hint may spread while there are no buttons. */
  idleHint: Box;
  controls: Box;
}

export interface Screen {
  width: number;
  height: number;
  players: number;
  /** 大字 mode. */
  large: boolean;
  oneRow: boolean;
  /** The width of the buttons in the top right corner. */
  corner: number;
}

export const EDGE = 4;
export const BUTTON = 56;
export const TOOL = 40;
export const LARGE_TEXT = 20;

/** The height of a plate with so many lines. */
export function plateHeight(lines: number, text: number): number {
  return Math.ceil(lines * text * 1.2) + 6;
}

/** The height of a line of words in the well. */
export function wordLine(text: number): number {
  return text * 1.2 + 5;
}

/** Share a well between its words and a tile in play of `width`. The tile comes first. */
export function centre(well: Box, text: number, width: number): Pick<Plan, 'well' | 'stage' | 'words'> {
  const [{ x, y }, line] = [middle(well), wordLine(text)];
  const choices: [Plan['words'], Box][] = [
    ['around', around(x, y, well.w - 10, well.h - 2 * line)],
    ['beside', around(x, y, well.w - 2 * Math.max(text * 4 + 6, well.w * 0.3), well.h - 8)],
    ['count', between(well.x + 5, well.y + 5, well.x + well.w - 5, well.y + well.h - line)],
  ];
  const sizes = choices.map(([, box]) => Math.min(width, box.w, box.h / TALL));
  const [words, box] = choices[sizes.findIndex((size) => size >= 0.97 * Math.max(...sizes))];
  return { well, words, stage: { box, side: 'bottom', width, align: 0.5 } };
}
