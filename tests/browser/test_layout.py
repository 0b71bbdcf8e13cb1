"""Nothing scrolls, is covered or is cut off at any of the sizes, however full the table is and whatever it shows."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowd
from tests.browser.fitting import assert_fits, misfits
from tests.browser.playing import Seat
from tests.browser.screens import DESKTOP, LANDSCAPE, PHONE, SMALLEST, SMALLEST_SIDEWAYS, TALL_PHONE

MEASURE = """() => [...document.querySelectorAll('[data-zone], [data-place], [data-action], .bubble')].map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return { ...node.dataset, left, top, right, bottom };
})"""
BUTTONS = ["pass", "chow", "pung", "kong-tail", "kong-flip", "win"]
SMALL = [SMALLEST, SMALLEST_SIDEWAYS]


def table_faults(page):
    boxes = page.evaluate(MEASURE)
    width, height = page.viewport_size.values()
    buttons = [box for box in boxes if "action" in box]
    assert [box["action"] for box in buttons] == BUTTONS
    # Six buttons of 56 px do not fit across the smallest screens.
    least = 56 if min(width, height) > 320 else 49
    return [
        *(
            f"off the screen: {box}"
            for box in boxes
            if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5
        ),
        *(
            f"small: {box}"
            for box in buttons
            if box["right"] - box["left"] < least or box["bottom"] - box["top"] < 56
        ),
    ]


def small_discards(page):
    """Beside a card, no discard is narrower than 16 px. A card that has the table's place hides them all."""
    boxes = [box for box in page.evaluate(MEASURE) if box.get("zone") == "river"]
    least = min(((box["right"] - box["left"]) * (box["bottom"] - box["top"]) / 1.22) ** 0.5 for box in boxes)
    return [f"a discard of {least:.0f} px"] * (least < 16 and not page.locator("[data-stops]").count())


def crowded(server, new_page, preset="changsha", options=None, melds=4, **page):
    me = Seat.solo(server, new_page, PHONE, preset, options, **page)
    me.prompt()
    page = me.page
    told = crowd(page, melds)
    expect(page.locator("[data-prompt=crowded]")).to_be_attached()
    expect(page.locator("[data-zone=meld]")).to_have_count(4 * melds * (options or {}).get("players", 4))
    return page, told


@pytest.mark.parametrize(
    ("preset", "options", "melds", "sizes", "languages", "settings"),
    [
        ("changsha", {}, 4, [*SMALL, (640, 300), PHONE, TALL_PHONE, LANDSCAPE, DESKTOP], ["en"], {}),
        ("suanfan", {}, 0, [*SMALL, (667, 331), DESKTOP], ["zh-Hans"], {}),
        ("changsha", {"players": 3}, 4, SMALL, ["zh-Hant"], {"oneRow": True}),
        ("changsha-1980s", {"players": 2}, 1, SMALL, ["zh-Hans"], {}),
    ],
    ids=["four", "suanfan", "three", "two"],
)
def test_a_crowded_table_fits(server, new_page, request, preset, options, melds, sizes, languages, settings):
    page, _ = crowded(server, new_page, preset, options, melds, settings=settings)
    assert_fits(page, request.node.callspec.id, sizes, languages, also=table_faults)


def keep_what_passes(page):
    page.evaluate("() => { const wait = setTimeout; setTimeout = (run, ms) => ms > 2500 || wait(run, ms) }")


def misfits_with(thing, place):
    """What the check finds while `thing` lies at `place`."""
    moved = {"transform": f"translate({place['x']}px, {place['y']}px)"}
    thing.evaluate("(node, moved) => void (node.held = node.animate(moved, { fill: 'both' }))", moved)
    found = misfits(thing.page)
    thing.evaluate("node => node.held.cancel()")
    return found


def test_bubbles_banners_and_cards_cover_nothing_and_the_check_would_see_it(server, new_page, faults):
    page, told = crowded(server, new_page, melds=2)
    sizes = [*SMALL, LANDSCAPE]

    keep_what_passes(page)
    for member, words in zip(
        told.room["members"], ["快点咯，等得花儿都谢了", "好", "莫急" * 30, "Nice!"], strict=True
    ):
        told.socket.send(json.dumps({"type": "chatted", "member": member["id"], "text": words}))
    expect(page.locator(".bubble")).to_have_count(4)
    assert_fits(page, "bubbles", sizes, ["zh-Hans"], also=table_faults)

    bubble = page.locator("[data-beside='1']")
    for covered, needed in {"过": "[data-action=pass]", "1m": "[data-zone=river] [data-tile='1m']"}.items():
        box = page.locator(needed).first.bounding_box()
        assert f"covered: {covered}, by 好" in misfits_with(bubble, box)

    page.reload()
    expect(page.locator("[data-prompt=crowded]")).to_be_attached()
    room = told.room
    vote = {
        "id": 1,
        "by": room["members"][1]["id"],
        "motion": {"type": "end_match"},
        "waiting": [room["members"][2]["id"]],
    }
    told.socket.send(json.dumps({"type": "room_changed", "room": room | {"proposal": vote}, "you": told.you}))
    expect(page.locator(".banner")).to_have_count(1)
    assert_fits(page, "vote", sizes, ["en"], also=table_faults)

    told.socket.send(json.dumps({"type": "room_changed", "room": room, "you": told.you}))
    keep_what_passes(page)
    told.socket.send(json.dumps({"type": "notice", "kind": "bot_failed", "member": room["members"][1]["id"]}))
    toast = page.locator("[popover][data-placed]")
    expect(toast).to_be_visible()
    assert_fits(page, "toast", sizes, ["zh-Hans"], also=table_faults)
    plate = page.locator("[data-plate='2']").bounding_box()
    assert any(fault.startswith("covered: −128") for fault in misfits_with(toast, plate))

    faults.allow("status of 400")  # The server knows nothing of this prompt, and the card says so.
    page.keyboard.press("h")
    expect(page.locator("[data-coach]")).to_be_visible()
    assert_fits(
        page, "coach", sizes, ["zh-Hans"], also=lambda page: table_faults(page) + small_discards(page)
    )

    page.keyboard.press("c")
    expect(page.locator("[data-choice]")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(page.locator("[data-choice]")).to_have_count(0)
    expect(page.locator("[data-coach]")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-coach]")).to_have_count(0)
