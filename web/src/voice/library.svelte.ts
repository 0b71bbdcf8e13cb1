/** The voices that this browser keeps: its user's own, and any that were loaded from files. */

import { t } from '../lib/i18n.svelte';
import { recall, remember } from '../lib/storage';
import { toast } from '../lib/ui/toasts.svelte';
import { isTooLong, type VoiceFile } from './file';
import { toBase64, toWav, VOICE_SECONDS } from './wav';

export interface Voice extends VoiceFile {
  id: string;
  /** Changes whenever its clips do. */
  revision: string;
  /** Whether the bots speak in it. */
  bots: boolean;
}

/** Local storage holds about 2.5 million in some browsers, and seats and score books need their share. */
const MOST_CHARACTERS = 1_800_000;

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** Give a string that changes whenever a voice is recorded, loaded, renamed or deleted. It is empty for no voices. */
export const revisionOf = (voices: readonly Voice[]) =>
  voices.map(({ revision, name }) => `${revision} ${name}`).join();

class Library {
  all = $state.raw<Voice[]>([]);
  #mineId = $state('');
  /** While it is true, changes are not yet sent to the table. */
  editing = $state(false);

  readonly mine = $derived(this.all.find(({ id }) => id === this.#mineId));
  readonly revision = $derived(revisionOf(this.all));

  constructor() {
    this.#read();
    addEventListener('storage', ({ key }) => key?.includes('voice') && this.#read());
  }

  /** The voices that are given to the bots take turns, in the order in which the bots sit. */
  ofBot(place: number): Voice | undefined {
    const given = this.all.filter(({ bots }) => bots);
    return given[place % given.length];
  }

  speakIn(voice: Voice | undefined): void {
    remember('my-voice', (this.#mineId = voice?.id ?? ''));
  }

  /** Like the other changes, it gives false if the user has been told why not. */
  add(file: VoiceFile): boolean {
    return this.#store([...this.all, { ...file, id: randomId(), revision: randomId(), bots: false }]);
  }

  change({ id }: Voice, changes: Partial<Voice>): boolean {
    return this.#store(this.all.map((voice) => (voice.id === id ? { ...voice, ...changes } : voice)));
  }

  remove({ id }: Voice): void {
    this.#store(this.all.filter((voice) => voice.id !== id));
  }

  /** Put a clip into the user's own voice. */
  record(name: string, sound: Uint8Array): boolean {
    const clips = { ...this.mine?.clips, [name]: toBase64(toWav(sound)) };
    if (isTooLong(clips)) {
      toast(t('voice.file.too_long', { seconds: VOICE_SECONDS }), 'error');
      return false;
    }
    if (this.mine) return this.change(this.mine, { clips, revision: randomId() });
    const added = this.add({ name: '', clips });
    if (added) this.speakIn(this.all.at(-1));
    return added;
  }

  #read(): void {
    [this.all, this.#mineId] = [recall('voices', []), recall('my-voice', '')];
  }

  #store(voices: Voice[]): boolean {
    const size = (list: Voice[]) =>
      list.flatMap(({ clips }) => Object.values(clips)).reduce((sum, { length }) => sum + length, 0);
    // A backup may have brought more than the bound, and deleting must still work.
    const stored = size(voices) <= Math.max(MOST_CHARACTERS, size(this.all)) && remember('voices', voices);
    if (stored) this.all = voices;
    else toast(t('voice.no_room'), 'error');
    return stored;
  }
}

export const library = new Library();
