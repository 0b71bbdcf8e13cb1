<!-- A row that names the rules, and opens the form to change them. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { isRefused } from './catalogue';
  import { keepSet, ownSets } from './own.svelte';
  import { sameRules, type RuleSet } from './ruleset';
  import { rulesName } from './words';

  interface Props {
    value: RuleSet;
    /** Options that cannot be changed here, each with the reason. */
    fixed?: Record<string, string>;
    onchange?: (rules: RuleSet) => void;
  }

  let { value = $bindable(), fixed, onchange }: Props = $props();

  let draft = $state.raw<RuleSet>();
  let name = $state('');
  let refused = $state(false);

  function begin() {
    [draft, name, refused] = [$state.snapshot(value), '', false];
  }

  const cancel = () => (draft = undefined);

  // Closing the sheet keeps the changes too: Back, or a stray tap beside it, should not undo a page of them.
  async function finish() {
    // A number that is still being typed counts only once its field is left.
    (document.activeElement as HTMLElement | null)?.blur();
    const rules = draft!;
    if (await isRefused(rules)) return void (refused = true);
    if (draft !== rules) return;
    draft = undefined;
    keepUnder(name.trim(), rules);
    value = rules;
    onchange?.(rules);
  }

  /** Only the form's own button replaces a set. */
  function keepUnder(typed: string, rules: RuleSet) {
    const namesake = ownSets().find((set) => set.name === typed);
    if (typed && !namesake) keepSet(typed, rules);
    else if (namesake && !sameRules(namesake.rules, rules)) toast(t('house.not_replaced', { name: typed }));
  }
</script>

<svelte:window onbeforeunload={(event) => draft && !sameRules(draft, value) && event.preventDefault()} />

<button class="rules-picker" type="button" onclick={begin}>
  <span class="muted">{t('house.rules')}</span>
  <b>{rulesName(value)}</b>
  <Icon name="next" />
</button>

{#if draft}
  <Sheet title={t('house.title')} unsaved={refused} onclose={() => (refused ? cancel() : finish())}>
    {#await import('./RulesForm.svelte') then { default: RulesForm }}
      <RulesForm
        bind:value={() => draft ?? value, (rules) => (draft &&= rules)}
        bind:name
        {fixed}
        onverdict={(verdict) => (refused = verdict)}
      />
    {:catch}
      <p role="alert">{t('ui.unreachable')}</p>
    {/await}
    {#snippet footer()}
      <Button onclick={cancel}>{t('ui.cancel')}</Button>
      <Button kind="primary" disabled={refused} onclick={finish}>{t('house.use')}</Button>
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
    text-align: end;
    overflow-wrap: anywhere;
  }
</style>
