import { expect, test, vi } from 'vitest';
import type { CountedWait, Sighting } from '../../generated/wire';
import { fold } from '../position';
import { statusFor } from './status-line';
import { bestFirst } from './waits';

vi.mock('../../lib/i18n.svelte', () => ({
  t: (key: string, args = {}) => [key, ...Object.values(args)].join(' '),
}));
vi.mock('../../lib/tiles/names', () => ({ tileName: (tile: string) => tile, byTileOrder: () => 0 }));

test('a live wait comes before a dead one', () => {
  const worth = { value: 1, patterns: [], refusal: null, points: 1 };
  const waits = [0, 3].map((left): CountedWait => ({ tile: '1m', left, drawn: worth, given: worth }));
  expect(bestFirst(waits).map(({ left }) => left)).toEqual([3, 0]);
});

test('why a tile did not win is kept through the turn that follows, and no longer', () => {
  const events = [
    { type: 'dealt_unseen', seat: 1, count: 13 },
    { type: 'discarded', seat: 1, tile: '5s', how: 'discard' },
    { type: 'refused', seat: 0, refusal: { reason: 'pair' } },
    { type: 'drew', seat: 0, tile: '9m', how: 'self_draw', replacement: null },
    { type: 'discarded', seat: 0, tile: '9m', how: 'discard' },
  ] as Sighting[];
  const said = (shown: Sighting[]) =>
    statusFor({
      position: fold({ players: 2, tiles: 108 }, shown),
      events: shown,
      seat: 0,
      prompt: null,
      aids: null,
      lifted: null,
      facts: { assist: true, family: 'changsha' },
      twoSteps: true,
    }).text;
  expect(said(events.slice(0, 4))).toBe('table.hint.about 5s terms.refusal.pair');
  expect(said(events)).not.toContain('refusal');
});
