/** What a lesson or a run of drills tells each of its exercises. */
export interface Frame {
  /** The locale key under which the exercise has its `ask`, and perhaps its `why`. */
  words: string;
  heading: string;
  /** How much of the lesson is done, or of the way to the top level, from 0 to 1. */
  share: number;
  tag?: string;
  onmarked?: (right: boolean) => void;
  onnext: () => void;
  onleave: () => void;
}
