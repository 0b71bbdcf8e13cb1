<!-- Getting one's seat back on another phone or browser: by its code, or by asking the table. -->
<script lang="ts">
  import type { MemberState } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { useRoom } from '../context';
  import Field from '../Field.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection } = here;

  let recovery = $state('');
  let claimed: number | undefined;

  const offline = $derived(here.room.members.filter(({ online, left }) => !online && !left));

  function recover(event: SubmitEvent) {
    event.preventDefault();
    claimed = undefined;
    connection.send({ type: 'recover', recovery });
  }

  // Only a member may ask the table for anything, so a visitor first joins under a name of passage.
  function claim(member: MemberState) {
    claimed = member.id;
    if (connection.me) return ask();
    const number = Math.max(...here.room.members.map(({ id }) => id)) + 1;
    connection.send({ type: 'join', name: t('room.recover.newcomer', { number }) });
  }

  function ask() {
    if (claimed !== undefined)
      connection.send({ type: 'propose', motion: { type: 'take_back', member: claimed } });
    onclose();
  }

  $effect(() =>
    connection.listen((message) => {
      if (message.type === 'welcome' && message.you.member !== null && !connection.me) ask();
    }),
  );
</script>

<Sheet title={t('room.recover.title')} {onclose}>
  {#if !connection.me}
    <Field label={t('room.recover.code')} help={t('room.recover.code_where')}>
      <form onsubmit={recover}>
        <input
          bind:value={recovery}
          aria-label={t('room.recover.code')}
          placeholder="XXXX-XXXX"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          maxlength="40"
          required
        />
        <Button kind="primary" type="submit">{t('room.recover.go')}</Button>
      </form>
    </Field>
  {/if}
  {#if !here.room.solo}
    <h3>{t('room.recover.no_code')}</h3>
    <p class="muted">{t(offline.length ? 'room.recover.ask_help' : 'room.recover.nobody_offline')}</p>
    <div>
      {#each offline as member (member.id)}
        <Button onclick={() => claim(member)}>{t('room.recover.i_am', { name: member.name })}</Button>
      {/each}
    </div>
  {/if}
</Sheet>

<style>
  form,
  div {
    display: flex;
    gap: 0.5rem;
  }
  div {
    flex-wrap: wrap;
  }
  input {
    flex: 1;
    min-width: 0;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  h3 {
    margin: 1rem 0 0;
    font-size: 1rem;
  }
  p {
    margin: 0.25rem 0 0.6rem;
  }
</style>
