import { createContext } from 'svelte';
import type { RoomState } from '../generated/wire';
import type { Talk } from '../voice/talk.svelte';
import type { Chat } from './chat.svelte';
import type { Connection } from './connection.svelte';
import type { Voices } from './voices.svelte';

/** The sheets that a room page can show, one at a time. A vote opens above whichever is there. */
export type Panel =
  | { name: 'menu' | 'invite' | 'rules' | 'settings' | 'people' | 'seat' | 'recover' | 'leave' }
  | { name: 'wall' | 'voice' | 'chat' | 'pending' | 'matches' }
  /** `of` is the room as it was at the end of a match, if a rematch has been asked for since. */
  | { name: 'scores'; of?: RoomState }
  | { name: 'chair'; chair: number }
  | { name: 'enter'; sit: boolean; chair?: number };

/** What every part of a room page works with. */
interface RoomContext {
  readonly connection: Connection;
  readonly chat: Chat;
  readonly voices: Voices;
  readonly talk: Talk;
  readonly room: RoomState;
  show(panel: Panel): void;
  showVote(): void;
}

export const [useRoom, provideRoom] = createContext<RoomContext>();
