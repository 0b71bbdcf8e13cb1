import { expect, test } from 'vitest';
import { shortNames } from './labels';

const byLetter = (text: string) => [...text].length;

test('a name that fits is whole, and a long one is cut', () => {
  expect(shortNames(['老王', 'Wolfgang'], 4, byLetter)).toEqual(['老王', 'Wol…']);
});

test('names that begin alike keep what tells them apart', () => {
  const names = ['快乐的一家人老大', '快乐的一家人老二', '快乐的一家人小妹', 'Christopher', 'Christina'];
  expect(shortNames(names, 5, byLetter)).toEqual(['快…大', '快…二', '快…小妹', 'C…op…', 'C…ina']);
});

test('no two names are cut to the same letters', () => {
  const names = ['一家人甲组老大', '一家人甲组老二', '一家人乙组老大', '一家人乙组老二'];
  expect(new Set(shortNames(names, 4, byLetter)).size).toBe(4);
});
