<script lang="ts" module>
  export const areas = ['manual', 'calc', 'score', 'options', 'house'];
</script>

<script lang="ts">
  import { has, t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { goBack, type PageProps } from '../lib/router.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Page from '../lib/ui/Page.svelte';
  import ChapterView from '../manual/ChapterView.svelte';
  import Contents from '../manual/Contents.svelte';
  import { fetchManual } from '../manual/entries';
  import History from '../manual/History.svelte';
  import Presets from '../manual/Presets.svelte';
  import PrintedRules from '../manual/PrintedRules.svelte';
  import Rulings from '../manual/Rulings.svelte';
  import TermView from '../manual/TermView.svelte';

  let { path, query }: PageProps = $props();

  const manual = latest(fetchManual);
  const [page, ...place] = $derived(path);
  const chapter = $derived(manual.value?.find(({ id }) => id === page));
  const title = $derived(t(has(`manual.page.${page}.title`) ? `manual.page.${page}.title` : 'manual.title'));
</script>

<Page {title} back={() => goBack(page ? '#/manual' : '#/')}>
  {#if page === 'presets'}
    <Presets />
  {:else if page === 'print'}
    {#key query}<PrintedRules {query} />{/key}
  {:else if page === 'history'}
    <History />
  {:else if !manual.value}
    <Awaiting answer={manual} />
  {:else if page === 'term'}
    <TermView chapters={manual.value} id={place[0] ?? ''} {query} />
  {:else if page === 'rulings'}
    <Rulings chapters={manual.value} />
  {:else if chapter}
    {#key chapter}<ChapterView {chapter} place={place.join('/')} />{/key}
  {:else}
    {#key query}<Contents chapters={manual.value} typed={query.get('q') ?? ''} />{/key}
  {/if}
</Page>
