import { language, t } from './i18n.svelte';

const TIMEOUT_MS = 20_000;
const NO_CONTENT = 204;

/** A request that failed. `message` is fit to show; `status` is 0 if the server was not reached. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** GET without a body and POST with one, unless it is given. */
  method?: string;
  /** Sent as JSON, or as it is if it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** Ask our server, in the user's language, for the JSON at a path such as "/api/rules". */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const { body, method = body === undefined ? 'GET' : 'POST', headers, timeoutMs = TIMEOUT_MS } = options;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method,
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: { 'Accept-Language': language(), 'Content-Type': 'application/json', ...headers },
      signal: patience.signal,
    });
    text = await response.text();
  } catch {
    throw new HttpError(t('ui.unreachable'), 0);
  } finally {
    clearTimeout(timer);
  }
  if (response.status === NO_CONTENT) return undefined as T;
  const answer = parsed(text);
  // Our server answers in JSON. Anything else is a Wi-Fi login page or the like, or a proxy that has failed.
  if (answer === undefined && !fromProxy(response.status)) throw new HttpError(t('ui.unreachable'), 0);
  if (response.ok) return answer as T;
  const message =
    typeof answer?.error === 'string' ? answer.error : t('ui.failed', { status: response.status });
  throw new HttpError(message, response.status, answer);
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
