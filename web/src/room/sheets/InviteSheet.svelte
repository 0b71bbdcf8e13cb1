<script lang="ts">
  import type { Invite } from '../../generated/wire';
  import Reach from '../../host/Reach.svelte';
  import { request } from '../../lib/transport';
  import { t } from '../../lib/i18n.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import { seatHeaders } from '../keys';
  import { spaced } from '../links';
  import LockNotice from '../LockNotice.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { code } = useRoom().connection;
  const invite = () => request<Invite>(`/api/tables/${code}/invite`, { headers: seatHeaders(code) });

  let invitation = $state.raw(invite());
</script>

<Sheet title={t('room.menu.invite')} {onclose}>
  <LockNotice />
  {#await invitation}
    <p class="muted">{t('ui.loading')}</p>
  {:then { code: digits, url, qr, reachable }}
    <Reach {url} {reachable} onstale={() => (invitation = invite())} />
    <div class="ways">
      <img class={{ useless: !reachable }} src={qr} alt={t('room.invite.qr')} />
      {#if digits}
        <div>
          <span class="muted">{t('room.code')}</span>
          <strong>{spaced(digits)}</strong>
          <span class="muted">{t('room.invite.help')}</span>
        </div>
      {:else}
        <span class="muted">{t('room.invite.link_only')}</span>
      {/if}
    </div>
    <ShareLink {url} />
    <p class="muted">{t('room.invite.safe')}</p>
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
</Sheet>

<style>
  .ways {
    display: flex;
    align-items: center;
    gap: 1rem;
    margin-bottom: 0.75rem;
  }
  img {
    flex: none;
    width: min(168px, 42vw);
    aspect-ratio: 1;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    image-rendering: pixelated;
  }
  .useless {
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
