"""Nothing scrolls or overlaps at any of the sizes, however full the table is."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowd
from tests.browser.playing import Seat
from tests.browser.screens import DESKTOP, SIZES, shoot

MEASURE = """() => [...document.querySelectorAll('[data-zone], [data-place], [data-action]')].map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const { zone, place, action } = node.dataset;
  return { kind: zone ?? place ?? 'button', name: action ?? node.dataset.seat, left, top, right, bottom };
})"""
SCROLLS = (
    "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
)
CLIPPED = """() => [...document.querySelectorAll('[data-action], [data-plate], [data-plate] > div')]
  .filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent)"""
NESTED = [{"well", "stage"}, {"controls", "button"}, {"wall"}, {"aside"}]
SLACK = 0.6


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > SLACK and {a["kind"], b["kind"]} not in NESTED


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(page.locator("main")).to_have_js_property("clientWidth", size[0])
    page.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
    )


def check(page, size):
    boxes = page.evaluate(MEASURE)
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    beyond = [-min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) for box in boxes]
    assert max(beyond) <= 0
    assert page.evaluate(SCROLLS) == [0, 0]
    assert page.evaluate(CLIPPED) == []
    buttons = [box for box in boxes if box["kind"] == "button"]
    assert [box["name"] for box in buttons] == ["pass", "chow", "pung", "kong-tail", "kong-flip", "win"]
    assert min(min(box["right"] - box["left"], box["bottom"] - box["top"]) for box in buttons) >= 56
    return boxes


@pytest.mark.parametrize(
    ("name", "preset", "options", "language", "settings"),
    [
        ("four", "changsha", {}, "zh-Hans", {}),
        ("suanfan", "suanfan", {}, "en", {}),
        ("large", "changsha-1980s", {}, "zh-Hans", {"large": True}),
        ("three", "changsha", {"players": 3}, "zh-Hant", {"oneRow": True}),
        ("two", "changsha-1980s", {"players": 2}, "en", {}),
    ],
)
def test_a_crowded_table_fits(server, new_page, name, preset, options, language, settings):
    page = Seat.solo(server, new_page, DESKTOP, preset, options, language=language, settings=settings).page
    for melds in (0, 4):
        crowd(page, melds)
        expect(page.locator("[data-prompt=crowded]")).to_be_attached()
        for size in SIZES.values():
            resize(page, size)
            if name == "four" and melds:
                shoot(page, "crowded")
            boxes = check(page, size)
            assert sum(box["kind"] == "meld" for box in boxes) == 4 * melds * options.get("players", 4)
