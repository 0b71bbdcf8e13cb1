<!-- What a player should know before their one try at a challenge. -->
<script lang="ts">
  import { listed, t } from '../lib/i18n.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Stack from '../lib/ui/Stack.svelte';
  import RulesSummary from '../rules/RulesSummary.svelte';
  import { rulesName } from '../rules/words';
  import { isDaily, type Challenge } from './challenges';
  import { today } from './kept.svelte';

  let { challenge, busy, onbegin }: { challenge: Challenge; busy: boolean; onbegin: () => void } = $props();

  const { rules, seed, rivals } = $derived(challenge);
  const names = $derived(listed(rivals.map(({ name }) => name || t('challenge.friend'))));
</script>

<Stack>
  {#if names}<p class="notice">{t('challenge.waiting', { names })}</p>{/if}
  <p>{t('challenge.about')}</p>
  <p>{t('challenge.once')}</p>
  {#if isDaily(seed) && seed < today()}<p>{t('challenge.late')}</p>{/if}
  <Button kind="primary" size="big" wide icon="play" data-begin disabled={busy} onclick={onbegin}>
    {t('challenge.begin')}
  </Button>
  <p class="muted">{t('challenge.for_fun')}</p>
  <h2>{rulesName(rules)}</h2>
  <div><RulesSummary {rules} dealGoesRound /></div>
</Stack>
