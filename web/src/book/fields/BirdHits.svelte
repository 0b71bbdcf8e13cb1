<!-- Birds as people remember them: how many hit and, where it changes a payment, whom the others hit. -->
<script lang="ts">
  import type { WinEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { birdCount, type Setting } from '../draft';
  import { mainPerson, otherPeople } from '../hits';
  import Name from '../Name.svelte';
  import { hitsText } from '../words';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';

  let { entry = $bindable(), setting }: { entry: WinEntry; setting: Setting } = $props();

  const { form, names, players } = $derived(setting);
  const turned = $derived(birdCount(entry, form));
  const people = $derived(otherPeople(entry, form, players));
  const others = $derived(entry.hits?.others ?? []);
  const left = $derived(entry.hits ? turned - entry.hits.count : 0);
  const label = $derived(
    people.length ? t('book.birds.hits_on', { name: names[mainPerson(entry)] }) : t('book.birds.or_hits'),
  );

  // Once every bird has its person, a tap on one of them takes theirs back, and on another starts afresh.
  function pick(person: number) {
    if (others.length < left) entry.hits!.others = [...others, person];
    else entry.hits!.others = others.includes(person) ? others.filter((it) => it !== person) : [person];
  }
</script>

<KeyGroup {label} columns={turned < 7 ? turned + 1 : Math.ceil((turned + 1) / 2)}>
  {#each { length: turned + 1 }, count (count)}
    <Key on={entry.hits?.count === count} onclick={() => ([entry.hits, entry.birds] = [{ count }, []])}>
      {hitsText(count)}
    </Key>
  {/each}
</KeyGroup>
{#if left > 0 && people.length}
  <KeyGroup label={t('book.ask.other_hits')} columns={Math.min(people.length, 5)}>
    {#each people as person (person)}
      {const times = $derived(others.filter((it) => it === person).length)}
      <Key on={times > 0} aria-label={names[person]} onclick={() => pick(person)}>
        <Name {names} {person} />{#if times > 1}<small>×{times}</small>{/if}
      </Key>
    {/each}
  </KeyGroup>
{/if}
