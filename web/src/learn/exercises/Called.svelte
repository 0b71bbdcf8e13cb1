<!-- Something that is called out: written, in pinyin, and spoken where the browser has a Chinese voice. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { language } from '../../lib/i18n.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { sayAloud, type Spoken } from '../words';

  let { spoken }: { spoken: Spoken } = $props();

  onMount(() => sayAloud(spoken));
</script>

<button onclick={() => sayAloud(spoken)}>
  <Icon name="sound" />
  <b lang={language() === 'en' ? 'zh' : null}>{spoken.words}</b>
  {spoken.pinyin}
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    justify-self: center;
    gap: 0 0.5em;
    padding: 0.4em 0.9em;
    border: 1px solid var(--gold);
    border-radius: 1.2em;
    background: var(--card);
    font-size: 1.35rem;
  }
  b {
    color: var(--gold);
  }
</style>
