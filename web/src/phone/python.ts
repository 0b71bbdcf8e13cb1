/** Starts Pyodide, in the worker, from files that the page has checked. */

import type { PythonFiles } from './messages';

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}

export interface Pyodide {
  pyimport(name: string): unknown;
  runPython(code: string): unknown;
}

const NEWLINE = 10;

export async function startPython(files: PythonFiles): Promise<Pyodide> {
  const load = (name: string) => import(/* @vite-ignore */ URL.createObjectURL(files[name]));
  const archives = Promise.all(
    Object.keys(files)
      .filter((name) => name.endsWith('.bin'))
      .map((name) => gunzip(files[name])),
  );
  // Pyodide takes its files only by address. This way it cannot reach the network either.
  self.fetch = async (address) => new Response(files[String(address).split('/').pop()!]);
  const [{ loadPyodide }, runtime] = await Promise.all([load('pyodide.mjs'), load('pyodide.asm.mjs')]);
  const loaded = loadPyodide({
    indexURL: '/',
    stdLibURL: '/stdlib.zip',
    createPyodideModule: runtime.default,
    fsInit: async (fs: FileSystem, { sitePackages }: { sitePackages: string }) => {
      for (const archive of await archives) unpack(new Uint8Array(archive), fs, sitePackages);
    },
  });
  return Promise.race([loaded, failedInstantiation()]);
}

function gunzip(file: Blob): Promise<ArrayBuffer> {
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Pyodide only logs such a failure, and then waits for ever. */
function failedInstantiation(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/** `phone/pack.py` describes the archive. */
function unpack(archive: Uint8Array, fs: FileSystem, folder: string): void {
  let start = archive.indexOf(NEWLINE) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(archive.subarray(0, start)));
  for (const [name, size] of Object.entries(sizes)) {
    fs.mkdirTree(`${folder}/${name.slice(0, name.lastIndexOf('/') + 1)}`);
    fs.writeFile(`${folder}/${name}`, archive.subarray(start, (start += size)), { canOwn: true });
  }
}
