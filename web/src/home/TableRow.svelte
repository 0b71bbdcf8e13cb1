<!-- One of "my tables", as a link back to it. -->
<script lang="ts">
  import type { TableSummary } from '../generated/wire';
  import { language, signed, t } from '../lib/i18n.svelte';
  import Icon from '../lib/ui/Icon.svelte';
  import { spaced, tableLink } from '../room/links';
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

  const when = $derived.by(() => {
    const date = new Date(updated * 1000);
    const today = date.toDateString() === new Date().toDateString();
    return date.toLocaleString(
      language(),
      today ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
    );
  });
</script>

<a href={tableLink(code)}>
  <Icon name={solo ? 'bot' : 'people'} />
  <span class="words">
    <b>
      {solo ? t('room.solo') : others.join(t('house.list_comma')) || t('room.title', { code: spaced(code) })}
    </b>
    <span class="muted">{[progress, when, rulesName(settings.rules)].join(' · ')}</span>
  </span>
  {#if played}<b class={{ gain: total > 0, loss: total < 0 }}>{signed(total)}</b>{/if}
  <span class="way">{prompt}<Icon name="next" /></span>
</a>

<style>
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 3.25rem;
    padding: 0.25rem 0.4rem 0.25rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  .way {
    flex: none;
    color: var(--accent);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .words > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
