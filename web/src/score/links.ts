/** Terms lead to the manual, with the rules in force; but not within a form, whose changes would be left behind. */

import { getContext, setContext } from 'svelte';
import type { RulesChoice } from '../generated/wire';
import { manualLink } from './words';

const UNLINKED = Symbol();
const RULES = Symbol();

export function unlinkTerms(): void {
  setContext(UNLINKED, true);
}

/** Say which rules the sheets within this component were worked out under. */
export function linkTermsTo(rules: () => RulesChoice): void {
  setContext(RULES, rules);
}

export function termLinks(): (family: string, id: string) => string | undefined {
  const rules = getContext<(() => RulesChoice) | undefined>(RULES);
  return getContext(UNLINKED) ? () => undefined : (family, id) => manualLink(family, id, rules?.());
}
