<!-- This browser's tables and matches: a circle or the latest unfinished table on the page, and all in a sheet. -->
<script lang="ts">
  import { myCircles } from '../circle/api';
  import CircleRow from '../circle/CircleRow.svelte';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { confirmed } from '../lib/ui/confirm.svelte';
  import { can, request } from '../lib/transport';
  import Sheet from '../lib/ui/Sheet.svelte';
  import MatchList from '../match/MatchList.svelte';
  import { allKeys, dropKeys, KEYS_AT_ONCE, listFor } from '../members/keys';
  import TableRow from './TableRow.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  let keys = $state.raw(allKeys());

  const found = latest(() =>
    listFor((some) => request('POST /api/tables/mine', some), open ? keys : keys.slice(0, KEYS_AT_ONCE)),
  );
  const circles = latest(myCircles);
  const circle = $derived(circles.value?.find(({ tables }) => tables.length) ?? circles.value?.[0]);
  const tables = $derived([...(found.value ?? [])].sort((a, b) => b.updated - a.updated));
  const unfinished = $derived(tables.find(({ stage }) => stage !== 'over'));
  /** A finished game against bots is in the list as its match. */
  const listed = $derived(tables.filter(({ solo, stage }) => !solo || stage !== 'over'));

  async function forget(code: string) {
    const question = {
      title: t('home.forget'),
      text: t(can.share ? 'home.forget_help' : 'home.forget_help_phone'),
      yes: t('home.forget_sure'),
    };
    if (!(await confirmed(question))) return;
    dropKeys(code);
    keys = allKeys();
  }
</script>

{#if circle && (circle.tables.length || !unfinished)}<section aria-label={t('circle.title')}>
    <CircleRow {circle} />
  </section>
{:else if unfinished}<section aria-label={t('home.carry_on')}>
    <TableRow table={unfinished} prompt={t('home.carry_on')} />
  </section>{/if}

{#if open}
  <Sheet title={t('home.mine')} onclose={() => (open = false)}>
    <Awaiting answer={found} />
    <ul>
      {#each listed as table (table.code)}
        <li>
          <TableRow {table} />
          <Button
            kind="quiet"
            icon="trash"
            aria-label={t('home.forget')}
            onclick={() => forget(table.code)}
          />
        </li>
      {:else}
        {#if found.value}<li class="muted">{t('home.no_tables')}</li>{/if}
      {/each}
    </ul>
    <h3>{t('room.menu.matches')}</h3>
    <MatchList {keys} />
    <Button wide icon="play" href="#/replay">{t('home.open_replay')}</Button>
  </Sheet>
{/if}

<style>
  section,
  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
</style>
