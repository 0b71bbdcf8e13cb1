<script lang="ts">
  import { language, t } from './lib/i18n.svelte';
  import { loadPage, route, type PageModule, type Route } from './lib/router.svelte';
  import { settings } from './lib/settings.svelte';
  import Button from './lib/ui/Button.svelte';
  import Page from './lib/ui/Page.svelte';
  import Toasts from './lib/ui/Toasts.svelte';

  let shown = $state.raw<{ page: PageModule; route: Route } | 'missing' | 'unreachable'>();

  // The old page keeps its own route until the new one has loaded, so that it never sees another's address.
  $effect(() => {
    const wanted = route();
    loadPage(wanted.name).then(
      (page) => {
        if (route() === wanted) shown = page ? { page, route: wanted } : 'missing';
      },
      () => (shown = 'unreachable'),
    );
  });

  $effect(() => {
    document.documentElement.lang = language();
    document.documentElement.classList.toggle('large', settings.large);
  });
</script>

{#if shown === 'missing'}
  <Page title={t('ui.missing')}><Button href="#/" kind="primary">{t('ui.home')}</Button></Page>
{:else if shown === 'unreachable'}
  <Page title={t('ui.unreachable')}>
    <Button kind="primary" onclick={() => location.reload()}>{t('ui.retry')}</Button>
  </Page>
{:else if shown}
  <shown.page.default path={shown.route.path} query={shown.route.query} />
{/if}
<Toasts />
