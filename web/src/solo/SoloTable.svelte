<!-- The table for a hand that no host keeps. The bots' moves come all at once, and are shown at a table's pace. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sameAction } from '../coach/words';
  import type { Action, CountedWait, Pace, SoloHand } from '../generated/wire';
  import { settings } from '../lib/settings.svelte';
  import { recall, remember } from '../lib/storage';
  import { lastAvatar, ANIMALS } from '../members/avatars';
  import Picture from '../members/Picture.svelte';
  import { peopleAround } from '../score/seats';
  import type { TableProps } from '../table/props';
  import Table from '../table/Table.svelte';
  import { showingMs, TEMPO } from '../table/timing';

  type Passed = 'title' | 'heading' | 'goesOn' | 'refusals' | 'menu' | 'tools' | 'banners' | 'afterHand';

  interface Props extends Pick<TableProps, Passed> {
    /** Later values are the same hand, further on. Another hand needs another `SoloTable`. */
    hand: SoloHand;
    /** By seat, before this hand. */
    totals?: readonly number[];
    /** How many events are on the table from the start. */
    start?: number;
    /** Is given the place among the prompt's offers. */
    onchoose: (choice: number) => void;
  }

  let { hand, totals = [], start = 0, onchoose, ...table }: Props = $props();

  /** The events after which the next player seems to think. */
  const THINKING_MS: Record<string, number | undefined> = { discarded: 300, drew_unseen: 450, drew: 450 };

  const { facts, seat } = untrack(() => hand);
  let chosenPace = $state(recall<Pace | null>('solo-pace', null));
  let released = $state(untrack(() => start));
  /** What the hand waits for while the others play. */
  let waits = $state.raw<CountedWait[]>([]);
  let due = 0;

  const pace = $derived(chosenPace ?? (settings.large ? 'slow' : 'normal'));
  const arrived = $derived(released >= hand.events.length);
  const prompt = $derived(arrived ? hand.prompt : null);
  /** How many places after the player a seat comes. A bot keeps its place from hand to hand. */
  const placeOf = (other: number) => (other - seat + facts.players) % facts.players;
  const people = $derived(peopleAround(facts.players, seat, (other) => totals[other] ?? 0));

  $effect(() => {
    if (arrived) return;
    const rest = hand.events.slice(released);
    const beat = rest.slice(0, rest.findIndex(({ type }) => THINKING_MS[type]) + 1 || rest.length);
    const timer = setTimeout(() => {
      const showing = beat.reduce((sum, event) => sum + showingMs(event), 0);
      released += beat.length;
      const thinking = released < hand.events.length ? (THINKING_MS[beat.at(-1)!.type] ?? 0) : 0;
      due = performance.now() + (showing + thinking) * TEMPO[pace];
    }, due - performance.now());
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!prompt?.seconds) return;
    const timer = setTimeout(() => act({ type: 'pass' }), 1000 * prompt.seconds);
    return () => clearTimeout(timer);
  });

  function act(action: Action) {
    const { aids, prompt } = hand;
    const thrown = action.type === 'discard' && aids?.discards.find(({ tile }) => tile === action.tile);
    waits = thrown ? thrown.waits : action.type === 'pass' ? (aids?.waits ?? []) : [];
    onchoose(prompt!.offers.findIndex((offer) => sameAction(offer, action)));
  }
</script>

<Table
  {...table}
  hand={{ info: { id: 0, facts }, seat, events: hand.events.slice(0, released), prompt }}
  {people}
  {pace}
  aids={arrived
    ? hand.aids
    : { type: 'hints', waits, prompt: null, discards: [], withheld: [], declarable: null }}
  onact={(_, action) => act(action)}
  onpace={(chosen) => remember('solo-pace', (chosenPace = chosen))}
>
  {#snippet portrait(other)}
    <Picture name={other === seat ? ANIMALS[lastAvatar() ?? 0] : `bot-${placeOf(other)}`} />
  {/snippet}
</Table>
