<!-- What one member has just said, for a few seconds. -->
<script lang="ts">
  import { isLine, wordsOf, type Line } from './chat.svelte';
  import { useRoom } from './context';

  const [SHOWN_MS, MS_A_CHARACTER] = [3_500, 90];

  let { member }: { member: number } = $props();

  const { connection } = useRoom();
  let line = $state.raw<Line>();
  let timer: ReturnType<typeof setTimeout>;

  connection.listen((message) => {
    if (!isLine(message) || message.member !== member) return;
    line = message;
    clearTimeout(timer);
    timer = setTimeout(() => (line = undefined), SHOWN_MS + MS_A_CHARACTER * wordsOf(message).length);
  });
</script>

<span role="status">
  {#if line}<bdi class="bubble">{wordsOf(line)}</bdi>{/if}
</span>

<style>
  .bubble {
    display: block;
    width: max-content;
    max-width: min(11rem, 42vw);
    padding: 0.3rem 0.65rem;
    border-radius: 0.8rem;
    background: #fffdf6;
    box-shadow: 0 3px 10px #0007;
    color: #22302a;
    font-size: var(--small);
    font-weight: 600;
    line-height: 1.3;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-wrap: balance;
    --appear-from: scale(0.7);
    animation: appear 0.18s ease-out;
  }
  /* At the table, its place decides its width. */
  :global([data-beside]) .bubble {
    width: auto;
    max-width: none;
    padding: 0.25em 0.6em;
    font-size: max(1em, 14px);
    line-height: 1.2;
  }
  :global([data-cramped]) .bubble {
    height: 100%;
    padding: 1px 3px;
    border-radius: 6px;
    font-size: 12px;
    line-height: 1.1;
    text-overflow: ellipsis;
  }
</style>
