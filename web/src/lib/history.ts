/**
 * The browser's history, in which each open sheet has an entry above its page's, so that Back closes the sheet.
 *
 * Sheets come and go at once, but the history moves only later and one step at a time. So nothing here pushes or pops
 * on demand: `reconcile` compares the entry we are on with the sheets that are open, whenever either changes.
 */

interface Entry {
  /** The same for a page's entry and those of its sheets. */
  visit: number;
  /** How many sheets were open. */
  depth: number;
  /** Whether the page before this one is ours too. */
  follows: boolean;
}

/** Something above the page that Back closes. */
interface Layer {
  dismiss(): void;
  /** Whether a link may be followed, which takes the layer away. */
  mayLeave?(): Promise<boolean>;
}

const SETTLE_MS = 300;
const layers: Layer[] = [];
let entry: Entry = history.state?.visit ? history.state : stamp(false);
/** The page's address, which it may have rewritten since the entries beneath its sheets were made. */
let address = location.hash;
/** A move of our own is under way. */
let moving = false;
/** The sheets that are open still belong to the page that is being left. */
let leaving = false;
/** What to do once we are back on the page's own entry. */
let departure: (() => void) | undefined;
let onvisit = () => {};

function stamp(follows: boolean): Entry {
  const fresh = { visit: Math.random(), depth: 0, follows };
  history.replaceState(fresh, '');
  return fresh;
}

function arrive(at: Entry): void {
  [entry, address, leaving] = [at, location.hash, true];
  onvisit();
}

function reconcile(): void {
  if (moving) return;
  const wanted = leaving || departure ? 0 : layers.length;
  if (entry.depth > wanted) {
    moving = true;
    history.go(wanted - entry.depth);
  } else if (departure) {
    const depart = departure;
    departure = undefined;
    depart();
  } else {
    while (entry.depth < wanted) history.pushState((entry = { ...entry, depth: entry.depth + 1 }), '');
  }
}

/** After the present changes to the page, in which one sheet may take another's place. */
const reconcileSoon = () => void Promise.resolve().then().then(reconcile);

function depart(move: () => void): void {
  departure = move;
  reconcile();
}

addEventListener('popstate', () => {
  const reached: Entry = history.state?.visit ? history.state : stamp(true);
  const byUser = !moving;
  moving = false;
  if (reached.visit !== entry.visit) {
    arrive(reached);
  } else {
    const back = reached.depth < entry.depth;
    entry = reached;
    if (location.hash !== address) rewrite(address);
    if (byUser && back) layers.at(-1)?.dismiss();
  }
  reconcileSoon();
});

// The browser would scroll a page to where it was when a sheet opened.
history.scrollRestoration = 'manual';

/** Hear of each move to another page. Call `pageShown` once it has taken the old one's place. */
export function watchVisits(listener: () => void): void {
  onvisit = listener;
}

export function pageShown(): void {
  leaving = false;
  reconcileSoon();
}

/** Have Back dismiss `layer`, until the function that is returned is called. */
export function addLayer(layer: Layer): () => void {
  layers.push(layer);
  reconcileSoon();
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    reconcileSoon();
  };
}

export async function mayLeave(): Promise<boolean> {
  for (const layer of [...layers].reverse()) if ((await layer.mayLeave?.()) === false) return false;
  return true;
}

/** Change what the address bar says of this page, which hears nothing of it. */
export function rewrite(next: string): void {
  history.replaceState(entry, '', next || '#/');
  address = location.hash;
}

/** As `rewrite`, for an address that changes often, which browsers limit. Returns the function that calls it off. */
export function rewriteSoon(next: string): () => void {
  const timer = setTimeout(() => leaving || rewrite(next), SETTLE_MS);
  return () => clearTimeout(timer);
}

/** Go to another page. The entries of open sheets go first, so that one Back returns. */
export function visit(next: string): void {
  depart(() => {
    const fresh = { visit: Math.random(), depth: 0, follows: true };
    if (next === address) history.replaceState({ ...fresh, follows: entry.follows }, '');
    else history.pushState(fresh, '', next);
    arrive(history.state);
  });
}

/** Return to the page before, or go to `fallback` if the visitor came straight here. */
export function goBack(fallback: string): void {
  if (entry.follows) depart(() => history.back());
  else visit(fallback);
}
