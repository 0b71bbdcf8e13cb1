/** Groups the client's modules into a few files. Left to itself the bundler makes over a hundred of the way to a table. */

import type { Rollup } from 'vite';

type Graph = Rollup.ManualChunkMeta;

/** Give the modules whose paths end so, with all that they import at once. */
function importedBy(graph: Graph, ending: RegExp): Set<string> {
  const found = new Set([...graph.getModuleIds()].filter((id) => ending.test(id)));
  for (const id of found) graph.getModuleInfo(id)?.importedIds.forEach((other) => found.add(other));
  return found;
}

function chunksOf(graph: Graph): [name: string, modules: Set<string>][] {
  const table = importedBy(graph, /pages\/t\.svelte$/);
  const tableless = importedBy(graph, /pages\/(manual|calc|book|c)\.svelte$/);
  return [
    ['start', importedBy(graph, /src\/(phone\/)?main\.ts$/)],
    ['home', importedBy(graph, /pages\/home\.svelte$/)],
    ['shared', new Set([...table].filter((id) => tableless.has(id)))],
    ['table', table],
  ];
}

/** Give a function that names the first chunk which has a module, so that those of `start` still run first. */
export function chunkNamer(): Rollup.GetManualChunk {
  let chunks: ReturnType<typeof chunksOf> | undefined;
  return (id, graph) => (chunks ??= chunksOf(graph)).find(([, modules]) => modules.has(id))?.[0];
}
