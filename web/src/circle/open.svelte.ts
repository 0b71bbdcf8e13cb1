/** A circle while its page is open: as a member knows it, or else its door. */

import type { CircleChange, CircleDoor, CirclePerson, CircleState } from '../generated/wire';
import { HttpError, request } from '../lib/transport';
import { makeCircleKey } from '../lib/transport/circle-key';
import { guardScreen } from '../lib/ui/guard';
import { toast } from '../lib/ui/toasts.svelte';

export class OpenCircle {
  state = $state.raw<CircleState>();
  door = $state.raw<CircleDoor>();
  error = $state.raw<HttpError>();
  /** A change is on its way, so a second tap waits. */
  busy = $state(false);
  #asked = 0;

  readonly me = $derived.by(() => this.state && this.person(this.state.you));
  readonly keeper = $derived(this.me?.keeper ?? false);
  readonly members = $derived.by(() => this.state?.people.filter(({ removed }) => !removed) ?? []);

  constructor(
    readonly id: string,
    private readonly token: () => string,
  ) {}

  person(id: number | null): CirclePerson | undefined {
    return this.state?.people.find((one) => one.id === id);
  }

  async refresh(): Promise<void> {
    const own = ++this.#asked;
    const now = await this.#look().catch((error: unknown) => {
      if (error instanceof HttpError) return error;
      throw error;
    });
    if (own !== this.#asked) return;
    if (now instanceof HttpError) {
      this.error = now;
      // A line that is down takes nothing away. A refusal does.
      if (now.status === 403 || now.status === 404) this.state = this.door = undefined;
    } else if ('link' in now) [this.state, this.door, this.error] = [now, undefined, undefined];
    else [this.state, this.door, this.error] = [undefined, now, undefined];
  }

  async #look(): Promise<CircleState | CircleDoor> {
    if (this.door) {
      const door = await this.#knock();
      if (!door.member) return door;
    }
    return request('GET /api/circles/{circle}', { circle: this.id }).catch((error: HttpError) => {
      if (error.status === 403 && this.token()) return this.#knock();
      throw error;
    });
  }

  #knock(name?: string): Promise<CircleDoor> {
    return request('POST /api/circle-doors/{door}', { door: this.id, body: { token: this.token(), name } });
  }

  askToJoin(name: string): Promise<boolean> {
    makeCircleKey();
    return this.attempt(() => this.#knock(name));
  }

  change(change: CircleChange): Promise<boolean> {
    return this.attempt(() => this.send(change));
  }

  /** Of a list, those who are on the roster already are passed over, so it can be sent again. */
  addPeople(names: string[]): Promise<boolean> {
    return this.attempt(async () => {
      for (const name of names) {
        await this.send({ type: 'add_person', name }).catch((error: HttpError) => {
          if (names.length === 1 || error.body?.key !== 'circle.error.name_taken') throw error;
        });
      }
    });
  }

  /** Make a change whose refusal the caller shows. */
  send(change: CircleChange): Promise<unknown> {
    return request('POST /api/circles/{circle}/changes', { circle: this.id, body: change });
  }

  /** Whether it went through. If not, the user has been told why. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      toast(error.message, 'error');
      return false;
    } finally {
      await this.refresh();
      // What was answered is gone, and the next thing has moved under the finger.
      guardScreen();
      this.busy = false;
    }
  }
}
