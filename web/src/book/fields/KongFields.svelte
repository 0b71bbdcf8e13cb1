<!-- A kong, at a table that pays for it at once. -->
<script lang="ts">
  import type { KongEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import People from './People.svelte';

  let { entry = $bindable(), setting }: { entry: KongEntry; setting: Setting } = $props();

  const KINDS = ['claimed_kong', 'added_kong', 'closed_kong'] as const;
  const { names, players } = $derived(setting);

  function tell(change: Partial<KongEntry>) {
    Object.assign(entry, change);
    if (entry.kind !== 'claimed_kong' || entry.giver === entry.person) entry.giver = null;
  }
</script>

<People
  label={t('book.ask.who')}
  {names}
  people={players}
  chosen={[entry.person]}
  onpick={(person) => tell({ person })}
/>

<KeyGroup label={t('book.ask.kong')} columns={KINDS.length}>
  {#each KINDS as kind (kind)}
    <Key on={entry.kind === kind} onclick={() => tell({ kind })}>{t(`terms.settlement.${kind}`)}</Key>
  {/each}
</KeyGroup>

{#if entry.kind === 'claimed_kong'}
  <People
    label={t('book.ask.kong_giver')}
    {names}
    people={players.filter((person) => person !== entry.person)}
    chosen={[entry.giver]}
    onpick={(giver) => tell({ giver })}
  />
{/if}
