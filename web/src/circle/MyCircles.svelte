<!-- This browser's circles, and its latest matches in and out of them. -->
<script lang="ts">
  import type { CircleState } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { can, request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { circleLink } from '../members/links';
  import { myCircles } from './api';
  import CircleRow from './CircleRow.svelte';
  import CodeEntry from './CodeEntry.svelte';
  import NewCircle from './NewCircle.svelte';
  import { gameLink, noteParts, ownSource } from './source';
  import { gameName, periodWords, whoName } from './words';

  const RECENT = 10;

  const own = ownSource();
  const circles = latest(myCircles);
  const recent = latest(() => circles.value && latestGames(circles.value));

  let sheet = $state<'found' | 'import' | 'code'>();

  const onclose = () => (sheet = undefined);

  async function gamesIn(circle?: CircleState) {
    const row = circle ? `p${circle.you}` : own.you;
    const { games } = await (circle
      ? request('POST /api/circles/{circle}/games', { circle: circle.id, body: { row } })
      : own.games({ row }));
    noteParts(games, row);
    return games.map((game) => ({ game, row, circle }));
  }

  async function latestGames(circles: CircleState[]) {
    const all = (await Promise.all([undefined, ...circles].map(gamesIn))).flat();
    return all
      .sort(({ game: a }, { game: b }) => b.evening.localeCompare(a.evening) || b.started - a.started)
      .slice(0, RECENT);
  }
</script>

<Page title={t(can.share ? 'circle.title' : 'home.page.results')}>
  <Stack>
    {#if can.share}
      <Awaiting answer={circles} />
      {#each circles.value ?? [] as circle (circle.id)}
        <CircleRow {circle} />
      {:else}
        {#if circles.value}<p>{t('circle.about')}</p>{/if}
      {/each}
      <Stack row>
        <Button
          kind={circles.value?.length ? 'plain' : 'primary'}
          icon="plus"
          onclick={() => (sheet = 'found')}
        >
          {t('circle.home.found')}
        </Button>
        <Button icon="key" onclick={() => (sheet = 'code')}>{t('circle.home.code')}</Button>
      </Stack>
    {/if}
    <h2>{t('circle.home.recent')}</h2>
    {#if circles.value}<Awaiting answer={recent} />{/if}
    {#each recent.value ?? [] as { game, row, circle }, place (place)}
      <ListRow
        wraps
        href={gameLink(circleLink(circle?.link ?? ''), game)}
        icon={game.kind === 'book' ? 'list' : 'chart'}
        title={listed(game.scores.flatMap(({ who }) => (who.key === row ? [] : whoName(who))))}
        facts={[periodWords(game.evening, own.tonight), circle?.settings.name, gameName(game.family)]}
        total={game.scores.find(({ who }) => who.key === row)?.points}
      />
    {:else}
      {#if recent.value}<p class="muted">{t('circle.games.none')}</p>{/if}
    {/each}
    <Stack row>
      <Button icon="chart" href="#/me">{t('circle.home.own')}</Button>
      {#if can.share}<Button icon="upload" onclick={() => (sheet = 'import')}>
          {t('circle.home.import')}
        </Button>{/if}
    </Stack>
  </Stack>
</Page>

{#if sheet === 'code'}<CodeEntry {onclose} />{:else if sheet}<NewCircle
    imported={sheet === 'import'}
    {onclose}
  />{/if}
