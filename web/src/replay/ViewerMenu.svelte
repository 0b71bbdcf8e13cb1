<script lang="ts">
  import KeptFor from '../host/KeptFor.svelte';
  import { t } from '../lib/i18n.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { saveText } from '../lib/ui/export.svelte';
  import Preferences from '../lib/ui/Preferences.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import ShareLink from '../lib/ui/ShareLink.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import Toggle from '../lib/ui/Toggle.svelte';
  import type { OpenedRecord } from './record';

  interface Props {
    opened: OpenedRecord;
    /** Of the seats. */
    names: string[];
    seat: number;
    allUp: boolean;
    /** The address of this moment, if it has one. */
    address: string | null;
    /** The address of the study board with this moment on it. */
    study: string;
    onopen: () => void;
    onclose: () => void;
  }

  let {
    opened,
    names,
    seat = $bindable(),
    allUp = $bindable(),
    address,
    study,
    onopen,
    onclose,
  }: Props = $props();

  /** The file opens again at the seat from which it is being watched. */
  async function save() {
    const record = { ...JSON.parse(await opened.record.text()), seat };
    saveText(`zhaniao-hand-${opened.table!.hand}.json`, JSON.stringify(record), 'application/json');
  }
</script>

<Sheet title={t('replay.menu')} {onclose}>
  <Stack>
    {#if opened.difference}<p role="note">
        {t('replay.unverified')} <span class="muted">{opened.difference}</span>
      </p>{/if}
    <Button kind="primary" icon="edit" href={study}>{t('replay.study')}</Button>
    <h3>{t('replay.seat')}</h3>
    <Segmented
      label={t('replay.seat')}
      options={names.map((label, value) => ({ value, label }))}
      bind:value={seat}
    />
    <Toggle label={t('replay.all_up')} bind:checked={allUp} />
    {#if address && can.share}
      <h3>{t('replay.link')}</h3>
      <ShareLink url={new URL(address, location.href).href} />
    {/if}
    <Stack row>
      {#if opened.table}<Button icon="download" onclick={save}>{t('replay.download')}</Button>{/if}
      <Button icon="upload" onclick={onopen}>{t('replay.other')}</Button>
    </Stack>
    {#if opened.table}<KeptFor />{/if}
    <Preferences />
    <p class="muted for-keyboard">{t('replay.keys')}</p>
  </Stack>
</Sheet>
