<!-- A circle's name, rules and time zone, whether it is new or not. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CircleSettings } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Field from '../room/Field.svelte';
  import LengthChoice from '../room/LengthChoice.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';

  interface Props {
    title: string;
    action: string;
    start: CircleSettings;
    onsave: (settings: CircleSettings) => Promise<void>;
    onclose: () => void;
    /** More fields. */
    children?: Snippet;
  }

  let { title, action, start, onsave, onclose, children }: Props = $props();

  const form = $props.id();
  const before = untrack(() => JSON.stringify(start));
  const settings: CircleSettings = $state(JSON.parse(before));
  // Older web views have no list.
  const zones = [
    ...new Set([settings.zone, 'Asia/Shanghai', ...(Intl.supportedValuesOf?.('timeZone') ?? [])]),
  ];

  let busy = $state(false);
  let refusal = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    [busy, refusal] = [true, ''];
    await onsave($state.snapshot(settings)).catch(
      (error: Error) => ([busy, refusal] = [false, error.message]),
    );
  }
</script>

<Sheet {title} {onclose} unsaved={!busy && JSON.stringify(settings) !== before}>
  <form id={form} {onsubmit}>
    <Field label={t('circle.found.name')}>
      <input
        bind:value={settings.name}
        aria-label={t('circle.found.name')}
        placeholder={t('circle.found.hint')}
        required
      />
    </Field>
    {@render children?.()}
  </form>
  <RulesPicker bind:value={settings.rules} />
  <LengthChoice bind:hands={settings.hands} />
  <Field label={t('circle.found.zone')} help={t('circle.found.zone_help')}>
    <select bind:value={settings.zone} aria-label={t('circle.found.zone')}>
      {#each zones as zone (zone)}<option>{zone}</option>{/each}
    </select>
  </Field>
  {#snippet footer()}
    {#if refusal}<p role="alert">{refusal}</p>{/if}
    <Button kind="primary" wide type="submit" {form} disabled={busy}>{action}</Button>
  {/snippet}
</Sheet>

<style>
  p {
    width: 100%;
    margin: 0;
    color: var(--danger);
  }
</style>
