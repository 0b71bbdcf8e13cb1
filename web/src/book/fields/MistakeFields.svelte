<script lang="ts">
  import type { MistakeEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import type { Setting } from '../draft';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import People from './People.svelte';

  let { entry = $bindable(), setting }: { entry: MistakeEntry; setting: Setting } = $props();
</script>

<People
  label={t('book.ask.who')}
  names={setting.names}
  people={setting.players}
  chosen={[entry.person]}
  onpick={(person) => (entry.person = person)}
/>

<KeyGroup label={t('book.ask.mistake')} columns={1}>
  {#each setting.form.mistakes as mistake (mistake)}
    <Key on={entry.mistake === mistake} onclick={() => (entry.mistake = mistake)}>
      {t(`scorebook.mistake.${mistake}.name`)}<br /><small>{t(`scorebook.mistake.${mistake}.help`)}</small>
    </Key>
  {/each}
</KeyGroup>
{#if setting.form.worths.length}<p class="muted">{t('book.overlooked')}</p>{/if}
