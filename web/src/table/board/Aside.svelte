<!-- A place for a card that is read while playing. The table draws back from it, so that nothing is covered. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { useSurface } from './context.svelte';
  import Place from './Place.svelte';

  let { children }: { children: Snippet } = $props();

  const surface = useSurface();

  onMount(() => {
    surface.asides++;
    return () => surface.asides--;
  });
</script>

<Place box={surface.scene().plan.aside} name="aside" layer="cover" {children} />
