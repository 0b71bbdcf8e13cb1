<script lang="ts">
  import { request } from '../lib/transport';
  import { t } from '../lib/i18n.svelte';
  import { navigate } from '../lib/router.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Sheet from '../lib/ui/Sheet.svelte';
  import { seatHeaders } from '../room/keys';
  import { codeOf, linkIn, tableLink } from '../room/links';

  const DIGITS = 6;

  let { onclose }: { onclose: () => void } = $props();

  const form = $props.id();

  let typed = $state('');
  let refusal = $state('');

  const link = $derived(linkIn(typed));

  // Asking first leaves a slip of the finger here, where it can be put right.
  async function enter(event: SubmitEvent) {
    event.preventDefault();
    const code = codeOf(link);
    try {
      if (code.length < DIGITS) throw new Error(t('home.code_length', { digits: DIGITS }));
      await request(`/api/tables/${link}/invite`, { headers: seatHeaders(code) });
      navigate(tableLink(link));
    } catch (error) {
      refusal = (error as Error).message;
    }
  }
</script>

<Sheet title={t('home.join')} {onclose}>
  <form id={form} onsubmit={enter}>
    <input
      bind:value={typed}
      aria-label={t('room.code')}
      placeholder="000 000"
      inputmode="numeric"
      enterkeyhint="go"
      autocomplete="off"
      oninput={() => (refusal = '')}
      {@attach (input) => void setTimeout(() => input.focus())}
    />
  </form>
  {#if refusal}<p role="alert">{refusal}</p>
    {#if link.length >= DIGITS}
      <Button size="small" icon="key" href={tableLink(link)}>{t('room.recover.title')}</Button>
    {/if}
  {:else}<p class="muted">{t('home.code_help')}</p>{/if}
  {#snippet footer()}<Button kind="primary" wide type="submit" {form}>{t('home.enter')}</Button>{/snippet}
</Sheet>

<style>
  input {
    width: 100%;
    font-size: 2rem;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-align: center;
  }
  input::placeholder {
    color: var(--line);
  }
  p {
    margin: 0.5rem 0 0;
    text-align: center;
  }
  [role='alert'] {
    color: var(--danger);
  }
</style>
