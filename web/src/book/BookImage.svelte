<!-- A book's standings as a picture, which says if anything is left out of them. -->
<script lang="ts">
  import ResultImage from '../charts/ResultImage.svelte';
  import type { BookSheet } from '../generated/wire';
  import { dotted, t } from '../lib/i18n.svelte';
  import type { OpenBook } from './open.svelte';
  import { ageText, dateText, seriesOf, stepOf, titleOf } from './words';

  let { book, sheet, onclose }: { book: OpenBook; sheet: BookSheet; onclose: () => void } = $props();

  const series = $derived(seriesOf(sheet));
  const step = $derived(stepOf(sheet));
  const unsent = $derived(book.waiting.filter(({ type }) => type !== 'end').length);
  const leftOut = $derived(unsent + sheet.rows.filter((row) => row.misfit).length);
  const subtitle = $derived(
    dotted(
      step === 'hand' && t(`terms.preset.${sheet.rulings[sheet.table.ruling].preset}`),
      step === 'hand'
        ? t('book.hands', { count: sheet.table.hand - 1 })
        : t('book.gives', { count: series[0].totals.length }),
      dateText(sheet.cover, 'numeric'),
      leftOut && t('book.menu.left_out', { count: leftOut }),
      book.trouble && ageText(book.seen),
    ),
  );
</script>

<ResultImage title={titleOf(sheet.cover)} {subtitle} {series} {step} {onclose} />
