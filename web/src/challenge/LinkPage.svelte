<!-- A friend's link. It keeps their attempt beside one's own, and then shows the challenge. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import ChallengePage from './ChallengePage.svelte';
  import { idOf, newChallenge } from './challenges';
  import { challengeOf, keep } from './kept.svelte';

  let { code: linked }: { code: string } = $props();

  const LONGEST_CODE = 8000;
  /** Each is played again whenever the result is shown. */
  const MOST_RIVALS = 20;

  const opened = latest(async () => {
    const body = linked.slice(0, LONGEST_CODE);
    const { code, rules, seed, name, finished } = await request('POST /api/challenges/open', { body });
    const id = idOf(rules, seed);
    const challenge = challengeOf(id) ?? newChallenge(rules, seed);
    const known = challenge.sent.includes(code) || challenge.rivals.some((rival) => rival.code === code);
    const rivals = finished && !known ? [{ code, name }, ...challenge.rivals] : challenge.rivals;
    keep(id, { ...challenge, rivals: rivals.slice(0, MOST_RIVALS) });
    return id;
  });
</script>

<!-- The address stays the link, which is what WeChat passes on to a browser. -->
{#if opened.value}
  <ChallengePage id={opened.value} />
{:else}
  <Page title={t('challenge.title')} back="#/deal"><Awaiting answer={opened} /></Page>
{/if}
