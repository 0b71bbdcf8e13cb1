<!-- The tables at which this browser has a place: the latest unfinished one on the page, and all in a sheet. -->
<script lang="ts">
  import type { TableSummary } from '../generated/wire';
  import { request } from '../lib/http';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { allKeys, dropKey } from '../room/keys';
  import TableRow from './TableRow.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  let tables = $state.raw<TableSummary[]>();
  let refusal = $state('');
  let dropping = $state<string>();

  const unfinished = $derived(tables?.find(({ stage }) => stage !== 'over'));

  async function load() {
    const keys = allKeys().map(({ code, secret }) => ({ code, secret }));
    const found = keys.length ? await request<TableSummary[]>('/api/tables/mine', { body: { keys } }) : [];
    tables = found.sort((a, b) => b.updated - a.updated);
  }

  load().catch((error: Error) => (refusal = error.message));

  function drop(code: string) {
    dropKey(code);
    tables = tables?.filter((table) => table.code !== code);
  }
</script>

{#if unfinished}<section aria-label={t('home.carry_on')}>
    <TableRow table={unfinished} prompt={t('home.carry_on')} />
  </section>{/if}

{#if open}
  <Sheet title={t('home.mine')} onclose={() => (open = false)}>
    {#if tables?.length}
      <ul>
        {#each tables as table (table.code)}
          <li>
            <TableRow {table} />
            {#if dropping === table.code}
              <Button kind="danger" size="small" onclick={() => drop(table.code)}>
                {t('home.forget_sure')}
              </Button>
            {:else}
              <Button
                kind="quiet"
                icon="trash"
                aria-label={t('home.forget')}
                onclick={() => (dropping = table.code)}
              />
            {/if}
          </li>
        {/each}
      </ul>
    {:else}
      <p class="muted">{refusal || t(tables ? 'home.no_tables' : 'ui.loading')}</p>
    {/if}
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
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
