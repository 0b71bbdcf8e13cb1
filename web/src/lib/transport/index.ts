/** The only way from a page to the application. The build decides which host `$host` is. */

import { host } from '$host';
import type { Routes } from '../../generated/wire';
import { language, t } from '../i18n.svelte';
import { saveText } from '../ui/export.svelte';
import { toast } from '../ui/toasts.svelte';
import { circleKey } from './circle-key';
import { HttpError, type Reply } from './host';

export { HttpError, type Line } from './host';
export const { can, connect, extras } = host;

const TIMEOUT_MS = 20_000;
const NO_CONTENT = 204;

/** An operation of the application, by its method and path, such as "GET /api/books/{book}". */
export type Route = keyof Routes;
/** The parts of a route's path and query by name, and its `body`, which is sent as JSON unless it is a file. */
export type Given<R extends Route> = Routes[R]['given'];
export type Answer<R extends Route> = Routes[R]['answer'];

export interface RequestOptions {
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** What follows the route in a call. A route that takes nothing needs nothing. */
export type Rest<R extends Route> =
  object extends Given<R>
    ? [given?: Given<R>, options?: RequestOptions]
    : [given: Given<R>, options?: RequestOptions];

/** Call an operation, in the user's language. */
export async function request<R extends Route>(route: R, ...[given, options]: Rest<R>): Promise<Answer<R>> {
  return answerOf(await ask(route, given, options)) as Answer<R>;
}

/** Save an operation's answer as a file; false if the user was told why not. */
export async function download<R extends Route>(route: R, ...[given, options]: Rest<R>): Promise<boolean> {
  try {
    const reply = await ask(route, given, options);
    if (!reply.fileName) answerOf(reply);
    return saveText(reply.fileName ?? '', reply.text, reply.mediaType);
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    toast(error.message, 'error');
    return false;
  }
}

/** Ask the host's own switch, which is on another port. With these headers the browser sends no preflight. */
export async function askSwitch<State>(method: string, url: string): Promise<State> {
  const headers = { 'Accept-Language': language() };
  return answerOf(await host.ask({ method, path: url, headers, timeoutMs: TIMEOUT_MS })) as State;
}

/** Fill in a path's `{names}`, and put the other arguments into its query. */
function filledIn(template: string, given: Record<string, unknown>): string {
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(given[name])));
  const query = Object.entries(given)
    .filter(([name, value]) => value != null && !template.includes(`{${name}}`))
    .map(([name, value]) => [name, String(value)]);
  return query.length ? `${path}?${new URLSearchParams(query)}` : path;
}

function ask(route: Route, given: object = {}, options: RequestOptions = {}): Promise<Reply> {
  const { headers, timeoutMs = TIMEOUT_MS } = options;
  const { body, ...named } = given as Record<string, unknown>;
  const [method, template] = route.split(' ');
  const key = circleKey();
  return host.ask({
    method,
    path: filledIn(template, named),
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
