import { expect, test } from 'vitest';
import { isEnter } from './keyboard';

test('the Enter that picks a word is no Enter, in Chrome or in Safari', () => {
  const presses = [
    { isComposing: false, keyCode: 13 },
    { isComposing: true, keyCode: 229 },
    { isComposing: false, keyCode: 229 },
  ];
  expect(presses.map((press) => isEnter({ key: 'Enter', ...press } as KeyboardEvent))).toEqual([
    true,
    false,
    false,
  ]);
});
