/** The voices of a room's members as this phone hears them, and whom it has muted. */

import { onDestroy, untrack } from 'svelte';
import type { ClientMessage, Phrase, ServerMessage } from '../generated/wire';
import { loadAreas, t } from '../lib/i18n.svelte';
import { settings } from '../lib/settings.svelte';
import { recall, remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import { memberOf, nameOf } from '../members/names';
import { say, type Speaker } from '../table/sound';
import { CLIP_NAMES } from '../voice/clips';
import { Fetcher, Sender, type Recording } from '../voice/exchange';
import { soundOf } from '../voice/file';
import { library, randomId, type Voice } from '../voice/library.svelte';
import { Player, speaker } from '../voice/speaker';
import { SAMPLE_RATE, toWav } from '../voice/wav';
import type { Connection } from './connection.svelte';

/** Talk starts this late, so that its next piece is there in time. */
const HEAD_START_SECONDS = 0.25;
const TABLES_WITH_MUTES = 30;

interface Mutes {
  id: string;
  members: number[];
}

/** An empty voice tells the table that an earlier one is gone. */
function packed(voice: Voice | undefined): Recording {
  const found = CLIP_NAMES.flatMap((name) => {
    const sound = soundOf(voice?.clips[name]);
    return sound ? [{ name, sound }] : [];
  });
  return {
    id: voice?.revision ?? 'none',
    wav: toWav(...found.map(({ sound }) => sound)),
    clips: found.map(({ name, sound }) => ({ name, samples: sound.length })),
  };
}

export class Voices {
  muted = $state.raw<number[]>([]);
  /** The members whose talk is being heard. */
  speaking = $state.raw<number[]>([]);

  #connection: Connection;
  #closed = false;
  #players: Record<number, { calls: Player; talk: Player; silence?: ReturnType<typeof setTimeout> }> = {};
  #sender = new Sender(
    (piece) => this.#send(piece),
    (refusal) =>
      void loadAreas(['voice']).then(() =>
        toast(t(refusal?.key ?? 'voice.talk.not_sent', refusal?.arguments), 'error'),
      ),
  );
  #fetcher = new Fetcher(
    (have) => this.#send({ type: 'listen', have, muted: this.muted }),
    (member, sound) => this.#playTalk(member, sound),
  );

  /** It lasts as long as the component that makes it. */
  constructor(connection: Connection) {
    this.#connection = connection;
    this.muted = recall<Mutes[]>('muted', []).find(({ id }) => id === connection.code)?.members ?? [];
    connection.listen((message) => this.#hear(message));
    this.#fetcher.ask();
    const { solo } = connection.room!;
    $effect(() => {
      if (!solo && !library.editing) this.#sender.setVoice(packed(library.mine));
    });
    $effect(() => {
      if (!settings.sound) untrack(() => this.speaking.forEach((member) => this.#silence(member)));
    });
    onDestroy(() => {
      this.#closed = true;
      for (const member of this.speaking) this.#silence(member);
    });
  }

  /** Give the way in which a member says things. A bot has the voice that this phone has given it. */
  of(member: number): Speaker {
    const { room, me } = this.#connection;
    const bot = room!.chairs.filter((id) => memberOf(room!, id)?.bot).indexOf(member);
    const own = member === me?.id ? library.mine : bot >= 0 ? library.ofBot(bot) : undefined;
    const clip = (name: string) => (own ? soundOf(own.clips[name]) : this.#fetcher.clip(member, name));
    return {
      clip: this.muted.includes(member) ? () => undefined : clip,
      player: this.#playersOf(member).calls,
    };
  }

  toggleMute(member: number): void {
    const { code } = this.#connection;
    this.muted = this.muted.includes(member)
      ? this.muted.filter((id) => id !== member)
      : [...this.muted, member];
    const others = recall<Mutes[]>('muted', []).filter(({ id }) => id !== code);
    remember('muted', [{ id: code, members: this.muted }, ...others].slice(0, TABLES_WITH_MUTES));
    this.#silence(member);
    this.#fetcher.ask();
  }

  talk(sound: Uint8Array): void {
    if (this.#connection.online) this.#sender.talk({ id: randomId(), wav: toWav(sound) });
    else toast(t('voice.talk.not_sent'), 'error');
  }

  #send(message: ClientMessage): boolean {
    const { online, me, room } = this.#connection;
    return !this.#closed && online && !!me && !room?.solo && this.#connection.send(message);
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'sound') this.#fetcher.take(message);
    else if (message.type === 'sound_taken') this.#sender.taken(message);
    else if (message.type === 'said') this.#sayPhrase(message.member, message.phrase);
    // A message that came too fast has had no answer, and may have been one of ours.
    else if (
      message.type === 'welcome' ||
      (message.type === 'problem' && message.key === 'server.too_fast')
    ) {
      this.#sender.restart();
      this.#fetcher.ask();
    }
  }

  #sayPhrase(member: number, phrase: Phrase): void {
    if (!this.muted.includes(member)) say(`room.phrase.${phrase}`, this.of(member));
  }

  #playersOf(member: number) {
    return (this.#players[member] ??= { calls: new Player(), talk: new Player() });
  }

  #playTalk(member: number, sound: Uint8Array): void {
    if (this.muted.includes(member)) return;
    const players = this.#playersOf(member);
    if (!this.speaking.includes(member)) {
      this.speaking = [...this.speaking, member];
      void this.#announce(member);
    }
    if (settings.sound) players.talk.play(sound, HEAD_START_SECONDS);
    const seconds = Math.max(players.talk.left, sound.length / SAMPLE_RATE) + HEAD_START_SECONDS;
    clearTimeout(players.silence);
    players.silence = setTimeout(
      () => (this.speaking = this.speaking.filter((id) => id !== member)),
      1000 * seconds,
    );
  }

  /** Say who is talking where no mark at a seat can, or why they cannot be heard. */
  async #announce(member: number): Promise<void> {
    const room = this.#connection.room!;
    const unmarked =
      room.stage === 'waiting' ||
      memberOf(room, member)?.chair === null ||
      document.querySelector('dialog[open]');
    const key = !settings.sound ? 'sound_off' : !speaker() ? 'tap_first' : unmarked && 'talking';
    await loadAreas(['voice']);
    if (key) toast(t(`voice.talk.${key}`, { name: nameOf(room, member) }));
  }

  #silence(member: number): void {
    const { calls, talk } = this.#playersOf(member);
    calls.stop();
    talk.stop();
    this.speaking = this.speaking.filter((id) => id !== member);
  }
}
