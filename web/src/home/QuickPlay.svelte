<!-- One tap to a hand against bots, with the last choices already made. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import LevelChoice from '../room/LevelChoice.svelte';
  import { lengthWords } from '../members/motions';
  import { lastEmblems, loadEmblems } from '../rules/catalogue';
  import NoExpert from '../rules/NoExpert.svelte';
  import { rulesName } from '../rules/words';
  import { choices, chosenRules, openTable } from '../setup/choices.svelte';

  let { onadjust }: { onadjust: () => void } = $props();

  const roomy = new MediaQuery('(min-height: 740px)');

  const emblems = latest(loadEmblems);

  let dealing = $state(false);

  async function deal() {
    dealing = true;
    try {
      await openTable({ solo: true });
    } catch (error) {
      const { status, message } = error as HttpError;
      // A server that wants a password says 403, and the set-up sheet asks for it.
      if (status === 403) onadjust();
      else toast(message, 'error');
      dealing = false;
    }
  }
</script>

<section aria-label={t('home.solo')}>
  <div class="games" role="radiogroup" aria-label={t('home.game')}>
    {#each Object.entries(emblems.value ?? lastEmblems()) as [family, tiles] (family)}
      <label class={{ chosen: choices.family === family }}>
        <input type="radio" name="game" value={family} bind:group={choices.family} />
        <span aria-hidden="true"><Tiles {tiles} width={roomy.current ? 36 : 24} /></span>
        <b>{t(`terms.preset.${family}`)}</b>
        <span class="tick"><Icon name="check" /></span>
      </label>
    {/each}
  </div>
  <LevelChoice bind:level={() => choices.level, (level) => (choices.level = level!)} />
  {#if choices.level === 'expert'}<NoExpert family={choices.family} />{/if}
  <button class="adjust" type="button" onclick={onadjust}>
    <span class="chosen-rules">{lengthWords(choices.hands)} · {rulesName(chosenRules())}</span>
    <span class="change">{t('home.adjust')}<Icon name="next" /></span>
  </button>
  <Button kind="primary" size="big" wide icon="play" disabled={dealing} onclick={deal}>
    {t('home.play')}
  </Button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding: 0.7rem;
    border: 1px solid #ffffff24;
    border-radius: 1.1rem;
    background: #052a1f8c;
    box-shadow: 0 8px 24px #0004;
  }
  .games {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
    min-height: 4rem;
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    padding: 0.55rem 0.4rem 0.4rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.2;
    text-align: center;
  }
  input {
    position: absolute;
    inset: -2px;
    z-index: 1;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .chosen {
    border-color: var(--gold);
    background: linear-gradient(#2a9370, #176a4f);
    color: #ffe7a6;
  }
  .tick {
    position: absolute;
    top: 0;
    right: 0;
    display: none;
    padding: 0 2px 0 4px;
    border-radius: 0 0.5rem;
    background: var(--gold);
    color: #3b2703;
    font-size: 13px;
  }
  .chosen .tick {
    display: block;
  }
  .adjust {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.5rem;
    margin-block: -0.25rem;
    padding-left: 0.3rem;
  }
  .chosen-rules {
    overflow-wrap: anywhere;
  }
  .change {
    flex: none;
    color: var(--gold);
  }
</style>
