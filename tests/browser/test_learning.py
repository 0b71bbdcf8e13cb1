"""The courses and the drills, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.learner import Learner, steps_of
from tests.browser.playing import Seat, remembered
from tests.browser.screens import shoot
from zhaniao.learning.courses import courses

# One screen of each kind, and of those the fullest.
CROWDED = {
    "tiles-numerals",
    "sets-pair-why",
    "waits-three",
    "first_hand-hand-first",
    "paying-both",
    "customs-flip-kong",
    "wall-break",
    "wall-break-why",
    "talk-names",
    "talk-around",
    "talk-heard",
}
A_VOICE = """() => {
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: 'zh-CN', localService: true }];
speechSynthesis.speak = ({ text }) => spoken.push(text);
}"""


def test_a_beginner_goes_from_the_home_page_through_the_whole_course_to_a_table(new_page):
    page = new_page(language="en")
    page.evaluate(A_VOICE)

    def look(name):
        if name in CROWDED:
            shoot(page, f"learn-{name}")
            assert_fits(page, f"learn-{name}", languages=("en",))

    learner = Learner(page, look)
    page.get_by_role("link", name="Never played?").tap()
    begin = page.locator("[data-course=changsha]").get_by_role("link", name="Start the first lesson")
    expect(begin).to_be_visible()
    assert_fits(page, "learn-contents", languages=("en",))
    begin.tap()
    *earlier, last = courses()["changsha"]
    for lesson in earlier:
        learner.take_lesson("changsha", lesson)
        learner.go_on()
    page.evaluate("spoken.length = 0")
    learner.take_lesson("changsha", last)
    assert {"碰", "胡了", "九条", "七万"} <= set(page.evaluate("spoken"))
    expect(page.get_by_role("heading")).to_have_text("You are ready to play")
    assert_fits(page, "learn-done", languages=("en",))

    learner.touch_at("[data-deal]")
    expect(page.locator("[data-hand] button").nth(12)).to_be_attached()
    page.goto("/#/learn")
    expect(page.locator("[data-course=changsha] [data-finished]")).to_have_count(len(earlier) + 1)


def test_the_second_course_teaches_suanfan(new_page):
    learner = Learner(new_page(address="/#/learn/suanfan/dragons"))
    *earlier, last = courses()["suanfan"]
    for lesson in earlier:
        learner.take_lesson("suanfan", lesson)
        learner.go_on()
    learner.take_lesson("suanfan", last)
    expect(learner.page.get_by_role("heading")).to_have_text("可以上桌了")


def test_the_first_hand_survives_a_wrong_tap_back_and_a_reload(new_page):
    page = new_page(language="en", address="/#/learn")
    learner = Learner(page)
    lesson = page.get_by_role("link", name="Your first hand")
    lesson.tap()
    learner.discard("2m")
    expect(learner.hint).to_contain_text("Try the lit tile")
    expect(page.locator("[data-hand] button")).to_have_count(14)
    expect(page.locator("[data-playable]")).to_have_attribute("data-tile", "9p")
    learner.discard("9p")
    learner.go_on()

    page.go_back()
    lesson.tap()
    expect(learner.speech).to_contain_text("is a run!")
    learner.discard("1p")
    learner.go_on()
    learner.press("pass")
    expect(learner.hint).to_contain_text("Try again")
    page.reload()
    [hand] = steps_of("changsha", "first_hand")
    learner.play(hand["cues"][2:], "")
    expect(learner.speech).to_contain_text("Your first win")


@pytest.mark.guarded
def test_tiles_are_read_without_numerals_and_a_wrong_one_is_named(new_page):
    page = new_page(language="en", address="/#/learn/changsha/tiles")
    page.locator("[data-key='8p']").tap()
    expect(page.locator("[data-note]")).to_have_text("That one is 8 Dots. Try again.")
    expect(page.locator("[data-key] .mark")).to_have_count(0)
    page.locator("[data-key='7p']").tap()
    page.locator("[data-next]").dblclick()
    expect(page.locator("[data-exercise=bamboo]")).to_be_attached()
    expect(page.locator("[data-note]")).to_have_count(0)


def asked_drill(page, action):
    with page.expect_response("**/api/drills") as response:
        action()
    return response.value.request.post_data_json, response.value.json()["exercise"]


def test_drills_follow_the_house_rules_get_harder_and_bring_back_a_miss(server, new_page):
    rules = {"preset": "changsha", "options": {"players": 3}}
    state = remembered(server, choices={"rules": {"changsha": rules}})
    page = new_page(language="en", address="/#/learn", storage_state=state)
    learner = Learner(page)
    first, missed = asked_drill(page, page.get_by_role("link", name="Is it a win?").tap)
    assert (first["rules"], first["level"]) == (rules, 1)
    learner.touch_at(f"[data-option={'no' if missed['score'] else 'yes'}]")
    expect(learner.speech).to_contain_text("Not quite")
    for _ in range(3):
        _, exercise = asked_drill(page, learner.go_on)
        expect(page.locator("[data-next]")).to_have_count(0)
        learner.solve(exercise, "")
    assert asked_drill(page, page.reload) == (first, missed)
    expect(learner.speech).to_contain_text("One you missed")
    assert_fits(page, "drill-again")
    learner.solve(missed, "")
    assert asked_drill(page, learner.go_on)[0]["level"] == 2


def test_mixed_drills_bring_every_kind(server, new_page):
    page = new_page(address="/#/learn", storage_state=remembered(server, choices={"family": "suanfan"}))
    learner, kinds = Learner(page, lambda name: shoot(page, f"drill-{name}")), []
    action = page.get_by_role("link", name="混着练").tap
    for _ in range(5):
        _, exercise = asked_drill(page, action)
        learner.solve(exercise, exercise["id"])
        kinds.append(exercise["id"])
        action = learner.go_on
    assert kinds == ["win", "waits", "pays", "value", "discard"]
    learner.touch_at("[data-why]")
    expect(page.locator("dialog [data-advice]")).to_be_attached()


def test_a_costly_decision_from_a_review_comes_back_as_a_drill(server, new_page):
    # The dealer breaks a ready hand, and the next player wins on the tile.
    wall = {"hands": ["123m567m345p55s78s", "46m123p789p22s456s"], "draws": "9p"}
    seat = Seat.solo(server, new_page, wall=wall, hands=1, language="en")
    page = seat.page
    seat.discard("5m")
    expect(seat.result).to_be_visible()
    [[match, member]] = page.evaluate("JSON.parse(localStorage['zhaniao.played-as']).value")
    page.goto(f"/#/replay/{match}?member={member}")
    expect(page.locator("[data-mistake]")).to_have_count(1)

    page.goto("/#/learn")
    page.get_by_role("link", name="Your own decisions").tap()
    learner = Learner(page)
    learner.discard("9p")
    expect(learner.speech).to_have_attribute("data-speech", "true")
    expect(page.locator("[data-cost]")).to_contain_text("In the game")
    shoot(page, "drill-own")
    page.get_by_role("link", name="See the review").tap()
    expect(page.locator("[data-prompt=retry]")).to_be_attached()
