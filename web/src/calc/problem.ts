/** All that has been entered in the calculator, and the questions that it makes. */

import type { FormSpec, Request, Way } from '../generated/wire';
import type { RuleSet } from '../rules/ruleset';
import { copiesLeft, FULL, handRequest, size, winningTile, writeTiles, type Hand } from './hand';

/** What is told beside the hand. Seats count from the dealer. */
export interface Circumstances {
  how: string;
  winner: number;
  from: number | null;
  turned: string[];
  birds: string[];
  /** The faces thrown for an opening win; 0 for a die not yet thrown. */
  dice: number[];
  stakes: number[];
  aside: number;
  chain: number;
}

export interface Problem {
  rules: RuleSet;
  hand: Hand;
  told: Circumstances;
}

/** What belongs to one hand only. Seats and stakes carry over to the next. */
export const NEW_HAND = { how: 'self_draw', from: null, turned: [], birds: [], dice: [], aside: 0, chain: 1 };

export function seatsOf({ players }: FormSpec): number[] {
  return [...Array(players).keys()];
}

export function wayOf({ ways }: FormSpec, how: string): Way {
  return ways.find((way) => way.id === how) ?? ways[0];
}

/** Who may have given the tile; null stands for nobody. */
export function givers(inputs: FormSpec, { given }: Way, winner: number): (number | null)[] {
  const others = seatsOf(inputs).filter((seat) => seat !== winner);
  return given === null ? [null, ...others] : given ? others : [null];
}

/** How many birds this hand counts. */
export function birdCount({ birds, extra_birds, wild }: FormSpec, hand: Hand): number {
  return birds + (wild && hand.tiles.includes(wild) ? 0 : extra_birds);
}

/** The circumstances without whatever these rules, or this way of winning, have no use for. */
export function fitted(told: Circumstances, inputs: FormSpec, hand: Hand): Circumstances {
  const winning = winningTile(hand);
  const way = wayOf(inputs, told.how);
  const seats = seatsOf(inputs);
  const winner = seats.includes(told.winner) ? told.winner : 1;
  const possible = givers(inputs, way, winner);
  const stake = (seat: number) => inputs.stakes.find((it) => it === told.stakes[seat]) ?? inputs.stakes[0];
  return {
    how: way.id,
    winner,
    from: possible.includes(told.from) ? told.from : possible[0],
    turned: told.turned.slice(0, way.tiles - 1),
    birds:
      way.last && winning ? Array(inputs.birds).fill(winning) : told.birds.slice(0, birdCount(inputs, hand)),
    dice: Array.from({ length: inputs.dice }, (_, place) => told.dice[place] ?? 0),
    stakes: inputs.stakes.length > 1 ? seats.map(stake) : [],
    aside: inputs.aside ? told.aside : 0,
    chain: Math.max(1, Math.min(told.chain, way.chain)),
  };
}

/** The request for /api/score or /api/waits. */
export function requestOf({ rules, hand, told }: Problem): Request {
  return {
    rules: rules.preset,
    options: rules.options,
    ...handRequest(hand, told.turned),
    how: told.how,
    winner: told.winner,
    from: told.from,
    birds: writeTiles(told.birds),
    piao: told.stakes.length ? told.stakes : null,
    fa: told.aside,
    chain: told.chain,
  };
}

/** The request for /api/opening, if the hand is as the winner's seat is dealt it. */
export function openingOf({ rules, hand, told }: Problem, inputs: FormSpec): Request | undefined {
  if (hand.melds.length || size(hand) !== (told.winner === 0 ? inputs.dealer_tiles : FULL - 1)) return;
  return {
    rules: rules.preset,
    options: rules.options,
    hand: writeTiles(hand.tiles),
    winner: told.winner,
    birds: told.dice.every(Boolean) ? writeTiles(told.dice.map((face) => `${face}m`)) : '',
  };
}

/** The tiles outside the hand that count toward four copies. */
export function besides({ hand, told }: Problem, { aside }: FormSpec): string[] {
  return [...(size(hand) === FULL ? told.turned : []), ...Array<string>(told.aside).fill(aside ?? '')];
}

/** The copies of `tile` that may yet be turned as birds. */
export function birdsLeft(
  problem: Problem,
  inputs: FormSpec,
  tile: string,
  turned = problem.told.birds,
): number {
  return copiesLeft(problem.hand, tile, [...besides(problem, inputs), ...turned]);
}

/** If the wall runs short, the last tile taken from it stands for each bird that is missing. */
export function lastTaken({ hand, told }: Problem, turned = told.birds): string | undefined {
  return turned.at(-1) ?? told.turned.at(-1) ?? winningTile(hand);
}

/** A bird that would be a fifth copy of its tile. */
export function surplusBird(problem: Problem, inputs: FormSpec): string | undefined {
  return problem.told.birds.find((bird, place, birds) => {
    const earlier = birds.slice(0, place);
    const standsIn = inputs.birds_repeat && bird === lastTaken(problem, earlier);
    return !standsIn && birdsLeft(problem, inputs, bird, earlier) <= 0;
  });
}
