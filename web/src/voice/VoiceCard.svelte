<!-- One voice that this browser keeps: its name, who speaks in it, and its file. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { confirmed } from '../lib/ui/confirm.svelte';
  import { saveText } from '../lib/ui/export.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import { LONGEST_NAME, writeVoice } from './file';
  import { library, type Voice } from './library.svelte';

  let { voice, onplay }: { voice: Voice; onplay: () => void } = $props();

  function save() {
    const name = ['zhaniao-voice', voice.name.replace(/[^\p{L}\p{N}]+/gu, '-')].filter(Boolean).join('-');
    saveText(`${name}.json`, writeVoice(voice), 'application/json');
  }

  async function remove() {
    const [title, text, yes] = ['delete_title', 'delete_help', 'delete'].map((key) => t(`voice.${key}`));
    if (await confirmed({ title, text, yes })) library.remove(voice);
  }
</script>

<div class="card" data-voice>
  <input
    value={voice.name}
    maxlength={LONGEST_NAME}
    aria-label={t('voice.name')}
    placeholder={t('voice.name')}
    onchange={({ currentTarget }) => library.change(voice, { name: currentTarget.value.trim() })}
  />
  <Toggle
    label={t('voice.is_mine')}
    bind:checked={() => voice.id === library.mine?.id, (on) => library.speakIn(on ? voice : undefined)}
  />
  <Toggle
    label={t('voice.for_bots')}
    bind:checked={() => voice.bots, (bots) => library.change(voice, { bots })}
  />
  <Stack row>
    <Button size="small" icon="play" onclick={onplay}>{t('voice.hear_it')}</Button>
    <Button size="small" icon="download" onclick={save}>{t('voice.save')}</Button>
    <Button size="small" kind="danger" icon="trash" onclick={remove}>{t('voice.delete')}</Button>
  </Stack>
</div>

<style>
  input {
    width: 100%;
  }
</style>
