// What does not fit on the screen, in the uppermost sheet or else on the page. See fitting.py.
(width, coverings) => {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const found = new Set();
  const once = (read, known = new Map()) => (node) => known.get(node) ?? known.set(node, read(node)).get(node);
  const style = once((node) => getComputedStyle(node));
  const words = (node) => (node.ariaLabel || node.textContent || node.outerHTML).trim().replace(/\s+/g, ' ').slice(0, 40);
  const ancestors = once((node) => (node === scope ? [node] : [node, ...ancestors(node.parentElement)]));
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
  const isShown = (node) =>
    node.getClientRects().length &&
    style(node).visibility === 'visible' &&
    !node.closest('.visually-hidden, [hidden], [inert], details:not([open]) > :not(summary)');

  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  for (const node of document.querySelectorAll('[data-guarded]')) node.removeAttribute('data-guarded');

  const page = document.documentElement;
  if (page.scrollWidth > width) found.add(`the page scrolls sideways by ${page.scrollWidth - width}`);
  for (const node of scope.querySelectorAll(':not([data-scrolls], input, textarea, select, svg *)')) {
    if (scrolls(style(node).overflowX) && node.scrollWidth > node.clientWidth + SLACK) {
      found.add(`scrolls sideways: ${words(node)}`);
    }
  }

  const frameOf = once((node) => {
    const { overflowX, overflowY, textOverflow, position } = style(node);
    const tight = node.matches('button, .button, [data-plate], [data-place]');
    return { box: node.getBoundingClientRect().toJSON(), overflowX, overflowY, textOverflow, position, tight };
  });

  function isClipped(text, line) {
    const size = parseFloat(style(text.parentElement).fontSize);
    // A line's box is taller than its ink.
    const [top, bottom] = [-0.4, 0.4].map((share) => line.y + line.height / 2 + share * size);
    let [across, down, inFlow] = [true, true, true];
    for (const node of ancestors(text.parentElement)) {
      const { box, overflowX, overflowY, textOverflow, position, tight } = frameOf(node);
      const cuts = (overflow) => overflow !== 'visible' || (inFlow && tight);
      // A name of someone's own choosing may end in an ellipsis, as long as some of it is left.
      if (textOverflow === 'ellipsis' && text.parentElement.closest('bdi') && box.width >= 1.9 * size) across = false;
      across &&= !scrolls(overflowX);
      down &&= !scrolls(overflowY);
      if (across && cuts(overflowX) && Math.max(box.left - line.left, line.right - box.right) > SLACK) return true;
      if (down && cuts(overflowY) && Math.max(box.top - top, bottom - box.bottom) > SLACK) return true;
      if (position === 'fixed') break;
      // A badge may hang over the edge of its button.
      inFlow &&= position !== 'absolute';
    }
    return across && Math.max(-line.left, line.right - width) > SLACK;
  }

  const [texts, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), document.createRange()];
  const lines = [];
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest('svg, select, textarea') || !isShown(parent)) continue;
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()].filter((line) => line.width);
    lines.push(...boxes.map((box) => ({ node: parent, box })));
    // A bubble with no room shows its beginning, and the chat has the rest.
    if (parent.closest('[aria-hidden=true], [data-cramped]')) continue;
    if (boxes.some((line) => isClipped(text, line))) found.add(`clipped: ${words(text)}`);
  }

  for (const box of scope.querySelectorAll('[data-coach] > .body')) {
    const below = box.scrollHeight - box.scrollTop - box.clientHeight;
    if (below > 20 && !box.dataset.more) found.add(`no sign of more below: ${words(box)}`);
  }
  if (lines.filter(({ node }) => node.matches('[data-left]')).length > 1) found.add('wrapped: the tiles left');

  for (const fault of coverings(scope, lines, style)) found.add(fault);

  function coverOf(control) {
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    // What stops play is meant to lie over the table.
    const excused = top?.closest('[data-stops], [data-finale]')?.contains(control) === false;
    const reached = control.contains(top) || top?.closest('label')?.control === control;
    return reached || excused ? null : top ? words(top) : 'the edge of the screen';
  }

  const scrolled = [page, ...scope.querySelectorAll(':not(svg *, .tile, .tile *)')].filter((node) => node.scrollHeight > node.clientHeight);
  const before = scrolled.map((node) => node.scrollTop);
  for (const control of scope.querySelectorAll('a[href], button, input, select, textarea, summary')) {
    if (!isShown(control) || control.disabled) continue;
    // Bars that stay at the top or the foot of the screen leave only a part of it to scroll to.
    const isReached = (block) => (block && control.scrollIntoView({ block, behavior: 'instant' }), !coverOf(control));
    if (![null, 'center', 'start', 'end'].some(isReached)) found.add(`covered: ${words(control)}, by ${coverOf(control)}`);
  }
  scrolled.forEach((node, place) => (node.scrollTop = before[place]));
  return [...found];
}
