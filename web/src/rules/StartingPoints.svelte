<!-- The presets and the user's own sets, one of which the form starts from. -->
<script lang="ts">
  import type { Preset } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { dropSet, ownName, ownSets } from './own.svelte';
  import { fits, type RuleSet } from './ruleset';

  interface Props {
    presets: Preset[];
    value: RuleSet;
    /** The number of players, if it cannot change. */
    players?: number;
    onpreset: (id: string) => void;
    onown: (rules: RuleSet) => void;
    /** Given while there are changes to undo. */
    onreset?: () => void;
  }

  let { presets, value, players, onpreset, onown, onreset }: Props = $props();

  let dropping = $state<string>();

  const own = $derived(ownSets().filter((set) => presets.some((preset) => preset.id === set.rules.preset)));
  const chosenOwn = $derived(ownName(value));
</script>

{#snippet point(name: string, on: boolean, choose: () => void, disabled = false)}
  <Button
    kind={on ? 'primary' : 'plain'}
    icon={on ? 'check' : undefined}
    aria-pressed={on}
    {disabled}
    onclick={() => on || choose()}
  >
    {name}
  </Button>
{/snippet}

<Stack row role="group" aria-label={t('house.start_from')}>
  {#each presets as preset (preset.id)}
    {const { id } = $derived(preset)}
    {const name = $derived(t(`terms.preset.${id}`))}
    {const unfit = $derived(!!players && !fits(preset, players))}
    {@render point(
      unfit ? t('house.needs_players', { preset: name, count: preset.players }) : name,
      chosenOwn === undefined && value.preset === id,
      () => onpreset(id),
      unfit,
    )}
  {/each}
  {#each own as { name, rules } (name)}
    {@render point(name, chosenOwn === name, () => onown(rules))}
  {/each}
</Stack>
<div class="about muted">
  {#if chosenOwn === undefined}
    {#if presets.some(({ id }) => id === value.preset)}{t(`terms.preset_help.${value.preset}`)}{/if}
    {#if onreset}<Button size="small" icon="undo" onclick={onreset}>{t('house.reset')}</Button>{/if}
  {:else}
    {t('house.own_help', { preset: t(`terms.preset.${value.preset}`) })}
    {#if dropping === chosenOwn}
      <Button kind="danger" size="small" onclick={() => dropSet(chosenOwn)}>{t('house.drop_sure')}</Button>
    {:else}
      <Button size="small" icon="trash" onclick={() => (dropping = chosenOwn)}>{t('house.drop')}</Button>
    {/if}
  {/if}
</div>

<style>
  .about {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin: 0.5rem 0.2rem 0.75rem;
  }
</style>
