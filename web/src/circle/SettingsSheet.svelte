<!-- A circle's name, rules and time zone, whether it is new or not. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CircleSettings } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import Field from '../lib/ui/Field.svelte';
  import LengthChoice from '../room/LengthChoice.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import TextField from '../setup/TextField.svelte';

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

  const before = untrack(() => JSON.stringify(start));
  const settings: CircleSettings = $state(JSON.parse(before));
  // Older web views have no list.
  const zones = [
    ...new Set([settings.zone, 'Asia/Shanghai', ...(Intl.supportedValuesOf?.('timeZone') ?? [])]),
  ];
</script>

<FormSheet
  {title}
  {action}
  unsaved={JSON.stringify(settings) !== before}
  onsubmit={() => onsave($state.snapshot(settings))}
  {onclose}
>
  <TextField label={t('circle.found.name')} bind:value={settings.name} placeholder={t('circle.found.hint')} />
  {@render children?.()}
  {#snippet below()}
    <RulesPicker bind:value={settings.rules} />
    <LengthChoice bind:hands={settings.hands} />
    <Field label={t('circle.found.zone')} help={t('circle.found.zone_help')}>
      <select bind:value={settings.zone} aria-label={t('circle.found.zone')}>
        {#each zones as zone (zone)}<option>{zone}</option>{/each}
      </select>
    </Field>
  {/snippet}
</FormSheet>
