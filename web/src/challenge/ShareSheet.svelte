<!-- One's finished attempt as a link and as a picture, neither of which shows a tile or a single hand's points. -->
<script lang="ts">
  import { encode } from 'uqr';
  import ResultImage from '../charts/ResultImage.svelte';
  import type { AttemptComparison, AttemptState } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { latest } from '../lib/latest.svelte';
  import { sum } from '../lib/numbers';
  import { can, request } from '../lib/transport';
  import Awaiting from '../lib/ui/Awaiting.svelte';
  import Button from '../lib/ui/Button.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { keepNickname, lastNickname } from '../members/keys';
  import TextField from '../setup/TextField.svelte';
  import { amend } from './kept.svelte';
  import { challengeName } from './words';

  interface Props {
    id: string;
    own: AttemptState;
    compared: AttemptComparison[];
    subtitle: string;
    onclose: () => void;
  }

  let { id, own, compared, subtitle, onclose }: Props = $props();

  const LONGEST_NAME = 20;

  let name = $state(lastNickname());
  let picturing = $state(false);

  const link = latest(async () => {
    const { code } = await request('POST /api/challenges/step', { body: { code: own.code, name } });
    if (can.share) return { ...(await request('POST /api/challenges/link', { body: code })), code };
    return { code, url: `${location.origin}${location.pathname}#/deal/${code}`, reachable: true };
  });

  // Only a link that was taken from here can come back, and a name that is half typed makes none.
  function noteAsSent() {
    const code = link.value?.code;
    if (code) amend(id, ({ sent }) => ({ sent: [...sent.filter((one) => one !== code), code] }));
    if (!lastNickname()) keepNickname(name.trim());
  }
</script>

<Sheet title={t('challenge.share')} {onclose}>
  <Stack>
    <TextField
      label={t('challenge.name')}
      bind:value={name}
      maxlength={LONGEST_NAME}
      autocomplete="nickname"
      required={false}
    />
    <Awaiting answer={link} />
    {#if link.value}
      <Stack inert={link.pending} data-link onfocusin={noteAsSent} onclickcapture={noteAsSent}>
        <ShareLink url={link.value.url} />
        <Button icon="share" data-picture onclick={() => (picturing = true)}>{t('charts.image')}</Button>
      </Stack>
      {#if !link.value.reachable}<p class="notice">{t('challenge.local_link')}</p>{/if}
    {/if}
    <p class="muted">{t('challenge.link_help')}</p>
  </Stack>
</Sheet>

{#if picturing && link.value}
  <ResultImage
    title={challengeName(own.seed)}
    {subtitle}
    series={[{ name: name.trim() || t('terms.relative.0'), points: own.points }, ...compared].map((one) => ({
      name: one.name,
      totals: [sum(one.points)],
    }))}
    charted={false}
    scan={{ squares: encode(link.value.url, { ecc: 'M', border: 2 }).data, caption: t('challenge.scan') }}
    onclose={() => (picturing = false)}
  />
{/if}
