<!-- Matches and books, the latest first, each a link to its own page. -->
<script lang="ts">
  import type { ListedGame, Selection } from '../generated/wire';
  import { dotted, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Points from '../lib/ui/Points.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import BookNames from './books/BookNames.svelte';
  import { gameLink, noteParts, type Source } from './source';
  import { gameName, periodWords, whoName } from './words';

  let { source, selection }: { source: Source; selection: Selection } = $props();

  const PAGE = 50;

  let pages = $state(1);
  let chosen = $state.raw<ListedGame>();
  let naming = $state<string>();

  const { circle, you } = $derived(source);
  const asked = $derived(JSON.stringify(selection));
  const answer = latest(() =>
    Promise.all(
      Array.from({ length: pages }, (_, page) => source.games({ ...JSON.parse(asked), start: page * PAGE })),
    ),
  );
  const games = $derived(answer.value?.flatMap((list) => list.games) ?? []);

  $effect(() => noteParts(games, you));

  function facts({ evening, family, hands, title }: ListedGame): string {
    const length = hands && t('circle.games.hands', { count: hands });
    return dotted(title, periodWords(evening, source.tonight), gameName(family), length);
  }

  async function leaveOut({ key, left_out_by }: ListedGame) {
    if (await circle!.change({ type: 'leave_out', game: key, out: left_out_by === null })) chosen = undefined;
  }
</script>

<Awaiting {answer} />
{#each games as game, place (place)}
  <article class={['card', { out: game.left_out_by !== null }]} data-game={game.kind}>
    <a href={gameLink(source.home, game)}>
      <span class="muted"><Icon name={game.kind === 'book' ? 'list' : 'people'} /> {facts(game)}</span>
      <span class="scores">
        {#each game.scores as { who, points } (who.key)}
          <span class={{ asked: who.key === selection.row || who.key === selection.against }}>
            {whoName(who)}
            <Points {points} />
          </span>
        {/each}
      </span>
      {#if game.left_out_by !== null}
        <mark>{t('circle.games.left_out', { name: game.left_out_by })}</mark>
      {:else if game.count !== null}
        <mark>{t(`circle.count.${selection.having}`)} {game.count}</mark>
      {/if}
      {#if game.misfits}<mark>{t('circle.games.misfits', { count: game.misfits })}</mark>{/if}
    </a>
    {#if circle && (circle.keeper || game.kind === 'book')}
      <Button
        kind="quiet"
        size="small"
        icon="edit"
        aria-label={t('circle.games.manage')}
        onclick={() => (chosen = game)}
      />
    {/if}
  </article>
{:else}
  {#if answer.value}<p class="muted">{t('circle.games.none')}</p>{/if}
{/each}
{#if answer.value && games.length < answer.value[0].total}
  <Button disabled={answer.pending} onclick={() => (pages += 1)}>{t('circle.games.more')}</Button>
{/if}

{#if circle && naming}
  <BookNames {circle} book={naming} onclose={() => (naming = undefined)} />
{:else if circle && chosen}
  <Sheet title={facts(chosen)} onclose={() => (chosen = undefined)}>
    <Stack>
      {#if chosen.kind === 'book'}
        <Button icon="people" onclick={() => ([naming, chosen] = [chosen!.id, undefined])}>
          {t('circle.games.names')}
        </Button>
      {/if}
      {#if circle.keeper}
        <Button icon="flag" onclick={() => leaveOut(chosen!)}>
          {t(chosen.left_out_by === null ? 'circle.games.leave_out' : 'circle.games.put_back')}
        </Button>
        <p class="muted">{t('circle.games.leave_out_help')}</p>
      {/if}
    </Stack>
  </Sheet>
{/if}

<style>
  article {
    display: flex;
    align-items: start;
    padding: 0;
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 0.15rem;
    padding: 0.5rem 0.75rem;
    color: inherit;
    text-decoration: none;
  }
  .scores {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9rem;
  }
  .asked {
    font-weight: 700;
  }
  .out .scores {
    text-decoration: line-through;
  }
</style>
