<script lang="ts">
  import type { PickAnswer } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import Tiles from '../../lib/tiles/Tiles.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Desk from '../Desk.svelte';
  import type { Frame } from '../frame';
  import { spokenPhrase } from '../words';
  import Called from './Called.svelte';

  let { exercise, frame, family }: { exercise: PickAnswer; frame: Frame; family: string } = $props();

  const { shown, options, answer, heard } = $derived(exercise);
  let tried = $state<string[]>([]);
  const done = $derived(tried.includes(answer));
</script>

<Desk {frame} right={done || null} note={tried.length ? t('learn.try_again') : ''}>
  {#if heard}<Called spoken={spokenPhrase(family, heard)} />{/if}
  {#if shown.length}<div class="shown"><Tiles tiles={shown} width={46} /></div>{/if}
  <div class="options">
    {#each options as option (option)}
      {const won = $derived(done && option === answer)}
      <Button
        kind={won ? 'primary' : 'plain'}
        icon={won ? 'check' : undefined}
        disabled={!won && (done || tried.includes(option))}
        data-option={option}
        onclick={() => tried.push(option)}
      >
        {t(`${frame.words}.option.${option}`)}
      </Button>
    {/each}
  </div>
</Desk>

<style>
  .shown {
    justify-self: center;
  }
  .options {
    display: grid;
    gap: 0.5rem;
  }
</style>
