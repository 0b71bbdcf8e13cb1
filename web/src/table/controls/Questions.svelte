<!-- The panels that a prompt may need: 飘, a count of fan, a choice among melds, or "really pass?". -->
<script lang="ts">
  import type { RuleFacts } from '../../generated/wire';
  import { addLayer } from '../../lib/history';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { Box } from '../board/geometry';
  import { button, tilesOf } from './buttons';
  import type { Choosing } from './choosing.svelte';
  import CountPanel from './CountPanel.svelte';
  import Panel from './Panel.svelte';

  let { box, choosing, facts }: { box: Box; choosing: Choosing; facts: RuleFacts } = $props();

  const offers = $derived(choosing.prompt?.offers ?? []);
  const question = $derived(choosing.prompt && choosing.question);
  const stakes = $derived(offers.filter((offer) => offer.type === 'stake'));
  const counts = $derived(offers.flatMap((offer) => (offer.type === 'count' ? [offer.value] : [])));

  const cancel = () => (choosing.question = null);

  $effect(() => {
    if (question) return addLayer({ dismiss: cancel });
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && cancel()} />

{#if stakes.length}
  <Panel {box} name="stake" title={t('table.stake.title')} asks>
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
  <CountPanel {box} values={counts} oncount={(value) => choosing.answer({ type: 'count', value })} />
{:else if question?.kind === 'which'}
  <Panel {box} name="choice" title={t('table.which', { action: question.button.label })} low asks>
    <div class="row">
      {#each question.button.actions as action, number (number)}
        <button data-choice onclick={() => choosing.answer(action)}>
          {#each tilesOf(action) as tile, place (place)}
            <Tile {tile} width={box.w < 500 ? 30 : 38} lit={action.type === 'chow' && tile === action.tile} />
          {/each}
        </button>
      {/each}
    </div>
    <Button onclick={cancel}>{t('ui.cancel')}</Button>
  </Panel>
{:else if question}
  {const { action, instead } = $derived(question)}
  <Panel {box} name="sure" title={t(`table.sure.${instead.type}`)} low asks>
    {#if instead.type === 'declare'}
      <p>{t('table.sure.lost')}</p>
    {:else if facts.passing}
      <p>{t('table.sure.passing')}</p>
    {/if}
    <div class="row">
      <Button size="big" kind="quiet" onclick={cancel}>{t('ui.cancel')}</Button>
      <Button size="big" data-sure onclick={() => choosing.answer(action)}>
        {t(`table.sure.${action.type}`)}
      </Button>
      <Button size="big" kind="primary" onclick={() => choosing.answer(instead)}>
        {button(instead, []).label}
      </Button>
    </div>
  </Panel>
{/if}

<style>
  button {
    display: flex;
    padding: 7px 4px 9px;
    border-radius: 10px;
    background: var(--felt);
  }
  button:hover {
    background: #1f8160;
  }
</style>
