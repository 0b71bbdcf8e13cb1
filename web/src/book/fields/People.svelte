<script lang="ts">
  import type { Snippet } from 'svelte';
  import Name from '../Name.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';

  interface Props {
    label: string;
    names: string[];
    people: number[];
    chosen: (number | null | undefined)[];
    aside?: Snippet;
    onpick: (person: number) => void;
  }

  let { label, names, people, chosen, aside, onpick }: Props = $props();

  // Someone whom an edit has unseated stays in view, so that it is plain what has to be changed.
  const shown = $derived([
    ...people,
    ...[...names.keys()].filter((it) => chosen.includes(it) && !people.includes(it)),
  ]);
</script>

<KeyGroup {label} columns={Math.min(shown.length, 5)} {aside}>
  {#each shown as person (person)}
    <Key on={chosen.includes(person)} aria-label={names[person]} onclick={() => onpick(person)}>
      <Name {names} {person} />
    </Key>
  {/each}
</KeyGroup>
