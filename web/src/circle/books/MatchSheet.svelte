<!-- Who each name of a book is, and which evening it counts for. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { BookMatching, MatchNames } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import FormSheet from '../../lib/ui/FormSheet.svelte';
  import Stack from '../../lib/ui/Stack.svelte';
  import type { OpenCircle } from '../open.svelte';
  import { agrees, periodWords } from '../words';

  interface Props {
    circle: OpenCircle;
    book: BookMatching;
    action: string;
    children?: Snippet;
    onsave: (names: MatchNames) => Promise<unknown>;
    onclose: () => void;
  }

  let { circle, book, action, children, onsave, onclose }: Props = $props();

  const names = $state(untrack(() => ({ people: [...book.people], date: book.date })));
  const given = JSON.stringify(names);
  const allowed = $derived(book.writer);

  async function save() {
    const ahead = names.date > circle.state!.tonight;
    const date = periodWords(names.date);
    if (ahead && !(await agrees('circle.book.ahead', t('circle.book.ahead'), { date }))) return false;
    if (book.lost && !(await agrees('circle.book.overwrite', action))) return false;
    await onsave($state.snapshot(names));
    await circle.refresh();
    onclose();
  }
</script>

<FormSheet
  title={book.title || t('circle.kind.book')}
  {action}
  disabled={!allowed || !names.date}
  unsaved={JSON.stringify(names) !== given}
  onsubmit={save}
  {onclose}
>
  <Stack>
    {@render children?.()}
    {#if !allowed}<p role="alert">{t('circle.error.not_your_book')}</p>{/if}
    <p class="muted">{t('circle.games.hands', { count: book.hands })} · {t('circle.book.match')}</p>
    {#each book.names as name, place (place)}
      <label>
        <span>{name}</span>
        <select bind:value={names.people[place]} aria-label={name} disabled={!allowed}>
          <option value={null}>{t('circle.book.guest')}</option>
          {#each circle.state!.people as person (person.id)}
            <option
              value={person.id}
              disabled={person.id !== names.people[place] && names.people.includes(person.id)}
            >
              {person.name}
            </option>
          {/each}
        </select>
      </label>
    {/each}
    <label>
      <span>{t('circle.book.evening')}</span><input type="date" bind:value={names.date} disabled={!allowed} />
    </label>
  </Stack>
</FormSheet>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    align-items: center;
    gap: 0.5rem;
  }
</style>
