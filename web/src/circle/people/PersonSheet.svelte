<!-- What a keeper can do about someone, or anyone about themselves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CircleChange, CirclePerson } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import LineForm from '../../lib/ui/LineForm.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { agrees } from '../words';
  import PersonalLink from './PersonalLink.svelte';
  import PickPerson from './PickPerson.svelte';

  let { circle, person, onclose }: { circle: OpenCircle; person: CirclePerson; onclose: () => void } =
    $props();

  const { id, name } = untrack(() => person);
  const leaving = $derived(t(id === circle.me?.id ? 'circle.people.leave' : 'circle.people.remove'));

  let shown = $state<'link' | 'merge'>();

  async function make(change: CircleChange) {
    if (await circle.change(change)) onclose();
    return false;
  }

  async function merge(into: CirclePerson) {
    if (await agrees('circle.people.merge', t('circle.people.merge_yes'), { name, into: into.name }))
      await make({ type: 'merge_people', person: id, into: into.id });
  }

  async function remove() {
    if (await agrees('circle.people.remove', leaving, { name }))
      await make({ type: 'remove_person', person: id });
  }
</script>

{#if shown === 'link'}
  <PersonalLink {circle} {person} {onclose} />
{:else if shown === 'merge'}
  <PickPerson
    title={t('circle.people.merge_which', { name })}
    people={circle.state!.people.filter((other) => other.id !== id)}
    onpick={merge}
    {onclose}
  />
{:else}
  <Sheet title={name} {onclose}>
    <Stack>
      <LineForm
        label={t('circle.people.name')}
        action={t('circle.people.rename')}
        value={name}
        onsend={(name) => make({ type: 'rename_person', person: id, name })}
      />
      {#if person.removed}
        <Button icon="undo" onclick={() => make({ type: 'restore_person', person: id })}>
          {t('circle.people.restore')}
        </Button>
      {:else}
        <Button icon="key" onclick={() => (shown = 'link')}>{t('circle.code.title')}</Button>
      {/if}
      {#if circle.keeper}
        {#if !person.removed}
          <Button
            icon="shield"
            onclick={() => make({ type: 'set_keeper', person: id, keeper: !person.keeper })}
          >
            {t(person.keeper ? 'circle.people.unmake_keeper' : 'circle.people.make_keeper')}
          </Button>
        {/if}
        <Button icon="swap" onclick={() => (shown = 'merge')}>{t('circle.people.merge')}</Button>
      {/if}
      {#if !person.removed}<Button kind="danger" icon="exit" onclick={remove}>{leaving}</Button>{/if}
    </Stack>
  </Sheet>
{/if}
