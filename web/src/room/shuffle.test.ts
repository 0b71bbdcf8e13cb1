/** A phone vouches for an honest shuffle, and for no shuffle in which the server had a choice. */

import { expect, test } from 'vitest';
import type { HandInfo, Pledge, RuleFacts, Share } from '../generated/wire';
import { Contributor, fingerprint, judgeShuffle, noteDealt, partIn, shuffledText } from './shuffle';

const TILES = [...'123456789'].flatMap((rank) => Array<string>(4).fill(`${rank}m`));
const [SALT, FRIEND, OTHER] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
const facts = { players: 3, laps: [4, 4, 4, 1] } as unknown as RuleFacts;
const seal = fingerprint(SALT);
let rooms = 0;

function pledged(code = String(rooms++), match = 1) {
  const phone = new Contributor(code);
  const { pledge } = phone.answer({ type: 'sealed', seal, match, number: 1, seat: 0, facts }) as Pledge;
  const close = (pledges = [pledge, fingerprint(FRIEND), null]) =>
    (phone.answer({ type: 'pledged', seal, pledges }) as Share | undefined)?.share;
  return { code, close };
}

interface Dealt {
  salt?: string;
  seat?: number;
  number?: number;
  told?: RuleFacts;
}

function verdict(code: string, shares: (string | null)[], dealt: Dealt = {}, text?: string) {
  const { salt = SALT, seat = 0, number = 1, told = facts } = dealt;
  const hand = { seat, info: { facts: told } as HandInfo };
  return judgeShuffle(text ?? shuffledText(TILES, salt, shares), shares, partIn(code, 1, number), hand);
}

test.each<[string, string, (mine: string) => (string | null)[], Dealt?]>([
  ['as it was agreed', 'fair', (mine) => [mine, FRIEND, null]],
  ['with another salt', 'broken', (mine) => [mine, FRIEND, null], { salt: OTHER }],
  ['with a friend’s share changed', 'broken', (mine) => [mine, OTHER, null]],
  ['with a share that was never pledged', 'broken', (mine) => [mine, FRIEND, OTHER]],
  ['with more shares than seats', 'broken', (mine) => [mine, FRIEND, null, null]],
  ['to other seats', 'broken', (mine) => [mine, FRIEND, null], { seat: 1 }],
  ['in another order', 'broken', (mine) => [mine, FRIEND, null], { told: { ...facts, laps: [1, 4, 4, 4] } }],
  ['without a friend’s share', 'partial', (mine) => [mine, null, null]],
  ['without this phone’s share', 'left_out', () => [null, FRIEND, null]],
  ['with the share of an earlier hand', 'absent', (mine) => [mine, FRIEND, null], { number: 2 }],
])('a wall that is dealt %s is %s', (_, expected, shares, dealt) => {
  const { code, close } = pledged();
  expect(verdict(code, shares(close()!), dealt)).toBe(expected);
});

test('a wall that does not follow from its shares is broken', () => {
  const { code, close } = pledged();
  const shares = [close()!, FRIEND, null];
  expect(verdict(code, shares, {}, shuffledText(TILES, SALT, [OTHER]))).toBe('broken');
});

test('a second shuffle for one hand has a fresh share, and is noticed', () => {
  const { code, close } = pledged();
  const [first, second] = [close(), pledged(code).close()!];
  expect(second).not.toBe(first);
  expect(verdict(code, [second, FRIEND, null])).toBe('repeated');
});

test('a new match excuses a second shuffle only if the first was dealt', () => {
  const { code, close } = pledged();
  close();
  pledged(code, 2).close();
  noteDealt(code, 2, 1);
  pledged(code, 3).close();
  expect([2, 3].map((match) => partIn(code, match, 1)!.repeated)).toEqual([true, false]);
});

test('a share is given once, and only against its own pledge', () => {
  const { close } = pledged();
  expect([!!close(), close(), pledged().close([fingerprint(OTHER), null, null])]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});
