import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of `src/`, from the top down. Each may import only from those in the rows below its own. */
const LAYERS = [
  ['pages', 'phone'],
  ['home', 'progress', 'manual'],
  ['challenge'],
  ['circle', 'replay'],
  ['study'],
  ['solo'],
  ['book', 'learn'],
  ['room'],
  ['calc', 'match', 'setup'],
  ['coach', 'host'],
  ['table', 'members'],
  ['rules'],
  ['charts', 'score'],
  ['voice'],
  ['lib'],
];

const contracts = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const above = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const pattern = {
      regex: `^(\\.\\./)+(${above.join('|')})/`,
      message: `${folder}/ may import only from the layers below it, which eslint.config.js lists.`,
    };
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

const placed = ['assets', 'generated', ...LAYERS.flat()];
for (const entry of readdirSync(new URL('src', import.meta.url), { withFileTypes: true }))
  if (entry.isDirectory() && !placed.includes(entry.name))
    throw new Error(`Give src/${entry.name}/ a layer.`);

export default ts.config(
  { ignores: ['src/generated/'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  contracts,
  {
    ignores: ['src/lib/history*'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['pushState', 'replaceState'].map((property) => ({
          object: 'history',
          property,
          message: 'Use `navigate` or `rewrite`, which keep the entries of open sheets.',
        })),
      ],
    },
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The Content-Security-Policy refuses style attributes; `style:` directives go through the CSSOM.
      'no-restricted-syntax': [
        'error',
        { selector: 'SvelteAttribute[key.name="style"]', message: 'Use a style: directive or a class.' },
      ],
      // svelte-check knows which names exist, types included.
      'no-undef': 'off',
    },
  },
);
