<!-- Rules and length for a new table, with a nickname if it is for friends and a password if the server asks. -->
<script lang="ts">
  import type { ServerInfo } from '../generated/wire';
  import { request, type HttpError } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import Field from '../room/Field.svelte';
  import { keepNickname, lastNickname } from '../room/keys';
  import LengthChoice from '../room/LengthChoice.svelte';
  import NicknameField from '../room/NicknameField.svelte';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { choices, chooseRules, chosenRules, hasPermit, openTable } from './choices.svelte';

  let { solo, onclose }: { solo: boolean; onclose: () => void } = $props();

  const form = $props.id();

  let name = $state(lastNickname());
  let password = $state('');
  let locked = $state(false);
  let opening = $state(false);
  let refusal = $state('');

  request<ServerInfo>('/api/server').then(
    (server) => (locked = server.password && !hasPermit()),
    (error: Error) => (refusal = error.message),
  );

  async function open(event: SubmitEvent) {
    event.preventDefault();
    [opening, refusal] = [true, ''];
    try {
      await openTable(solo ? { solo, password } : { name, password });
      if (!solo) keepNickname(name);
    } catch (error) {
      const { status, message } = error as HttpError;
      [opening, refusal, locked] = [false, message, locked || status === 403];
    }
  }
</script>

<Sheet title={t(solo ? 'home.solo' : 'home.friends')} {onclose}>
  <form id={form} onsubmit={open}>
    {#if !solo}<NicknameField bind:name />{/if}
    {#if locked}
      <Field label={t('home.password')} help={t('home.password_help')}>
        <input
          type="password"
          autocomplete="current-password"
          bind:value={password}
          aria-label={t('home.password')}
          required
        />
      </Field>
    {/if}
  </form>
  <RulesPicker value={chosenRules()} onchange={chooseRules} />
  <LengthChoice bind:hands={choices.hands} />
  {#if !solo}<p class="muted">{t('home.friends_help')}</p>{/if}
  {#snippet footer()}
    {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
    <Button kind="primary" wide type="submit" {form} disabled={opening}>
      {t(solo ? 'home.play' : 'home.open')}
    </Button>
  {/snippet}
</Sheet>

<style>
  p {
    margin: 0;
  }
  .refusal {
    flex: 1;
    color: var(--danger);
  }
</style>
