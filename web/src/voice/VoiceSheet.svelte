<!-- My voice: record, hear and redo its clips, and save, load or lend voices. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import FileButton from '../lib/ui/FileButton.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { CLIP_NAMES, GROUPS, WORDS, type Group } from './clips';
  import { BadVoice, LARGEST_FILE, readVoice, soundOf } from './file';
  import { library, type Voice } from './library.svelte';
  import { mayRecord, obstacle } from './microphone';
  import Prompter from './Prompter.svelte';
  import { Player, wakeSpeaker } from './speaker';
  import VoiceCard from './VoiceCard.svelte';
  import { VOICE_SECONDS } from './wav';

  /** How many clips make a sample of a voice. */
  const SAMPLE = 5;

  let { onclose }: { onclose: () => void } = $props();

  const player = new Player();
  const cause = obstacle();
  const groups = Object.keys(GROUPS) as Group[];

  let group = $state<Group>('calls');
  let prompted = $state.raw<string[]>();

  const names = $derived(Object.keys(GROUPS[group]));
  const missing = $derived(names.filter((name) => !library.mine?.clips[name]));

  onMount(() => {
    library.editing = true;
    return () => {
      library.editing = false;
      player.stop();
    };
  });

  async function play(voice: Voice | undefined, chosen: string[]) {
    await wakeSpeaker();
    player.stop();
    for (const sound of chosen.map((name) => soundOf(voice?.clips[name]))) if (sound) player.play(sound);
  }

  async function record(chosen: string[]) {
    player.stop();
    if (await mayRecord()) prompted = chosen;
  }

  function recorded(finished: boolean) {
    if (finished && prompted?.length === 1) void play(library.mine, prompted);
    prompted = undefined;
  }

  async function load(file: File) {
    try {
      if (file.size > LARGEST_FILE) throw new BadVoice('too_large');
      const voice = readVoice(await file.text());
      const same = ({ clips }: Voice) => CLIP_NAMES.every((name) => clips[name] === voice.clips[name]);
      if (library.all.some(same)) toast(t('voice.file.known'));
      else if (library.add(voice)) toast(t('voice.file.loaded'));
    } catch (error) {
      const why = error instanceof BadVoice ? error.message : 'damaged';
      toast(t(`voice.file.${why}`, { seconds: VOICE_SECONDS }), 'error');
    }
  }
</script>

{#snippet cards()}
  {#each library.all as voice (voice.id)}
    <VoiceCard
      {voice}
      onplay={() => play(voice, CLIP_NAMES.filter((name) => voice.clips[name]).slice(0, SAMPLE))}
    />
  {/each}
{/snippet}

<Sheet title={t('room.menu.voice')} {onclose}>
  <Stack>
    <p class={{ muted: !cause }}>{t(cause ?? 'voice.help')}</p>
    <!-- Below a list of calls that are not recorded, a voice that was loaded would look lost. -->
    {#if !library.mine}{@render cards()}{/if}
    {#if !cause || library.mine}
      <Segmented
        label={t('room.menu.voice')}
        options={groups.map((value) => ({ value, label: t(`voice.group.${value}`) }))}
        bind:value={group}
      />
      <ul class={group}>
        {#each names as name (name)}
          {const words = $derived(t(WORDS[name]))}
          {const done = $derived(!missing.includes(name))}
          <li class={{ done }} data-clip={name}>
            <button
              type="button"
              aria-label={t(done ? 'voice.hear' : 'voice.record_one', { words })}
              onclick={() => (done ? play(library.mine, [name]) : record([name]))}
            >
              <Icon name={done ? 'play' : 'microphone'} /><span>{words}</span>
            </button>
            {#if done && !cause}
              <Button
                kind="quiet"
                icon="microphone"
                aria-label={t('voice.redo', { words })}
                onclick={() => record([name])}
              />
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if library.mine}{@render cards()}{/if}
    <Stack row><FileButton paste onfile={load}>{t('voice.load')}</FileButton></Stack>
  </Stack>
  {#snippet footer()}
    {#if !cause && missing.length}
      <Button kind="primary" wide icon="microphone" onclick={() => record(missing)}>
        {t('voice.record', { count: missing.length })}
      </Button>
    {:else}
      <Button kind="primary" wide onclick={onclose}>{t('voice.done')}</Button>
    {/if}
  {/snippet}
</Sheet>
{#if prompted}<Prompter names={prompted} onclose={recorded} />{/if}

<style>
  p {
    margin: 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }
  ul.phrases {
    grid-template-columns: minmax(0, 1fr);
  }
  li {
    display: flex;
    align-items: center;
    border: 1px dashed var(--muted);
    border-radius: var(--radius);
    color: var(--muted);
  }
  .done {
    border: 1px solid var(--line);
    background: var(--card);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    min-height: 2.75rem;
    padding: 0.2em 0 0.2em 0.5em;
    border: 0;
    background: none;
    color: inherit;
    line-height: 1.15;
    text-align: start;
  }
  .done > button {
    color: var(--accent);
    font-weight: 600;
  }
</style>
