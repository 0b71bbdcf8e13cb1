<!-- What has just happened, in a line. -->
<script lang="ts">
  import type { Sighting } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import Tiles from '../lib/tiles/Tiles.svelte';
  import { fit } from '../lib/ui/fit';
  import type { SeatName } from '../score/words';
  import { describe, type Line } from '../table/narration';
  import { isStep } from './record';

  let { events, family, name }: { events: readonly Sighting[]; family: string; name: SeatName } = $props();

  const line = $derived.by((): Line => {
    const steps = events.filter((event) => isStep(event) || event.type === 'drew_unseen');
    for (const event of steps.slice(1).reverse()) {
      if (event.type === 'drew' || event.type === 'drew_unseen')
        return {
          text: t('replay.drew', { name: name(event.seat) }),
          tiles: 'tile' in event ? [event.tile] : [],
        };
      const told = describe(event, family, name);
      if (told) return told;
    }
    return { text: t('replay.start'), tiles: [] };
  });
</script>

<p class="pill" role="status" data-caption>
  <span {@attach fit}>{line.text}</span><Tiles tiles={line.tiles.slice(0, 4)} width={19} />
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    min-height: 28px;
    padding-block: 1px;
  }
  span {
    max-height: 30px;
    line-height: 1.1;
  }
  p > :global(.tiles) {
    flex: none;
  }
</style>
