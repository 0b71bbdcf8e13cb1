// Turns the server's JSON Schema, read from standard input, into src/generated/wire.ts.

import { mkdir, writeFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';

/** The compiler reads an older draft, and makes a second type of a reference that has company. */
function olderDraft(_key, node) {
  if (node?.$ref) return { $ref: node.$ref };
  if (node?.prefixItems) return { type: 'array', items: node.prefixItems, minItems: node.minItems };
  if (node?.type === 'object' && !node.properties) return { additionalProperties: true, ...node };
  return node;
}

const schema = JSON.parse(await text(process.stdin), olderDraft);
const types = await compile(schema, 'Wire', {
  unreachableDefinitions: true,
  additionalProperties: false,
  maxItems: -1,
});
await mkdir('src/generated', { recursive: true });
await writeFile('src/generated/wire.ts', types);
