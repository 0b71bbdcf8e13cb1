"""A hint at the table, advice in the calculator, a replay, and a mistake tried again."""

import json
import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.fitting import change_settings, misfits, overlap
from tests.browser.playing import Seat
from tests.browser.puppet import PUPPETS
from tests.browser.rooms import press, said, sheet
from tests.browser.screens import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SMALL_PHONE,
    SMALLEST,
    SMALLEST_SIDEWAYS,
    resize,
    shoot,
)
from tests.coach.conftest import OPERATIONS
from tests.coach.hands import DRAWS, PLAIN, blundered
from tests.coach.judges import hasty
from tests.server.clients import host
from tests.support.changsha import KONG_READY, READY
from tests.support.script import scripted_wall
from zhaniao.record import dumps, loads, verify
from zhaniao.rules import get_rules

SIMPLE = {"simpleHints": True}


@pytest.fixture
def server_settings(monkeypatch):
    for module in OPERATIONS:
        monkeypatch.setattr(f"zhaniao.{module}.expert_judge", hasty)
    return {"bots": PUPPETS}


@pytest.fixture
def played(server):
    """A one-hand match, played as in `blundered`."""
    server.walls.append(scripted_wall(get_rules("changsha", PLAIN), [READY], DRAWS))
    return blunder(host(server, options=PLAIN, solo=True, hands=1)).until(lambda me: me.room["results"])


def blunder(me):
    for tile in ("1m", "9s", "5s", None):
        while me.offered("pass"):
            me.act("pass")
        me.act("discard", tile=tile) if tile else me.act("win")
    return me


def address(me, query=""):
    return f"/#/replay/{me.room['match_id']}/{me.room['results'][0]['id']}?member={me.id}{query}"


def choices(page):
    return page.locator("[data-advice] > li")


def pictured(locator):
    return locator.locator("[data-tile]").evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)")


def face_up(page):
    return page.locator(".board .tiles[aria-hidden] [data-tile]")


@pytest.mark.parametrize(
    ("size", "language"), [(SMALL_PHONE, "en"), (LANDSCAPE, "zh-Hans"), (DESKTOP, "zh-Hans")], ids=str
)
def test_a_hint_leaves_the_hand_and_the_buttons_free(server, new_page, size, language):
    wall = {"hands": [KONG_READY], "draws": "9m"}
    seat = Seat.solo(server, new_page, size, options=PLAIN, wall=wall, language=language, settings=SIMPLE)
    page = seat.page
    seat.prompt()
    press(page, "coach.hint")
    expect(page.locator("[data-simple]")).to_be_visible()
    expect(choices(page).first).to_be_hidden()
    shoot(page, "coach-simple")
    change_settings(page, simpleHints=False)
    expect(choices(page).first).to_be_visible()
    assert pictured(choices(page).first)[0] == "9m"
    expect(choices(page).nth(1)).to_contain_text(said(page, "coach.close"))
    shoot(page, "coach-hint")
    card = page.locator("[data-coach]").bounding_box()
    controls = page.locator("[data-hand] button, [data-action]").all()
    assert len(controls) == 16
    assert not any(overlap(card, control.bounding_box()) for control in controls)
    if size == DESKTOP:
        page.get_by_label(said(page, "coach.always")).check()
    page.keyboard.press("Escape")
    expect(choices(page)).to_have_count(0)
    page.keyboard.press("h")
    expect(choices(page).first).to_be_visible()
    if size == DESKTOP:
        page.get_by_label(said(page, "coach.always")).uncheck()
    seat.discard("9m")
    expect(choices(page)).to_have_count(0)


def test_a_beginner_is_shown_the_groups_and_the_tile_to_claim_stays_in_sight(server, new_page):
    wall = {"hands": [READY], "draws": "9s 2s"}
    seat = Seat.solo(server, new_page, PHONE, options=PLAIN, wall=wall, language="en", settings=SIMPLE)
    page = seat.page
    seat.prompt()
    press(page, "coach.hint")
    expect(page.locator("[data-simple]")).to_contain_text("is on its own")
    groups = [pictured(group) for group in page.locator("[data-groups] li").all()]
    assert groups[3:] == [["2s", "2s"], ["3s", "4s"], ["9s"]]
    assert pictured(page.locator("[data-marked]")) == ["9s"]
    page.go_back()
    expect(page.locator("[data-coach]")).to_have_count(0)
    seat.discard("9s")
    seat.prompt()
    press(page, "coach.hint")
    expect(page.locator("[data-offered] [data-tile='2s']")).to_be_visible()
    page.get_by_text("The numbers").tap()
    expect(choices(page).first).to_contain_text("Wins now")
    shoot(page, "coach-claim")
    change_settings(page, large=True)
    for size in (SMALLEST, SMALLEST_SIDEWAYS):
        resize(page, size)
        shoot(page, "coach-claim-large")
        assert misfits(page) == []
    body = page.locator("[data-coach] > .body")
    body.evaluate("body => body.scrollTo(0, 0)")
    expect(body).to_have_attribute("data-more", "More below")
    body.evaluate("body => body.scrollTo(0, body.scrollHeight)")
    expect(body).not_to_have_attribute("data-more", "More below")


def test_a_moment_of_a_replay_is_studied_and_played_on_and_counts_towards_nothing(new_page, played, faults):
    faults.allow("status of 400")
    page = new_page(PHONE, "en", address(played))
    change_settings(page, simpleHints=False)
    press(page, "replay.menu")
    page.get_by_role("link", name="Study this moment").tap()
    expect(choices(page).first).to_contain_text("(6 left)")
    shoot(page, "study")
    press(page, "study.edit")
    page.locator("[data-row='2'] .title").tap()
    page.locator("[data-key='5s']").tap()
    shoot(page, "study-editor")
    press(page, "study.ask")
    expect(page.get_by_role("alert")).to_contain_text("55 tiles cannot be left to draw")
    press(page, "study.edit")
    page.get_by_label("Tiles left to draw").fill("２")
    change_settings(page, large=True)
    for size in (SMALLEST, SMALLEST_SIDEWAYS):
        resize(page, size)
        shoot(page, "study-editor-large")
    press(page, "study.ask")
    expect(page).to_have_url(re.compile("wall=2.*river2=5s"))
    page.reload()
    expect(choices(page).first).to_contain_text("(5 left)")
    for size in (SMALLEST, SMALLEST_SIDEWAYS, PHONE):
        resize(page, size)
        shoot(page, "study-large")
        assert misfits(page) == []
    change_settings(page, large=False)
    stored = page.evaluate("Object.keys(localStorage).sort()")
    press(page, "study.play_on")
    seat = Seat(page)
    seat.discard("1m")
    # The unseen tiles are dealt at random, and a claim may bring another turn.
    seat.play_out()
    expect(page.get_by_role("button", name="Again, with other tiles")).to_be_visible()
    shoot(page, "study-played-on")
    press(page, "study.back", sheet(page))
    expect(choices(page).first).to_contain_text("(5 left)")
    assert page.evaluate("Object.keys(localStorage).sort()") == stored


def test_a_waiting_hand_among_kongs_is_played_on_from_its_address(new_page):
    melds = "melds0=kong+9p,closed+1s&melds2=kong+1p,kong+2p,pung+3p&locked2=1"
    page = new_page(LANDSCAPE, "zh-Hans", f"/#/study?seat=3&hand=123m22s34s&{melds}&wall=33")
    expect(page.locator("[data-coach]")).to_contain_text("还没轮到你选")
    shoot(page, "study-waiting")
    press(page, "study.play_on")
    Seat(page).prompt()
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(8)


def test_the_middle_of_a_small_table_names_whoever_threw_in_full(new_page):
    page = new_page(SMALLEST, "en", f"/#/study?hand={READY}2s&from=2")
    change_settings(page, large=True)
    press(page, "ui.close", page.locator("[data-coach]"))
    whole = (
        "() => [...document.querySelectorAll('.caption bdi')].every((it) => it.scrollWidth <= it.clientWidth)"
    )
    for size in (SMALLEST, SMALLEST_SIDEWAYS, PHONE):
        resize(page, size)
        # The smallest tables have no room for a caption at all.
        page.wait_for_function(whole)
    change_settings(page, large=False)
    expect(page.locator(".caption bdi")).to_have_text("Opposite")
    page.wait_for_function(whole)


def test_a_replay_steps_scrubs_changes_seat_and_links_to_its_moment(new_page, played):
    page = new_page(DESKTOP, "en", address(played))
    caption, slider = page.locator("[data-caption]"), page.get_by_role("slider")
    expect(caption).to_have_text("The tiles are dealt")
    expect(face_up(page)).to_have_count(14)
    press(page, "replay.next")
    expect(caption.locator("[data-tile='1m']")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("drew")
    assert pictured(caption) == []
    press(page, "replay.all_up")
    expect(face_up(page)).to_have_count(54)
    assert pictured(caption) == ["7m"]
    slider.fill("16")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowDown")
    press(page, "coach.ask")
    expect(choices(page).first).to_contain_text("Wins now")
    shoot(page, "replay")
    page.get_by_role("button", name="Watch from the seat of").nth(2).click()
    press(page, "replay.menu")
    link = sheet(page).get_by_role("textbox").input_value()
    expect(page).to_have_url(link)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    assert verify(loads(download.value.path().read_bytes())) is None

    other = new_page(PHONE, "zh-Hans", link)
    expect(other.get_by_role("slider")).to_have_value("16")
    shoot(other, "replay")
    press(other, "replay.menu")
    expect(sheet(other).get_by_role("radiogroup").first.get_by_role("radio").nth(2)).to_be_checked()
    shoot(other, "replay-menu")
    press(other, "ui.close")
    other.get_by_role("slider").fill("22")
    press(other, "replay.play")
    expect(other.locator("[data-result] [data-standings]")).to_contain_text("+6")


@pytest.mark.parametrize(("size", "language"), [(PHONE, "zh-Hans"), (LANDSCAPE, "en")], ids=str)
def test_a_mistake_is_chosen_again_before_the_answer_is_given(new_page, played, size, language):
    page = new_page(size, language, address(played, "&review=1"))
    seat, card = Seat(page), page.locator("[data-coach]")
    expect(page.locator("[data-mistake]")).to_have_count(2)
    shoot(page, "review")
    press(page, "coach.review.retry", page.locator("[data-mistake]").first)
    seat.prompt()
    expect(choices(page)).to_have_count(0)
    expect(face_up(page)).to_have_count(14 + 8)
    shoot(page, "review-retry")
    seat.press("win")
    expect(card).to_contain_text(said(page, "coach.review.right"))
    expect(page.locator("[data-cost]")).to_contain_text(re.compile(r"(约|about) 5\.00 "))
    press(page, "coach.review.next")
    change_settings(page, large=True)
    seat.lift("8p")
    seat.press("discard")
    change_settings(page, large=False)
    expect(card).to_contain_text(said(page, "coach.review.wrong"))
    assert pictured(choices(page).first)[0] == "9s"
    assert pictured(choices(page).filter(has_text=said(page, "coach.tried")))[0] == "8p"
    shoot(page, "review-answer")
    press(page, "coach.review.watch", card)
    expect(page.get_by_role("slider")).to_have_value("0")


def test_a_match_review_charts_the_losses_and_leads_to_a_retry(new_page, played):
    page = new_page(PHONE, "en", f"/#/replay/{played.room['match_id']}?member={played.id}")
    expect(page.get_by_role("list", name="Points lost by hand").get_by_role("link")).to_have_text(
        re.compile(r"Hand 1\s*scored \+6\s*6\.00")
    )
    page.get_by_role("link", name="Choose again").first.tap()
    press(page, "coach.review.reveal")
    expect(choices(page).first).to_contain_text("Wins now for 6")
    press(page, "coach.review.watch", page.locator("[data-coach]"))
    page.get_by_role("button", name="Back", exact=True).tap()
    expect(page.get_by_role("heading", name="Match review")).to_be_visible()


def test_next_mistake_follows_the_match_from_hand_to_hand_and_another_review_takes_its_place(
    server, new_page
):
    server.walls.extend(scripted_wall(get_rules("changsha", PLAIN), [READY], DRAWS) for _ in range(2))
    me = host(server, options=PLAIN, solo=True, hands=2)
    for number in (1, 2):
        blunder(me).until(lambda me, number=number: len(me.room["results"]) == number)
        if number == 1:
            me.do("ready")
    page = new_page(PHONE, "en", f"/#/replay/{me.room['match_id']}?member={me.id}")
    page.get_by_role("link", name="Choose again").first.tap()
    for place, cost in enumerate(("5.00", "5.00", "1.00")):
        press(page, "coach.review.reveal")
        expect(page.locator("[data-cost]")).to_contain_text(cost)
        if place < 2:
            press(page, "coach.review.next")
    expect(page.get_by_role("button", name="Next mistake")).to_have_count(0)
    page.go_back()
    heading = page.get_by_role("heading", name="Review for")
    first = heading.inner_text()
    other = next(member for member in me.room["results"][0]["members"] if member != me.id)
    page.evaluate("address => (location.hash = address)", f"#/replay/{me.room['match_id']}?member={other}")
    expect(heading).not_to_have_text(first)


def test_own_hands_are_reviewed_once_and_add_up_to_progress_and_its_drill(server, new_page, played):
    page, asked = new_page(PHONE, "en", "/#/learn"), []
    page.on("request", lambda request: "/replay/review" in request.url and asked.append(request.url))
    seats = json.dumps({"version": 1, "value": [{"code": played.code, "secret": played.secret}]})
    page.evaluate("seats => (localStorage['zhaniao.seats'] = seats)", seats)
    page.get_by_role("link", name="My progress").tap()
    expect(page.get_by_role("list", name="Points lost a hand")).to_contain_text("Hands: 1")
    expect(page.locator("[data-kinds] li").first).to_contain_text("Wins let go")
    shoot(page, "progress")
    page.reload()
    page.get_by_role("link", name="Practise: Wins let go").tap()
    expect(page.get_by_text("Is it a win?")).to_be_visible()
    match, member = page.evaluate("JSON.parse(localStorage['zhaniao.played-as']).value[0]")
    page.evaluate(f"location.hash = '#/replay/{match}?member={member}'")
    page.get_by_role("link", name="Choose again").first.tap()
    press(page, "coach.review.reveal")
    page.go_back()
    expect(page.locator("[data-mistake]")).to_have_count(2)
    assert len(asked) == 1


def test_a_file_opens_and_a_bad_one_says_why_not(new_page, faults):
    faults.allow("status of 4(00|13)")
    page, data = new_page(PHONE, "en", "/#/replay"), dumps(blundered(("<b>Mei</b>", "Bo", "", "")))

    def choose(content):
        page.locator("[type=file]").set_input_files(
            {"name": "hand.json", "mimeType": "text/plain", "buffer": content}
        )

    for content, message in [
        (data[:500], "hand.json: This record is damaged"),
        (json.dumps(json.loads(data) | {"version": 9}).encode(), "Update Zhaniao"),
        (b" " * 3 * 2**20, "the most is 1024 KB"),
    ]:
        choose(content)
        expect(page.get_by_role("alert")).to_contain_text(message)
    shoot(page, "replay-open")
    choose(dumps(replace(loads(data), seat=0)))
    press(page, "coach.review.title")
    expect(sheet(page)).to_contain_text("Review for <b>Mei</b>")
    press(page, "coach.review.retry", page.locator("[data-mistake]").first)
    Seat(page).prompt()
    page.go_back()
    expect(page.locator("[data-mistake]")).to_have_count(2)
    # A file may be a friend's, so its mistakes are nobody's drills.
    assert page.evaluate("localStorage['zhaniao.learning']") is None
