/** How the screen is shared out. The areas of a plan never overlap, and whatever is put in one stays inside. */

import type { Area, Box, Side } from './geometry';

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
  seats: Record<Side, SeatPlan>;
  hand: { box: Box; width: number; rows: 1 | 2 };
  /** The size of the others' concealed tiles beside their melds; 0 on a side that has no room for them. */
  backs: (side: Side) => number;
  walls: Record<Side, Area> | null;
  /** The middle of the table, and the part of it that shows the tile in play. */
  well: Box;
  stage: Area;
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
}

export const EDGE = 4;
export const BUTTON = 56;
export const TOOL = 40;
export const LARGE_TEXT = 20;

/** The height of a plate with so many lines. */
export function plateHeight(lines: number, text: number): number {
  return Math.ceil(lines * text * 1.2) + 6;
}
