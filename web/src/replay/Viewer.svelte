<!-- A finished hand on the table, at any moment and from any seat. It lasts for one record. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Asked from '../coach/Asked.svelte';
  import Choices from '../coach/Choices.svelte';
  import type { Moment } from '../generated/wire';
  import { t } from '../lib/i18n.svelte';
  import { goBack, rewriteSoon } from '../lib/router.svelte';
  import { can } from '../lib/transport';
  import Button from '../lib/ui/Button.svelte';
  import { toast } from '../lib/ui/toasts.svelte';
  import Avatar from '../room/Avatar.svelte';
  import { fit } from '../lib/ui/fit';
  import { linkTermsTo } from '../score/links';
  import { addressOf as studyAddress, studyOf } from '../study/study';
  import Board from '../table/board/Board.svelte';
  import type { Box } from '../table/board/geometry';
  import Place from '../table/board/Place.svelte';
  import { docked } from '../table/docked';
  import Log from '../table/Log.svelte';
  import { fold, pointsOf } from '../table/position';
  import ResultSheet from '../table/ResultSheet.svelte';
  import SidePanel from '../table/SidePanel.svelte';
  import Standings from '../table/Standings.svelte';
  import { addressOf, sightOf, wayBack } from './address';
  import Caption from './Caption.svelte';
  import { Cursor } from './cursor.svelte';
  import { adviceAt, memberAt, namesOf, stopsOf, toldTo, type OpenedRecord } from './record';
  import Retry from './Retry.svelte';
  import { Reviewing } from './reviewing.svelte';
  import ReviewSheet from './ReviewSheet.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import ViewerMenu from './ViewerMenu.svelte';

  let props: { opened: OpenedRecord; query: URLSearchParams; onopen: () => void } = $props();

  const { opened, query } = untrack(() => props);
  const { facts, table } = opened;
  const { family } = facts;
  linkTermsTo(() => opened.rules);
  const back = wayBack(opened, query);
  const coached = can.coach && !opened.difference;
  const start = sightOf(opened, query);
  const cursor = new Cursor(stopsOf(opened.events));
  cursor.go(cursor.stepAt(start.at));
  onDestroy(() => cursor.pause());

  let seat = $state(start.seat);
  let allUp = $state(start.allUp);
  let menuOpen = $state(false);
  let asked = $state.raw<Moment>();
  const reviewing = new Reviewing(opened, () => seat, query);
  const { mistake } = $derived(reviewing);

  const happened = $derived(mistake?.event ?? cursor.events);
  const open = $derived(allUp && !mistake);
  const told = $derived(open ? opened.events.slice(0, happened) : toldTo(opened, seat, happened));
  const position = $derived(fold(facts, told));
  const faceUp = $derived(open ? [...position.players.keys()] : [seat]);
  const people = $derived(
    namesOf(opened).map((name, place) => ({
      name,
      total: (table?.company.totals[place] ?? 0) + pointsOf(position.settlements, place),
    })),
  );
  const nameOf = (place: number) => people[place].name;
  const heading = $derived(table ? t('replay.hand', { ...table.company.result }) : t('replay.title'));
  const moments = $derived(opened.moments.filter((moment) => moment.seat === seat));
  const moment = $derived(moments.filter(({ event }) => cursor.stepAt(event) === cursor.step).pop());
  const advised = $derived(asked === moment && !mistake ? moment : undefined);
  const address = $derived(addressOf(opened, { seat, at: cursor.events, allUp }));
  /** Opens each time that the end is reached, until it is closed. */
  let settling = $derived(!!position.ended);

  $effect(() => (address && !reviewing.listed && reviewing.move === null ? rewriteSoon(address) : undefined));
  if (opened.difference) untrack(() => toast(t('replay.unverified')));

  function review() {
    cursor.pause();
    reviewing.list();
    settling = false;
  }

  function ask() {
    cursor.pause();
    asked = advised ? undefined : moment;
  }

  function watch() {
    if (mistake) cursor.go(cursor.stepAt(mistake.event));
    reviewing.close();
  }

  /** Any narrower, the strip has room for its buttons alone. The middle of the table still says who played. */
  const TIGHT = 260;
  let stripWidth = $state(TIGHT);
</script>

<svelte:head><title>{t('replay.title')} · {t('ui.name')}</title></svelte:head>

{#snippet log()}<Log events={told} {family} name={nameOf} />{/snippet}
{#snippet portrait(place: number)}
  {const member = $derived(memberAt(opened, place))}
  {#if member}<Avatar {member} />{/if}
{/snippet}
{#snippet adviceOn({ move, action }: Moment, box?: Box)}
  <Asked ask={() => adviceAt(opened, move)} {box} onclose={ask}>
    {#snippet children(advice)}<Choices {advice} played={action} />{/snippet}
  </Asked>
{/snippet}
{#snippet reviewButton()}
  {#if coached}
    <Button kind="primary" icon="chart" wide onclick={review}>{t('coach.review.title')}</Button>
  {/if}
{/snippet}

<main class="screen">
  {#if mistake}
    {#key mistake.move}
      <Retry
        {opened}
        {position}
        {people}
        viewer={seat}
        {mistake}
        {portrait}
        onnext={reviewing.onnext}
        onleave={watch}
      />
    {/key}
  {:else}
    <Board
      {position}
      {facts}
      viewer={seat}
      {faceUp}
      {people}
      heading={docked.current ? '' : heading}
      tempo={0.7}
      {portrait}
    >
      {#snippet menu()}
        <Button
          icon="back"
          aria-label={t('ui.back')}
          onclick={() => (back ? goBack(back) : props.onopen())}
        />
      {/snippet}
      {#snippet tools()}
        <Button
          kind={allUp ? 'primary' : 'quiet'}
          icon="eye"
          aria-label={t('replay.all_up')}
          aria-pressed={allUp}
          onclick={() => (allUp = !allUp)}
        />
        <Button
          kind="quiet"
          icon="menu"
          aria-label={t('replay.menu')}
          onclick={() => (cursor.pause(), (menuOpen = true))}
        />
      {/snippet}
      {#snippet hint()}
        <div class={['strip', { tight: stripWidth < TIGHT }]} bind:clientWidth={stripWidth} {@attach fit}>
          {#if position.ended}
            <button onclick={() => (settling = true)}>{t('table.result.show')}</button>
          {:else}
            <Caption events={told} {family} name={nameOf} />
          {/if}
          {#if coached && moment && !cursor.playing}<button aria-expanded={!!advised} onclick={ask}>
              {t('coach.ask')}
            </button>{/if}
          {#if coached && !docked.current}<button onclick={review}>
              {t('coach.review.title')}
            </button>{/if}
        </div>
      {/snippet}
      {#snippet controls()}<PlaybackControls
          {cursor}
          choices={moments.map(({ event }) => cursor.stepAt(event))}
        />{/snippet}
      {#snippet children({ plan, sides })}
        {#each sides as side, place (place)}
          <Place box={plan.seats[side].plate}>
            <button
              class="plate"
              aria-label={t('replay.watch', { name: nameOf(place) })}
              onclick={() => (seat = place)}
            ></button>
          </Place>
        {/each}
        {#if advised && !docked.current}{@render adviceOn(advised, plan.clear)}{/if}
      {/snippet}
    </Board>
  {/if}
  {#if docked.current}
    <SidePanel rules={t(`terms.family.${family}`)} {heading} {log}>
      <Standings {people} settlements={position.settlements} viewer={seat} />
      {@render reviewButton()}
      {#if advised}<div class="advice" data-coach>{@render adviceOn(advised)}</div>{/if}
    </SidePanel>
  {/if}
</main>

{#if reviewing.showsList}
  <ReviewSheet
    answer={reviewing.answer}
    name={nameOf(seat)}
    onretry={(one) => reviewing.retry(one)}
    onclose={watch}
  />
{:else if menuOpen}
  <ViewerMenu
    {opened}
    names={namesOf(opened).slice(0, facts.players)}
    bind:seat
    bind:allUp
    {address}
    study={studyAddress(
      studyOf(fold(facts, toldTo(opened, seat, happened)), seat, opened.rules, facts.reserve),
    )}
    onopen={props.onopen}
    onclose={() => (menuOpen = false)}
  />
{:else if settling}
  <ResultSheet
    {position}
    {family}
    {people}
    viewer={null}
    goesOn={false}
    footer={reviewButton}
    onclose={() => (settling = false)}
  />
{/if}

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 100%;
    padding: 0 2px;
  }
  .strip > :global(:first-child) {
    margin-right: auto;
  }
  .strip button {
    flex: none;
    min-height: 30px;
    padding: 0 0.8em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--gold);
    color: var(--gold);
    font-weight: 600;
  }
  .tight {
    flex-wrap: wrap;
    gap: 2px;
  }
  .tight > :global([data-caption]) {
    display: none;
  }
  .tight button {
    flex: 1 0 auto;
    min-height: 26px;
    padding: 0 0.3em;
    line-height: 1;
  }
  .plate {
    display: block;
    width: 100%;
    height: 100%;
  }
  .advice {
    padding: 0 0.45rem;
  }
</style>
