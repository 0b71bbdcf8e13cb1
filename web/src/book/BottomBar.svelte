<!-- Where the thumb is: a key for each player's win, and whatever else can happen in a hand. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { columnsFor } from './columns';
  import { entryKinds, NO_RULES, type BookEntry, type Setting } from './draft';
  import Name from './Name.svelte';

  interface Props {
    setting: Setting;
    onbegin: (type: BookEntry['type'], person?: number) => void;
    onmore: () => void;
    onend: () => void;
  }

  let { setting, onbegin, onmore, onend }: Props = $props();

  const { names, table, sure } = $derived(setting);
  const AT_HAND = ['declared', 'kong', 'drawn', 'stakes', 'mistake', 'give'];
  const ruled = $derived(setting.form.family !== NO_RULES);
  const question = $derived(ruled ? (sure ? 'book.dock.ask' : 'book.ask.winner') : 'book.dock.ask_gain');
  // In the order of the scoreboard, whatever the chairs, so that a key stays where the thumb expects it.
  const players = $derived([...setting.players].sort((a, b) => a - b));
</script>

<nav class="no-print" aria-label={t('book.dock.label')}>
  <p class="muted">{t(question, { number: table.hand })}</p>
  <div class="winners" style:--columns={columnsFor(players.length)}>
    {#each players as person (person)}
      <Button
        kind="primary"
        size="big"
        disabled={sure && table.bars[person] > 0}
        aria-label={t(ruled ? 'book.dock.wins' : 'book.dock.gains', { name: names[person] })}
        onclick={() => onbegin(ruled ? 'win' : 'give', person)}
      >
        <span><Name {names} {person} /></span>
      </Button>
    {/each}
  </div>
  <div class="others">
    {#each entryKinds(setting.form).filter((type) => AT_HAND.includes(type)) as type (type)}
      <Button onclick={() => onbegin(type)}>{t(`book.dock.${type}`)}</Button>
    {/each}
    {#if !ruled}<Button onclick={onend}>{t('book.end.action')}</Button>{/if}
    <Button onclick={onmore}>{t('book.dock.more')}</Button>
  </div>
</nav>

<style>
  p {
    margin: 0 0 0.25rem;
    text-align: center;
  }
  .winners {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.35rem;
  }
  .winners span {
    flex: 1;
    min-width: 0;
    font-size: 1.1rem;
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin-top: 0.4rem;
  }
  nav :global(.button) {
    flex: 1 1 auto;
    min-width: 0;
    padding-inline: 0.2rem;
  }
  .others :global(.button) {
    font-size: var(--small);
  }
</style>
