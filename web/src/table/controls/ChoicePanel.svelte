<!-- Several chows or kongs, as tiles. -->
<script lang="ts">
  import type { Action } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Tile from '../../lib/tiles/Tile.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import type { Box } from '../board/geometry';
  import { tilesOf, type ActionButton } from './buttons';
  import Panel from './Panel.svelte';

  interface Props {
    box: Box;
    button: ActionButton;
    onchoose: (action: Action) => void;
    oncancel: () => void;
  }

  let { box, button, onchoose, oncancel }: Props = $props();
</script>

<Panel {box} name="choice" title={t('table.which', { action: button.label })} low asks>
  <div class="row">
    {#each button.actions as action, number (number)}
      <button class="choice" data-choice onclick={() => onchoose(action)}>
        {#each tilesOf(action) as tile, place (place)}
          <Tile {tile} width={box.w < 500 ? 30 : 38} lit={action.type === 'chow' && tile === action.tile} />
        {/each}
      </button>
    {/each}
  </div>
  <Button onclick={oncancel}>{t('ui.cancel')}</Button>
</Panel>

<style>
  .choice {
    display: flex;
    padding: 7px 4px 9px;
    border-radius: 10px;
    background: var(--felt);
  }
  .choice:hover {
    background: #1f8160;
  }
</style>
