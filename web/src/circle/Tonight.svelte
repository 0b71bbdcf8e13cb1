<!-- The open tables, the ways to start playing, and what was played last. -->
<script lang="ts">
  import { momentText } from '../book/words';
  import type { CircleTable } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import { settings } from '../lib/settings.svelte';
  import { request } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Avatar from '../room/Avatar.svelte';
  import { tableLink } from '../members/links';
  import { memberName } from '../members/names';
  import { rulesName } from '../rules/words';
  import { ownCode } from './api';
  import AddBook from './books/AddBook.svelte';
  import StartBook from './books/StartBook.svelte';
  import Games from './Games.svelte';
  import type { OpenCircle } from './open.svelte';
  import type { Source } from './source';

  interface Props {
    circle: OpenCircle;
    source: Source;
    onmenu: (sheet: 'invite' | 'code') => void;
  }

  let { circle, source, onmenu }: Props = $props();

  const now = $derived(circle.state!);
  let sheet = $state<'start' | 'add'>();

  const onclose = () => (sheet = undefined);

  function openTable() {
    const given = { circle: circle.id, pace: settings.large ? 'slow' : 'normal' } as const;
    void circle.attempt(async () =>
      navigate(tableLink(await request('POST /api/circles/{circle}/tables', given))),
    );
  }

  function progress({ stage, played }: CircleTable): string {
    const key = stage === 'waiting' || stage === 'over' ? stage : 'playing';
    return t(`circle.tonight.${key}`, { hand: played + 1 });
  }
</script>

{#each now.people as { id, name, moved, let_in_by } (id)}
  {#if moved}
    <p class="notice muted" data-moved>
      {t(`circle.moved.${let_in_by === id ? 'own' : 'by'}`, {
        name,
        when: momentText(1000 * moved),
        keeper: circle.person(let_in_by)?.name,
      })}
    </p>
  {/if}
{/each}
{#each now.tables as table (table.code)}
  {const way = $derived(table.yours ? 'back' : table.has_chair ? 'sit' : 'watch')}
  <section class="table felt" data-table>
    <p class="muted">{progress(table)} · {rulesName(table.rules)}</p>
    <ul>
      {#each table.seated as member (member.id)}
        <li><Avatar {member} /><bdi class="ellipsis">{memberName(member)}</bdi></li>
      {:else}
        <li>{t('circle.tonight.empty')}</li>
      {/each}
    </ul>
    {#if table.watching.length}
      <p class="muted">{t('circle.tonight.watching', { names: listed(table.watching.map(memberName)) })}</p>
    {/if}
    <Button kind="primary" wide href={tableLink(table.code) + (way === 'watch' ? '' : '?sit')}>
      {t(`circle.tonight.${way}`)}
    </Button>
  </section>
{:else}
  <p class="muted">{t('circle.tonight.no_tables')}</p>
{/each}
<Button
  kind={now.tables.length ? 'plain' : 'primary'}
  size="big"
  icon="plus"
  disabled={circle.busy}
  onclick={openTable}
>
  {t('circle.tonight.open')}
</Button>
<Stack row>
  <Button icon="list" onclick={() => (sheet = 'start')}>{t('circle.tonight.book')}</Button>
  <Button icon="upload" onclick={() => (sheet = 'add')}>{t('circle.tonight.add_book')}</Button>
  {#if circle.members.length < 4}
    <Button icon="share" onclick={() => onmenu('invite')}>{t('circle.invite.title')}</Button>
  {/if}
</Stack>
{#if !ownCode(now)}
  <Button kind="quiet" size="small" icon="key" onclick={() => onmenu('code')}>{t('circle.code.keep')}</Button>
{/if}
<h2>{t('circle.tonight.games')}</h2>
<Games {source} selection={{ period: 'latest' }} />

{#if sheet === 'start'}<StartBook {circle} {onclose} />{:else if sheet}<AddBook {circle} {onclose} />{/if}

<style>
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.7rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .table p {
    margin: 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
  }
  li {
    display: grid;
    justify-items: center;
    font-size: var(--small);
  }
  li:not(:has(bdi)) {
    grid-column: 1 / -1;
  }
  bdi {
    max-width: 100%;
  }
</style>
