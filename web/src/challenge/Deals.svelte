<!-- Today's deal in each game, the streak, and the ways to any other challenge. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { navigate } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import LineForm from '../lib/ui/LineForm.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { checkRules, lastGames, loadGames } from '../rules/catalogue';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { rulesName } from '../rules/words';
  import { chosenRules } from '../setup/choices.svelte';
  import { idOf, isFinished, newChallenge, type Challenge } from './challenges';
  import { allChallenges, challengeOf, keep, streak, today } from './kept.svelte';
  import { challengeName, dateWords, stateWords, streakWords } from './words';

  const LISTED_AT_ONCE = 10;

  const games = latest(loadGames);
  let making = $state(false);
  let rules = $state.raw($state.snapshot(chosenRules()));
  let listed = $state(LISTED_AT_ONCE);

  const earlier = $derived(
    (Object.values(allChallenges()) as Challenge[])
      .filter(({ seed }) => seed !== today())
      .sort((first, second) => second.met - first.met),
  );

  async function make() {
    await checkRules(rules);
    const seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    keep(idOf(rules, seed), newChallenge(rules, seed));
    navigate(`#/deal/${idOf(rules, seed)}`);
  }

  /** The link may be of any host, and stand in the middle of a message. */
  function open(pasted: string): boolean {
    const code = (pasted.split('#/deal/')[1] ?? pasted).replace(/\s/g, '');
    navigate(`#/deal/${/^\w+/.exec(code)?.[0] ?? '0'}`);
    return true;
  }
</script>

{#snippet row({ rules, seed, attempt }: Challenge)}
  <ListRow
    href="#/deal/{idOf(rules, seed)}"
    icon={isFinished(attempt) ? 'check' : attempt ? 'pause' : 'play'}
    title={rulesName(rules)}
    facts={[seed !== today() && challengeName(seed), stateWords(attempt)]}
    total={attempt?.total}
    wraps
  />
{/snippet}

<Page title={t('challenge.title')}>
  <Stack>
    <p>{t('challenge.about')}</p>
    <h2>{t('challenge.today')}</h2>
    <p class="notice">{streakWords(streak()) || t('challenge.no_streak')}</p>
    {#each Object.keys(games.value ?? lastGames()) as preset (preset)}
      {@render row(challengeOf(idOf({ preset }, today()))!)}
    {/each}
    <p class="muted">{t('challenge.whose_date', { date: dateWords(today()) })} {t('challenge.for_fun')}</p>
    <Button icon="plus" data-make onclick={() => (making = true)}>{t('challenge.make')}</Button>
    <LineForm label={t('challenge.paste')} action={t('challenge.open')} onsend={open} />
    {#if earlier.length}<h2>{t('challenge.earlier')}</h2>{/if}
    {#each earlier.slice(0, listed) as challenge (idOf(challenge.rules, challenge.seed))}
      {@render row(challenge)}
    {/each}
    {#if earlier.length > listed}
      <Button onclick={() => (listed += LISTED_AT_ONCE)}>{t('challenge.more')}</Button>
    {/if}
  </Stack>
</Page>

{#if making}
  <FormSheet title={t('challenge.make')} action={t('ui.ok')} onsubmit={make} onclose={() => (making = false)}>
    <p>{t('challenge.make_help')}</p>
    {#snippet below()}<RulesPicker bind:value={rules} />{/snippet}
  </FormSheet>
{/if}
