/** Rules in the user's language. */

import type { CheckedRules, Option } from '../generated/wire';
import { has, listed, t } from '../lib/i18n.svelte';
import { loadCatalogue, presetOf } from './catalogue';
import { ownName } from './own.svelte';
import type { OptionValue, RuleSet } from './ruleset';

interface Section {
  /** The key of its first option. */
  id: string;
  options: Option[];
}

/** Options in their own order. A section starts at each one for which the locale has a heading. */
export function sectionsOf(family: string, options: Option[], except: string[] = []): Section[] {
  const sections: Section[] = [];
  for (const option of options) {
    if (!sections.length || has(`options.${family}.${option.key}.section`))
      sections.push({ id: option.key, options: [] });
    if (!except.includes(option.key)) sections[sections.length - 1].options.push(option);
  }
  return sections.filter(({ options }) => options.length);
}

/** A phrase that stands by itself: 扎 2 鸟, or "Six birds". */
export function phrase(family: string, key: string, value: OptionValue): string {
  if (!Array.isArray(value)) {
    const own = `options.${family}.${key}.value.${value}`;
    return has(own) ? t(own) : t(`options.${family}.${key}.amount`, { n: value });
  }
  if (!value.length) return t(`options.${family}.${key}.none`);
  const items = listed(value.map((item) => phrase(family, key, item)));
  return t('house.list', { name: t(`options.${family}.${key}.name`), items });
}

/** An option's phrase under these rules, with the amounts that it comes to. */
export function withAmounts({ family, values, kong_points, stakes }: CheckedRules, key: string): string {
  const said = phrase(family, key, values[key]);
  if (key === 'kong_points' && kong_points) return t('house.kong_amounts', { phrase: said, ...kong_points });
  if (key !== 'piao' || stakes.length < 2) return said;
  return t('house.stake_amounts', { phrase: said, stakes: listed(stakes) });
}

/** The preset's name and each change to it, for someone who has not seen these rules. */
export async function rulesPhrases(rules: RuleSet): Promise<string[]> {
  const family = presetOf(await loadCatalogue(), rules)?.family ?? rules.preset;
  const changes = Object.entries(rules.options).map(([key, value]) =>
    phrase(family, key, value as OptionValue),
  );
  return [rulesName({ preset: rules.preset, options: {} }), ...changes];
}

/** The user's own name for these rules, or else their preset's, with a count of the changes. */
export function rulesName(rules: RuleSet): string {
  const preset = has(`terms.preset.${rules.preset}`) ? t(`terms.preset.${rules.preset}`) : rules.preset;
  const count = Object.keys(rules.options).length;
  return ownName(rules) ?? (count ? t('house.changed_name', { preset, count }) : preset);
}
