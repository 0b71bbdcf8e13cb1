/** One's own attempt, a step at a time. Each step is kept before it is shown, so none can be taken back. */

import type { AttemptState } from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { sum } from '../lib/numbers';
import { request } from '../lib/transport';
import { faultText } from '../lib/transport/fault-text';
import { toast } from '../lib/ui/toasts.svelte';
import { amend, challengeOf } from './kept.svelte';

export class Playing {
  state = $state.raw<AttemptState>();
  /** What the table was laid with: a hand just dealt, or one that is `resumed` as it stood. */
  laid = $state.raw({ resumed: false });
  /** Why the attempt could not be read. */
  error = $state.raw<unknown>();
  busy = $state(false);
  /** How many steps have failed. */
  refusals = $state(0);

  constructor(private readonly id: string) {}

  private get kept() {
    return challengeOf(this.id)?.attempt;
  }

  /** Take up the attempt as it is kept, if there is one. */
  async resume(): Promise<void> {
    const code = this.kept?.code;
    if (!code) return;
    try {
      const state = await request('POST /api/challenges/step', { body: { code } });
      // As it was kept: another host may compress the same attempt to another code.
      [this.state, this.laid, this.error] = [{ ...state, code }, { resumed: true }, undefined];
    } catch (error) {
      this.error = error;
    }
  }

  begin(): Promise<void> {
    const { rules, seed } = challengeOf(this.id)!;
    return this.advance(() => request('POST /api/challenges/begin', { body: { rules, seed } }));
  }

  choose(choice: number): Promise<void> {
    const { code } = this.state!;
    return this.advance(() => request('POST /api/challenges/step', { body: { code, choice } }));
  }

  private async advance(ask: () => Promise<AttemptState>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      const next = await ask();
      if (this.kept?.code === this.state?.code) return this.show(next);
      toast(t('challenge.moved_on'));
      await this.resume();
    } catch (error) {
      toast(faultText(error), 'error');
      this.refusals += 1;
    } finally {
      this.busy = false;
    }
  }

  private show(next: AttemptState): void {
    const { code, steps, number } = next;
    const total = next.finished ? sum(next.points) : undefined;
    amend(this.id, ({ attempt }) => ({
      attempt: { code, steps, number, total, begun: attempt?.begun ?? Date.now() },
    }));
    if (number !== this.state?.number) this.laid = { resumed: false };
    this.state = next;
  }
}
