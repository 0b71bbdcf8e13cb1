<!-- Clear buttons over one's own tiles. A first tap lifts, and a second or a swipe up throws; a mouse needs one click. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { tileName } from '../../lib/tiles/names';
  import { faceBox } from '../board/blocks';
  import type { Sprite } from '../board/scene';
  import type { Choosing } from './choosing.svelte';
  import { arrowTarget, isForTable } from './keys';
  import type { Readiness } from './waits';

  interface Props {
    /** In the order of the hand. */
    sprites: Sprite[];
    choosing: Choosing;
    /** How ready the discard of each kind would leave the hand. */
    readiness: (tile: string) => Readiness | null;
  }

  let { sprites, choosing, readiness }: Props = $props();

  const SWIPE = 28;
  /** The height of a tile's upper edge, in its widths. */
  const EDGE = 0.16;
  const { lifted } = $derived(choosing);
  const lift = (id: number | null) => (choosing.lifted = id);
  let group: HTMLElement;
  /** The finger that is down on a tile. */
  let press: { sprite: Sprite; y: number; pointer: number } | null = null;
  let byMouse = false;
  let swiped = false;

  // In 大字 mode a mouse takes two clicks as a finger does, so that the 打出 button has a tile to act on.
  const hovers = (event: PointerEvent) => event.pointerType === 'mouse' && !settings.large;

  function down(event: PointerEvent, sprite: Sprite) {
    [byMouse, swiped] = [hovers(event), false];
    press = byMouse ? null : { sprite, y: event.clientY, pointer: event.pointerId };
  }

  const up = () => (press = null);

  function onpointermove(event: PointerEvent) {
    if (press?.pointer !== event.pointerId || press.y - event.clientY < SWIPE) return;
    const { sprite } = press;
    [press, swiped] = [null, true];
    lift(sprite.id);
    choosing.throw(sprite);
  }

  function click(sprite: Sprite) {
    if (swiped) swiped = false;
    else if (lifted === sprite.id || byMouse) choosing.throw(sprite);
    else lift(sprite.id);
    byMouse = false;
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isForTable(event)) return;
    [byMouse, swiped] = [false, false];
    if (event.key === 'Escape') lift(null);
    const place = sprites.findIndex(({ id }) => id === lifted);
    // However a tile was raised, by a key, the mouse or the coach, and wherever the focus was left.
    if (event.key === 'Enter' && place >= 0) {
      event.preventDefault();
      if (!event.repeat) choosing.throw(sprites[place]);
    }
    const next = arrowTarget(event, place, sprites.length);
    if (next === null) return;
    event.preventDefault();
    lift(sprites[next].id);
    group.querySelectorAll('button')[next].focus();
  }
</script>

<svelte:window {onkeydown} {onpointermove} onpointerup={up} onpointercancel={up} />

<div role="group" aria-label={t('table.hand')} data-hand bind:this={group}>
  {#each sprites as sprite (sprite.id)}
    {const { id } = $derived(sprite)}
    {const tile = $derived(sprite.tile!)}
    {const box = $derived(faceBox(sprite.block))}
    {const mark = $derived(readiness(tile))}
    <button
      data-tile={tile}
      data-playable={!!choosing.discardOf(tile) || null}
      aria-label={mark
        ? t(`table.readiness.${mark.kind}.label`, { tile: tileName(tile), ...mark })
        : tileName(tile)}
      aria-pressed={lifted === id}
      style:left="{box.x}px"
      style:top="{box.y - EDGE * box.w}px"
      style:width="{box.w}px"
      style:height="{box.h + EDGE * box.w}px"
      style:--width="{box.w}px"
      onpointerenter={(event) => hovers(event) && lift(id)}
      onpointerleave={(event) => hovers(event) && lifted === id && lift(null)}
      onpointerdown={(event) => down(event, sprite)}
      onclick={() => click(sprite)}
      onkeydown={({ key }) => key === 'Tab' && lift(null)}
      onkeyup={({ key }) => key === 'Tab' && lift(id)}
    >
      {#if mark}
        <i class={mark.kind} data-mark aria-hidden="true">
          {t(`table.readiness.${mark.kind}.mark`, { ...mark })}
        </i>
      {/if}
    </button>
  {/each}
</div>

<style>
  button {
    position: absolute;
    z-index: 2;
    border-radius: 6px;
    outline-offset: -1px;
    touch-action: pinch-zoom;
    transition: transform 0.12s ease-out;
  }
  button[aria-pressed='true'] {
    transform: translateY(-14%);
  }
  /* The raised tile keeps the ground it stood on, or a pointer at its foot would make it flutter. */
  button[aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: 100% 0 -16%;
  }
  /* On the upper edge, clear of the face. The line above the hand says it all for a raised tile. */
  i {
    position: absolute;
    top: calc(var(--width) * -0.19);
    left: 50%;
    min-width: 55%;
    padding: 0 0.2em;
    border-radius: 1em;
    background: #c51f27;
    box-shadow: 0 0 0 1px #fff3cf;
    color: #fff;
    font: 700 calc(var(--width) * 0.3) / 1.12 var(--brush);
    white-space: nowrap;
    transform: translateX(-50%);
  }
  [aria-pressed='true'] i {
    visibility: hidden;
  }
  .short {
    background: #44504b;
    letter-spacing: -0.04em;
    font-family: inherit;
  }
</style>
