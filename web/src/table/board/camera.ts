/**
 * The view from the player's chair. It maps points of the table, measured from its middle, to the screen.
 * Tiles are projected here and drawn flat: CSS 3D would give each of their sides a layer, and blur the faces.
 */

import { TALL, type Point } from './geometry';

/** The height over the width of a face that is seen squarely, which leaves room for the tile's edge. */
export const FACE_TALL = 1.22;

export class Camera {
  /** How much shorter a length looks when it runs away from the viewer. */
  private readonly squash: number;
  /** By what share things grow with each pixel down the screen. */
  private readonly growth: number;

  /** `reach` is from the `origin` to the table's far and side edges. With a `tilt` of 0 nothing recedes. */
  constructor(
    readonly origin: Point,
    private readonly reach: Point,
    readonly tilt: number,
  ) {
    this.squash = FACE_TALL / TALL - 0.05 * tilt;
    this.growth = (0.115 * tilt) / reach.y;
  }

  /** How large things look at `y` on the table. */
  scale(y: number): number {
    return 1 / (1 - this.growth * this.squash * y);
  }

  toScreen({ x, y }: Point): Point {
    const scale = this.scale(y);
    return { x: this.origin.x + x * scale, y: this.origin.y + y * this.squash * scale };
  }

  toTable({ x, y }: Point): Point {
    const scale = 1 + this.growth * (y - this.origin.y);
    return { x: (x - this.origin.x) / scale, y: (y - this.origin.y) / (this.squash * scale) };
  }

  /** Where on the table a row of the screen lies. */
  depthAt(y: number): number {
    return this.toTable({ x: 0, y }).y;
  }

  /** What a step to the right, towards the viewer and upwards look like at a point of the table. */
  axes({ x, y }: Point): { right: Point; near: Point; up: Point } {
    const scale = this.scale(y);
    const nearer = this.squash * scale * scale;
    return {
      right: { x: scale, y: 0 },
      near: { x: x * this.growth * nearer, y: nearer },
      up: { x: (0.36 * x * scale) / this.reach.x, y: -(0.42 + 0.12 * this.tilt) * scale },
    };
  }

  /** For a tile 1 wide that lies at `y`: the width of a face of the same area that is seen squarely. */
  faceSize(y: number): number {
    return Math.sqrt((TALL * this.squash * this.scale(y) ** 3) / FACE_TALL);
  }
}
