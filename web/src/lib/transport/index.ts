/** The only way from a page to the application. The build decides which host `$host` is. */

import { host } from '$host';
import { language, t } from '../i18n.svelte';
import { saveText } from '../ui/export.svelte';
import { toast } from '../ui/toasts.svelte';
import { circleKey } from './circle-key';
import { HttpError, type Reply } from './host';

export { HttpError, type Line } from './host';
export const { can, connect, extras } = host;

const TIMEOUT_MS = 20_000;
const NO_CONTENT = 204;

export interface RequestOptions {
  /** GET without a body and POST with one, unless it is given. */
  method?: string;
  /** Sent as JSON, or as it is if it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** Ask, in the user's language, for the JSON at a path such as "/api/rules". */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  return answerOf(await ask(path, options)) as T;
}

/** Save what is at `path` as a file; false if the user was told why not. */
export async function download(path: string, options: RequestOptions = {}): Promise<boolean> {
  try {
    const reply = await ask(path, options);
    if (!reply.fileName) answerOf(reply);
    saveText(reply.fileName ?? '', reply.text, reply.mediaType);
    return true;
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    toast(error.message, 'error');
    return false;
  }
}

function ask(path: string, options: RequestOptions): Promise<Reply> {
  const { body, method = body === undefined ? 'GET' : 'POST', headers, timeoutMs = TIMEOUT_MS } = options;
  const key = circleKey();
  return host.ask({
    method,
    path,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      'Accept-Language': language(),
      'Content-Type': 'application/json',
      ...(key && { 'Circle-Key': key }),
      ...headers,
    },
    timeoutMs,
  });
}

function answerOf({ status, text }: Reply): unknown {
  if (status === NO_CONTENT) return undefined;
  const answer = parsed(text);
  // Our hosts answer in JSON. Anything else is a Wi-Fi login page or the like, or a proxy that has failed.
  if (answer === undefined && !fromProxy(status)) throw new HttpError(t('ui.unreachable'), 0);
  if (status < 300) return answer;
  const message = typeof answer?.error === 'string' ? answer.error : t('ui.failed', { status });
  throw new HttpError(message, status, answer);
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Too large, too many, or no server behind it. 511 is a login page that says what it is. */
function fromProxy(status: number): boolean {
  return status === 413 || status === 429 || (status >= 500 && status !== 511);
}
