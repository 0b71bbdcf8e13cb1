<script lang="ts">
  import type { DrawnEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import People from './People.svelte';

  let { entry = $bindable(), setting }: { entry: DrawnEntry; setting: Setting } = $props();
</script>

{#if setting.form.asks_after_draw}
  <People
    label={t('book.drawn.last_taker')}
    names={setting.names}
    people={setting.players}
    chosen={[entry.next_dealer]}
    onpick={(person) => (entry.next_dealer = person)}
  />
{/if}
