<!-- 外围马: the tiles turned by each onlooker. Whoever has none takes no part in this hand. -->
<script lang="ts">
  import type { WinEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { birdRanks, type Setting } from '../draft';
  import Birds from './Birds.svelte';

  let { entry = $bindable(), setting }: { entry: WinEntry; setting: Setting } = $props();

  const { form, names, onlookers } = $derived(setting);
  const outsiders = $derived(entry.outsiders ?? []);
  const playing = $derived([entry.giver, ...entry.winners.map(({ person }) => person)]);
  const birdsOf = (person: number) => outsiders.find((outsider) => outsider.person === person)?.birds;
  const people = $derived(
    [...names.keys()].filter((it) => birdsOf(it) || (onlookers.includes(it) && !playing.includes(it))),
  );

  function set(person: number, birds: (number | string)[]) {
    const others = outsiders.filter((outsider) => outsider.person !== person);
    entry.outsiders = birds.length ? [...others, { person, birds }] : others;
  }
</script>

{#each people as person (person)}
  <Birds
    label={t('book.birds.outside', { name: names[person] })}
    birds={birdsOf(person)}
    count={form.outside_birds}
    ranks={birdRanks(form)}
    onchange={(birds) => set(person, birds)}
  />
{/each}
