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
  import { Dictation, type Step } from './dictation';
  import { library } from './library.svelte';
  import { Microphone } from './microphone';
  import { loudness } from './speech';

  let { names, onclose }: { names: string[]; onclose: (finished: boolean) => void } = $props();

  let place = $state(0);
  let stage = $state<Step['stage'] | 'starting'>('starting');
  let level = $state(0);

  const name = $derived(names[place]);
  const chinese = $derived(t(WORDS[name], {}, language() === 'en' ? 'zh-Hans' : language()));

  const stop = () => onclose(false);
  const dictation = untrack(() => new Dictation(names, (name, clip) => library.record(name, clip)));
  const microphone = untrack(() => new Microphone({ heard, lost: stop }));
  onDestroy(() => microphone.stop());

  function showStep() {
    const { step } = dictation;
    if (step.stage === 'given_up') toast(t('voice.nothing_heard'), 'error');
    if (['finished', 'given_up', 'refused'].includes(step.stage)) {
      microphone.stop();
      onclose(step.stage === 'finished');
    } else {
      ({ place, stage } = step);
    }
  }

  function skip() {
    dictation.skip();
    showStep();
  }

  function heard(batch: Float32Array) {
    level = Math.min(1, 2 * Math.sqrt(loudness(batch)));
    dictation.hear(batch);
    showStep();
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
    {#if names.length > 1}<Button onclick={skip}>{t('voice.skip')}</Button>{/if}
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
