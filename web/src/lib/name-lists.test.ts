import { expect, test } from 'vitest';
import { namesIn } from './name-lists';

test.each([
  '阿珍,老王,陈姨',
  '阿珍，老王， 陈姨，',
  '阿珍、老王、陈姨。',
  '阿珍 老王　陈姨',
  '阿珍\r\n\r\n老王\r\n陈姨\r\n',
  '阿珍 老王\n陈姨',
  '阿珍\t老王\t陈姨',
  '@阿珍\u2005@老王\u2005@陈姨\u2005',
  '#接龙\n1.15 周六，老地方\n例 张三\n\n1. 阿珍\n2. 老王\n3. 陈姨\n4. ',
  '1. 阿珍\n2. 老王 晚点到\n3. 陈姨，8点',
  '1、阿珍 2、老王 3、陈姨',
  '1 阿珍\n2 老王\n3 陈姨',
  '①阿珍\n②老王\n③陈姨\n④阿珍',
])('%j is three names', (text) => {
  expect(namesIn(text)).toEqual(['阿珍', '老王', '陈姨']);
});

test('a space stays within a name where something else parts the names', () => {
  expect(namesIn('Li Ming, Mary Ann Lee')).toEqual(['Li Ming', 'Mary Ann Lee']);
  expect(namesIn('Li Ming\nBo')).toEqual(['Li Ming', 'Bo']);
  expect(namesIn('1. 老王 🀄\n2. 007')).toEqual(['老王 🀄', '007']);
  expect(namesIn('Li Ming')).toEqual(['Li Ming']);
  expect(namesIn('Ann Bo Chen')).toEqual(['Ann', 'Bo', 'Chen']);
  expect(namesIn('Mary Ann Lee', false)).toEqual(['Mary Ann Lee']);
});
