<!-- A place for a card that is read while playing. The table draws back from it or, if it is too small, gives way. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { useSurface } from './context.svelte';
  import { between } from './geometry';
  import { isUpright } from './own-plan';
  import Place from './Place.svelte';

  let { children }: { children: Snippet } = $props();

  const surface = useSurface();
  const { aside, clear, header, screen } = $derived(surface.scene().plan);
  const whole = $derived(!aside.w || !aside.h);
  const top = $derived(isUpright(screen) ? header.menu.y + header.menu.h : screen.banners);

  onMount(() => {
    surface.asides++;
    return () => surface.asides--;
  });
</script>

<Place box={whole ? between(0, top, clear.w, clear.h) : aside} name="aside" layer="cover">
  <div data-stops={whole || null}>{@render children()}</div>
</Place>

<style>
  div {
    display: flex;
    align-items: flex-start;
    justify-content: center;
    height: 100%;
    padding: 4px;
  }
  [data-stops] {
    align-items: stretch;
    padding: 2px 2px 0;
  }
</style>
