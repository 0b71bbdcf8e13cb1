<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { useRoom } from './context';

  const here = useRoom();
  const { connection } = here;
</script>

{#if here.room.locked}
  <Banner icon="lock" text={t('room.locked')}>
    {#if connection.hosting}
      <Button size="small" onclick={() => connection.send({ type: 'lock', locked: false })}>
        {t('room.menu.unlock')}
      </Button>
    {/if}
  </Banner>
{/if}
