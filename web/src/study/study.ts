/** A position on the study board, and its two other shapes: an address, and a question for the coach. */

import { COPIES, handRequest, readTiles, winningTile, writeTiles, type EnteredMeld } from '../calc/hand';
import type { Question } from '../generated/wire';
import { meldTiles } from '../lib/tiles/melds';
import { rulesAt, rulesQuery } from '../rules/address';
import type { RuleSet } from '../rules/ruleset';
import { concealed, type Position } from '../table/position';

/** What lies before one seat. */
export interface Side {
  river: string[];
  melds: EnteredMeld[];
  /** Green Dragons set down. */
  aside: number;
  locked: boolean;
}

export interface Study {
  rules: RuleSet;
  /** The player's, counted from the dealer. */
  seat: number;
  /** The player's concealed tiles. With fourteen, the last is the one in play. */
  tiles: string[];
  /** Who discarded the tile in play, counted from the player. It is 0 for a tile that was drawn. */
  from: number;
  /** The player's own first, and then in the order of play. */
  sides: Side[];
  /** Tiles left to draw, or null for all that are unaccounted for. */
  wall: number | null;
  /** 飘, by seat. */
  stakes: number[];
  /** While the position is being played on: what picks the hidden tiles, and the player's choices so far. */
  play?: { seed: number; choices: number[] };
}

const SIDES = [0, 1, 2, 3];
const MELD = /^(chow [1-7][mps]|(pung|kong|closed) ([1-9][mps]|[1-7]z))$/;

export const handOf = ({ tiles, sides }: Study) => ({ tiles, melds: sides[0].melds });

/** The copies of a kind that are nowhere on the board. `aside` is the kind that is set down. */
export function copiesFree({ tiles, sides }: Study, tile: string, aside: string | null): number {
  const placed = [...tiles, ...sides.flatMap(({ river, melds }) => [...river, ...melds.flatMap(meldTiles)])];
  const setDown = tile === aside ? sides.reduce((sum, side) => sum + side.aside, 0) : 0;
  return COPIES - placed.filter((other) => other === tile).length - setDown;
}

export function addressOf({ rules, seat, tiles, from, sides, wall, stakes, play }: Study): string {
  const fields: Record<string, unknown> = { seat, hand: writeTiles(tiles), from: from || '', wall, ...play };
  if (stakes.some(Boolean)) fields.piao = stakes;
  sides.forEach(({ river, melds, aside, locked }, side) => {
    fields[`river${side}`] = writeTiles(river);
    fields[`melds${side}`] = melds.map(({ kind, tile }) => `${kind} ${tile}`);
    fields[`fa${side}`] = aside || '';
    fields[`locked${side}`] = locked ? 1 : '';
  });
  const said = Object.entries(fields).map(([name, value]) => [name, String(value ?? '')]);
  return `#/study?${rulesQuery(rules)}&${new URLSearchParams(said.filter(([, value]) => value))}`;
}

/** Read an address. `whole` is false if part of it, cut short or changed, had to be left out. */
export function studyAt(query: URLSearchParams): { study: Study; whole: boolean } {
  let whole = true;
  function checked(text: string | null, shape: RegExp): string {
    whole &&= !text || shape.test(text);
    return text && shape.test(text) ? text : '';
  }
  const field = (name: string, shape: RegExp) => checked(query.get(name), shape);
  const tilesIn = (name: string) => readTiles(field(name, /^([1-9]{1,60}[mps]|[1-7]{1,60}z){1,60}$/));
  const meldsIn = (name: string) =>
    (query.get(name) ?? '')
      .split(',')
      .filter((text) => checked(text, MELD))
      .map((text) => ({ kind: text.split(' ')[0], tile: text.split(' ')[1] }) as EnteredMeld);
  const wall = field('wall', /^\d{1,3}$/);
  const seed = field('seed', /^\d{1,10}$/);
  const numbersIn = (name: string, shape: RegExp) => (field(name, shape).match(/\d+/g) ?? []).map(Number);
  const study = {
    rules: rulesAt(query),
    seat: Number(field('seat', /^[0-3]$/) || 1),
    tiles: tilesIn('hand'),
    from: Number(field('from', /^[0-3]$/)),
    sides: SIDES.map((side) => ({
      river: tilesIn(`river${side}`),
      melds: meldsIn(`melds${side}`),
      aside: Number(field(`fa${side}`, /^[0-4]$/)),
      locked: !!field(`locked${side}`, /^1$/),
    })),
    wall: wall ? Number(wall) : null,
    stakes: numbersIn('piao', /^\d{1,4}(,\d{1,4}){1,3}$/),
    play: seed ? { seed: Number(seed), choices: numbersIn('choices', /^\d+(,\d+)*$/) } : undefined,
  };
  return { study, whole };
}

export function questionOf(study: Study, players: number): Question {
  const { rules, sides, wall, stakes } = study;
  const seatOf = (side: number) => (study.seat + side) % players;
  const given = study.from % players && winningTile(handOf(study));
  return {
    rules: rules.preset,
    options: rules.options,
    ...handRequest(handOf(study)),
    winner: seatOf(0),
    ...(given ? { how: 'discard', from: seatOf(study.from) } : {}),
    fa: sides[0].aside,
    piao: stakes.length === players ? stakes : null,
    wall,
    seats: sides.slice(0, players).map(({ river, melds, aside, locked }, side) => ({
      seat: seatOf(side),
      river: writeTiles(river),
      locked,
      ...(side ? { melds: handRequest({ tiles: [], melds }).melds, fa: aside } : {}),
    })),
  };
}

/** What `seat` can see of a table. A discard that it could still claim is the tile in play. */
export function studyOf(position: Position, seat: number, rules: RuleSet, reserve: number): Study {
  const { players, stage, turn, centre, wall, ended } = position;
  const faces = (pieces: { tile: string | null }[]) => pieces.map(({ tile }) => tile!);
  const offered = stage?.kind === 'discarded' && stage.seat === turn && turn !== seat && !ended;
  const sides = SIDES.map((side) => {
    const at = (seat + side) % players.length;
    if (side >= players.length) return { river: [], melds: [], aside: 0, locked: false };
    const { river, melds, aside, marks } = players[at];
    return {
      river: faces([
        ...(offered && at === turn ? river.slice(0, -1) : river),
        ...(at === stage?.seat ? centre : []),
      ]),
      melds: melds.map(({ meld: { kind, tile } }) => ({ kind, tile })),
      aside: aside.length,
      locked: marks.includes('locked'),
    };
  });
  return {
    rules,
    seat,
    tiles: faces([...concealed(players[seat]), ...(offered ? stage.pieces : [])]),
    from: offered ? (turn - seat + players.length) % players.length : 0,
    sides,
    wall: Math.max(0, wall.length - reserve),
    stakes: players.map(({ stake }) => stake),
  };
}
