import { expect, test } from 'vitest';
import { handRequest, type Hand } from '../calc/hand';
import { writtenHand } from './tiles';

test('a hand that was entered is read back as it was', () => {
  const melds = (['chow', 'pung', 'kong', 'closed'] as const).map((kind, place) => ({
    kind,
    tile: `${place + 4}p`,
  }));
  const hand: Hand = { tiles: ['5s', '5s'], melds };
  expect(writtenHand(handRequest(hand, ['9m']))).toEqual({ hand, turned: ['9m'] });
});

test('other ways of writing are left to the host', () => {
  expect(writtenHand({ hand: '一二三万', win: '5s' })).toBeUndefined();
  expect(writtenHand({ hand: '5s', melds: ['碰一万'], win: '5s' })).toBeUndefined();
});
