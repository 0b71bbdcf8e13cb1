import type { Prompt } from '../generated/wire';
import { recall, remember } from '../lib/storage';

/** Whether a player wants a hint for the prompt before them. */
export class Hinting {
  /** Asked for at every move. Only the side panel offers this, where a hint covers nothing. */
  always = $state(recall('hint_always', false));
  private asked = $state<string | null>(null);

  wants(prompt: Prompt | null, docked: boolean): prompt is Prompt {
    return !!prompt && (prompt.id === this.asked || (docked && this.always && !prompt.forced));
  }

  toggle(prompt: Prompt | null): void {
    this.asked = !prompt || prompt.id === this.asked ? null : prompt.id;
  }

  setAlways(always: boolean): void {
    this.always = always;
    remember('hint_always', always);
  }
}
