<script lang="ts">
  import Reach from '../../host/Reach.svelte';
  import { request } from '../../lib/transport';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import Awaiting from '../../lib/ui/Awaiting.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { seatHeaders } from '../../members/keys';
  import { spaced } from '../../members/links';
  import { plannedLength } from '../../members/motions';
  import { nameOf } from '../../members/names';
  import { rulesName, rulesPhrases } from '../../rules/words';
  import LockNotice from '../LockNotice.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { code } = here.connection;
  const invite = latest(() =>
    request('GET /api/tables/{code}/invite', { code }, { headers: seatHeaders(code) }),
  );
  const rules = latest(() => rulesPhrases(here.room.settings.rules));

  function invitation(url: string): string {
    const { room } = here;
    const terms = [...(rules.value ?? [rulesName(room.settings.rules)]), plannedLength(room.settings)];
    const host = nameOf(room, room.host);
    return t('share.invitation.table', { host, rules: terms.join(t('share.invitation.comma')), url });
  }
</script>

<Sheet title={t('room.menu.invite')} {onclose}>
  <LockNotice />
  <Awaiting answer={invite} />
  {#if invite.value}
    {const { code: digits, url, qr, reachable } = $derived(invite.value)}
    <Reach {url} {reachable} onstale={invite.retry} />
    <div class={{ useless: !reachable }}>
      <ShareLink {url} {qr} invitation={invitation(url)}>
        {#if digits}<span class="muted">{t('room.code')}</span><strong>{spaced(digits)}</strong>{/if}
        <span class="muted">{t(digits ? 'room.invite.help' : 'room.invite.link_only')}</span>
      </ShareLink>
    </div>
    <p class="muted">{t(here.room.circle ? 'room.invite.members_only' : 'room.invite.safe')}</p>
  {/if}
</Sheet>

<style>
  .useless :global(img) {
    opacity: 0.3;
  }
  strong {
    display: block;
    color: var(--accent);
    font-size: 32px;
    line-height: 1.3;
  }
  p {
    margin: 0.6rem 0 0;
  }
</style>
