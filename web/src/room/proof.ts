/** Checks that a hand was played from the wall that was revealed after it. */

import type { Pointer, RuleFacts, Sighting } from '../generated/wire';
import { sum } from '../lib/numbers';
import { meldTiles } from '../lib/tiles/melds';
import { fingerprint, readWall } from './shuffle';

export interface Verdict {
  digest: string;
  /** The text is the one that was committed to. */
  sealed: boolean;
  /** It is a whole wall, and every tile and die that the viewer saw came from where its dice put it. */
  followed: boolean;
  /** The wall as it was opened, from its head. */
  wall: string[];
}

/** All that differs between games in how tiles leave the wall. */
export type WallFacts = Pick<RuleFacts, 'players' | 'tiles' | 'sides' | 'laps' | 'birds'>;

const COPIES = 4;

/**
 * `text` is `salt:tiles:dice`, and `events` all that one viewer was told of the hand.
 * No place that an event names is believed: each is worked out here, as `engine/wall.py` does it, and compared.
 */
export function judge(
  text: string,
  commitment: string,
  events: readonly Sighting[],
  facts: WallFacts,
): Verdict {
  const digest = fingerprint(text);
  const { tiles, throws } = readWall(text);
  const dealing = new Dealing(tiles, throws, facts);
  const whole =
    tiles.length === facts.tiles &&
    tiles.every((tile) => tiles.filter((other) => other === tile).length === COPIES);
  const followed = whole && events.every((event) => dealing.agrees(event)) && dealing.broken;
  return { digest, sealed: digest === commitment, followed, wall: dealing.wall };
}

const pips = (dice = '') => Number(dice[0]) + Number(dice[1]);
const alike = (a: readonly string[], b: readonly string[]) => [...a].sort().join() === [...b].sort().join();

/** The seat that takes each tile of the deal. */
function takers({ players, laps }: WallFacts): number[] {
  return laps.flatMap((size) =>
    Array.from({ length: size * players }, (_, place) => Math.floor(place / size)),
  );
}

/** The throw picks a side, anticlockwise from the dealer's, and skips as many stacks of it. */
export function breakPoint(sides: readonly number[], total: number): number {
  const passed = (sides.length - ((total - 1) % sides.length)) % sides.length;
  return 2 * ((sum(sides.slice(0, passed)) + total) % sum(sides));
}

/** The wall and the dice, as a hand's events use them up. */
class Dealing {
  readonly wall: string[];
  broken = false;
  #break: number;
  #repeatsBirds: boolean;
  /** By seat: what the wall has given it, less what it has played. */
  #held: string[][];
  #left: string[];
  #throws: string[];
  #thrown = 0;
  /** The latest throw, until something has used it. */
  #dice?: { purpose: string; faces: string };
  /** A kong or a tile set down has earned a tile from the tail. */
  #owed = false;
  #lastTaken?: string;

  constructor(built: string[], throws: string[], facts: WallFacts) {
    this.#break = breakPoint(facts.sides, pips(throws[0]));
    this.#throws = throws;
    this.#repeatsBirds = facts.birds.repeated;
    this.wall = [...built.slice(this.#break), ...built.slice(0, this.#break)];
    const seats = takers(facts);
    this.#held = Array.from({ length: facts.players }, (_, seat) =>
      this.wall.filter((_, place) => seats[place] === seat),
    );
    this.#left = this.wall.slice(seats.length);
  }

  agrees(event: Sighting): boolean {
    switch (event.type) {
      case 'rolled':
        return this.#roll(event.purpose, event.dice.join(''));
      case 'broke':
        this.broken = this.#useDice('deal') !== undefined && this.#thrown === 1;
        return this.broken && event.place === this.#break;
      case 'dealt':
        return alike(this.#held[event.seat], event.tiles);
      case 'discarded':
      case 'exposed':
        return this.#play(event.seat, [event.tile]);
      case 'melded':
        this.#owed = ['kong', 'closed'].includes(event.meld.kind);
        if (event.meld.claimed) this.#held[event.seat].push(event.meld.claimed);
        return this.#play(event.seat, meldTiles(event.meld));
      case 'extended':
      case 'set_down':
        return (this.#owed = true);
      case 'drew':
      case 'drew_unseen': {
        const agrees = this.#take(event.replacement ?? 0, ['tile' in event ? event.tile : undefined]);
        this.#held[event.seat].push(this.#lastTaken!);
        return agrees;
      }
      case 'turned':
        return this.#take(event.place, event.tiles);
      case 'paid':
        return this.#pointed(event.settlement.pointers);
      case 'ended':
        return this.#held.every((held, seat) => alike(held, event.hands[seat]));
      default:
        return true;
    }
  }

  /** A throw that is left unused would let the server skip one that it dislikes. */
  #roll(purpose: string, faces: string): boolean {
    const unused = this.#dice;
    this.#dice = { purpose, faces };
    return !unused && faces === this.#throws[this.#thrown++ % this.#throws.length];
  }

  #useDice(purpose: string): string | undefined {
    if (this.#dice?.purpose !== purpose) return undefined;
    const { faces } = this.#dice;
    this.#dice = undefined;
    return faces;
  }

  /** From the head; or after a kong from the tail, as many stacks in as a throw for it says. */
  #take(named: number, tiles: readonly (string | undefined)[]): boolean {
    const dice = this.#owed ? this.#useDice('kong') : undefined;
    const place = this.#owed ? Math.max(0, this.#left.length - (dice ? 2 * pips(dice) : 1)) : 0;
    const taken = this.#left.splice(place, tiles.length);
    [this.#owed, this.#lastTaken] = [false, taken[taken.length - 1]];
    return (
      named === place && tiles.every((tile, index) => taken[index] && (tile ?? taken[index]) === taken[index])
    );
  }

  /** Birds come from the head. Where they repeat, the wall's last tile or else the last one taken fills a lack. */
  #pointed(pointers: readonly Pointer[]): boolean {
    if (pointers.some(({ tile }) => !tile))
      return this.#useDice('birds') === pointers.map(({ rank }) => rank).join('');
    const standIn = this.#repeatsBirds ? (this.#left[this.#left.length - 1] ?? this.#lastTaken) : undefined;
    return pointers.every(({ tile }, place) => tile === (this.#left[place] ?? standIn));
  }

  /** Nobody can lay down a tile that the wall did not give them. */
  #play(seat: number, tiles: readonly string[]): boolean {
    const held = this.#held[seat];
    return tiles.every((tile) => held.includes(tile) && held.splice(held.indexOf(tile), 1));
  }
}
