<!-- A modal dialog: a bottom sheet on an upright phone, a centred card elsewhere. It is open while it is mounted. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { addLayer } from '../history';
  import { t } from '../i18n.svelte';
  import Button from './Button.svelte';
  import { mayDiscard } from './confirm.svelte';
  import { guardScreen, isGuarded } from './guard';
  import { clearOfKeyboard, isEnter } from './keyboard';
  import { moreBelow } from './more-below';
  import { sheets } from './toasts.svelte';

  interface Props {
    title: string;
    /** Called for the close button, Back, Escape and the backdrop. Without it the sheet cannot be dismissed. */
    onclose?: () => void;
    /** It holds work that closing would lose, so closing, a link and a reload ask first. */
    unsaved?: boolean;
    /** Enter presses the footer's primary button, until the focus is moved. */
    enter?: boolean;
    wide?: boolean;
    /** Puts the title in gold on a band of lacquer. */
    band?: 'red' | 'green';
    children: Snippet;
    /** Buttons that stay in view while the rest scrolls. */
    footer?: Snippet;
  }

  let {
    title,
    onclose,
    unsaved = false,
    enter = false,
    wide = false,
    band,
    children,
    footer,
  }: Props = $props();

  const closable = $derived(!!onclose);

  async function mayLeave(): Promise<boolean> {
    return !unsaved || mayDiscard();
  }

  function dismiss() {
    if (unsaved) void mayLeave().then((may) => may && onclose?.());
    else onclose?.();
  }

  $effect(() => {
    if (closable) return addLayer({ dismiss, mayLeave });
  });

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    dialog.focus();
    untrack(() => sheets.opened++);
    guardScreen();
    return () => {
      dialog.close();
      // Once the page has changed, since state that is read while an effect ends is as it was before.
      queueMicrotask(() => sheets.closed++);
      guardScreen();
    };
  }

  /** Whether an event is for the dialog itself, whose backdrop counts as part of it, and not for something in it. */
  const isOwn = ({ target, currentTarget }: Event) => target === currentTarget;

  // A selection that is dragged out of a field ends in a click on the backdrop.
  let pressedOutside = false;

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLDialogElement }) {
    if (!enter || !isEnter(event) || !isOwn(event) || event.repeat) return;
    const primary = event.currentTarget.querySelector<HTMLElement>(':scope > footer .primary');
    event.preventDefault();
    if (primary && !isGuarded(primary)) primary.click();
  }

  // Browsers close a dialog on a second Escape whatever its handler says.
  function reopen({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }) {
    if (dialog.isConnected && !dialog.open) dialog.showModal();
  }
</script>

<svelte:window onbeforeunload={(event) => unsaved && event.preventDefault()} />

<dialog
  class={['paper', { wide }]}
  aria-label={title}
  tabindex="-1"
  {@attach clearOfKeyboard}
  {@attach open}
  oncancel={(event) => {
    if (!isOwn(event)) return;
    event.preventDefault();
    if (closable) dismiss();
  }}
  onclose={reopen}
  onpointerdown={(event) => (pressedOutside = isOwn(event) && !isGuarded(event.currentTarget))}
  onclick={(event) => closable && pressedOutside && isOwn(event) && dismiss()}
  {onkeydown}
>
  <header class={[band, { band }]}>
    <h2>{title}</h2>
    {#if onclose}<Button kind="quiet" icon="close" aria-label={t('ui.close')} onclick={dismiss} />{/if}
  </header>
  <div class="body" {@attach moreBelow}>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    --in-sight: calc(100% - var(--above) - var(--below));
    inset-block: var(--above) var(--below);
    flex-direction: column;
    width: min(30rem, 100% - 1.5rem);
    max-width: none;
    max-height: calc(var(--in-sight) - 1rem);
    padding: 0;
    border: 0;
    border-radius: 1.1rem;
    outline: none;
    background: var(--ground);
    box-shadow: 0 12px 50px #0008;
    font-size: 1rem;
    text-align: start;
    --appear-from: translateY(1.5rem);
    animation: appear 0.22s ease-out;
  }
  dialog[open] {
    display: flex;
  }
  .wide {
    width: min(48rem, 100% - 1.5rem);
  }
  dialog::backdrop {
    background: #03140e99;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 3.25rem;
    padding: 0.25rem 0.4rem 0 1rem;
  }
  h2 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .band {
    --lacquer: #1c7356, #0a3427;
    margin-bottom: 0.3rem;
    border-bottom: 2px solid #d9b45a;
    background: radial-gradient(ellipse 70% 170% at 50% 0, var(--lacquer));
    color: #ffe9a8;
  }
  .red {
    --lacquer: #d92d26, #7d0d13;
  }
  .band > h2 {
    padding-left: 1.6rem;
    font-size: clamp(1.1rem, 4.4vh, 1.6rem);
    letter-spacing: 0.04em;
    text-align: center;
    text-shadow: 0 2px 2px #0008;
  }
  .body {
    --appear-from: none;
    --foot: 1rem;
    --behind: var(--ground);
    padding: 0.25rem 1rem var(--foot);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  footer {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5rem;
    padding: 0.6rem 1rem max(0.6rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  @media (max-width: 520px) {
    dialog,
    .wide {
      width: 100%;
      margin-bottom: 0;
      border-radius: 1.1rem 1.1rem 0 0;
    }
  }
  @media (max-height: 420px) {
    dialog {
      max-height: calc(var(--in-sight) - 4px);
    }
    header {
      min-height: 40px;
      padding-top: 0;
    }
    h2 {
      font-size: 1rem;
    }
    footer {
      padding-block: 4px;
    }
    :is(header, footer) :global(.button) {
      --side: 40px;
      padding-block: 0;
    }
  }
</style>
