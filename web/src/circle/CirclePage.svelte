<!-- Everything under a circle's link: its door for a stranger, and its pages for a member. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { poll } from '../lib/poll';
  import { navigate, rewrite } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { circleLink, tableLink, withQuery } from '../members/links';
  import Door from './Door.svelte';
  import GamesPage from './GamesPage.svelte';
  import Menu from './Menu.svelte';
  import { OpenCircle } from './open.svelte';
  import Applicants from './people/Applicants.svelte';
  import Guests from './people/Guests.svelte';
  import People from './people/People.svelte';
  import PersonPage from './PersonPage.svelte';
  import { circleSource, selectionIn } from './source';
  import Standings from './Standings.svelte';
  import Tonight from './Tonight.svelte';

  interface Props {
    id: string;
    token: string;
    path: string[];
    query: URLSearchParams;
  }

  let { id, token, path, query }: Props = $props();

  const TABS = ['tonight', 'standings', 'people'];
  const FOLLOW_MS = 2500;

  let known = '';
  const circle = new OpenCircle(
    untrack(() => id),
    () => known || token,
  );
  const stamp = $derived(circle.state?.stamp);
  const link = $derived(circle.state?.link);
  const source = circleSource(circle, () => stamp);
  const selection = $derived(selectionIn(query));
  const tab = $derived(TABS.find((one) => one === query.get('tab')) ?? TABS[0]);

  // The links of a circle's books and tables pass through here, so that an outsider comes to its door.
  const onward = $derived(
    path[1] && { book: `#/book/${path[1]}?circle=${id}`, t: tableLink(path[1]) }[path[0]],
  );

  let menu = $state<'menu' | 'invite' | 'code'>();

  $effect(() => poll(() => circle.refresh(), FOLLOW_MS));

  // An address that is forwarded has to be the link as it is now.
  $effect(() => {
    if (!link) return;
    known = link.split('.')[1];
    if (onward) navigate(onward, { replace: true });
    else if (known !== token) rewrite(location.hash.replace(/^#\/c\/[^/?]*/, circleLink(link)));
  });

  function show(fields: object) {
    navigate(withQuery(source.home, { tab, period: selection.period, ...fields }), { replace: true });
  }
</script>

{#if !circle.state}
  <Door {circle} />
{:else if path[0] === 'person'}
  <PersonPage {source} {selection} />
{:else if path[0] === 'games'}
  <GamesPage {source} {selection} />
{:else if !onward}
  {const { settings } = $derived(circle.state)}
  <Page title={settings.name}>
    {#snippet actions()}
      <Button kind="quiet" icon="menu" aria-label={t('circle.menu.title')} onclick={() => (menu = 'menu')} />
    {/snippet}
    <Stack>
      {#if circle.error}<p role="alert">{circle.error.message}</p>{/if}
      <Segmented
        label={settings.name}
        options={TABS.map((value) => ({ value, label: t(`circle.tab.${value}`) }))}
        value={tab}
        onchange={(tab) => show({ tab })}
      />
      <Applicants {circle} />
      {#if circle.keeper}<Guests {circle} {stamp} all={false} />{/if}
      {#if tab === 'tonight'}
        <Tonight {circle} {source} onmenu={(sheet) => (menu = sheet)} />
      {:else if tab === 'standings'}
        <Standings {circle} {source} period={selection.period} onperiod={(period) => show({ period })} />
      {:else}
        <People {circle} {source} oninvite={() => (menu = 'invite')} />
        {#if circle.keeper}<Guests {circle} {stamp} all />{/if}
      {/if}
    </Stack>
  </Page>
  {#if menu}<Menu {circle} first={menu} onclose={() => (menu = undefined)} />{/if}
{/if}
