<!-- What the teacher says: the task, and afterwards why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Words from '../coach/Words.svelte';
  import type { Piece } from '../coach/words';
  import { t } from '../lib/i18n.svelte';

  interface Props {
    pieces: readonly Piece[];
    /** Whether the learner was right, once that is known. */
    right?: boolean | null;
    /** Goes before the words, such as "You missed this one before". */
    tag?: string;
    children?: Snippet;
  }

  let { pieces, right = null, tag = '', children }: Props = $props();
</script>

<section class={['speech paper', { right, wrong: right === false }]} aria-live="polite" data-speech={right}>
  <p>
    {#if right !== null}<b>{t(right ? 'learn.right' : 'learn.wrong')}</b>{:else if tag}<i>{tag}</i>{/if}
    <Words {pieces} width={20} />
  </p>
  {@render children?.()}
</section>

<style>
  .speech {
    display: grid;
    align-content: safe center;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.5rem 0.75rem;
    overflow: hidden auto;
    border-left: 5px solid var(--gold);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 2px 8px #0005;
  }
  .right {
    border-color: #35b276;
  }
  .wrong {
    border-color: #e07b39;
  }
  p {
    margin: 0;
    line-height: 1.45;
  }
  /* A set is easier to see on one line. */
  p > :global(.run) {
    display: inline-block;
  }
  b {
    color: var(--accent);
  }
  .wrong b {
    color: #a4480c;
  }
  i {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--sunken);
    font-size: var(--small);
    font-style: normal;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    p {
      font-size: 1.2rem;
    }
  }
</style>
