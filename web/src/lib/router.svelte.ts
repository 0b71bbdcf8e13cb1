/** Hash routes. `#/NAME/a/b?x=1` shows `pages/NAME.svelte`, and `#/` shows `pages/home.svelte`. */

import type { Component } from 'svelte';
import { mayLeave, rewrite, visit, watchVisits } from './history';
import { loadAreas } from './i18n.svelte';

export { goBack, rewrite, rewriteSoon } from './history';

export interface PageProps {
  /** The steps after the page's name. */
  path: string[];
  query: URLSearchParams;
}

export interface Route extends PageProps {
  name: string;
}

export interface PageModule {
  default: Component<PageProps>;
  /** Locale areas to fetch before the page is shown. */
  areas?: string[];
}

const pages = import.meta.glob<PageModule>('../pages/*.svelte');

function decode(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step; // A link cut short in the middle of an escape.
  }
}

function read(): Route {
  const [steps, ...search] = location.hash.slice(1).split('?');
  const [name = 'home', ...path] = steps.split('/').filter(Boolean).map(decode);
  return { name, path, query: new URLSearchParams(search.join('?')) };
}

let current = $state.raw(read());

watchVisits(() => {
  current = read();
  scrollTo(0, 0);
});

// Links go the same way as `navigate`, after asking about unsaved work in the sheets that they would close.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest?.('a[href^="#/"]:not([target])');
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void mayLeave().then((may) => may && visit(link.getAttribute('href')!));
});

export function route(): Route {
  return current;
}

/** Go to an address such as "#/calc?hand=123m". With `replace`, stay in place in the history and the page. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) {
    rewrite(address);
    current = read();
  } else {
    visit(address);
  }
}

export async function loadPage(name: string): Promise<PageModule | undefined> {
  const [page] = await Promise.all([pages[`../pages/${name}.svelte`]?.(), loadAreas(['ui', 'terms'])]);
  await loadAreas(page?.areas ?? []);
  return page;
}
