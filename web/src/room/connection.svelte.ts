/** One room as the server last told it, and the way to ask for things in it. */

import { onDestroy } from 'svelte';
import type {
  Act,
  Action,
  ClientMessage,
  HandState,
  Aids,
  Problem,
  RoomState,
  ServerMessage,
  Update,
  Welcome,
  You,
} from '../generated/wire';
import { t } from '../lib/i18n.svelte';
import { connect, type Line } from '../lib/transport';
import { circleKey } from '../lib/transport/circle-key';
import { toast } from '../lib/ui/toasts.svelte';
import { keepKey, keyFor } from '../members/keys';
import { codeOf } from '../members/links';
import { memberOf, readBy } from '../members/names';
import { Contributor } from './shuffle';

/** Called with each message before it is taken in, so that it can tell what is about to change. */
type Listener = (message: ServerMessage) => void;

export class Connection {
  room = $state.raw<RoomState>();
  you = $state.raw<You>({ member: null, stake: null, former: null });
  hand = $state.raw<HandState | null>(null);
  aids = $state.raw<Aids | null>(null);
  online = $state(false);
  /** Attempts that have failed since the line was last up. */
  drops = $state(0);
  /** Counts refused requests. */
  refusals = $state(0);
  /** Why the server will not have us, once it has said so. */
  shutOut = $state.raw<Problem>();

  readonly me = $derived.by(() => this.room && memberOf(this.room, this.you.member));
  readonly seated = $derived(this.me?.chair != null);
  readonly underWay = $derived(this.room?.stage === 'playing' || this.room?.stage === 'between');
  /** The host, or any player while the host is away. */
  readonly hosting = $derived.by(() => {
    const host = this.room && memberOf(this.room, this.room.host);
    return host !== undefined && (host === this.me || (host.absent && this.seated));
  });

  readonly code: string;
  #link: string;
  /** A recovery code to come in by, until the server has taken it. */
  #recovery?: string;
  /** The latest prompt that the server has been told is on the screen. */
  #seen?: string;
  #line: Line;
  #contributor: Contributor;
  #listeners: Listener[] = [];
  #unacknowledged?: Act;

  constructor(link: string) {
    [this.code, this.#link] = [codeOf(link), link];
    this.#contributor = new Contributor(this.code);
    document.addEventListener('visibilitychange', this.#confirmPrompt);
    this.#line = this.#newLine();
  }

  /** Listen for as long as the calling component lasts. */
  listen(listener: Listener): void {
    this.#listeners = [...this.#listeners, listener];
    onDestroy(() => (this.#listeners = this.#listeners.filter((other) => other !== listener)));
  }

  /** Whether it was sent. If not, the user has been told. */
  send(message: ClientMessage): boolean {
    if (this.#line.send(message)) return true;
    this.refusals += 1;
    toast(t('room.not_sent'), 'error');
    return false;
  }

  act(prompt: string, action: Action): void {
    const act: Act = { type: 'act', prompt, action };
    if (this.send(act)) this.#unacknowledged = act;
  }

  /** Start again on a new socket, without waiting. */
  redial(recovery?: string): void {
    this.#recovery = recovery;
    this.#line.close();
    this.online = false;
    this.shutOut = undefined;
    this.#line = this.#newLine();
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.#confirmPrompt);
    this.#line.close();
  }

  get #handEnded(): boolean {
    return this.hand?.events.some(({ type }) => type === 'ended') ?? false;
  }

  #newLine(): Line {
    return connect({
      hello: () => ({
        type: 'hello',
        code: this.#link,
        secret: keyFor(this.code)?.secret,
        recovery: this.#recovery,
        confirms: true,
        shuffles: true,
        circle_key: circleKey(),
      }),
      heard: (message) => {
        for (const listener of this.#listeners) listener(message);
        this.#takeIn(message);
        this.#confirmPrompt();
      },
      dropped: () => {
        this.online = false;
        this.drops += 1;
      },
    });
  }

  /** Where players call their own wins, a tile passes by itself, but only once its player could have seen it. */
  #confirmPrompt = (): void => {
    const prompt = this.hand?.info.facts.assist ? null : this.hand?.prompt;
    if (!prompt || prompt.id === this.#seen || document.hidden) return;
    if (this.#line.send({ type: 'seen', prompt: prompt.id })) this.#seen = prompt.id;
  };

  #takeIn(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        return this.#welcome(message);
      case 'update':
        return this.#update(message);
      case 'problem':
        return this.#refused(message);
      case 'granted':
        this.#recovery = undefined;
        return keepKey({ code: this.code, secret: message.secret, recovery: message.recovery });
      case 'room_changed':
        // The last match's hand must not flash up before the first of a rematch arrives.
        if (this.room?.stage === 'waiting' && message.room.stage === 'playing' && this.#handEnded)
          this.hand = null;
        [this.room, this.you] = [readBy(message.room, message.you.member), message.you];
        return;
      case 'sealed':
      case 'pledged': {
        const answer = this.#contributor.answer(message);
        return void (answer && this.#line.send(answer));
      }
      case 'hand_began':
        [this.hand, this.aids] = [message.hand, null];
        return;
      case 'hints':
        this.aids = message;
    }
  }

  #welcome({ room, you, hand }: Welcome): void {
    [this.room, this.you, this.hand, this.aids] = [readBy(room, you.member), you, hand, null];
    [this.#link, this.#seen] = [room.link ?? this.#link, undefined];
    [this.online, this.drops] = [true, 0];
    // A tap made just as the line died is sent again. A prompt takes one answer, so it cannot count twice.
    const act = this.#unacknowledged;
    this.#unacknowledged = undefined;
    if (act && act.prompt === hand?.prompt?.id) this.act(act.prompt, act.action);
  }

  #update({ start, events, prompt, acted }: Update): void {
    // Each seat's feed is numbered by itself, so a gap can only mean that something was missed.
    if (start !== this.hand?.events.length) return this.redial();
    this.hand = { ...this.hand, events: [...this.hand.events, ...events], prompt };
    if (acted === this.#unacknowledged?.prompt) this.#unacknowledged = undefined;
  }

  #refused(problem: Problem): void {
    this.refusals += 1;
    this.#unacknowledged = undefined;
    if (problem.final) {
      this.#line.close();
      [this.online, this.shutOut] = [false, problem];
    } else if (problem.key !== 'server.stale') toast(t(problem.key, problem.arguments), 'error');
  }
}
