<!-- One tap to a hand against bots, with the last choices already made. -->
<script lang="ts">
  import type { HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import Tile from '../lib/tiles/Tile.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import LevelChoice from '../room/LevelChoice.svelte';
  import { plannedLength } from '../members/motions';
  import { lastGames, loadGames } from '../rules/catalogue';
  import NoExpert from '../rules/NoExpert.svelte';
  import { rulesName } from '../rules/words';
  import { choices, chosenRules, openTable } from '../setup/choices.svelte';

  let { onadjust }: { onadjust: () => void } = $props();

  const games = latest(loadGames);

  // The last game may be one that this host no longer has.
  $effect(() => {
    if (games.value && !(choices.family in games.value)) choices.family = Object.keys(games.value)[0];
  });

  let dealing = $state(false);

  async function deal() {
    dealing = true;
    try {
      await openTable({ solo: true });
    } catch (error) {
      const { body, message } = error as HttpError;
      // The set-up sheet asks for a password.
      if (/password/.test(String(body?.key))) onadjust();
      else toast(message, 'error');
      dealing = false;
    }
  }
</script>

<section aria-label={t('home.solo')}>
  <div class="games" role="radiogroup" aria-label={t('home.game')}>
    {#each Object.entries(games.value ?? lastGames()) as [game, tile] (game)}
      <label class={{ chosen: choices.family === game }}>
        <input type="radio" name="game" value={game} bind:group={choices.family} />
        <span aria-hidden="true"><Tile {tile} width={24} bare /></span>
        <b>{t(`terms.preset.${game}`)}</b>
        <span class="tick"><Icon name="check" /></span>
      </label>
    {/each}
  </div>
  <LevelChoice bind:level={() => choices.level, (level) => (choices.level = level!)} />
  {#if choices.level === 'expert'}<NoExpert preset={choices.family} />{/if}
  <button class="adjust" type="button" onclick={onadjust}>
    <span class="chosen-rules">
      <span>{plannedLength({ hands: choices.hands, rules: chosenRules() })} ·</span>
      <span>{rulesName(chosenRules())}</span>
    </span>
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
    padding: min(0.7rem, 2vh);
    border: 1px solid #e8c36a8c;
    border-radius: 1.1rem;
    background: linear-gradient(#16241fe0, #08110ee8);
    box-shadow: 0 8px 24px #0006;
  }
  /* As 胡 is at the table. */
  section > :global(.button.primary) {
    border: 0;
    background:
      radial-gradient(ellipse 70% 45% at 50% 4%, #ffffff4d, #fff0), linear-gradient(#ee5540, #b3181d);
    box-shadow:
      inset 0 0 0 1.5px #f6dc95,
      inset 0 -5px 3px #760d10,
      0 3px 8px #0008;
    color: #fff4cf;
    text-shadow: 0 1px 2px #5d0000;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: 1fr;
    gap: 5px;
    min-height: 93px;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: min(6px, 1vw);
    padding: 2px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: #ffffff12;
    font-size: min(1.15rem, 5.4vmin);
    line-height: 1.1;
  }
  label:lang(en) {
    font-size: min(16px, 4vmin);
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
    font-size: 11px;
  }
  .chosen .tick {
    display: block;
  }
  @media (min-height: 740px) {
    .games {
      gap: 0.5rem;
      min-height: 7.5rem;
    }
  }
  @media (max-height: 620px) {
    section > :global(.button.primary) {
      --side: 54px;
    }
  }
  .adjust {
    font-size: clamp(15px, 4.6vmin, 1rem);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.5rem;
    min-height: 40px;
    margin-block: -0.25rem;
    padding-left: 0.3rem;
  }
  .chosen-rules {
    overflow-wrap: anywhere;
    text-align: start;
  }
  /* A line may break between the length and the game, and within neither. */
  .chosen-rules span {
    display: inline-block;
  }
  .change {
    margin-left: auto;
    flex: none;
    color: var(--gold);
  }
</style>
