<!-- What one member has just said, for a few seconds. -->
<script lang="ts">
  import type { Phrase } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { useRoom } from './context';

  const SHOWN_MS = 4_500;

  let { member }: { member: number } = $props();

  const { connection } = useRoom();
  let phrase = $state<Phrase>();
  let timer: ReturnType<typeof setTimeout>;

  $effect(() =>
    connection.listen((message) => {
      if (message.type !== 'said' || message.member !== member) return;
      phrase = message.phrase;
      clearTimeout(timer);
      timer = setTimeout(() => (phrase = undefined), SHOWN_MS);
    }),
  );
</script>

<span role="status">
  {#if phrase}<span class="bubble">{t(`room.phrase.${phrase}`)}</span>{/if}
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
    text-wrap: balance;
    animation: pop 0.18s ease-out;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.7);
    }
  }
</style>
