/** The results of friends and of the expert at a challenge that one has finished, as the referee works them out. */

import type { AttemptComparison, AttemptState } from '../generated/wire';
import { can, request } from '../lib/transport';
import { amend, challengeOf } from './kept.svelte';

/** Long enough for a server that has just been installed to compile the expert. */
const EXPERT_TIMEOUT_MS = 120_000;

export interface Other {
  code: string;
  /** Null for the expert. */
  name: string | null;
  result?: AttemptComparison;
  error?: unknown;
}

export class Others {
  all = $state.raw<Other[]>([]);
  /** The hand that the expert is at, while it plays. */
  expertAt = $state(0);

  private round?: AbortController;

  constructor(
    private readonly id: string,
    private readonly own: AttemptState,
  ) {}

  /** Begin afresh, and go one after another, so that a phone's other requests get in between. */
  async workOut(): Promise<void> {
    this.stop();
    const { signal } = (this.round = new AbortController());
    [this.all, this.expertAt] = [[], 0];
    for (const { code, name } of challengeOf(this.id)!.rivals) await this.add(name, code, signal);
    if (this.own.expert && can.coach && !signal.aborted) await this.add(null, this.par(signal), signal);
    if (!signal.aborted) this.expertAt = 0;
  }

  stop(): void {
    this.round?.abort();
  }

  private async add(
    name: string | null,
    coming: string | Promise<string>,
    round: AbortSignal,
  ): Promise<void> {
    const other: Other = { name, code: '' };
    try {
      other.code = await coming;
      if (round.aborted) return;
      const body = { own: this.own.code, other: other.code };
      other.result = await request('POST /api/challenges/compare', { body });
    } catch (error) {
      other.error = error;
    }
    if (!round.aborted) this.all = [...this.all, other];
  }

  /** Have the expert play on from where it last stopped, and give its code. */
  private async par(round: AbortSignal): Promise<string> {
    const { rules, seed, par } = challengeOf(this.id)!;
    let state = await (par
      ? request('POST /api/challenges/step', { body: { code: par } })
      : request('POST /api/challenges/begin', { body: { rules, seed } }));
    while (!round.aborted && !state.finished) {
      this.expertAt = state.number;
      state = await request(
        'POST /api/challenges/par',
        { body: state.code },
        { timeoutMs: EXPERT_TIMEOUT_MS },
      );
      amend(this.id, () => ({ par: state.code }));
    }
    return state.code;
  }
}
