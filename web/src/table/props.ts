import type { Snippet } from 'svelte';
import type { Action, HandState, Hints, MemberState, Pace, Prompt, RoomState } from '../generated/wire';
import type { Box } from './board/geometry';

export interface CoachSlot {
  prompt: Prompt | null;
  /** In the side panel, with room for its advice; otherwise one icon button in the corner. */
  docked: boolean;
  lift: (tile: string) => void;
}

/** What the room page gives the table. */
export interface TableProps {
  room: RoomState;
  /** A new object whenever events are added. */
  hand: HandState;
  hints: Hints | null;
  online: boolean;
  /** Goes up with each refused message, after which the prompt may be answered again. */
  refusals?: number;
  name: (member: MemberState) => string;
  onact: (prompt: string, action: Action) => void;
  /** Only for one who may set the pace. */
  onpace?: (pace: Pace) => void;
  /** Items at the top of the menu. */
  menu?: Snippet<[close: () => void]>;
  /** Two icon buttons in the top right corner. */
  tools?: Snippet;
  /** Something beside a member's plate. */
  seatExtra?: Snippet<[member: number]>;
  /** A member's picture. */
  portrait?: Snippet<[member: MemberState]>;
  /** Takes the place of the hint, for one who is not playing just now. */
  status?: Snippet;
  /** The foot of the settlement sheet. */
  afterHand?: Snippet;
  coach?: Snippet<[CoachSlot]>;
  /** Over the table while there is no side panel, within a box that leaves the hand and the buttons free. */
  advice?: Snippet<[CoachSlot & { box: Box }]>;
}
