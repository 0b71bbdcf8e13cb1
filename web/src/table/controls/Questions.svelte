<!-- The panels that a prompt may need: 飘, a count of fan, a choice among melds, or "really pass?". -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleFacts } from '../../generated/wire';
  import { addLayer } from '../../lib/history';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { Plan } from '../board/plan';
  import { button, tilesOf } from './buttons';
  import type { Choosing } from './choosing.svelte';
  import CountPanel from './CountPanel.svelte';
  import { KEYS } from './keys';
  import Panel from './Panel.svelte';
  import Question from './Question.svelte';

  interface Props {
    plan: Plan;
    choosing: Choosing;
    facts: RuleFacts;
    countdown: Snippet;
  }

  let { plan, choosing, facts, countdown }: Props = $props();

  const box = $derived(plan.strip);
  const offers = $derived(choosing.prompt?.offers ?? []);
  const question = $derived(choosing.prompt && choosing.question);
  const stakes = $derived(offers.filter((offer) => offer.type === 'stake'));
  const counts = $derived(offers.flatMap((offer) => (offer.type === 'count' ? [offer.value] : [])));

  const cancel = () => (choosing.question = null);

  $effect(() => {
    if (question) return addLayer({ dismiss: cancel });
  });

  function onkeydown(event: KeyboardEvent) {
    if (!question || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]')) return;
    const key = event.key.toLowerCase();
    const wanted = offers.find(({ type }) => (type === 'win' || type === 'declare') && KEYS[type] === key);
    if (wanted) choosing.answer(wanted);
    if (key !== 'escape') return;
    // One Escape closes one thing: the raised tile and the coach's card stay.
    event.stopImmediatePropagation();
    cancel();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if stakes.length}
  <Panel box={plan.clear} name="stake" title={t('table.stake.title')} asks>
    <p class="muted">{t('table.stake.help')}</p>
    <div class="row">
      {#each stakes as stake (stake.points)}
        <Button size="big" data-stake={stake.points} onclick={() => choosing.answer(stake)}>
          {stake.points ? t('table.stake.some', { points: stake.points }) : t('table.stake.none')}
        </Button>
      {/each}
    </div>
  </Panel>
{:else if counts.length}
  <CountPanel
    {box}
    {countdown}
    values={counts}
    oncount={(value) => choosing.answer({ type: 'count', value })}
  />
{:else if question?.kind === 'which'}
  {const { label, actions } = $derived(question.button)}
  {const tiles = $derived(actions.flatMap(tilesOf).length)}
  <Question {box} name="choice" title={t('table.which', { action: label })} {countdown}>
    {#each actions as action, number (number)}
      <button data-choice onclick={() => choosing.answer(action)}>
        {#each tilesOf(action) as tile, place (place)}
          <Tile
            {tile}
            width={Math.min(30, (Math.min(box.w, 400) - 60 - 11 * actions.length) / tiles)}
            lit={action.type === 'chow' && tile === action.tile}
          />
        {/each}
      </button>
    {/each}
    <Button icon="close" aria-label={t('ui.cancel')} onclick={cancel} />
  </Question>
{:else if question}
  {const { action, instead } = $derived(question)}
  {const help = $derived(
    instead.type === 'declare' ? t('table.sure.lost') : facts.passing ? t('table.sure.passing') : '',
  )}
  <Question {box} name="sure" title={t(`table.sure.${instead.type}`)} {help} {countdown}>
    <Button onclick={cancel}>{t('ui.cancel')}</Button>
    <Button data-sure onclick={() => choosing.answer(action)}>{t(`table.sure.${action.type}`)}</Button>
    <Button kind="primary" onclick={() => choosing.answer(instead)}>{button(instead, []).label}</Button>
  </Question>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    height: 46px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--felt);
  }
  button:hover {
    background: #1f8160;
  }
</style>
