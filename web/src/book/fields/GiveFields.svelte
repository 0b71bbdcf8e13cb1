<!-- Who gives whom how many points. Either side can be everyone else, less anyone who is tapped again. -->
<script lang="ts">
  import type { GiveEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { MOST_POINTS, type Setting } from '../draft';
  import Name from '../Name.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import NumberBox from './NumberBox.svelte';

  interface Props {
    entry: GiveEntry;
    setting: Setting;
    /** Saves the row, if a tap on the points may do that. */
    onsave?: () => void;
  }

  type Side = 'payers' | 'payees';

  let { entry = $bindable(), setting, onsave }: Props = $props();

  const USUAL_POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20];
  const OTHER = { payers: 'payees', payees: 'payers' } as const;
  const { names, players } = $derived(setting);
  const finish = $derived(entry.payers.length && entry.payees.length ? onsave : undefined);

  const without = (people: number[], gone: number[]) => people.filter((person) => !gone.includes(person));

  function pick(side: Side, person: number) {
    const [own, other] = [entry[side], entry[OTHER[side]]];
    if (own.length > 1) entry[side] = own.includes(person) ? without(own, [person]) : [...own, person];
    else entry[side] = [person];
    // Whoever is replaced on this side joins everyone else.
    const rejoining = other.length > 1 ? own.filter((it) => players.includes(it)) : [];
    entry[OTHER[side]] = without([...other, ...rejoining], [person]).sort((a, b) => a - b);
  }

  function pickEveryone(side: Side) {
    if (entry[OTHER[side]].length > 1) entry[OTHER[side]] = [];
    entry[side] = entry[side].length > 1 ? [] : without(players, entry[OTHER[side]]).sort((a, b) => a - b);
  }

  function pickPoints(points: number) {
    entry.points = points;
    finish?.();
  }
</script>

{#snippet people(side: Side, label: string)}
  <KeyGroup {label} columns={Math.min(names.length + 1, 5)}>
    {#each names as name, person (person)}
      <Key on={entry[side].includes(person)} aria-label={name} onclick={() => pick(side, person)}>
        <Name {names} {person} />
      </Key>
    {/each}
    {#if players.length > 2}
      <Key on={entry[side].length > 1} onclick={() => pickEveryone(side)}>
        <Name names={[t('book.give.everyone')]} person={0} />
      </Key>
    {/if}
  </KeyGroup>
{/snippet}

{@render people('payers', t('book.ask.payer'))}
{@render people('payees', t('book.ask.payee'))}
<KeyGroup label={t(finish ? 'book.give.at_once' : 'book.give.points')} columns={6}>
  {#each USUAL_POINTS as points (points)}
    <Key on={entry.points === points} onclick={() => pickPoints(points)}>{points}</Key>
  {/each}
</KeyGroup>
<KeyGroup>
  <NumberBox
    label={t('book.give.other')}
    value={entry.points || null}
    most={MOST_POINTS}
    onchange={(points) => (entry.points = points ?? 0)}
  />
</KeyGroup>
