<script lang="ts" module>
  export const areas = ['calc', 'score', 'options', 'house', 'notation', 'queries', 'rules'];
</script>

<script lang="ts">
  import Calculator from '../calc/Calculator.svelte';
  import { t } from '../lib/i18n.svelte';
  import type { PageProps } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { query }: PageProps = $props();
</script>

<!-- A link that says `back` wants the arrow to return to its own page. -->
<Page
  title={t('calc.title')}
  back={query.has('back') && history.length > 1 ? () => history.back() : '#/'}
  wide
>
  {#snippet actions()}
    <Button kind="quiet" icon="book" href="#/manual" aria-label={t('calc.manual')} />
  {/snippet}
  {#key query}<Calculator {query} />{/key}
</Page>
