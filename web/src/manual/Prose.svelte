<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split('\n') as paragraph, place (place)}<p>{paragraph}</p>{/each}

<style>
  p {
    margin: 0.5rem 0 0;
    line-height: 1.6;
  }
</style>
