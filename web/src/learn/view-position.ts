/** A table to draw, from what one seat saw at one moment. */

import type { View } from '../generated/wire';
import { meldTiles } from '../lib/tiles/melds';
import type { Piece, Position } from '../table/position';

/** `size` is that of the wall as built. Which of its tiles went where is not known, and makes no difference. */
export function positionOf(view: View, size: number): Position {
  let next = view.head;
  const pieces = (tiles: readonly (string | null)[]): Piece[] =>
    tiles.map((tile) => ({ id: next++ % size, tile }));
  const backs = (count: number) => pieces(Array<null>(count).fill(null));

  const wall = backs(view.wall);
  const centre = pieces(view.centre);
  const players = view.players.map((player, seat) => {
    const own = seat === view.seat;
    const hand = own ? pieces(view.hand) : backs(player.concealed);
    const drawn = own ? hand.find(({ tile }) => tile === view.drawn) : undefined;
    return {
      hand: hand.filter((piece) => piece !== drawn),
      drawn: drawn ?? null,
      melds: player.melds.map((meld) => ({ meld, pieces: pieces(meldTiles(meld)) })),
      river: pieces(player.river),
      aside: pieces(player.aside),
      stake: player.stake,
      marks: own ? Object.keys(view.marks) : [...player.marks],
    };
  });

  function stage(): Position['stage'] {
    if (!view.live) return null;
    const { seat, tiles, how } = view.live;
    if (centre.length) return { seat, pieces: centre, kind: how === 'rob_kong' ? 'exposed' : 'turned' };
    if (tiles.length) return { seat, pieces: players[seat].river.slice(-1), kind: 'discarded' };
    // Whoever has drawn holds fourteen; with thirteen, the tile is still in the wall.
    return view.players[seat].concealed % 3 === 1 ? { seat, pieces: wall, kind: 'offered' } : null;
  }

  const { turn } = view;
  return { players, wall, centre, stage: stage(), turn, settlements: [], ended: null };
}
