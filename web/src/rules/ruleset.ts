/** House rules as they are kept and sent: a preset, and the options that differ from it. */

import type { Preset, RulesChoice } from '../generated/wire';

export type RuleSet = RulesChoice;
export type OptionValue = Preset['values'][string];

/** A preset as it stands. Each family has one that bears its name. */
export function presetRules(preset = 'changsha'): RuleSet {
  return { preset, options: {} };
}

export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function sameRules(a: RuleSet, b: RuleSet): boolean {
  const keys = Object.keys({ ...a.options, ...b.options });
  return a.preset === b.preset && keys.every((key) => sameValue(a.options[key], b.options[key]));
}

/** Every option with its value. */
export function valuesOf(rules: RuleSet, preset: Preset): Record<string, OptionValue> {
  return { ...preset.values, ...(rules.options as Record<string, OptionValue>) };
}

export function withOption(rules: RuleSet, preset: Preset, key: string, value: OptionValue): RuleSet {
  const options = { ...rules.options, [key]: value };
  if (sameValue(value, preset.values[key])) delete options[key];
  return { preset: rules.preset, options };
}
