<!-- One step of a lesson, or one drill. It lasts for one exercise. -->
<script lang="ts">
  import type { Drill, Lesson } from '../generated/wire';
  import { wakeByTap } from '../table/sound';
  import BreakWall from './exercises/BreakWall.svelte';
  import ChooseMove from './exercises/ChooseMove.svelte';
  import CountValue from './exercises/CountValue.svelte';
  import FindTiles from './exercises/FindTiles.svelte';
  import HearPhrases from './exercises/HearPhrases.svelte';
  import JudgeWin from './exercises/JudgeWin.svelte';
  import NamePayments from './exercises/NamePayments.svelte';
  import NameWaits from './exercises/NameWaits.svelte';
  import PickAnswer from './exercises/PickAnswer.svelte';
  import PlayHand from './exercises/PlayHand.svelte';
  import type { Frame } from './frame';
  import type { Played } from './progress';

  interface Props extends Drill {
    frame: Frame;
    /** For a hand at the table: its aids, the cue to start from, and who is told of the next. */
    aids?: Lesson['aids'];
    cue?: number;
    oncue?: (cue: number) => void;
    /** For one of the learner's own decisions. */
    played?: Played;
  }

  let { exercise, facts, frame, aids = {}, cue = 0, oncue, played }: Props = $props();
</script>

<svelte:head><title>{frame.heading}</title></svelte:head>
<svelte:window onclickcapture={wakeByTap} onkeydowncapture={wakeByTap} />

<div data-exercise={exercise.id}>
  {#if exercise.type === 'find_tiles'}<FindTiles {exercise} {frame} />
  {:else if exercise.type === 'pick_answer'}<PickAnswer {exercise} {frame} family={facts.family} />
  {:else if exercise.type === 'hear_phrases'}<HearPhrases {exercise} {frame} family={facts.family} />
  {:else if exercise.type === 'break_wall'}<BreakWall {exercise} {frame} />
  {:else if exercise.type === 'judge_win'}<JudgeWin {exercise} {frame} {facts} />
  {:else if exercise.type === 'name_waits'}<NameWaits {exercise} {frame} {facts} />
  {:else if exercise.type === 'count_value'}<CountValue {exercise} {frame} {facts} />
  {:else if exercise.type === 'name_payments'}<NamePayments {exercise} {frame} {facts} />
  {:else if exercise.type === 'choose_move'}<ChooseMove {exercise} {frame} {facts} {played} />
  {:else}<PlayHand {exercise} {frame} {facts} {aids} first={cue} {oncue} />
  {/if}
</div>
