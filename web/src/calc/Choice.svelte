<!-- A labelled drop-down. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    value: T;
    choices: readonly T[];
    name?: (choice: T) => string;
    onchange: (value: T) => void;
  }

  let { label, value, choices, name = String, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="muted" for={id}>{label}</label>
  <select {id} bind:value={() => value, onchange}>
    {#each choices as choice (choice)}<option value={choice}>{name(choice)}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    align-content: end;
    min-width: 0;
  }
  div select {
    padding-inline: 0.35rem 0;
    width: 100%;
    min-width: 0;
  }
</style>
