<!-- For a keeper: the guests of the circle's books, and an offer to count one as the member of the same name. -->
<script lang="ts">
  import type { CircleGuest, CirclePerson } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import { recall, remember } from '../../lib/storage';
  import { request } from '../../lib/transport';
  import Button from '../../lib/ui/Button.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { agrees } from '../words';
  import Offer from './Offer.svelte';
  import PickPerson from './PickPerson.svelte';

  interface Props {
    circle: OpenCircle;
    /** Changes whenever the guests may have. */
    stamp?: string;
    /** Lists every guest, in place of the offers. */
    all: boolean;
  }

  let { circle, stamp, all }: Props = $props();

  const DECLINED = 'guests-declined';
  const guests = latest(() =>
    stamp === undefined ? undefined : request('GET /api/circles/{circle}/guests', { circle: circle.id }),
  );
  const offerOf = ({ name, namesake }: CircleGuest) => `${circle.id} ${namesake} ${name}`;

  const offers = $derived((!all && guests.value) || []);

  let declined = $state.raw(recall<string[]>(DECLINED, []));
  let placing = $state<string>();

  const claim = (guest: string, { id }: CirclePerson) =>
    circle.change({ type: 'claim_guest', guest, person: id });

  async function place(person: CirclePerson) {
    const name = placing!;
    if (!(await agrees('circle.guests.claim', t('circle.guests.yes'), { name, person: person.name }))) return;
    if (await claim(name, person)) placing = undefined;
  }
</script>

{#if all && guests.value?.length}
  <h2>{t('circle.guests.title')}</h2>
  <Stack row>
    {#each guests.value as { name } (name)}
      <Button size="small" icon="swap" onclick={() => (placing = name)}>{name}</Button>
    {/each}
  </Stack>
{/if}
{#each offers as guest (guest.name)}
  {const person = $derived(circle.person(guest.namesake))}
  {#if person && !declined.includes(offerOf(guest))}
    <Offer
      text={t('circle.guests.same', { name: guest.name, person: person.name })}
      note={t('circle.guests.books', { count: guest.books })}
      data-guest
    >
      <Button kind="primary" size="small" onclick={() => claim(guest.name, person)}>
        {t('circle.guests.yes')}
      </Button>
      <Button size="small" onclick={() => remember(DECLINED, (declined = [...declined, offerOf(guest)]))}>
        {t('circle.guests.no')}
      </Button>
    </Offer>
  {/if}
{/each}

{#if placing}
  <PickPerson
    title={t('circle.asking.which', { name: placing })}
    people={circle.state!.people}
    onpick={place}
    onclose={() => (placing = undefined)}
  />
{/if}
