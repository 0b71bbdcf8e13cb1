/** Terms lead to the manual, except within a form, whose changes would be left behind. */

import { getContext, setContext } from 'svelte';
import { manualLink } from './words';

const UNLINKED = Symbol();

export function unlinkTerms(): void {
  setContext(UNLINKED, true);
}

export function termLinks(): (family: string, id: string) => string | undefined {
  return getContext(UNLINKED) ? () => undefined : manualLink;
}
