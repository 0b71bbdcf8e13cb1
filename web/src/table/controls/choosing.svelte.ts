/** A player's way from a prompt to its answer: the raised tile, a question on the way, and the answer sent. */

import { untrack } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import type { Action, Prompt, Withheld } from '../../generated/wire';
import { t } from '../../lib/i18n.svelte';
import { settings } from '../../lib/settings.svelte';
import { toast } from '../../lib/ui/toasts.svelte';
import type { Piece } from '../position';
import { button, buttonsFor, type ActionButton } from './buttons';

/** A tap that was on its way before the buttons appeared is not meant for them. */
const DEAF_MS = 250;
const touch = new MediaQuery('(hover: none)');

export type Question =
  { kind: 'which'; button: ActionButton } | { kind: 'sure'; action: Action; instead: Action };

export class Choosing {
  /** The id of the raised piece. */
  lifted = $state<number | null>(null);
  question = $state.raw<Question | null>(null);
  /** The pieces that were thrown, for `fold`. */
  picked = $state.raw<number[]>([]);
  /** Whether taps count yet. */
  armed = $state(false);
  /** A win has been called, and its answer has not come. */
  winning = $state(false);

  private answered = $state<string | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly offered: () => Prompt | null,
    /** Whether an offered win is a true one, and so worth a question before it is passed. */
    private readonly assisted: () => boolean,
    private readonly send: (prompt: string, action: Action) => void,
  ) {
    const id = $derived(offered()?.id);
    $effect(() => {
      void id;
      untrack(() => this.begin());
    });
  }

  /** Whether a raised tile goes with a second tap, and not with the first click. */
  get twoSteps(): boolean {
    return touch.current || settings.large;
  }

  /** The prompt that still wants an answer. */
  get prompt(): Prompt | null {
    const prompt = this.offered();
    return prompt?.id === this.answered ? null : prompt;
  }

  /** Another prompt has come, or the answer to this one was lost or refused. */
  begin(): void {
    [this.answered, this.question, this.winning] = [null, null, false];
    // A tile that was raised for a look must not be thrown by the tap that was meant to put it down.
    if (this.prompt && touch.current) this.lifted = null;
    this.disarm();
  }

  private disarm(): void {
    this.armed = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.armed = true), DEAF_MS);
  }

  discardOf(tile: string | null): Action | undefined {
    return this.prompt?.offers.find((offer) => offer.type === 'discard' && offer.tile === tile);
  }

  throw({ id, tile }: Piece): void {
    const discard = this.discardOf(tile);
    if (!discard) {
      this.lifted = null;
    } else if (this.armed) {
      this.picked = [...this.picked.filter((other) => other !== id), id];
      this.choose(discard);
    }
  }

  /** The prompt's buttons. In 大字 mode one of them discards the `lifted` piece. */
  buttons(withheld: readonly Withheld[], lifted: Piece | null): ActionButton[] {
    const offers = this.prompt?.offers ?? [];
    const buttons = buttonsFor(offers, withheld);
    if (settings.large && offers.some(({ type }) => type === 'discard')) {
      const discard = this.discardOf(lifted?.tile ?? null);
      buttons.push(button({ type: 'discard', tile: '' }, discard ? [discard] : []));
    }
    return buttons;
  }

  press(button: ActionButton, lifted: Piece | null): void {
    if (button.reason) toast(t(`table.withheld_long.${button.reason}`));
    else if (button.id === 'discard' && lifted) this.throw(lifted);
    else if (button.actions.length === 1) this.choose(button.actions[0]);
    else if (button.actions.length && this.armed) this.ask({ kind: 'which', button });
  }

  /** Answer, but ask once before letting a win go. */
  choose(action: Action): void {
    if (!this.armed) return;
    const instead = this.prompt?.offers.find(({ type }) => type === 'win' || type === 'declare');
    const letsGo = action.type === 'pass' || action.type === 'discard';
    if (instead && letsGo && this.assisted()) this.ask({ kind: 'sure', action, instead });
    else this.answer(action);
  }

  private ask(question: Question): void {
    this.question = question;
    this.disarm();
  }

  answer(action: Action): void {
    const { prompt } = this;
    if (!prompt || !this.armed) return;
    [this.answered, this.question, this.winning] = [prompt.id, null, action.type === 'win'];
    this.send(prompt.id, action);
  }
}
