"""Nothing scrolls, overlaps or is cut off at any of the sizes, however full the table is."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowd
from tests.browser.fitting import assert_fits
from tests.browser.playing import Seat
from tests.browser.screens import DESKTOP, LANDSCAPE, PHONE, SMALLEST, SMALLEST_SIDEWAYS

MEASURE = """() => [...document.querySelectorAll('[data-zone], [data-place], [data-action]')].map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const { zone, place, action } = node.dataset;
  return { kind: zone ?? place ?? 'button', name: action ?? node.dataset.seat, left, top, right, bottom };
})"""
NESTED = [{"well", "stage"}, {"controls", "button"}, {"wall"}, {"aside"}]
SLACK = 0.6
BUTTONS = ["pass", "chow", "pung", "kong-tail", "kong-flip", "win"]


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    # In a full rack, tiles that are alike are meant to.
    racked = a["kind"] == b["kind"] in ("meld", "rack") and a["name"] == b["name"]
    return min(across, down) > SLACK and {a["kind"], b["kind"]} not in NESTED and not racked


def table_faults(page):
    boxes = page.evaluate(MEASURE)
    width, height = page.viewport_size.values()
    buttons = [box for box in boxes if box["kind"] == "button"]
    assert [box["name"] for box in buttons] == BUTTONS
    # Six buttons of 56 px do not fit across the smallest screens.
    least = 56 if min(width, height) > 320 else 49
    return [
        *(f"overlap: {a} {b}" for a, b in combinations(boxes, 2) if overlap(a, b)),
        *(
            f"off the screen: {box}"
            for box in boxes
            if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < 0
        ),
        *(
            f"small: {box}"
            for box in buttons
            if box["right"] - box["left"] < least or box["bottom"] - box["top"] < 56
        ),
    ]


SMALL = [SMALLEST, SMALLEST_SIDEWAYS]


@pytest.mark.parametrize(
    ("preset", "options", "melds", "sizes", "languages", "settings"),
    [
        ("changsha", {}, 4, [*SMALL, (640, 300), PHONE, LANDSCAPE, DESKTOP], ["zh-Hans", "en"], {}),
        ("suanfan", {}, 0, [*SMALL, (667, 331), DESKTOP], ["zh-Hant"], {}),
        ("changsha", {"players": 3}, 4, SMALL, ["zh-Hant"], {"oneRow": True}),
        ("changsha-1980s", {"players": 2}, 1, SMALL, ["en"], {}),
    ],
    ids=["four", "suanfan", "three", "two"],
)
def test_a_crowded_table_fits(server, new_page, request, preset, options, melds, sizes, languages, settings):
    page = Seat.solo(server, new_page, PHONE, preset, options, settings=settings).page
    crowd(page, melds)
    expect(page.locator("[data-prompt=crowded]")).to_be_attached()
    expect(page.locator("[data-zone=meld]")).to_have_count(4 * melds * options.get("players", 4))
    assert_fits(page, request.node.callspec.id, sizes, languages, also=table_faults)
