<!-- Who sits where, who deals, and how those who wait get their turn. Two taps change two people's places. -->
<script lang="ts">
  import type { Places, SeatsEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import Name from '../Name.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import People from './People.svelte';
  import Rotations from './Rotations.svelte';

  let { entry = $bindable(), setting }: { entry: SeatsEntry; setting: Setting } = $props();

  const { names, table } = $derived(setting);
  const { chairs, waiting = [], rotation = 'none' } = $derived(entry.places ?? table);
  const unseated = $derived([...new Set([...waiting, ...names.keys()])].filter((it) => !chairs.includes(it)));
  const dealer = $derived(
    entry.dealer ?? (setting.sure && chairs.includes(table.dealer) ? table.dealer : null),
  );
  let lifted = $state<number>();

  function place(change: Partial<Places>) {
    entry.places = { chairs: [...chairs], waiting: [...waiting], rotation, ...change };
  }

  function tap(person: number) {
    const other = lifted;
    lifted = other === undefined ? person : undefined;
    if (other === undefined || other === person) return;
    const swapped = (it: number) => (it === person ? other : it === other ? person : it);
    place({ chairs: chairs.map(swapped), waiting: waiting.map(swapped) });
    if (entry.dealer != null && !chairs.includes(entry.dealer)) entry.dealer = swapped(entry.dealer);
  }

  function queue(person: number) {
    place({
      waiting: waiting.includes(person) ? waiting.filter((it) => it !== person) : [...waiting, person],
    });
  }
</script>

<KeyGroup label={t('book.seats.chairs')} columns={chairs.length}>
  {#each chairs as person, chair (chair)}
    <Key on={lifted === person} onclick={() => tap(person)}>
      <small>{chair + 1}</small><Name {names} {person} />
    </Key>
  {/each}
</KeyGroup>
{#if unseated.length}
  <KeyGroup label={t('book.seats.unseated')} columns={4}>
    {#each unseated as person (person)}
      <Key on={lifted === person} onclick={() => tap(person)}><Name {names} {person} /></Key>
    {/each}
  </KeyGroup>
{/if}
<p class="muted">{t('book.seats.help')}</p>

<People
  label={t('book.seats.dealer')}
  {names}
  people={chairs}
  chosen={[dealer]}
  onpick={(person) => (entry.dealer = person)}
/>

{#if unseated.length}
  <Rotations
    value={rotation}
    onchange={(value) => place({ rotation: value, waiting: waiting.length ? [...waiting] : unseated })}
  />
  {#if rotation !== 'none' && unseated.length > 1}
    <People label={t('book.seats.queue')} {names} people={unseated} chosen={waiting} onpick={queue} />
  {/if}
{/if}

<style>
  p {
    margin: -0.2rem 0 0.7rem;
  }
</style>
