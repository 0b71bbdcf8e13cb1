<!-- What a proposal would change, line by line. -->
<script lang="ts">
  import type { ChangeRules, Settings } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { latest } from '../../lib/latest.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { checkRules } from '../../rules/catalogue';
  import LookupError from '../../rules/LookupError.svelte';
  import { sameValue } from '../../rules/ruleset';
  import RulesSummary from '../../rules/RulesSummary.svelte';
  import { phrase } from '../../rules/words';
  import { lengthWords } from '../motions';

  let { now, motion }: { now: Settings; motion: ChangeRules } = $props();

  const both = latest(() => Promise.all([checkRules(now.rules), checkRules(motion.rules)]));

  const changes = $derived.by(() => {
    const length = [lengthWords(now.hands), lengthWords(motion.hands)];
    if (!both.value) return [length];
    const [old, next] = both.value;
    if (old.family !== next.family)
      return [length, [old, next].map(({ family }) => t(`terms.family.${family}`))];
    const keys = Object.keys(next.values).filter((key) => !sameValue(old.values[key], next.values[key]));
    return [
      length,
      ...keys.map((key) => [old, next].map(({ values }) => phrase(next.family, key, values[key]))),
    ];
  });
</script>

<ul class="card">
  {#each changes.filter(([old, next]) => old !== next) as [old, next], place (place)}
    <li><del>{old}</del> <Icon name="next" /> <ins>{next}</ins></li>
  {/each}
</ul>
<LookupError lookup={both} />
<details>
  <summary>{t('room.vote.in_full')}</summary>
  <RulesSummary rules={motion.rules} />
</details>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0.6rem 0;
    padding-block: 0.6rem;
    list-style: none;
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
    cursor: pointer;
  }
</style>
