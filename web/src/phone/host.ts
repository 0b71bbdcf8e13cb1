/** The phone edition's host: our Python, in a worker of this page. */

import type { Asked, Host, Reply } from '../lib/transport/host';
import BookNotice from './BookNotice.svelte';
import { wantsExpert } from './edition';
import { forget, listen, post } from './engine';
import ExpertButton from './ExpertButton.svelte';
import HomeButtons from './HomeButtons.svelte';
import { WorkerLine } from './line';
import SendBook from './SendBook.svelte';
import SentBooks from './SentBooks.svelte';

/** Worked out by `phone/pack.py`, so that the home page and the manual need no Python. */
const READY_ANSWERS = ['/api/manual', '/api/rules'];
const CREATED = 201;

async function ask(asked: Asked): Promise<Reply> {
  const ready = READY_ANSWERS.includes(asked.path) && (await readyAnswer(asked.path));
  const reply = ready || (await askPython(asked));
  // Some browsers put this to the user, so it waits until there is something to keep.
  if (reply.status === CREATED) void navigator.storage?.persist?.().catch(() => {});
  return reply;
}

async function readyAnswer(path: string): Promise<Reply | undefined> {
  try {
    const response = await fetch(`.${path}.json`);
    return response.ok
      ? { status: 200, text: await response.text(), mediaType: 'application/json' }
      : undefined;
  } catch {
    return undefined;
  }
}

function askPython(asked: Asked): Promise<Reply> {
  let id: number;
  return new Promise<Reply>((resolve, fail) => {
    const send = () => post({ type: 'ask', id, asked });
    id = listen({ hear: (text) => resolve(JSON.parse(text)), lost: send, fail });
    send();
  }).finally(() => forget(id));
}

export const host: Host = {
  can: { share: false, coach: wantsExpert() },
  extras: { HomeButtons, HomeOffer: ExpertButton, BookNotice, SendBook, SentBooks },
  ask,
  connect: (handlers) => new WorkerLine(handlers),
};
