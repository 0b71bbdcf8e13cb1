<!-- Beside a wide table: the scores, the coach, one's waits and the log. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { rules, heading, children, log }: { rules: string; heading: string; children: Snippet; log: Snippet } =
    $props();
</script>

<aside class="felt">
  <h1>{rules} <span class="muted">{heading}</span></h1>
  <div class="top">{@render children()}</div>
  <div class="log">{@render log()}</div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5rem;
    width: max(260px, 15rem);
    padding: 0.9rem 0.75rem;
    border-left: 1px solid #e8c36a59;
    background: linear-gradient(#1d1510, #100b08);
  }
  span {
    font-weight: 400;
  }
  h1 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
    margin: 0 0.45rem;
    color: var(--gold);
    font-size: 1rem;
  }
  .top {
    display: grid;
    flex: 0 1 auto;
    gap: 0.6rem;
    overflow-y: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
  }
  .log {
    flex: 1 1 0;
    min-height: 6rem;
    padding: 0.4rem 0.45rem 0;
    border-top: 1px solid var(--line);
  }
</style>
