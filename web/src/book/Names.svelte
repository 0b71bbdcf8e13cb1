<!-- The people of a book, and its title. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { listed, t } from '../lib/i18n.svelte';
  import { pastedNames } from '../lib/name-lists';
  import Button from '../lib/ui/Button.svelte';
  import { isEnter } from '../lib/ui/keyboard';
  import { toast } from '../lib/ui/toasts.svelte';
  import { MOST_PEOPLE } from './draft';

  interface Props {
    names: string[];
    title: string;
    /** What stands for a name that is left empty. */
    placeholder?: (place: number) => string;
    /** How many of the first names cannot be taken away. */
    fixed: number;
    /** How many of the first names have points, so that no pasted list may replace them. */
    kept?: number;
  }

  let { names = $bindable(), title = $bindable(), placeholder, fixed, kept = 0 }: Props = $props();

  const LONGEST_NAME = 24;
  const fields: HTMLInputElement[] = $state([]);

  async function add() {
    names = [...names, ''];
    await tick();
    fields[names.length - 1].focus();
  }

  function paste(list: string[], place: number) {
    const pasted = list.map((name) => [...name].slice(0, LONGEST_NAME).join(''));
    if (pasted.length === 1) return void (names[place] = pasted[0]);
    const before = names.slice(0, Math.max(place, kept)).filter((name, at) => at < kept || name.trim());
    const all = [...before, ...pasted.filter((name) => !before.includes(name))];
    names = all.slice(0, MOST_PEOPLE);
    const over = all.slice(MOST_PEOPLE);
    if (over.length) toast(t('book.new.too_many', { most: MOST_PEOPLE, names: listed(over) }), 'error');
  }

  function next(event: KeyboardEvent, place: number) {
    if (!isEnter(event)) return;
    event.preventDefault();
    if (place + 1 < names.length) fields[place + 1].focus();
    else fields[place].blur();
  }
</script>

<div class="names">
  {#each names.keys() as place (place)}
    <span>
      <input
        bind:this={fields[place]}
        bind:value={names[place]}
        aria-label={t('book.new.name', { number: place + 1 })}
        placeholder={placeholder?.(place)}
        maxlength={LONGEST_NAME}
        {...pastedNames((list) => paste(list, place))}
        autocomplete="off"
        enterkeyhint="next"
        onkeydown={(event) => next(event, place)}
      />
      {#if place >= fixed}
        <Button
          kind="quiet"
          size="small"
          icon="close"
          aria-label={t('book.new.remove', { number: place + 1 })}
          onclick={() => (names = names.filter((_, other) => other !== place))}
        />
      {/if}
    </span>
  {/each}
  {#if names.length < MOST_PEOPLE}<Button icon="plus" onclick={add}>{t('book.new.add')}</Button>{/if}
</div>
<label>
  <span class="muted">{t('book.new.name_book')}</span><input
    bind:value={title}
    maxlength="60"
    autocomplete="off"
  />
</label>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .names span {
    display: flex;
    align-items: center;
  }
  input {
    width: 100%;
    min-width: 0;
  }
  label {
    display: block;
    margin-block: 0.6rem;
  }
</style>
