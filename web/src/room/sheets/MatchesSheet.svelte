<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import MatchList from '../../match/MatchList.svelte';
  import { useRoom } from '../context';
  import { keysFor } from '../keys';

  let { onclose }: { onclose: () => void } = $props();

  const keys = keysFor(useRoom().connection.code);
</script>

<Sheet title={t('room.menu.matches')} {onclose}><MatchList {keys} /></Sheet>
