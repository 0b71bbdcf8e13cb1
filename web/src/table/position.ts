/** Where every tile lies after some events. It reads a seat's feed or a record alike, and knows no rule. */

import type { Ended, Meld, RuleFacts, Settlement, Sighting } from '../generated/wire';
import { meldTiles } from '../lib/tiles/melds';
import { byTileOrder } from '../lib/tiles/names';
import { gain } from '../score/arithmetic';

/** One physical tile. Its id is its place in the wall as built; `tile` is null until somebody tells us. */
export interface Piece {
  id: number;
  tile: string | null;
}

export interface Holding {
  /** In order, without `drawn`. */
  hand: Piece[];
  drawn: Piece | null;
  melds: { meld: Meld; pieces: Piece[] }[];
  river: Piece[];
  aside: Piece[];
  stake: number;
  marks: string[];
}

export interface Position {
  players: Holding[];
  /** From head to tail. */
  wall: Piece[];
  /** Face-up tiles that belong to no river or meld yet. */
  centre: Piece[];
  /** What the middle of the table shows, and whose it is. A discard is in its river as well. */
  stage: { seat: number; pieces: Piece[]; kind: 'discarded' | 'exposed' | 'turned' | 'offered' } | null;
  turn: number;
  /** The last tile, once it has been offered, and who took it. */
  lastTile?: { seat: number; tile: string } | 'offered';
  settlements: Settlement[];
  ended: Ended | null;
}

export type TableSize = Pick<RuleFacts, 'players' | 'tiles'>;

/** What a seat, or an outsider, has gained by `settlements`. */
export function pointsOf(settlements: readonly Settlement[], seat: number): number {
  return settlements.reduce((sum, settlement) => sum + gain(settlement, seat), 0);
}

/** The settlement that ends the hand, once somebody has won. */
export const winOf = ({ settlements }: Position) => settlements.find(({ role }) => role === 'win');

export function concealed({ hand, drawn }: Holding): Piece[] {
  return drawn ? [...hand, drawn] : hand;
}

/** `picked` lists the pieces that the viewer chose to discard, so that of two alike the right one leaves. */
export function fold(size: TableSize, events: readonly Sighting[], picked: readonly number[] = []): Position {
  const position: Position = {
    players: Array.from({ length: size.players }, () => ({
      hand: [],
      drawn: null,
      melds: [],
      river: [],
      aside: [],
      stake: 0,
      marks: [],
    })),
    wall: Array.from({ length: size.tiles }, (_, id) => ({ id, tile: null })),
    centre: [],
    stage: null,
    turn: 0,
    settlements: [],
    ended: null,
  };
  for (const event of events) apply(position, event, picked);
  return position;
}

function apply(position: Position, event: Sighting, picked: readonly number[]): void {
  if (event.type === 'broke') {
    position.wall.push(...position.wall.splice(0, event.place));
  } else if (event.type === 'paid') {
    position.settlements.push(event.settlement);
  } else if (event.type === 'ended') {
    position.ended = event;
    event.hands.forEach((tiles, seat) => reveal(position, seat, tiles));
  } else {
    applyToSeat(position, event, picked);
  }
}

function applyToSeat(
  position: Position,
  event: Extract<Sighting, { seat: number }>,
  picked: readonly number[],
) {
  const { seat } = event;
  const { wall, centre } = position;
  const player = position.players[seat];
  switch (event.type) {
    case 'staked':
      player.stake = event.points;
      break;
    case 'dealt':
      player.hand = show(wall.splice(0, event.tiles.length), event.tiles);
      break;
    case 'dealt_unseen':
      player.hand = wall.splice(0, event.count);
      break;
    case 'drew':
    case 'drew_unseen':
      tidy(player);
      [player.drawn] = wall.splice(event.replacement ?? 0, 1);
      if (event.type === 'drew') player.drawn.tile = event.tile;
      position.turn = seat;
      break;
    case 'discarded': {
      const pieces = takeFromHand(player, [event.tile], picked);
      player.river.push(...pieces);
      position.stage = { seat, pieces, kind: 'discarded' };
      break;
    }
    case 'melded':
      meld(position, seat, event.meld);
      break;
    case 'exposed':
      centre.push(...takeFromHand(player, [event.tile]));
      position.stage = { seat, pieces: centre, kind: 'exposed' };
      break;
    case 'turned':
      centre.push(...show(wall.splice(event.place, event.tiles.length), event.tiles));
      position.stage = { seat, pieces: centre, kind: 'turned' };
      if (position.lastTile) position.lastTile = { seat, tile: event.tiles[0] };
      position.turn = seat;
      break;
    case 'offered':
      if (!event.tiles.length) {
        position.stage = { seat, pieces: wall.slice(0, 1), kind: 'offered' };
        position.lastTile = 'offered';
      }
      position.turn = seat;
      break;
    case 'extended': {
      const pung = player.melds.find(({ meld }) => meld.kind === 'pung' && meld.tile === event.tile)!;
      pung.meld = { ...pung.meld, kind: 'kong' };
      pung.pieces.push(takeLatest(centre, event.tile));
      if (!centre.length) position.stage = null;
      break;
    }
    case 'set_down':
      player.aside.push(takeLatest(centre, event.tile));
      position.stage = null;
      break;
    case 'released':
      player.river.push(...centre.splice(0));
      position.stage = null;
      break;
    case 'marked':
      player.marks = player.marks.filter((mark) => mark !== event.mark);
      if (event.value !== null && event.audience !== 'nobody') player.marks.push(event.mark);
      break;
  }
}

function show(pieces: Piece[], tiles: readonly string[]): Piece[] {
  pieces.forEach((piece, place) => (piece.tile = tiles[place]));
  return pieces;
}

/** Sort the drawn tile into the hand. */
function tidy(player: Holding): void {
  player.hand = concealed(player).sort((a, b) => (a.tile && b.tile ? byTileOrder(a.tile, b.tile) : 0));
  player.drawn = null;
}

function takeLatest(pieces: Piece[], tile: string): Piece {
  return pieces.splice(pieces.map((piece) => piece.tile).lastIndexOf(tile), 1)[0];
}

function takeFromHand(player: Holding, tiles: readonly string[], picked: readonly number[] = []): Piece[] {
  const held = concealed(player);
  const taken = tiles.map((tile) => {
    const alike = held.filter((piece) => (piece.tile ?? tile) === tile);
    const piece =
      picked.flatMap((id) => alike.filter((piece) => piece.id === id))[0] ?? alike[alike.length - 1];
    held.splice(held.indexOf(piece), 1);
    return piece;
  });
  player.hand = held;
  player.drawn = null;
  tidy(player);
  return show(taken, tiles);
}

function meld(position: Position, seat: number, meld: Meld): void {
  const player = position.players[seat];
  const tiles = meldTiles(meld);
  const pieces: Piece[] = [];
  if (meld.source != null && meld.claimed) {
    pieces.push(takeLatest(position.players[meld.source].river, meld.claimed));
    tiles.splice(tiles.indexOf(meld.claimed), 1);
  }
  pieces.push(...takeFromHand(player, tiles));
  player.melds.push({ meld, pieces: pieces.sort((a, b) => byTileOrder(a.tile!, b.tile!)) });
  position.turn = seat;
  position.stage = null;
}

/** Turn up a hand that was hidden. A tile that it drew and won on stays apart. */
function reveal(position: Position, seat: number, tiles: readonly string[]): void {
  const player = position.players[seat];
  if (concealed(player).every((piece) => piece.tile)) return;
  const won = winOf(position)?.scores.find(({ winner }) => winner === seat)?.tiles[0];
  const rest = [...tiles];
  if (player.drawn && won && rest.includes(won)) [player.drawn.tile] = rest.splice(rest.indexOf(won), 1);
  else tidy(player);
  show(player.hand, rest);
}
