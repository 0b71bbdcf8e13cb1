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

/** `rules` with those of `changes` that its family knows. */
export function withOptions(rules: RuleSet, preset: Preset, changes: RuleSet['options']): RuleSet {
  const differing = Object.entries({ ...rules.options, ...changes }).filter(
    ([key, value]) => key in preset.values && !sameValue(value, preset.values[key]),
  );
  return { preset: rules.preset, options: Object.fromEntries(differing) };
}

/** Whether so many can play the preset, as it is or by its option. */
export function fits(preset: Preset, players: number): boolean {
  return 'players' in preset.values || preset.players === players;
}
