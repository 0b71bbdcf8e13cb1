/** A position, laid out on a screen: one sprite for every tile in the set. */

import type { RuleFacts } from '../../generated/wire';
import type { Position } from '../position';
import { facing, lying } from './blocks';
import { flow, flowCentred, sideOf, type Side } from './geometry';
import type { Plan } from './plan';
import { ownTiles, rivalTiles } from './racks';
import { inUse, type Middle, type Well } from './rivers';
import { sprite, type Sprite } from './sprites';
import type { Brick } from './walls';

export type { Sprite };

export interface Scene {
  plan: Plan;
  well: Well;
  /** By seat. */
  sides: Side[];
  /** By id. */
  sprites: Sprite[];
}

export type BoardFacts = Pick<RuleFacts, 'players' | 'sides' | 'wild' | 'reserve'>;

/** What changes far less often than the position. */
export interface Layout {
  plan: Plan;
  middle: Middle;
  bricks: Brick[];
}

/** What is held up over the compass. A discard lands in its river as soon as play has gone on. */
export function inPlay({ stage, players, ended }: Position): Position['stage'] {
  const passed = players.some(({ drawn }) => drawn) || ended?.winners.length === 0;
  return stage?.kind === 'discarded' && passed ? null : stage;
}

/** `open` lists the seats whose concealed tiles show. */
export function arrange(position: Position, layout: Layout, viewer: number, open: readonly number[]): Scene {
  const { plan, middle } = layout;
  const sides = position.players.map((_, seat) => sideOf(seat, viewer, position.players.length));
  const latest = position.stage?.pieces[0]?.id;
  const held = position.players.flatMap((player, seat) => {
    const side = sides[seat];
    const rack =
      side === 'bottom'
        ? ownTiles(player, plan, open.includes(seat), !!position.ended?.winners.includes(seat))
        : rivalTiles(player, plan, side, open.includes(seat));
    const [spots] = flow(
      [{ count: player.river.length, breaks: true }],
      inUse(middle.rivers[side]!, player.river.length),
    );
    const river = player.river.map((piece, place) => ({
      ...sprite(piece, 'river', spots[place], lying(plan.camera, spots[place])),
      latest: piece.id === latest,
    }));
    return [...rack, ...river].map((sprite) => ({ ...sprite, seat }));
  });
  const byId = new Map(
    [...wall(position, layout), ...held, ...stage(position, middle.well)].map((it) => [it.id, it]),
  );
  // A steady order keeps each tile's element where it is in the page, and so its journey unbroken.
  return { plan, well: middle.well, sides, sprites: [...byId.values()].sort((a, b) => a.id - b.id) };
}

function stage(position: Position, well: Well): Sprite[] {
  const shown = inPlay(position);
  if (!shown?.pieces.length) return [];
  const spots = flowCentred([{ count: shown.pieces.length, breaks: true }], well.stage);
  return shown.pieces.map((piece, order) => ({
    ...sprite(piece, 'stage', spots[order], facing(spots[order], false)),
    order,
    turning: shown.kind === 'turned',
  }));
}

/** The top tile of each stack has the even id, and drops to the felt if the one under it is taken. */
function wall(position: Position, { bricks, middle }: Layout): Sprite[] {
  const left = new Set(position.wall.map(({ id }) => id));
  const tail = Math.floor((position.wall.at(-1)?.id ?? 0) / 2);
  const nearEnd = bricks.map(({ side }) => side).lastIndexOf('bottom');
  const shift = middle.wallPushed ? nearEnd - tail + bricks.length : 0;
  return position.wall.map(({ id }) => {
    const raised = id % 2 === 0 && left.has(id + 1) ? 1 : 0;
    const { side, poses } = bricks[(Math.floor(id / 2) + shift) % bricks.length];
    return { id, tile: null, zone: 'wall', turn: 0, side, raised, block: poses[raised] };
  });
}
