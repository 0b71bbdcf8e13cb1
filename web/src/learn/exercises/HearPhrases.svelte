<script lang="ts">
  import type { HearPhrases } from '../../generated/wire';
  import { language, t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import { guard } from '../../lib/ui/guard';
  import Icon from '../../lib/ui/Icon.svelte';
  import { hasVoice } from '../../table/sound';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import { sayAloud, spokenPhrase, spokenTile } from '../words';

  let { exercise, frame, family }: { exercise: HearPhrases; frame: Frame; family: string } = $props();

  const cards = $derived([
    ...exercise.phrases.map((id) => ({ id, tile: null, ...spokenPhrase(family, id) })),
    ...exercise.tiles.map((tile) => ({ id: tile, tile, ...spokenTile(tile) })),
  ]);
  let heard = $state<string[]>([]);
  let silent = $state(false);
  const left = $derived(cards.length - heard.length);

  function hear(card: (typeof cards)[number]) {
    sayAloud(card);
    // A browser lists its voices only some time after it is first asked.
    silent = !hasVoice();
    if (!heard.includes(card.id)) heard.push(card.id);
  }
</script>

<Desk
  {frame}
  right={!left || null}
  note={t(silent ? 'learn.no_voice' : settings.sound ? 'learn.more' : 'learn.muted', { count: left })}
>
  <div class={{ tiles: exercise.tiles.length }} {@attach guard}>
    {#each cards as card (card.id)}
      <button data-phrase={card.id} class={{ heard: heard.includes(card.id) }} onclick={() => hear(card)}>
        {#if card.tile}<Tile tile={card.tile} width={36} bare />{/if}
        <span>
          <b lang={language() === 'en' ? 'zh' : null}>{card.words}</b>
          {card.pinyin}
        </span>
        {#if !card.tile}<small>{t(`course_${family}.phrase.${card.id}.means`)}</small>{/if}
        <i><Icon name={heard.includes(card.id) ? 'check' : 'sound'} /></i>
      </button>
    {/each}
  </div>
</Desk>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(9rem, 31%), 1fr));
    gap: 0.45rem;
  }
  .tiles {
    grid-template-columns: repeat(3, 1fr);
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    align-content: center;
    gap: 0.2rem;
    padding: 0.55rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.2;
  }
  .heard {
    border-color: var(--gold);
  }
  b {
    display: block;
    color: var(--gold);
    font-size: 1.4em;
  }
  .tiles b {
    font-size: 1em;
  }
  small {
    color: var(--muted);
    font-size: var(--small);
  }
  i {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    color: var(--muted);
    font-size: 12px;
  }
</style>
