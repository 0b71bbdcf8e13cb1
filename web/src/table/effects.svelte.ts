/** What goes with the events as they are shown: calls, sounds, news for screen readers, and the end of the hand. */

import type { Sighting } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { toast } from '../lib/ui/toasts.svelte';
import { actionName, calls, type Call } from './narration';
import { Playback } from './playback.svelte';
import { sound } from './sound';

const CALL_MS = 1100;
const REVEAL_MS = 1900;
const NEWS = 6;

export class TableEffects {
  readonly playback: Playback;
  tempo = $state(1);
  calls = $state.raw<Call[]>([]);
  /** The latest events that were played out. */
  news = $state.raw<Sighting[]>([]);
  /** Between the end of a hand and its settlement sheet, the hands are turned up and then the birds. */
  finale = $state<'reveal' | 'birds' | null>(null);

  private birds = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(events: readonly Sighting[]) {
    this.playback = new Playback(events, (event) => this.show(event));
  }

  follow(events: readonly Sighting[], tempo: number): void {
    this.tempo = tempo;
    this.playback.follow(events, tempo);
  }

  afterReveal(): void {
    this.finish();
    if (this.birds) this.finale = 'birds';
  }

  finish(): void {
    clearTimeout(this.timer);
    [this.finale, this.calls] = [null, []];
  }

  stop(): void {
    clearTimeout(this.timer);
    this.playback.stop();
  }

  private show(event: Sighting): void {
    sound(event);
    this.news = [...this.news.slice(1 - NEWS), event];
    for (const call of calls(event)) {
      this.calls = [...this.calls.filter(({ seat }) => seat !== call.seat), call];
      if (!call.grand)
        setTimeout(() => (this.calls = this.calls.filter((other) => other !== call)), CALL_MS * this.tempo);
    }
    if (event.type === 'outranked') toast(t('table.log.outranked', { action: actionName(event.action) }));
    if (event.type === 'paid')
      this.birds = event.settlement.role === 'win' && event.settlement.pointers.length > 0;
    if (event.type === 'ended') {
      this.finale = 'reveal';
      this.timer = setTimeout(() => this.afterReveal(), REVEAL_MS * this.tempo);
    }
  }
}
