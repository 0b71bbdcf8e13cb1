import { beforeEach, expect, test, vi } from 'vitest';

/** A tab's history, which like a real one moves only in a later task. */
class Tab extends EventTarget {
  entries: { state: unknown; hash: string }[] = [{ state: null, hash: '#/a' }];
  at = 0;

  get state() {
    return this.entries[this.at].state;
  }
  get hash() {
    return this.entries[this.at].hash;
  }
  pushState(state: unknown, _: string, hash = this.hash) {
    this.entries.splice(++this.at, Infinity, { state, hash });
  }
  replaceState(state: unknown, _: string, hash = this.hash) {
    this.entries[this.at] = { state, hash };
  }
  go(steps: number) {
    setTimeout(() => {
      this.at += steps;
      this.dispatchEvent(new Event('popstate'));
    });
  }
  back() {
    this.go(-1);
  }
}

let tab: Tab;
let page: typeof import('./history');
let visited: string[];
const settled = () => vi.runAllTimersAsync();

async function load() {
  vi.resetModules();
  vi.stubGlobal('history', tab);
  vi.stubGlobal('location', tab);
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  page = await import('./history');
  visited = [];
  page.watchVisits(() => visited.push(tab.hash));
  page.pageShown();
  await settled();
}

function sheet({ closes = true } = {}) {
  const opened = { open: true, close: () => void (remove(), (opened.open = false)) };
  const remove = page.addLayer({ dismiss: () => closes && opened.close() });
  return opened;
}

async function back() {
  await settled();
  tab.back();
  await settled();
}

beforeEach(async () => {
  vi.useFakeTimers();
  tab = new Tab();
  await load();
});

test('Back closes nested sheets one at a time, and stays on the page', async () => {
  const [outer, inner] = [sheet(), sheet()];
  await back();
  expect([outer.open, inner.open]).toEqual([true, false]);
  await back();
  expect([outer.open, tab.at, visited]).toEqual([false, 0, []]);
});

test('a sheet that opens while the last one is still leaving the history stays open', async () => {
  const first = sheet();
  await settled();
  first.close();
  await Promise.resolve().then().then().then();
  const second = sheet();
  await settled();
  expect([second.open, tab.at]).toEqual([true, 1]);
});

test('a sheet that will not close keeps its entry', async () => {
  sheet({ closes: false });
  await back();
  expect(tab.at).toBe(1);
});

test('an address that is rewritten under a sheet outlasts it', async () => {
  sheet();
  await settled();
  page.rewrite('#/a?hand=1m');
  await back();
  expect([tab.hash, visited]).toEqual(['#/a?hand=1m', []]);
});

test('a link in a sheet leaves one step back to its page', async () => {
  const sheets = [sheet(), sheet()];
  await settled();
  page.visit('#/b');
  await settled();
  sheets.forEach(({ close }) => close());
  page.pageShown();
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['#/a', '#/b']);
  page.goBack('#/');
  await settled();
  expect(visited).toEqual(['#/b', '#/a']);
});

test('the way back from the first page is the fallback', async () => {
  page.goBack('#/');
  expect(visited).toEqual(['#/']);
});

test('a reload drops the entries of sheets, and keeps the address', async () => {
  sheet();
  await settled();
  page.rewrite('#/a?hand=1m');
  tab = Object.assign(new Tab(), { entries: tab.entries, at: tab.at });
  await load();
  expect([tab.at, tab.hash]).toEqual([0, '#/a?hand=1m']);
});

test('an address that is rewritten late does not become that of the next page', async () => {
  page.rewriteSoon('#/a?at=1');
  await settled();
  page.rewriteSoon('#/a?at=2');
  page.visit('#/b');
  await settled();
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['#/a?at=1', '#/b']);
});
