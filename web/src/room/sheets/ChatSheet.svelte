<script lang="ts">
  import type { Phrase } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Sheet from '../../lib/ui/Sheet.svelte';
  import { wordsOf } from '../chat.svelte';
  import { useRoom } from '../context';
  import { nameOf } from '../../members/names';

  const PHRASES: Phrase[] = ['hello', 'wait', 'nice', 'lucky', 'thanks', 'sorry', 'again', 'bye'];

  let { onclose }: { onclose: () => void } = $props();

  const here = useRoom();
  const { connection, chat } = here;
  const say = (phrase: Phrase) => connection.send({ type: 'say', phrase }) && onclose();

  /** The count of refusals when the draft was sent: a second tap waits for the answer to the first. */
  let sentAt = $state<number>();
  const sending = $derived(sentAt === connection.refusals);

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    sentAt = connection.refusals;
    connection.send({ type: 'chat', text: chat.draft });
  }

  // No answer comes over a line that has died.
  $effect(() => {
    if (!connection.online) sentAt = undefined;
  });

  // The draft stays until it has been heard, so that a refusal loses nothing.
  connection.listen((message) => {
    if (sending && message.type === 'chatted' && message.member === connection.you.member) onclose();
  });
</script>

<Sheet title={t('room.say')} {onclose}>
  {#if chat.lines.length}
    <div class="history">
      <ol data-chat>
        {#each chat.lines as line (line)}
          <li><bdi class="muted">{nameOf(here.room, line.member)}</bdi> <bdi>{wordsOf(line)}</bdi></li>
        {/each}
      </ol>
    </div>
  {/if}
  <form onsubmit={send}>
    <input
      bind:value={chat.draft}
      enterkeyhint="send"
      autocomplete="off"
      aria-label={t('room.chat.type')}
      placeholder={t('room.chat.type')}
    />
    <Button kind="primary" type="submit" disabled={!chat.draft.trim() || sending}>
      {t('room.chat.send')}
    </Button>
  </form>
  <Button icon="bell" wide onclick={() => say('hurry')}>{t('room.nudge')}</Button>
  <div class="phrases">
    {#each PHRASES as phrase (phrase)}
      <Button onclick={() => say(phrase)}>{t(`room.phrase.${phrase}`)}</Button>
    {/each}
  </div>
</Sheet>

<style>
  /* A reversed column stays scrolled to its end by itself. */
  .history {
    display: flex;
    flex-direction: column-reverse;
    max-height: min(9rem, 22vh);
    margin-bottom: 0.5rem;
    overflow-y: auto;
  }
  ol {
    overflow-wrap: anywhere;
  }
  form {
    display: flex;
    gap: 0.4rem;
    margin-bottom: 0.6rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .phrases {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.4rem;
    margin-top: 0.4rem;
  }
  .phrases > :global(*) {
    padding-inline: 0.4em;
  }
</style>
