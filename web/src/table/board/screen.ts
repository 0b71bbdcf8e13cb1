/** What a plan is made for, and the sizes that do not depend on it. */

export interface Screen {
  width: number;
  height: number;
  players: number;
  /** 大字 mode. */
  large: boolean;
  oneRow: boolean;
  /** The width of the buttons in the top left and top right corners. */
  corners: [number, number];
  /** The height of the banners above the table. */
  banners: number;
  /** The table leaves room for a card beside it. */
  aside: boolean;
}

export const EDGE = 4;
export const BUTTON = 56;
export const TOOL = 40;
export const LARGE_TEXT = 20;

/** The height of a plate with so many lines. */
export function plateHeight(lines: number, text: number): number {
  return Math.ceil(lines * text * 1.2) + 6;
}
