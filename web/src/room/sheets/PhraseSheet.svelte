<script lang="ts">
  import type { Phrase } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';

  const PHRASES: Phrase[] = ['hello', 'wait', 'nice', 'lucky', 'thanks', 'sorry', 'again', 'bye'];

  let { onclose }: { onclose: () => void } = $props();

  const { connection } = useRoom();
  const say = (phrase: Phrase) => connection.send({ type: 'say', phrase }) && onclose();
</script>

<Sheet title={t('room.say')} {onclose}>
  <Button kind="primary" icon="bell" wide onclick={() => say('hurry')}>{t('room.nudge')}</Button>
  <div>
    {#each PHRASES as phrase (phrase)}<Button onclick={() => say(phrase)}>
        {t(`room.phrase.${phrase}`)}
      </Button>{/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    margin-top: 0.4rem;
  }
</style>
