/** The switch that lets friends on the Wi-Fi in. Only a browser on the server's own machine can reach it. */

import type { WifiState } from '../generated/wire';
import { askSwitch, can, request } from '../lib/transport';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

let address: string | null = null;
let state = $state.raw<WifiState>();
let asked = 0;

/** Undefined where there is no switch. */
export const wifi = () => state;

export async function lookForSwitch(): Promise<void> {
  if (!can.share || !LOOPBACK.test(location.hostname)) return;
  try {
    address = (await request('GET /api/host')).switch;
    if (address) await ask(address, 'GET');
    else state = undefined;
  } catch {
    // Through a tunnel the page is on loopback too, but the switch is not there.
    state = undefined;
  }
}

export function turn(on: boolean): Promise<void> {
  return ask(`${address}/${on ? 'on' : 'off'}`, 'POST');
}

async function ask(url: string, method: string): Promise<void> {
  const number = ++asked;
  const answer = await askSwitch(method, url);
  if (number === asked) state = answer;
}
