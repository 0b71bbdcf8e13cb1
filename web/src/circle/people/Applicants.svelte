<!-- For a keeper: who asks to join, as someone new or as a name on the roster. -->
<script lang="ts">
  import type { CircleApplicant, CirclePerson } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { agrees } from '../words';
  import Offer from './Offer.svelte';
  import PickPerson from './PickPerson.svelte';

  let { circle }: { circle: OpenCircle } = $props();

  let placing = $state.raw<CircleApplicant>();

  async function admit({ id }: CircleApplicant, person?: CirclePerson) {
    if (
      person?.has_phone &&
      !(await agrees('circle.asking.replace', t('circle.asking.new'), { name: person.name }))
    )
      return;
    placing = undefined;
    await circle.change({ type: 'admit_applicant', applicant: id, person: person?.id ?? null });
  }
</script>

{#each circle.state!.applicants as applicant (applicant.id)}
  {const namesake = $derived(circle.person(applicant.namesake))}
  <Offer text={t('circle.asking.line', { name: applicant.name })} data-applicant>
    <Button kind="primary" size="small" onclick={() => admit(applicant, namesake)}>
      {t(namesake ? 'circle.asking.as' : 'circle.asking.new', { name: namesake?.name })}
    </Button>
    <Button size="small" onclick={() => (placing = applicant)}>{t('circle.asking.other')}</Button>
    <Button
      size="small"
      onclick={() => circle.change({ type: 'decline_applicant', applicant: applicant.id })}
    >
      {t('circle.asking.decline')}
    </Button>
  </Offer>
{/each}

{#if placing}
  <PickPerson
    title={t('circle.asking.which', { name: placing.name })}
    people={circle.state!.people}
    onpick={(person) => admit(placing!, person)}
    onclose={() => (placing = undefined)}
  />
{/if}
