<!-- Step, play and scrub, by buttons and by keys. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { isForTable } from '../table/controls/keys';
  import type { Cursor } from './cursor.svelte';

  /** `choices` are the steps at which the watched seat had something to decide. */
  let { cursor, choices }: { cursor: Cursor; choices: readonly number[] } = $props();

  const { step, last, playing } = $derived(cursor);

  function onkeydown(event: KeyboardEvent) {
    if (!isForTable(event)) return;
    const target = event.target as HTMLElement;
    if (target.matches('[type=radio]') || (event.key === ' ' && target.matches('button, [type=checkbox]')))
      return;
    const to = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ArrowUp: choices.filter((choice) => choice < step).pop() ?? 0,
      ArrowDown: choices.find((choice) => choice > step) ?? last,
      Home: 0,
      End: last,
    }[event.key];
    if (to !== undefined) cursor.go(to);
    else if (event.key === ' ') cursor.toggle();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={t('replay.title')}>
  <Button icon="back" aria-label={t('replay.previous')} onclick={() => cursor.go(step - 1)} />
  <Button
    kind="primary"
    icon={playing ? 'pause' : 'play'}
    aria-label={t(playing ? 'replay.pause' : 'replay.play')}
    onclick={() => cursor.toggle()}
  />
  <Button icon="next" aria-label={t('replay.next')} onclick={() => cursor.go(step + 1)} />
  <input
    type="range"
    min="0"
    max={last}
    value={step}
    aria-label={t('replay.scrub')}
    aria-valuetext={t('replay.step', { step, steps: last })}
    oninput={({ currentTarget }) => cursor.go(currentTarget.valueAsNumber)}
  />
  <Button kind="quiet" icon="last" aria-label={t('replay.last')} onclick={() => cursor.go(last)} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 100%;
    padding: 0 4px;
    font-size: 18px;
  }
  div > :global(.button) {
    --side: 48px;
  }
  div > :global(.quiet) {
    --side: 40px;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0 0 0 4px;
    accent-color: var(--gold);
    cursor: pointer;
  }
</style>
