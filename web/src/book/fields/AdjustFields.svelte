<!-- Points moved by hand. The sign is a key of its own, as a phone's number pad has no minus. -->
<script lang="ts">
  import type { AdjustEntry } from '../../generated/wire';
  import { signed, t } from '../../lib/i18n.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import { MOST_POINTS, type Setting } from '../draft';
  import NumberBox from './NumberBox.svelte';

  let { entry = $bindable(), setting }: { entry: AdjustEntry; setting: Setting } = $props();

  const pointsOf = (person: number) => entry.amounts.find((it) => it.person === person)?.points ?? 0;
  const sum = $derived(entry.amounts.reduce((total, { points }) => total + points, 0));
  const signs = $state<Record<number, number>>({});

  // A sign that nobody has chosen is the one that would bring the sum towards 0.
  const signOf = (person: number) => Math.sign(pointsOf(person)) || (signs[person] ?? (sum > 0 ? -1 : 1));

  function set(person: number, sign: number, size: number) {
    const others = entry.amounts.filter((amount) => amount.person !== person);
    signs[person] = sign;
    entry.amounts = size ? [...others, { person, points: sign * size }] : others;
  }
</script>

{#each setting.names as name, person (person)}
  {const size = $derived(Math.abs(pointsOf(person)))}
  <div>
    <b>{name}</b>
    <Segmented
      label={t('book.adjust.sign', { name })}
      options={[
        { value: 1, label: t('book.adjust.gains') },
        { value: -1, label: t('book.adjust.pays') },
      ]}
      bind:value={() => signOf(person), (sign) => set(person, sign, size)}
    />
    <NumberBox
      bare
      label={name}
      value={size || null}
      most={MOST_POINTS}
      onchange={(typed) => set(person, signOf(person), typed ?? 0)}
    />
  </div>
{/each}
<p class="muted" role="status">{t(sum ? 'book.adjust.sum' : 'book.adjust.help', { sum: signed(sum) })}</p>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 0.4rem;
  }
  b {
    overflow-wrap: anywhere;
  }
  p {
    margin: 0.4rem 0;
  }
</style>
