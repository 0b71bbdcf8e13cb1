<script lang="ts">
  import { untrack } from 'svelte';
  import { pageShown } from './lib/history';
  import { language, t } from './lib/i18n.svelte';
  import { loadPage, route, type PageModule, type Route } from './lib/router.svelte';
  import { reloadSettings, settings } from './lib/settings.svelte';
  import { can } from './lib/transport';
  import Button from './lib/ui/Button.svelte';
  import Confirm from './lib/ui/Confirm.svelte';
  import { openQuestion } from './lib/ui/confirm.svelte';
  import { exporting } from './lib/ui/export.svelte';
  import ExportHelp from './lib/ui/ExportHelp.svelte';
  import { guardScreen } from './lib/ui/guard';
  import Page from './lib/ui/Page.svelte';
  import Toasts from './lib/ui/Toasts.svelte';

  let shown = $state.raw<{ page: PageModule; route: Route } | 'missing' | 'unreachable'>();

  // The old page keeps its own route until the new one has loaded, so that it never sees another's address.
  $effect(() => {
    const wanted = route();
    document.body.setAttribute('aria-busy', 'true');
    loadPage(wanted.name).then(
      (page) => {
        if (route() === wanted) shown = page ? { page, route: wanted } : 'missing';
      },
      () => (shown = 'unreachable'),
    );
  });

  $effect(() => {
    if (!shown) return;
    document.body.removeAttribute('aria-busy');
    untrack(openQuestion)?.answer(false);
    exporting.obstacle = undefined;
    guardScreen();
    pageShown();
  });

  // Before anything measures its words.
  $effect.pre(() => {
    document.documentElement.lang = language();
    document.documentElement.classList.toggle('large', settings.large);
  });
</script>

<svelte:window onstorage={reloadSettings} />

{#if shown === 'missing'}
  <Page title={t('ui.missing')}><Button href="#/" kind="primary">{t('ui.home')}</Button></Page>
{:else if shown === 'unreachable'}
  <Page title={t('ui.unreachable')}>
    <Button kind="primary" onclick={() => location.reload()}>{t('ui.retry')}</Button>
  </Page>
{:else if shown}
  <shown.page.default path={shown.route.path} query={shown.route.query} />
{/if}
<ExportHelp shared={can.share} />
<Confirm />
<Toasts />
