<!-- A row that names the rules, and opens the form to change them. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import type { RuleSet } from './ruleset';
  import { rulesName } from './words';

  interface Props {
    value: RuleSet;
    /** Options that cannot be changed here, each with the reason. */
    fixed?: Record<string, string>;
    onchange?: (rules: RuleSet) => void;
  }

  let { value = $bindable(), fixed, onchange }: Props = $props();

  let draft = $state.raw<RuleSet>();

  // Closing the sheet keeps the changes too: a stray tap beside it should not undo a page of them.
  function finish() {
    const rules = draft!;
    draft = undefined;
    value = rules;
    onchange?.(rules);
  }
</script>

<button class="rules-picker" type="button" onclick={() => (draft = $state.snapshot(value))}>
  <span class="muted">{t('house.rules')}</span>
  <b>{rulesName(value)}</b>
  <Icon name="next" />
</button>

{#if draft}
  <Sheet title={t('house.title')} onclose={finish}>
    {#await import('./RulesForm.svelte') then { default: RulesForm }}
      <RulesForm bind:value={() => draft ?? value, (rules) => (draft = rules)} {fixed} />
    {:catch}
      <p role="alert">{t('ui.unreachable')}</p>
    {/await}
    {#snippet footer()}
      <Button onclick={() => (draft = undefined)}>{t('ui.cancel')}</Button>
      <Button kind="primary" onclick={finish}>{t('house.use')}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: 2.75rem;
    padding: 0.2rem 0.6rem 0.2rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  span {
    flex: none;
  }
  b {
    flex: 1;
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
