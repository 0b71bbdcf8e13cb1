<!-- The roster. -->
<script lang="ts">
  import type { CirclePerson } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { namesIn, pastedNames } from '../../lib/name-lists';
  import Button from '../../lib/ui/Button.svelte';
  import LineForm from '../../lib/ui/LineForm.svelte';
  import ListRow from '../../lib/ui/ListRow.svelte';
  import type { OpenCircle } from '../open.svelte';
  import type { Source } from '../source';
  import PersonSheet from './PersonSheet.svelte';

  let { circle, source, oninvite }: { circle: OpenCircle; source: Source; oninvite: () => void } = $props();

  let chosen = $state<number | null>(null);
  let typed = $state('');

  const people = $derived([...circle.state!.people].sort((a, b) => Number(a.removed) - Number(b.removed)));
  const managed = $derived(circle.person(chosen));

  function facts({ id, keeper, removed, has_phone }: CirclePerson): string[] {
    const holds = { you: id === circle.me?.id, keeper, removed, no_phone: !has_phone && !removed };
    return Object.entries(holds).flatMap(([key, holds]) => (holds ? t(`circle.people.${key}`) : []));
  }
</script>

{#each people as person (person.id)}
  <div data-person>
    <ListRow
      wraps
      href={source.link('person', { row: `p${person.id}` })}
      icon={person.keeper ? 'shield' : 'people'}
      title={person.name}
      facts={facts(person)}
    />
    {#if circle.keeper || person === circle.me}
      <Button
        kind="quiet"
        icon="edit"
        aria-label={t('circle.people.manage', { name: person.name })}
        onclick={() => (chosen = person.id)}
      />
    {/if}
  </div>
{/each}
<Button kind="primary" icon="share" onclick={oninvite}>{t('circle.invite.title')}</Button>
{#if circle.keeper}
  <LineForm
    label={t('circle.people.add_label')}
    action={t('circle.people.add')}
    bind:value={typed}
    onsend={(text) => circle.addPeople(namesIn(text, false))}
    {...pastedNames((names) => (typed = names.join('、')))}
  />
{/if}

{#if managed}<PersonSheet {circle} person={managed} onclose={() => (chosen = null)} />{/if}

<style>
  div {
    display: flex;
    align-items: center;
  }
</style>
