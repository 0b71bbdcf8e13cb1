/** Runs beside the client's own `main.ts`. */

import { mount } from 'svelte';
import { recall } from '../lib/storage';
import { inApp } from '../lib/ui/export.svelte';
import { giveUp } from './engine';
import InAppSheet from './InAppSheet.svelte';
import { install } from './install';
import Status from './Status.svelte';
import { status } from './status.svelte';
import { followUpdates } from './update';

/** What came to Safari with 16.4, and to Chrome and Firefox at about the versions that Pyodide asks for. */
const recent =
  'DecompressionStream' in window &&
  'Tag' in (window.WebAssembly ?? {}) &&
  CSS.supports('color', 'color-mix(in srgb, red, red)') &&
  // Module workers came to Firefox with 114, and nothing tells of them without starting one.
  !(Number(/Firefox\/(\d+)/.exec(navigator.userAgent)?.[1]) < 114);

function start(): void {
  mount(Status, { target: document.body });
  if (!recent) return void giveUp('old');
  void install().then(followUpdates);
  // Safari and Firefox withhold this in a private window. Chrome gives no sign of one.
  navigator.storage?.getDirectory?.().catch(() => (status.trouble ??= { kind: 'private' }));
}

if (inApp && recent && !recall('phone-in-app', false))
  mount(InAppSheet, { target: document.body, props: { onstay: start } });
else start();
