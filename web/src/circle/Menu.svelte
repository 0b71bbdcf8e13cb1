<!-- What can be done with a circle as a whole. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CircleSettings } from '../generated/wire';
  import KeptFor from '../host/KeptFor.svelte';
  import LinkSheet from '../host/LinkSheet.svelte';
  import { t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import { request } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { rulesName } from '../rules/words';
  import { exportCircle, PATIENCE_MS } from './file';
  import type { OpenCircle } from './open.svelte';
  import PersonalLink from './people/PersonalLink.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import { agrees } from './words';

  type Shown = 'menu' | 'invite' | 'code' | 'rules' | 'settings';

  let { circle, first, onclose }: { circle: OpenCircle; first: Shown; onclose: () => void } = $props();

  const { settings } = untrack(() => circle.state!);
  let shown = $state(untrack(() => first));
  let exporting = $state(false);

  async function configure(settings: CircleSettings) {
    await circle.send({ type: 'configure_circle', settings });
    await circle.refresh();
    onclose();
  }

  async function changeLink() {
    if (!(await agrees('circle.menu.link', t('circle.menu.link')))) return;
    if (await circle.change({ type: 'change_link' })) shown = 'invite';
  }

  async function save() {
    exporting = true;
    await circle.attempt(() => exportCircle(circle.state!));
    exporting = false;
  }

  async function remove() {
    if (!(await agrees('circle.menu.delete', t('circle.menu.delete'), { name: settings.name }))) return;
    await circle.attempt(async () => {
      await request('DELETE /api/circles/{circle}', { circle: circle.id }, { timeoutMs: PATIENCE_MS });
      navigate('#/circles');
    });
  }
</script>

{#if shown === 'invite'}
  <LinkSheet
    title={t('circle.invite.title')}
    help={t('circle.invite.help')}
    ask={() => request('GET /api/circles/{circle}/invite', { circle: circle.id })}
    invitation={(url) =>
      t('share.invitation.circle', {
        host: circle.me!.name,
        name: settings.name,
        rules: rulesName(settings.rules),
        url,
      })}
    {onclose}
  />
{:else if shown === 'code'}
  <PersonalLink {circle} person={circle.me!} {onclose} />
{:else if shown === 'rules'}
  <Sheet title={t('circle.menu.rules')} {onclose}><RulesSummary rules={settings.rules} /></Sheet>
{:else if shown === 'settings'}
  <SettingsSheet
    title={t('circle.menu.settings')}
    action={t('circle.save')}
    start={settings}
    onsave={configure}
    {onclose}
  />
{:else}
  <Sheet title={settings.name} {onclose}>
    <Stack>
      <Button icon="share" onclick={() => (shown = 'invite')}>{t('circle.invite.title')}</Button>
      <Button icon="key" onclick={() => (shown = 'code')}>{t('circle.code.title')}</Button>
      <Button icon="book" onclick={() => (shown = 'rules')}>{t('circle.menu.rules')}</Button>
      {#if circle.keeper}
        <Button icon="edit" onclick={() => (shown = 'settings')}>{t('circle.menu.settings')}</Button>
        <Button icon="swap" onclick={changeLink}>{t('circle.menu.link')}</Button>
        <Button icon="download" disabled={exporting} onclick={save}>
          {t(exporting ? 'circle.menu.exporting' : 'circle.menu.export')}
        </Button>
        <KeptFor />
        <Button kind="danger" icon="trash" disabled={circle.busy} onclick={remove}>
          {t('circle.menu.delete')}
        </Button>
      {/if}
    </Stack>
  </Sheet>
{/if}
