<!-- What one who is not a member sees: the circle's name, and the ways in. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import LineForm from '../lib/ui/LineForm.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { keepNickname, lastNickname } from '../members/keys';
  import CodeEntry from './CodeEntry.svelte';
  import type { OpenCircle } from './open.svelte';

  let { circle }: { circle: OpenCircle } = $props();

  const { door, error } = $derived(circle);
  let asked = $state(false);
  let typing = $state(false);

  async function ask(name: string) {
    keepNickname(name);
    asked = await circle.askToJoin(name);
    return false;
  }
</script>

<Page title={door?.name ?? t('circle.title')}>
  <section class="card">
    <Stack>
      {#if error}<p role="alert">{error.message}</p>{/if}
      {#if door?.asked_as}
        <p role="status">{t('circle.door.waiting', { name: door.asked_as })}</p>
      {:else if door}
        {#if asked || door.was}<p role="alert">{t(`circle.door.${asked ? 'declined' : door.was}`)}</p>{/if}
        <p>{t('circle.door.intro')}</p>
        <LineForm
          kind="primary"
          label={t('circle.found.you')}
          action={t('circle.door.ask')}
          value={lastNickname()}
          onsend={ask}
        />
      {:else if !error}
        <p class="muted">{t('ui.loading')}</p>
      {/if}
      {#if door || error}
        <Button icon="key" onclick={() => (typing = true)}>{t('circle.home.code')}</Button>
      {/if}
    </Stack>
  </section>
</Page>

{#if typing}<CodeEntry onused={() => circle.refresh()} onclose={() => (typing = false)} />{/if}
