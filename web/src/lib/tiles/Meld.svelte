<script lang="ts">
  import type { Meld } from '../../generated/wire';
  import { meldTiles } from './melds';
  import Tiles from './Tiles.svelte';

  let { meld, width }: { meld: Pick<Meld, 'kind' | 'tile'>; width?: number } = $props();
</script>

<Tiles tiles={meld.kind === 'closed' ? [null, meld.tile, meld.tile, null] : meldTiles(meld)} {width} />
