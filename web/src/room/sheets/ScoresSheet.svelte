<!-- The match's scores. They stay as they are, for as long as they are being read, when others start a rematch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomState } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import MatchResult from '../../match/MatchResult.svelte';
  import { scoresAt } from '../../match/standings';
  import { circleLink } from '../../members/links';
  import { useRoom } from '../context';
  import { sameTerms } from '../../members/motions';

  let { of, onclose }: { of?: RoomState; onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;

  let shown = $state.raw(untrack(() => of ?? here.room));
  $effect(() => {
    if (here.room.match === shown.match) shown = here.room;
  });

  const movedOn = $derived(here.room.match !== shown.match);
  const otherTerms = $derived(movedOn && !sameTerms(shown.settings, here.room.settings));

  const rematch = () => connection.send({ type: 'rematch' }) && onclose();
  const comeBack = () => connection.send({ type: 'join', name: '' }) && onclose();
</script>

<Sheet title={t(shown.stage === 'over' ? 'room.result.final' : 'room.menu.scores')} {onclose} wide>
  <MatchResult match={scoresAt(shown)} me={connection.you.member} />
  {#snippet footer()}
    {#if shown.stage !== 'over'}
      <Button kind="primary" onclick={onclose}>{t('ui.ok')}</Button>
    {:else if otherTerms}
      <Button kind="primary" onclick={onclose}>{t('room.result.other_rules')}</Button>
    {:else}
      {#if shown.circle}
        <Button href={circleLink(shown.circle.id)}>{t('room.to_circle')}</Button>
      {:else}<Button href="#/">{t('ui.home')}</Button>{/if}
      {#if movedOn}<Button onclick={onclose}>{t('room.result.look_first')}</Button>{/if}
      {#if connection.seated}<Button kind="primary" onclick={rematch}>{t('room.rematch')}</Button>
      {:else if connection.you.former && !movedOn}
        <Button kind="primary" onclick={comeBack}>
          {t('room.come_back', { name: connection.you.former })}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Sheet>
