<!-- In the place of the buttons for a table with friends. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { rulesQuery } from '../rules/address';
  import { chosenRules } from '../setup/choices.svelte';
  import { checkUnsaved, hasUnsaved } from './backup.svelte';
  import { server } from './server';
  import StorageSheet from './StorageSheet.svelte';

  let sheet = $state<'friends' | 'storage'>();

  void checkUnsaved();

  const onclose = () => (sheet = undefined);
</script>

{#if server}
  <Button icon="people" href="{server}#/friends?{rulesQuery(chosenRules())}">{t('home.friends')}</Button>
{:else}
  <Button icon="people" onclick={() => (sheet = 'friends')}>{t('phone.friends')}</Button>
{/if}
<Button icon="shield" onclick={() => (sheet = 'storage')}>
  {t('phone.backup')}{#if hasUnsaved()}<i aria-hidden="true" title={t('phone.unsaved')}></i>{/if}
</Button>

{#if sheet === 'friends'}
  <Sheet title={t('phone.friends')} {onclose}>
    <p>{t('phone.friends_help')}</p>
    <p>{t('phone.friends_book')}</p>
    {#snippet footer()}<Button kind="primary" wide icon="list" href="#/book">
        {t('home.page.book')}
      </Button>{/snippet}
  </Sheet>
{:else if sheet === 'storage'}
  <StorageSheet {onclose} />
{/if}

<style>
  i {
    display: inline-block;
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: var(--gold);
    vertical-align: top;
  }
</style>
