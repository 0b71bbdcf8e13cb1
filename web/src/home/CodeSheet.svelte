<script lang="ts">
  import { request } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import FormSheet from '../lib/ui/FormSheet.svelte';
  import { seatHeaders } from '../members/keys';
  import { codeOf, linkIn, tableLink } from '../members/links';

  const DIGITS = 6;

  let { onclose }: { onclose: () => void } = $props();

  let typed = $state('');

  const link = $derived(linkIn(typed));

  // Asking first leaves a slip of the finger here, where it can be put right.
  async function enter() {
    const code = codeOf(link);
    if (code.length < DIGITS) throw new Error(t('home.code_length', { digits: DIGITS }));
    await request('GET /api/tables/{code}/invite', { code: link }, { headers: seatHeaders(code) });
    navigate(tableLink(link));
  }
</script>

<FormSheet title={t('home.join')} action={t('home.enter')} onsubmit={enter} {onclose}>
  <input
    bind:value={typed}
    aria-label={t('room.code')}
    placeholder="000 000"
    inputmode="numeric"
    enterkeyhint="go"
    autocomplete="off"
    {@attach (input) => void setTimeout(() => input.focus())}
  />
  {#snippet below(refused)}
    {#if refused && link.length >= DIGITS}
      <Button size="small" icon="key" href={tableLink(link)}>{t('room.recover.title')}</Button>
    {:else}
      <div class="muted">{t('home.code_help')}</div>
    {/if}
  {/snippet}
</FormSheet>

<style>
  input {
    width: 100%;
    margin-bottom: 0.5rem;
    font-size: 2rem;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-align: center;
  }
  input::placeholder {
    color: var(--line);
  }
</style>
