import { request } from '../lib/transport';

/** The first answer after an install waits for the expert to be compiled. */
const PATIENCE_MS = 120_000;

export function askCoach<T>(path: string, body?: unknown): Promise<T> {
  return request<T>(`/api/${path}`, { body, timeoutMs: PATIENCE_MS });
}
