/** What the client asks of whichever host answers it: a server, or the phone edition's worker. */

import type { Component } from 'svelte';
import type { ClientMessage, ServerMessage } from '../../generated/wire';

export interface Asked {
  method: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body?: Blob | string;
  /** For a host that may never answer. */
  timeoutMs: number;
}

export interface Reply {
  status: number;
  text: string;
  mediaType: string;
  /** For a download. */
  fileName?: string;
}

export interface LineHandlers {
  /** The first message each time that the line comes up. */
  hello(): ClientMessage;
  heard(message: ServerMessage): void;
  dropped(): void;
}

/** A conversation with a room. It comes up again by itself until it is closed. */
export interface Line {
  /** False if the line is down. */
  send(message: ClientMessage): boolean;
  close(): void;
}

export interface Abilities {
  /** Other people can reach what this host keeps: tables with friends, links, keeper codes. */
  share: boolean;
  /** The expert plays, and so the coach gives hints and reviews. */
  coach: boolean;
}

export interface MovableBook {
  id: string;
  /** Rows that the host does not have yet. */
  waiting: unknown[];
  remove(): Promise<void>;
}

export interface Host {
  can: Abilities;
  /** What a host adds to the pages. */
  extras: {
    /** On the home page, where nothing can be shared. */
    HomeButtons?: Component;
    /** A link or a plain button, under the home page's logo. */
    HomeOffer?: Component;
    /** A sheet that moves a book to a server. */
    SendBook?: Component<{ book: MovableBook; title: string; onclose: () => void }>;
    /** Above the list of books. */
    SentBooks?: Component;
    /** Above the rows of a book that this browser keeps. */
    BookNotice?: Component;
  };
  /** Throws an `HttpError` with status 0 if there is no reply. */
  ask(asked: Asked): Promise<Reply>;
  connect(handlers: LineHandlers): Line;
}

/** A request that failed. `message` is fit to show; `status` is 0 if the host was not reached. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
