<script lang="ts" module>
  export const areas = ['calc', 'score', 'options', 'house', 'notation', 'queries', 'rules', 'share', 'host'];
</script>

<script lang="ts">
  import Calculator from '../calc/Calculator.svelte';
  import { t } from '../lib/i18n.svelte';
  import { goBack, type PageProps } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { query }: PageProps = $props();
  let sharing = $state(false);
</script>

<Page title={t('calc.title')} back={() => goBack('#/')} wide>
  {#snippet actions()}
    <Button kind="quiet" icon="share" aria-label={t('calc.share.title')} onclick={() => (sharing = true)} />
    <Button kind="quiet" icon="book" href="#/manual" aria-label={t('calc.manual')} />
  {/snippet}
  {#key query}<Calculator {query} bind:sharing />{/key}
</Page>
