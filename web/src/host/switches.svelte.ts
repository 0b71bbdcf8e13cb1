/** The switches that let friends in, on the Wi-Fi or through a tunnel. Only the server's own machine reaches them. */

import type { TunnelState, WifiState } from '../generated/wire';
import { askSwitch, can, request } from '../lib/transport';

export interface Switches {
  wifi: WifiState;
  tunnel: TunnelState;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

let origin = '';
let state = $state.raw<Switches>();
let turns = 0;

/** Undefined where there are none. */
export const switches = () => state;

export async function lookForSwitches(): Promise<void> {
  if (!can.share || !LOOPBACK.test(location.hostname)) return;
  const before = turns;
  // Through a forwarded port the page is on loopback too, but the switches are not there.
  const found = await read().catch(() => undefined);
  if (turns === before) state = found;
}

async function read(): Promise<Switches | undefined> {
  const address = (await request('GET /api/host')).switch;
  if (!address) return undefined;
  origin = new URL(address).origin;
  const [wifi, tunnel] = await Promise.all([
    askSwitch<WifiState>('GET', `${origin}/wifi`),
    askSwitch<TunnelState>('GET', `${origin}/tunnel`),
  ]);
  return { wifi, tunnel };
}

export async function turn(name: keyof Switches, on: boolean): Promise<void> {
  const answer = await askSwitch('POST', `${origin}/${name}/${on ? 'on' : 'off'}`);
  turns += 1;
  state &&= { ...state, [name]: answer };
}
