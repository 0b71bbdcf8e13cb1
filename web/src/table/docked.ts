import { MediaQuery } from 'svelte/reactivity';

/** Whether the window has room for the side panel. */
export const docked = new MediaQuery(
  '(min-width: 1100px) and (min-height: 560px) and (min-aspect-ratio: 7/5)',
);
