<!-- Shows the words of one clip after another, and records each as it is said. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { language, t } from '../lib/i18n.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import { GROUPS, WORDS } from './clips';
  import { library } from './library.svelte';
  import { Microphone } from './microphone';
  import { loudness, trimmed, wordsIn } from './speech';
  import { CLIP_SECONDS, SAMPLE_RATE } from './wav';

  /** The silence that ends a word, and a phrase, which may have a comma. */
  const PAUSE_SECONDS = { word: 0.45, phrase: 0.9 };
  const PATIENCE_SECONDS = 10;
  /** Time to see that a clip was taken, before the next words appear. */
  const TAKEN_SECONDS = 0.4;

  let { names, onclose }: { names: string[]; onclose: (finished: boolean) => void } = $props();

  let place = $state(0);
  let stage = $state<'starting' | 'listening' | 'taken'>('starting');
  let level = $state(0);

  const name = $derived(names[place]);
  const chinese = $derived(t(WORDS[name], {}, language() === 'en' ? 'zh-Hans' : language()));

  const stop = () => onclose(false);
  const microphone = untrack(() => new Microphone({ heard, lost: stop }));
  onDestroy(() => microphone.stop());

  function goOn() {
    if (place + 1 === names.length) {
      microphone.stop();
      return onclose(true);
    }
    place += 1;
    if (stage === 'taken') stage = 'listening';
    microphone.forget();
  }

  function heard(samples: Float32Array) {
    const seconds = samples.length / SAMPLE_RATE;
    level = Math.min(1, 2 * Math.sqrt(loudness(samples.subarray(-SAMPLE_RATE / 20))));
    if (stage === 'taken') return void (seconds >= TAKEN_SECONDS && goOn());
    stage = 'listening';
    const span = wordsIn(samples);
    if (!span) {
      if (seconds < PATIENCE_SECONDS) return;
      toast(t('voice.nothing_heard'), 'error');
      return stop();
    }
    const [start, end] = span.map((sample) => sample / SAMPLE_RATE);
    const pause = PAUSE_SECONDS[name in GROUPS.phrases ? 'phrase' : 'word'];
    if (seconds - end < pause && seconds - start < CLIP_SECONDS) return;
    if (!library.record(name, trimmed(samples, span, CLIP_SECONDS))) return stop();
    stage = 'taken';
    microphone.forget();
  }
</script>

<Sheet title={t('voice.step', { number: place + 1, count: names.length })} onclose={stop}>
  <div class={['prompter felt', stage]} data-prompter={name} data-stage={stage}>
    <div class="words" aria-live="polite">
      {#if name in GROUPS.tiles}<Tile tile={name} width={48} />{/if}
      <p>
        <b class={{ long: name in GROUPS.phrases }} lang="zh">{chinese}</b>
        {#if language() === 'en'}<span>{t(WORDS[name])}</span>{/if}
      </p>
    </div>
    <div class="meter" aria-hidden="true"><i style:transform="scaleX({level})"></i></div>
    <p class="stage"><Icon name={stage === 'taken' ? 'check' : 'microphone'} />{t(`voice.stage.${stage}`)}</p>
  </div>
  {#snippet footer()}
    {#if names.length > 1}<Button onclick={goOn}>{t('voice.skip')}</Button>{/if}
    <Button onclick={stop}>{t('voice.stop')}</Button>
  {/snippet}
</Sheet>

<style>
  .prompter {
    display: grid;
    justify-items: center;
    gap: min(0.75rem, 2vh);
    padding: min(1.5rem, 3vh) 1rem;
    border-radius: var(--radius);
    text-align: center;
  }
  .words {
    display: flex;
    align-items: center;
    gap: 1rem;
    min-height: min(8rem, 24vh);
  }
  p {
    display: grid;
    margin: 0;
  }
  b {
    color: var(--gold);
    font: 700 min(4.5rem, 15vw, 16vh) / 1.2 var(--serif);
  }
  b.long {
    font-size: 1.5rem;
  }
  .starting b {
    opacity: 0.4;
  }
  .stage {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .meter {
    overflow: hidden;
    width: min(100%, 14rem);
    height: 0.5rem;
    border-radius: 1rem;
    background: #0005;
  }
  i {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
    transition: transform 0.06s linear;
  }
</style>
