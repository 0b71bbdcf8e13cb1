<!-- What the circle's copy of a book would lose if a file took its place. -->
<script lang="ts">
  import { fetchBook } from '../../book/api';
  import { headline, titleOf } from '../../book/words';
  import type { Loss } from '../../generated/wire';
  import { dotted, listed, t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import Awaiting from '../../lib/ui/Awaiting.svelte';

  let { id, lost }: { id: string; lost: Loss } = $props();

  const answer = latest(() => fetchBook(id));
  const ids = $derived([...lost.missing, ...lost.changed]);
</script>

<div class="notice" role="alert" data-lost>
  <p>{t('circle.book.would_lose')}</p>
  <Awaiting {answer} />
  {#if answer.value}
    {const { sheet } = $derived(answer.value)}
    <ul class="bulleted">
      {#each sheet.rows.filter(({ entry }) => ids.includes(entry.id)) as { entry, table } (entry.id)}
        <li>
          {dotted(
            t('book.hand', { number: table.hand }),
            headline(entry, sheet),
            entry.struck && t('book.row.undone'),
          )}
        </li>
      {/each}
      {#if lost.cover}
        <li>
          {t('circle.book.lost_cover', { names: listed([titleOf(sheet.cover), ...sheet.cover.people]) })}
        </li>
      {/if}
    </ul>
  {/if}
</div>

<style>
  p {
    margin: 0 0 0.3rem;
  }
</style>
