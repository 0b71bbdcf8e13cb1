/**
 * Call `look` now and again while the page is in view, and at once when it or the network comes back. It ends when
 * `look` gives false, or the function that is returned is called.
 */
export function poll(look: () => Promise<boolean | void>, pauseMs: number): () => void {
  let turn = 0;
  let timer = setTimeout(tick);

  async function tick() {
    const own = ++turn;
    clearTimeout(timer);
    const done = !document.hidden && (await look()) === false;
    if (own === turn && !done) timer = setTimeout(tick, pauseMs);
  }

  addEventListener('online', tick);
  document.addEventListener('visibilitychange', tick);
  return () => {
    turn += 1;
    clearTimeout(timer);
    removeEventListener('online', tick);
    document.removeEventListener('visibilitychange', tick);
  };
}
