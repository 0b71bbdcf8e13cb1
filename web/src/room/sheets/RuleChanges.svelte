<!-- What a proposal would change, line by line. -->
<script lang="ts">
  import type { RulesAndLength } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import Awaiting from '../../lib/ui/Awaiting.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { checkRules } from '../../rules/catalogue';
  import { sameValue } from '../../rules/ruleset';
  import RulesSummary from '../../rules/RulesSummary.svelte';
  import { phrase } from '../../rules/words';
  import { plannedLength } from '../../members/motions';

  interface Props {
    now: RulesAndLength;
    next: RulesAndLength;
    /** Whether every change is on the screen. */
    shown?: boolean;
  }

  let { now, next, shown = $bindable() }: Props = $props();

  const both = latest(() => Promise.all([checkRules(now.rules), checkRules(next.rules)]));

  $effect(() => void (shown = !!both.value));

  const changes = $derived.by(() => {
    const length = [plannedLength(now), plannedLength(next)];
    if (!both.value) return [length];
    const [old, fresh] = both.value;
    if (old.family !== fresh.family)
      return [length, [old, fresh].map(({ family }) => t(`terms.family.${family}`))];
    const keys = Object.keys(fresh.values).filter((key) => !sameValue(old.values[key], fresh.values[key]));
    return [
      length,
      ...keys.map((key) => [old, fresh].map(({ values }) => phrase(fresh.family, key, values[key]))),
    ];
  });
</script>

<ul class="card">
  {#each changes.filter(([old, fresh]) => old !== fresh) as [old, fresh], place (place)}
    <li><del>{old}</del> <Icon name="next" /> <ins>{fresh}</ins></li>
  {/each}
</ul>
<Awaiting answer={both} />
<details>
  <summary>{t('room.vote.in_full')}</summary>
  <RulesSummary rules={next.rules} />
</details>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0.6rem 0;
    padding-block: 0.6rem;
  }
  del {
    color: var(--muted);
  }
  ins {
    font-weight: 600;
    text-decoration: none;
  }
  summary {
    padding-block: 0.4rem;
    color: var(--accent);
  }
</style>
