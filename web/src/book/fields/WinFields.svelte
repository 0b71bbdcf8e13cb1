<!-- A win, from the top down in the order in which it is told. No answer moves the keys above it. -->
<script lang="ts">
  import type { Way, WinEntry } from '../../generated/wire';
  import { t } from '../../lib/i18n.svelte';
  import { birdsToTell, NOBODY, refit, type Setting } from '../draft';
  import Name from '../Name.svelte';
  import KeyGroup from './KeyGroup.svelte';
  import Key from './Key.svelte';
  import OutsideBirds from './OutsideBirds.svelte';
  import People from './People.svelte';
  import SideButton from './SideButton.svelte';
  import TableBirds from './TableBirds.svelte';
  import WinnerHand from './WinnerHand.svelte';

  let { entry = $bindable(), setting }: { entry: WinEntry; setting: Setting } = $props();

  const { form, names, players } = $derived(setting);
  const winners = $derived(entry.winners.map(({ person }) => person));
  // The first way of each kind is the plain one.
  const plain = $derived([false, true].map((given) => form.ways.find((way) => way.given === given)!));
  const givers = $derived(plain[1] ? players.filter((person) => !winners.includes(person)) : []);
  const special = $derived(form.ways.filter((way) => !plain.includes(way)));
  const way = $derived(form.ways.find(({ id }) => id === entry.how));
  let several = $state(entry.winners.length > 1);

  function suits({ given }: Way, giver: number | null | undefined): boolean {
    return given === null || given === (giver != null);
  }

  function setWay(next: Way | undefined) {
    if (next?.last) entry.outsiders = [];
    else if (way?.last) entry.wall_short = false;
    entry.how = next?.id ?? '';
    refit(entry, setting);
  }

  function setGiver(giver: number | null) {
    entry.giver = giver;
    if (!way || !suits(way, giver)) setWay(plain[giver === null ? 0 : 1]);
    else refit(entry, setting);
  }

  function unsay() {
    entry.giver = null;
    setWay(undefined);
  }

  function pickWinner(person: number) {
    if (!several || winners[0] === NOBODY) entry.winners = [{ ...entry.winners[0], person }];
    else if (!winners.includes(person)) entry.winners = [...entry.winners, { person }].slice(-form.winners);
    else if (winners.length > 1) entry.winners = entry.winners.filter((winner) => winner.person !== person);
    if (entry.giver === person || (entry.winners.length > 1 && entry.giver == null)) unsay();
    else refit(entry, setting);
  }

  function toggleSeveral() {
    several = !several;
    entry.winners = entry.winners.slice(0, 1);
    refit(entry, setting);
  }
</script>

{#snippet ways()}
  {#each special.filter((other) => suits(other, entry.giver)) as other (other.id)}
    {const on = $derived(other === way)}
    <Key
      chip
      {on}
      disabled={!entry.how}
      data-way={other.id}
      onclick={() => setWay(on ? plain[entry.giver == null ? 0 : 1] : other)}
    >
      {t(`terms.how.${other.id}`)}
    </Key>
  {/each}
{/snippet}

<div>
  <People
    label={t(several ? 'book.win.winners' : 'book.win.winner')}
    {names}
    people={players}
    chosen={winners}
    onpick={pickWinner}
  >
    {#snippet aside()}
      {#if (form.winners > 1 && plain[1]) || several}
        <SideButton onclick={toggleSeveral}>{t(several ? 'book.win.one' : 'book.win.several')}</SideButton>
      {/if}
    {/snippet}
  </People>

  <KeyGroup label={t('book.win.how')} columns={Math.min(givers.length + 1, 5)}>
    <Key on={!!entry.how && entry.giver == null} disabled={winners.length > 1} onclick={() => setGiver(null)}>
      {t(`terms.how.${plain[0].id}`)}
    </Key>
    {#each givers as person (person)}
      <Key
        on={entry.giver === person}
        aria-label={t('book.win.from', { name: names[person] })}
        onclick={() => setGiver(person)}
      >
        <Name {names} {person} /><small>
          {t(plain[1].id === 'discard' ? 'book.win.gave' : 'book.win.robbed')}
        </small>
      </Key>
    {/each}
  </KeyGroup>
</div>

<div class="second">
  {#if way?.last ? birdsToTell(entry, form) : form.birds}
    <TableBirds bind:entry {setting} last={!!way?.last} />
  {:else if form.birds}
    <p class="muted">{t('calc.ask.last_tile')}</p>
  {/if}

  {#each entry.winners as winner, place (place)}
    <WinnerHand
      bind:winner={entry.winners[place]}
      {setting}
      {way}
      onchange={() => refit(entry, setting)}
      label={winners.length > 1 ? names[winner.person] : undefined}
      ways={place === 0 && winners.length === 1 ? ways : undefined}
    />
  {/each}
  {#if winners.length > 1}
    <KeyGroup label={t('book.win.way')}>{@render ways()}</KeyGroup>
    {#if form.asks_after_several}
      <People
        label={t('book.ask.lot')}
        {names}
        people={winners}
        chosen={[entry.next_dealer]}
        onpick={(person) => (entry.next_dealer = person)}
      />
    {/if}
  {/if}

  {#if form.outside_birds && !way?.last}<OutsideBirds bind:entry {setting} />{/if}
</div>

<style>
  .second {
    grid-area: 1 / 2 / span 2;
  }
</style>
