/** What the things on a board share with it, so that they can keep out of each other's way. */

import { getContext, setContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Box } from './geometry';
import type { Scene } from './scene';

export class Surface {
  /** How many cards want room beside the table. */
  asides = $state(0);
  /** Where bubbles, calls and points now lie. */
  readonly taken = new SvelteMap<object, Box>();

  constructor(readonly scene: () => Scene) {}
}

export const offerSurface = (scene: () => Scene) => setContext(Surface, new Surface(scene));
export const useSurface = () => getContext<Surface>(Surface);
