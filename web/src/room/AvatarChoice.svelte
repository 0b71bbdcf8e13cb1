<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { ANIMALS, keepAvatar, pictureNamed } from '../members/avatars';

  let { value, onchange }: { value: number | null; onchange?: (avatar: number) => void } = $props();

  const name = $props.id();

  function choose(avatar: number) {
    keepAvatar(avatar);
    onchange?.(avatar);
  }
</script>

<div role="radiogroup" aria-label={t('room.avatar.title')}>
  {#each ANIMALS as animal, avatar (animal)}
    <input
      type="radio"
      {name}
      checked={avatar === value}
      aria-label={t(`room.avatar.${animal}`)}
      style:background-image="url({pictureNamed(animal)})"
      onchange={() => choose(avatar)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 56px));
    justify-content: space-between;
    gap: 8px 5px;
    margin-block: 0.75rem;
  }
  input {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    margin: 0;
    border-radius: 50%;
    appearance: none;
    background-size: cover;
    cursor: pointer;
  }
  input:checked {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 5px var(--accent);
  }
</style>
