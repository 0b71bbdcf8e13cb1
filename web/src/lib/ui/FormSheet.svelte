<!-- A sheet with one thing to do, which `onsubmit` does and then closes or leaves it. A refusal shows above the button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    action: string;
    unsaved?: boolean;
    disabled?: boolean;
    /** Gives false if the user thought better of it, and the sheet stays. */
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    /** The fields, in which Enter submits. */
    children: Snippet;
    /** Outside the form, as whatever opens a sheet of its own has to be. */
    below?: Snippet<[refused: boolean]>;
  }

  let { title, action, unsaved, disabled, onsubmit, onclose, children, below }: Props = $props();

  const form = $props.id();
  let busy = $state(false);
  let refusal = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    [busy, refusal] = [true, ''];
    onsubmit().then(
      (done) => (busy = done !== false),
      (error: Error) => ([busy, refusal] = [false, error.message]),
    );
  }
</script>

<Sheet {title} {onclose} unsaved={unsaved && !busy}>
  <form id={form} onsubmit={submit} oninput={() => (refusal = '')}>{@render children()}</form>
  {@render below?.(!!refusal)}
  {#snippet footer()}
    {#if refusal}<p role="alert">{refusal}</p>{/if}
    <Button kind="primary" wide type="submit" {form} disabled={busy || disabled}>{action}</Button>
  {/snippet}
</Sheet>

<style>
  p {
    width: 100%;
    margin: 0;
  }
</style>
