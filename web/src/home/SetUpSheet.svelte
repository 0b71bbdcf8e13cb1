<!-- Rules and length for a new table, with a nickname if it is for friends and a password if the server asks. -->
<script lang="ts">
  import { latest } from '../lib/latest.svelte';
  import { request, type HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import { keepNickname, lastNickname } from '../members/keys';
  import LengthChoice from '../room/LengthChoice.svelte';
  import NicknameField from '../room/NicknameField.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { choices, chooseRules, chosenRules, hasPermit, openTable } from '../setup/choices.svelte';
  import PasswordField from '../setup/PasswordField.svelte';

  let { solo, onclose }: { solo: boolean; onclose: () => void } = $props();

  let name = $state(lastNickname());
  let password = $state('');
  let locked = $state(false);

  const server = latest(() => request('GET /api/server'));

  async function open() {
    await openTable(solo ? { solo, password } : { name, password }).catch((error: HttpError) => {
      locked ||= /password/.test(String(error.body?.key));
      throw error;
    });
    if (!solo) keepNickname(name);
  }
</script>

<FormSheet
  title={t(solo ? 'home.solo' : 'home.friends')}
  action={t(solo ? 'home.play' : 'home.open')}
  onsubmit={open}
  {onclose}
>
  {#if !solo}<NicknameField bind:name />{/if}
  {#if locked || (server.value?.password && !hasPermit())}<PasswordField bind:password />{/if}
  {#snippet below()}
    <RulesPicker value={chosenRules()} onchange={chooseRules} />
    <LengthChoice bind:hands={choices.hands} rules={chosenRules()} />
    {#if !solo}<div class="muted">{t('home.friends_help')}</div>{/if}
  {/snippet}
</FormSheet>
