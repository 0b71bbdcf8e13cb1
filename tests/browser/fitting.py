"""Whether a screen fits the smallest phones: no text clipped, no text, tile or control covered, no sideways scroll.

Bring a page to a screen and call `assert_fits(page)`. Text may end in an ellipsis only inside `<bdi>`, which marks a
name that somebody typed, and only what has `data-scrolls` may scroll sideways.
"""

from itertools import product
from pathlib import Path

from tests.browser.screens import SMALLEST, SMALLEST_SIDEWAYS, resize, shoot

_MISFITS, _COVERINGS = (
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("misfits.js", "coverings.js")
)
MISFITS = f"(width) => ({_MISFITS})(width, {_COVERINGS})"
LANGUAGES = ("zh-Hans", "zh-Hant", "en")

# As another tab would, so that whatever is open stays open.
_CHANGE_SETTINGS = """async (changes) => {
  const key = 'zhaniao.settings';
  const stored = JSON.parse(localStorage.getItem(key));
  localStorage.setItem(key, JSON.stringify({ ...stored, value: { ...stored.value, ...changes } }));
  const pending = new Set();
  const { fetch } = window;
  window.fetch = (...request) => {
    const answer = fetch(...request);
    pending.add(answer.then((response) => response.clone().text()).catch(() => {}));
    return answer;
  };
  dispatchEvent(new StorageEvent('storage', { key }));
  for (let known = -1; known < pending.size; ) {
    known = pending.size;
    await Promise.all(pending);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }
  window.fetch = fetch;
  return stored.value;
}"""

# The check reads boxes, and painting them at each new size is slow without a graphics card.
_PAINT = "(painted) => void (document.documentElement.style.opacity = painted ? '' : '0')"


def change_settings(page, **changes):
    """Change this browser's settings, and wait for the words that they need; the settings before."""
    return page.evaluate(_CHANGE_SETTINGS, changes)


def misfits(page):
    """What is wrong with the page as it is now."""
    # Words are fitted in the frame after they change. An animation waits for one even if the page's clock is held.
    frame = "await document.body.animate(null, 1).finished"
    return page.evaluate(f"async (width) => ({frame}, ({MISFITS})(width))", page.viewport_size["width"])


def overlap(first, second):
    return all(
        first[start] < second[start] + second[size] and second[start] < first[start] + first[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def assert_fits(page, name="screen", sizes=(SMALLEST, SMALLEST_SIDEWAYS), languages=LANGUAGES, also=None):
    """Check the screen at each size, in each language, with and without 大字, and then leave it as it was.

    `also(page)` gives further faults. A screen with any is saved as screenshots/misfit-NAME-….png.
    """
    size_before, settings_before = tuple(page.viewport_size.values()), change_settings(page)
    faults = {}
    page.evaluate(_PAINT, False)
    for size, large, language in product(sizes, (False, True), languages):
        resize(page, size)
        change_settings(page, language=language, large=large)
        if found := misfits(page) + (also(page) if also else []):
            setting = f"{language}-large" if large else language
            faults[f"{setting} {size[0]}x{size[1]}"] = found
            page.evaluate(_PAINT, True)
            shoot(page, f"misfit-{name}-{setting}", always=True)
    change_settings(page, **settings_before)
    resize(page, size_before)
    page.evaluate(_PAINT, True)
    assert not faults, "\n".join(f"{name} {where}: {found}" for where, found in faults.items())
