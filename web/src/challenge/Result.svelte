<!-- A finished challenge: everyone's points hand by hand, where each parted from oneself, and the way to share it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { AttemptState } from '../generated/wire';
  import { dotted, signed, t } from '../lib/i18n.svelte';
  import { sum } from '../lib/numbers';
  import Button from '../lib/ui/Button.svelte';
  import Fault from '../lib/ui/Fault.svelte';
  import Points from '../lib/ui/Points.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import { rulesName } from '../rules/words';
  import type { Challenge } from './challenges';
  import { streak, today } from './kept.svelte';
  import { Others, type Other } from './others.svelte';
  import Partings from './Partings.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import { streakWords } from './words';

  let { id, challenge, own }: { id: string; challenge: Challenge; own: AttemptState } = $props();

  const others = untrack(() => new Others(id, own));
  let sharing = $state(false);

  onMount(() => {
    void others.workOut();
    return () => others.stop();
  });

  const nameOf = ({ name }: Other) => (name === null ? t('challenge.par') : name || t('challenge.friend'));
  const compared = $derived(
    others.all.flatMap((one) => (one.result ? { ...one.result, name: nameOf(one) } : [])),
  );
  const rows = $derived(
    [{ name: t('terms.relative.0'), points: own.points }, ...compared].sort(
      (first, second) => sum(second.points) - sum(first.points),
    ),
  );
  const subtitle = $derived(
    dotted(rulesName(own.rules), challenge.seed === today() && streakWords(streak())),
  );
</script>

<Stack>
  <p>{subtitle}</p>
  <ol class="card divided" data-standings>
    {#each rows as { name, points }, place (place)}
      <li>
        <span><b>{name}</b><span class="muted">{points.map(signed).join(' / ')}</span></span>
        <Points points={sum(points)} />
      </li>
    {/each}
  </ol>
  {#if others.expertAt}<p class="muted">{t('challenge.par_playing', { number: others.expertAt })}</p>{/if}
  {#each others.all.filter(({ error }) => error) as one, place (place)}
    <div class="notice"><b>{nameOf(one)}</b><Fault error={one.error} retry={() => others.workOut()} /></div>
  {/each}
  <Button kind="primary" wide icon="share" data-share onclick={() => (sharing = true)}>
    {t('challenge.share')}
  </Button>
  {#each compared as other, place (place)}<Partings {own} {other} open={!place} />{/each}
  <p class="muted">{t('challenge.for_fun')}</p>
</Stack>

{#if sharing}<ShareSheet {id} {own} {compared} {subtitle} onclose={() => (sharing = false)} />{/if}

<style>
  ol {
    padding-block: 0.3rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    padding-block: 0.4rem;
  }
  li > span {
    display: grid;
  }
  li > :global(b) {
    flex: none;
    font-size: 1.5rem;
  }
</style>
