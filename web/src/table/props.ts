import type { Snippet } from 'svelte';
import type { Action, HandInfo, HandState, Aids, Pace, Prompt } from '../generated/wire';
import type { Box } from './board/geometry';
import type { Person } from './board/SeatLabel.svelte';

export interface CoachSlot {
  prompt: Prompt | null;
  /** In the side panel, with room for its advice; otherwise one icon button in the corner. */
  docked: boolean;
  lift: (tile: string) => void;
  /** Given for the advice that goes with the icon button: the part of the table that it may cover. */
  box?: Box;
}

/** All that the table needs. It knows nothing of rooms. */
export interface TableProps {
  /** A new object whenever events are added. Another `info.id` or `seat` lays the table afresh. */
  hand: Pick<HandState, 'seat' | 'events' | 'prompt'> & { info: Pick<HandInfo, 'id' | 'facts'> };
  /** By seat, and then those who turn outside birds, with their scores before this hand. */
  people: Person[];
  /** The seat at the bottom, for one who has none. */
  watched?: number;
  /** The rules' name, and such as the number of the hand. */
  title: string;
  heading: string;
  aids?: Aids | null;
  pace?: Pace;
  /** No prompt can be answered just now. */
  held?: boolean;
  /** Whether another hand follows. */
  goesOn?: boolean;
  /** Goes up with each refused message, after which the prompt may be answered again. */
  refusals?: number;
  onact: (prompt: string, action: Action) => void;
  /** Only for one who may set the pace. */
  onpace?: (pace: Pace) => void;
  /** Items at the top of the menu. */
  menu?: Snippet<[close: () => void]>;
  /** Icon buttons in the top right corner. */
  tools?: Snippet;
  /** Lines about the state of the table, which makes room for them. */
  banners?: Snippet;
  /** Shown on the felt until the first discard. */
  beforePlay?: Snippet;
  /** Something that passes, such as a bubble, beside a seat's plate. */
  seatExtra?: Snippet<[seat: number]>;
  /** A seat's picture. */
  portrait?: Snippet<[seat: number]>;
  /** Takes the place of the hint, for one who is not playing just now. */
  status?: Snippet;
  /** The foot of the settlement sheet. */
  afterHand?: Snippet;
  coach?: Snippet<[CoachSlot]>;
}
