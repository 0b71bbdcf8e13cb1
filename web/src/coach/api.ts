import { request, type Answer, type Given, type Rest, type Route } from '../lib/transport';

/** The first answer after an install waits for the expert to be compiled. */
const PATIENCE_MS = 120_000;

export function askCoach<R extends Route>(route: R, given: Given<R>): Promise<Answer<R>> {
  return request(route, ...([given, { timeoutMs: PATIENCE_MS }] as Rest<R>));
}
