<!-- One of "my tables", as a link back to it. -->
<script lang="ts">
  import type { TableSummary } from '../generated/wire';
  import { listed, t } from '../lib/i18n.svelte';
  import ListRow from '../lib/ui/ListRow.svelte';
  import { whenWords } from '../match/when';
  import { tableLink } from '../members/links';
  import { roomTitle } from '../members/names';
  import { rulesName } from '../rules/words';

  let { table, prompt }: { table: TableSummary; prompt?: string } = $props();

  const { code, solo, stage, settings, played, you, members, updated } = $derived(table);
  const total = $derived(members.find(({ id }) => id === you)?.total ?? 0);
  const others = $derived(
    members.filter(({ id, bot, left }) => id !== you && !bot && !left).map(({ name }) => name),
  );

  const progress = $derived.by(() => {
    if (stage === 'waiting' || stage === 'over') return t(`home.stage.${stage}`);
    return t(settings.hands ? 'home.hand_of' : 'home.hand', { number: played + 1, hands: settings.hands });
  });
</script>

<ListRow
  href={tableLink(code)}
  icon={solo ? 'bot' : 'people'}
  title={listed(others) || roomTitle(table)}
  facts={prompt
    ? [progress, t(`terms.preset.${settings.rules.preset}`)]
    : [progress, whenWords(updated), rulesName(settings.rules)]}
  wraps={!!prompt}
  total={played ? total : undefined}
  {prompt}
/>
