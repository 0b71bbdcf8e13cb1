/** Runs beside the client's own `main.ts`. */

import { mount } from 'svelte';
import { giveUp, startEngine } from './engine';
import { install } from './install';
import Status from './Status.svelte';
import { status } from './status.svelte';
import { followUpdates } from './update';

/** What came to Safari with 16.4, and to Chrome and Firefox at about the versions that Pyodide asks for. */
const recent =
  'DecompressionStream' in window &&
  'Tag' in (window.WebAssembly ?? {}) &&
  CSS.supports('color', 'color-mix(in srgb, red, red)');

if (recent) {
  void install(startEngine).then(followUpdates);
  // Safari and Firefox withhold this in a private window. Chrome gives no sign of one.
  navigator.storage?.getDirectory?.().catch(() => (status.trouble ??= { kind: 'private' }));
} else void giveUp('old');

mount(Status, { target: document.body });
