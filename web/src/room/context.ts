import { createContext } from 'svelte';
import type { RoomState } from '../generated/wire';
import type { Connection } from './connection.svelte';

/** The sheets that a room page can show, one at a time. */
export type Panel =
  | { name: 'menu' | 'invite' | 'rules' | 'settings' | 'people' | 'seat' | 'recover' | 'leave' }
  | { name: 'scores' | 'wall' | 'vote' | 'phrases' }
  | { name: 'chair'; chair: number }
  | { name: 'enter'; sit: boolean; chair?: number };

/** What every part of a room page works with. */
export interface RoomContext {
  readonly connection: Connection;
  /** The room on show. It stays at a finished match, while others start a rematch, until `moveOn`. */
  readonly room: RoomState;
  show(panel: Panel): void;
  moveOn(): void;
}

export const [useRoom, provideRoom] = createContext<RoomContext>();
