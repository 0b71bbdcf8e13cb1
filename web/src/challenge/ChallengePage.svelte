<!-- One challenge: what it is, then its four hands at the table, and then the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { goBack } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import Page from '../lib/ui/Page.svelte';
  import { rulesName } from '../rules/words';
  import { linkTermsTo } from '../score/links';
  import SoloTable from '../solo/SoloTable.svelte';
  import Invitation from './Invitation.svelte';
  import { challengeOf } from './kept.svelte';
  import { Playing } from './playing.svelte';
  import Result from './Result.svelte';
  import { challengeName } from './words';

  let { id }: { id: string } = $props();

  const playing = new Playing(untrack(() => id));
  const challenge = $derived(challengeOf(id));
  const { state: attempt, laid } = $derived(playing);
  const begun = $derived(!!challenge?.attempt);
  let lastHandSeen = $state(false);

  // This also follows another tab that has begun the challenge.
  $effect(() => {
    if (begun) untrack(() => attempt || playing.resume());
  });
  linkTermsTo(() => challenge!.rules);

  const leave = () => goBack('#/deal');
</script>

{#if attempt && !(attempt.finished && (lastHandSeen || laid.resumed))}
  {#key laid}
    <SoloTable
      hand={attempt.hand}
      totals={attempt.totals}
      start={laid.resumed ? attempt.hand.events.length : 0}
      title={rulesName(attempt.rules)}
      heading={t('challenge.heading', { ...attempt })}
      goesOn={attempt.number < attempt.hands}
      refusals={playing.refusals}
      onchoose={(choice) => playing.choose(choice)}
    >
      {#snippet menu()}<Button icon="pause" onclick={leave}>{t('challenge.later')}</Button>{/snippet}
      {#snippet afterHand()}
        <Button
          kind="primary"
          wide
          data-next
          disabled={playing.busy}
          onclick={() => (attempt.finished ? (lastHandSeen = true) : playing.choose(0))}
        >
          {t(attempt.finished ? 'challenge.see_result' : 'challenge.next')}
        </Button>
      {/snippet}
    </SoloTable>
  {/key}
{:else}
  <Page title={challenge ? challengeName(challenge.seed) : t('challenge.title')} back={leave}>
    {#if !challenge}
      <p role="alert">{t('challenge.unknown')}</p>
    {:else if attempt}
      <Result {id} {challenge} own={attempt} />
    {:else if playing.error}
      <Fault error={playing.error} retry={() => playing.resume()} />
    {:else if begun}
      <p class="muted">{t('ui.loading')}</p>
    {:else}
      <Invitation {challenge} busy={playing.busy} onbegin={() => playing.begin()} />
    {/if}
  </Page>
{/if}
