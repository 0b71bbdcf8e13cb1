<!-- What a row comes to: its arithmetic, or why it is left out. -->
<script lang="ts">
  import type { BookForm, BookRow } from '../generated/wire';
  import { language } from '../lib/i18n.svelte';
  import SettlementView from '../score/SettlementView.svelte';
  import Notice from './Notice.svelte';
  import { barText } from './words';

  let { row, names, form }: { row: BookRow; names: string[]; form: BookForm } = $props();
</script>

{#if row.misfit}<Notice alarm text={row.misfit.words[language()]} />{/if}
{#if row.settlement}
  <div class="card">
    <SettlementView
      settlement={row.settlement}
      family={form.family}
      name={(seat) => names[row.seats[seat]]}
    />
  </div>
{/if}
{#if row.barred && row.entry.type === 'mistake'}
  <Notice text="{names[row.entry.person]} · {barText(row.barred)}" />
{/if}

<style>
  .card {
    margin-bottom: 0.6rem;
    padding: 0.6rem 0.75rem 0.4rem;
  }
</style>
