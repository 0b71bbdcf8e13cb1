<!-- For the home page: how far today's deal has come, in whichever game it is furthest, and the streak. -->
<script lang="ts">
  import { dotted, t } from '../lib/i18n.svelte';
  import { isFinished } from './challenges';
  import { allChallenges, streak, today } from './kept.svelte';
  import { stateWords } from './words';

  const attempts = $derived(
    Object.values(allChallenges()).flatMap((one) => (one?.seed === today() && one.attempt) || []),
  );
  const days = $derived(streak());
</script>

<span>
  {t('challenge.today')}
  <small>
    {dotted(stateWords(attempts.find(isFinished) ?? attempts[0]), days && t('challenge.days', { days }))}
  </small>
</span>

<style>
  span {
    display: grid;
    /* Two lines in the height of its neighbours' one. */
    margin-block: -0.3em;
    line-height: 1.05;
    text-align: center;
  }
  small {
    color: var(--gold);
    font-size: var(--small);
    font-weight: 400;
  }
</style>
