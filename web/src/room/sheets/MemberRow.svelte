<!-- One person or bot, with what can be done about them. -->
<script lang="ts">
  import type { Level, MemberState } from '../../generated/wire';
  import { dotted, t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { confirmed } from '../../lib/ui/confirm.svelte';
  import Avatar from '../Avatar.svelte';
  import { useRoom } from '../context';
  import { memberActions, type MemberAction } from '../member-actions';
  import LevelChoice from '../LevelChoice.svelte';
  import { memberName } from '../../members/names';

  let { member, ondone }: { member: MemberState; ondone: () => void } = $props();

  const here = useRoom();
  const { room, connection, voices } = $derived(here);

  const actions = $derived(memberActions(connection, room, member));
  const muted = $derived(voices.muted.includes(member.id));
  const facts = $derived(
    dotted(
      member.chair === null ? t('room.status.watching') : t(`terms.wind.${member.chair}`),
      member.id === connection.you.member && !room.solo && t('room.status.you'),
      member.id === room.host && !room.solo && t('room.host'),
      member.bot && t('room.bot_of', { level: t(`room.level.${member.bot}`) }),
      !member.online && t('room.status.offline'),
      member.autopilot && t('room.status.autopilot'),
      member.outside && t('room.status.outside'),
    ),
  );

  async function perform({ label, message }: MemberAction) {
    const question = { title: label, text: t('room.action.remove_help', { name: member.name }), yes: label };
    if (message.type === 'remove' && !(await confirmed(question))) return;
    if (connection.send(message)) ondone();
  }

  const setLevel = (level: Level | null) => connection.send({ type: 'set_bot', chair: member.chair!, level });
</script>

<div class="member" data-member={member.id}>
  <Avatar {member} />
  <p><bdi>{memberName(member)}</bdi><span class="muted">{facts}</span></p>
  {#if member.bot && connection.hosting}<LevelChoice bind:level={() => member.bot, setLevel} />{/if}
  {#if connection.me && member !== connection.me && !member.bot}
    <Button size="small" icon={muted ? 'muted' : 'sound'} onclick={() => voices.toggleMute(member.id)}>
      {t(muted ? 'room.unmute' : 'room.mute')}
    </Button>
  {/if}
  {#each actions as action (action.label)}
    {const grave = $derived(action.message.type === 'remove')}
    <Button size="small" kind={grave ? 'danger' : 'plain'} onclick={() => perform(action)}>
      {action.label}
    </Button>
  {/each}
</div>

<style>
  .member {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4rem 0.6rem;
    padding-block: 0.5rem;
  }
  p {
    flex: 1 1 5.5rem;
    min-width: 0;
    margin: 0;
    line-height: 1.3;
  }
  bdi {
    display: block;
    overflow: hidden;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
