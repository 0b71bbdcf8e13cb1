import { expect, test, vi } from 'vitest';
import type { AttemptState } from '../generated/wire';
import { Others } from './others.svelte';

const request = vi.hoisted(() => vi.fn());
vi.mock('../lib/transport', () => ({ can: { coach: true }, request }));
vi.mock('./kept.svelte', () => ({
  amend: () => {},
  challengeOf: () => ({ rivals: [{ code: 'bo', name: 'Bo' }] }),
}));

test('a retry while the expert still plays lists everyone once', async () => {
  let finishHand = (state: object): void => void state;
  const slowHand = new Promise((resolve) => (finishHand = resolve));
  request.mockImplementation(async (route) => (route.endsWith('/par') ? slowHand : { number: 1 }));
  request.mockRejectedValueOnce(new Error('unreachable'));
  const others = new Others('changsha/1', { code: 'own', expert: true } as AttemptState);
  const first = others.workOut();
  await vi.waitFor(() => expect(others.expertAt).toBe(1));
  const retry = others.workOut();
  finishHand({ code: 'par', finished: true });
  await Promise.all([first, retry]);
  expect(others.all.map(({ name, error }) => [name, error])).toEqual([
    ['Bo', undefined],
    [null, undefined],
  ]);
});
