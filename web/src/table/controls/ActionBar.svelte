<script lang="ts">
  import { language, t } from '../../lib/i18n.svelte';
  import { fit } from '../../lib/ui/fit';
  import type { ActionButton } from './buttons';
  import { isForTable, KEYS } from './keys';

  interface Props {
    buttons: ActionButton[];
    /** What is at stake, for the places to the right of the buttons. */
    note?: string;
    onpress: (button: ActionButton) => void;
  }

  let { buttons, note = '', onpress }: Props = $props();

  const free = $derived(Math.max(...buttons.map(({ place }) => place)) + 1);

  function onkeydown(event: KeyboardEvent) {
    if (event.repeat || !isForTable(event)) return;
    const pressed = buttons.find(({ id }) => KEYS[id] === event.key.toLowerCase());
    if (pressed) onpress(pressed);
  }
</script>

<svelte:window {onkeydown} />

<div class={['bar', { latin: language() === 'en' }]} role="group" aria-label={t('table.choices')}>
  {#each [...buttons].sort((a, b) => a.place - b.place) as button (button.id)}
    {const caption = $derived(button.reason ? t(`table.withheld.${button.reason}`) : button.caption)}
    <button
      class={button.id}
      data-action={button.id}
      aria-disabled={!button.actions.length}
      aria-keyshortcuts={KEYS[button.id]}
      aria-label="{button.label} {caption}"
      style:grid-column={button.place}
      onclick={() => onpress(button)}
    >
      <span class={['label', `length-${Math.min(3, button.label.length)}`]} {@attach fit}>
        {button.label}
      </span>
      {#if caption}<span class="caption" {@attach fit}>{caption}</span>{/if}
    </button>
  {/each}
  {#if note}<div class="note" style:grid-column="{free} / -1">
      <p class="pill" data-note {@attach fit}>{note}</p>
    </div>{/if}
</div>

<style>
  .bar {
    display: grid;
    grid-template: 100% / repeat(6, minmax(0, 1fr));
    gap: clamp(3px, 1vw - 0.7px, 5px);
    height: 100%;
  }
  button {
    --top: #9157cf;
    --bottom: #54238c;
    --rim: #31125a;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    grid-row: 1;
    padding-bottom: 3px;
    border-radius: 21px;
    background:
      radial-gradient(ellipse 70% 42% at 50% 6%, #ffffff59, #fff0), linear-gradient(var(--top), var(--bottom));
    box-shadow:
      inset 0 0 0 1.5px #f6dc95,
      inset 0 -5px 3px var(--rim),
      0 3px 7px #00140cb3;
    color: #fff9e3;
    text-shadow: 0 1px 2px var(--rim);
    line-height: 1.05;
    white-space: nowrap;
    --appear-from: translateY(8px);
    animation: appear 0.18s ease-out;
  }
  span {
    max-width: calc(100% - 4px);
  }
  .note {
    display: flex;
    grid-row: 1;
    align-items: center;
    min-height: 0;
  }
  p {
    max-height: 100%;
    color: #ffd98a;
    font-size: max(1em, 15px);
    line-height: 1.15;
  }
  .label {
    font: 700 32px/1.05 var(--brush);
    -webkit-text-stroke: 0.025em;
  }
  .length-2 {
    font-size: 23px;
  }
  .length-3 {
    font-size: 18px;
  }
  .latin .label {
    font:
      800 16px/1.1 system-ui,
      sans-serif;
    white-space: normal;
    -webkit-text-stroke: 0;
  }
  .caption {
    margin-top: 1px;
    font-size: 11px;
  }
  :global(.spacious) .length-3,
  :global(.spacious) .latin .label {
    font-size: 21px;
  }
  :global(.large) .bar:not(.latin) .length-3 {
    font-size: 20px;
    letter-spacing: -0.08em;
  }
  :global(.spacious) .caption,
  :global(.large) .caption {
    font-size: 13px;
  }
  .chow {
    --top: #1aa3b0;
    --bottom: #09636f;
    --rim: #043c45;
  }
  .pung {
    --top: #3f7fe8;
    --bottom: #17449f;
    --rim: #0b2866;
  }
  .pass {
    --top: #4d6a60;
    --bottom: #2a4139;
    --rim: #14231e;
    color: #f3f7f1;
  }
  .kong-flip,
  .kong-dice,
  .set_aside,
  .declare,
  .discard,
  .take {
    --top: #ffe595;
    --bottom: #efb23a;
    --rim: #9d6a0c;
    color: #4a2a00;
    text-shadow: none;
  }
  .win {
    --top: #f4664c;
    --bottom: #c01d22;
    --rim: #760d10;
    color: #fff4cf;
    text-shadow: 0 1px 2px #5d0000;
  }
  button[aria-disabled='true'] {
    --top: #8d9a93;
    --bottom: #77857e;
    --rim: #55615b;
    color: #18221e;
    text-shadow: none;
    cursor: default;
  }
  button[aria-disabled='false']:active {
    transform: translateY(2px);
  }
  @media (hover: hover) {
    button[aria-disabled='false']:hover {
      filter: brightness(1.08);
    }
  }
</style>
