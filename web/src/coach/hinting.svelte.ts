import type { Prompt } from '../generated/wire';
import { recall, remember } from '../lib/storage';

/** Whether a player wants a hint for the prompt before them. */
export class Hinting {
  /** Asked for at every move. Only the side panel offers this, where a hint covers nothing. */
  always = $state(recall('hint_always', false));
  /** The last prompt for which a hint was asked for, or closed. */
  private chosen = $state.raw<{ id: string; wanted: boolean } | null>(null);

  wants(prompt: Prompt | null, docked: boolean): prompt is Prompt {
    if (!prompt) return false;
    return prompt.id === this.chosen?.id ? this.chosen.wanted : docked && this.always && !prompt.forced;
  }

  toggle(prompt: Prompt | null, docked: boolean): void {
    this.chosen = prompt && { id: prompt.id, wanted: !this.wants(prompt, docked) };
  }

  setAlways(always: boolean): void {
    this.always = always;
    if (always) this.chosen = null;
    remember('hint_always', always);
  }
}
