<!-- The other rows that a change would price differently, or leave out. -->
<script lang="ts">
  import type { BookSheet, KnockOn } from '../generated/wire';
  import { language, listed, signed, t } from '../lib/i18n.svelte';
  import { headline } from './words';

  let { knockOns, sheet }: { knockOns: KnockOn[]; sheet: BookSheet } = $props();

  const MOST = 6;
  const names = $derived(sheet.cover.people);
  // Those that would be left out matter most.
  const shown = $derived(
    [...knockOns].sort((a, b) => Number(!!b.after.misfit) - Number(!!a.after.misfit)).slice(0, MOST),
  );

  function change({ before, after }: KnockOn): string {
    if (after.misfit) return t('scorebook.left_out', { reason: after.misfit.words[language()] });
    const moved = [...names.keys()].filter((person) => before.points[person] !== after.points[person]);
    const points = moved.map(
      (it) => `${names[it]} ${signed(before.points[it])} → ${signed(after.points[it])}`,
    );
    const deals =
      before.table.dealer === after.table.dealer
        ? []
        : [t('scorebook.deals', { name: names[after.table.dealer] })];
    return listed([...deals, ...points]) || t('book.knock_on.fits');
  }
</script>

{#if knockOns.length}
  <section class="notice">
    <b>{t('book.knock_on.title', { count: knockOns.length })}</b>
    {#each shown as knockOn (knockOn.after.entry.id)}
      <p>
        {t('book.hand', { number: knockOn.after.table.hand })} · {headline(knockOn.after.entry, sheet)}<br />
        <span class={['muted', { out: knockOn.after.misfit }]}>{change(knockOn)}</span>
      </p>
    {/each}
    {#if knockOns.length > MOST}<p>…</p>{/if}
  </section>
{/if}

<style>
  section {
    margin-bottom: 0.6rem;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }
  p {
    margin: 0.3rem 0 0;
  }
  .out {
    color: var(--danger);
  }
</style>
