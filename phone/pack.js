// Runs pack.py in Pyodide, because bytecode must come from the Python that will run it.

import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';

const [root, wheels, site] = process.argv.slice(2);
// With a fixed seed, the same sources give the same bytes, and phones download only what has changed.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
pyodide.mountNodeFS('/root', root);
pyodide.mountNodeFS('/wheels', wheels);
pyodide.mountNodeFS('/site', site);
try {
  await pyodide.runPythonAsync(readFileSync(new URL('pack.py', import.meta.url), 'utf8') + '\nawait main()');
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
