// The text, tiles and icons in `scope` that something else lies over. `lines` are its lines of text. See misfits.js.
(scope, lines, style) => {
  const SLACK = 2;
  const name = (node) => node.dataset.tile ?? (node.ariaLabel || node.textContent.trim() || node.outerHTML).slice(0, 30);
  // Plain objects, since each pair is compared and a DOMRect is slow to read.
  function shrunk({ x, y, width: w, height: h }, width = w, height = h) {
    const [left, top] = [x + (w - width) / 2, y + (h - height) / 2];
    return { x: left, y: top, width, height, left, top, right: left + width, bottom: top + height };
  }
  const boxed = (node) => ({ node, box: shrunk(node.getBoundingClientRect()) });
  const isVisible = ({ node, box }) => box.width > SLACK && box.height > SLACK && style(node).visibility === 'visible';

  const inks = lines.map(({ node, box }) => ({ node, box: shrunk(box, box.width, 0.8 * parseFloat(style(node).fontSize)) }));
  const pictures = [...scope.querySelectorAll('svg[data-tile], .tile[data-tile], :is(a, button) > svg')]
    .map(boxed)
    .filter(isVisible)
    .map(({ node, box }) => ({ node, box: shrunk(box, 0.62 * box.width, 0.62 * box.height) }));
  const isNeeded = ({ node }) => node.closest('[data-zone], [data-mark], [data-points], a, button') || !node.closest('[aria-hidden=true]');

  function isPainted(node) {
    if (node.matches('svg, img, canvas')) return true;
    const { backgroundColor, backgroundImage, opacity } = style(node);
    return opacity > 0.2 && (backgroundImage !== 'none' || (backgroundColor.match(/^rgba.*, (.*)\)/)?.[1] ?? 1) > 0.2);
  }
  const painted = [...scope.querySelectorAll(':not(svg *, .tile *, [data-backdrop], [data-backdrop] *, [data-wall-side])')].filter(isPainted);
  const covers = [...painted.map(boxed).filter(isVisible), ...inks];

  function scrollsClear(node, cover) {
    const line = (from) => (from && !from.contains(from === node ? cover : node) ? [from, ...line(from.parentElement)] : []);
    const stays = line(cover).some((above) => ['fixed', 'sticky'].includes(style(above).position));
    let scrolled = node;
    while (scrolled && scrolled.scrollHeight <= scrolled.clientHeight + SLACK) scrolled = scrolled.parentElement;
    return stays && !!scrolled && !node.closest('.board');
  }

  function isMeant(node, cover) {
    const [tile, other] = [node, cover].map((it) => it.closest('[data-zone=meld], [data-zone=aside]'));
    const plate = node.closest('[data-plate]');
    return (
      // A pile's tiles are alike, and its top says how many they are.
      (tile && other && tile.style.left === other.style.left && tile.style.top === other.style.top) ||
      // What stops play may lie over the table, but not over one's hand.
      (cover.closest('[data-stops]')?.contains(node) === false && !node.closest('[data-zone=hand]')) ||
      // On a full table a player's words take the place of their own plate.
      (plate && cover.closest('[data-cramped]')?.dataset.beside === plate.dataset.plate) ||
      // A toast passes over a page, but must find free felt on a table.
      (cover.closest('[popover]') && !node.closest('.board')) ||
      scrollsClear(node, cover)
    );
  }

  const meet = (a, b) =>
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK && Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK;
  const touchable = new CSSStyleSheet();
  touchable.replaceSync('* { pointer-events: auto !important }');

  /** Where two boxes meet, whether both are there to be seen, and `cover` is the upper. */
  function liesOver(needed, cover) {
    const [a, b] = [needed.box, cover.box];
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    if (cover.node.contains(needed.node) || needed.node.contains(cover.node)) return false;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (y > innerHeight || isMeant(needed.node, cover.node)) return false;
    // Not before it is needed, since it has the whole page styled again.
    if (!document.adoptedStyleSheets.length) document.adoptedStyleSheets = [touchable];
    const stack = document.elementsFromPoint(x, y);
    // The box of a drawing is larger than what it draws.
    const depth = (node) => stack.findIndex((it) => (node.matches('svg') ? it !== node && node.contains(it) : it === node));
    const under = needed.node.matches('svg:not([data-tile])') ? stack.indexOf(needed.node) : depth(needed.node);
    return depth(cover.node) >= 0 && depth(cover.node) < under;
  }

  const found = [...inks, ...pictures].filter(isNeeded).flatMap((needed) => {
    const cover = covers.find((cover) => meet(needed.box, cover.box) && liesOver(needed, cover));
    return cover ? [`covered: ${name(needed.node)}, by ${name(cover.node)}`] : [];
  });
  document.adoptedStyleSheets = [];

  // Other things may pass over a wall, but the buttons and the line above the hand are there all the time.
  const wall = scope.querySelector('[data-wall-side=bottom]');
  const bricks = wall && style(wall).opacity > 0 ? [...wall.querySelectorAll('.front, .far')].map(boxed) : [];
  const strip = '[data-action], [data-place=hint] :is(.pill, button), [data-panel]:not([data-stops])';
  for (const { node, box: a } of [...scope.querySelectorAll(strip)].map(boxed)) {
    const meets = ({ box: b }) => b.width && a.left < b.right && b.left < a.right && a.top < b.bottom - 2 * SLACK;
    if (bricks.some(meets)) found.push(`covered: the near wall, by ${name(node)}`);
  }
  return found;
}
