"""My voice and hold-to-talk, from a fake microphone to the other phones."""

import json
import re
import time
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOST
from tests.browser.fitting import assert_fits, misfits
from tests.browser.playing import Seat, remembered
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.browser.rooms import close, field, menu, press, said, shown, take_over, visit
from tests.browser.screens import LANDSCAPE, SMALLEST, SMALLEST_SIDEWAYS, TALL_PHONE, shoot
from tests.browser.voices import WORD_SECONDS, listen_in, microphone_is_off, played, record_first_clip
from tests.server.scenes import in_a_claim
from tests.server.sounds import wav

# The mark lasts two seconds, which a busy machine can miss.
NOTE_SPEAKERS = """() => {
  window.speakers = new Set();
  const note = (mark) => mark.checkVisibility() && speakers.add(mark.closest('[data-plate]').ariaLabel);
  new MutationObserver(() => document.querySelectorAll('[data-speaking]').forEach(note))
    .observe(document.body, { subtree: true, childList: true });
}"""


def counted_down(page, key, seconds):
    """The countdown, once it shows so many seconds or fewer."""
    texts = (re.escape(said(page, key, seconds=left)) for left in range(1, seconds + 1))
    return page.get_by_text(re.compile("|".join(texts))).last


def plates(page):
    return page.locator("[data-place=plate]").evaluate_all("(all) => all.map((one) => one.style.cssText)")


def tap_briefly(button):
    """On a busy machine an ordinary tap can last as long as a hold."""
    box, now = button.bounding_box(), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = button.page.context.new_cdp_session(button.page)
    for kind, fingers, moment in (("touchStart", [finger], now), ("touchEnd", [], now + 0.05)):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": moment})


def with_a_microphone(new_page, client):
    """Play in place of a scripted client, from an address that browsers trust."""
    key = {"code": client.room["code"], "secret": client.secret}
    state = json.loads(json.dumps(remembered(client.server, seats=[key])).replace(HOST, "127.0.0.1"))
    page = visit(new_page, client.code, size=TALL_PHONE, secure=True, storage_state=state)
    client.close()
    return listen_in(page)


def test_a_recorded_pung_and_talk_are_heard_on_another_phone_but_not_on_one_that_muted_them(server, new_page):
    ann, bo, chen, di = in_a_claim(server)
    bo.act("pass"), di.act("pass")
    speaker = with_a_microphone(new_page, chen)
    hearer, muter = (listen_in(take_over(new_page, player, size=TALL_PHONE)) for player in (ann, bo))

    menu(speaker, "voice")
    pung = record_first_clip(speaker, while_recording=lambda: shoot(speaker, "voice-prompt"))
    assert WORD_SECONDS / 2 < pung[0] < WORD_SECONDS + 0.4 and pung[1] / (12_000 * pung[0]) > 0.04
    shoot(speaker, "voice")
    assert_fits(speaker, "voice", languages=["en"])
    close(speaker)
    for page in (hearer, muter):
        page.wait_for_function(
            f"() => Object.values(have).some((size) => size >= {round(12_000 * pung[0]) + 44})"
        )
    menu(muter, "people")
    press(muter, "room.mute", muter.locator(f"[data-member='{chen.id}']"))
    close(muter)
    press(hearer, "room.talk")
    expect(shown(hearer, "voice.microphone.plain_http")).to_be_visible()

    Seat(speaker).press("pung")
    assert played(hearer, 1) == [pung] and played(speaker, 2) == [pung, pung]
    muter.wait_for_function("() => pitches.filter((pitch) => pitch === 440).length === 2")

    for page in (hearer, muter):
        page.evaluate(NOTE_SPEAKERS)
    speaker.locator("[data-talk]").hover()
    speaker.mouse.down()
    expect(counted_down(speaker, "voice.talk.held", 13)).to_be_visible()
    shoot(speaker, "talk")
    speaker.mouse.up()
    hearer.wait_for_function("() => speakers.size")
    assert misfits(hearer) == []
    assert len(played(hearer, 2)) > 1 and microphone_is_off(speaker)
    expect(hearer.locator("[data-speaking]")).to_have_count(0)
    assert [page.evaluate("[...speakers]") for page in (hearer, muter)] == [["Chen"], []]
    assert played(muter) == []

    still = plates(speaker)
    tap_briefly(speaker.locator("[data-talk]"))
    expect(counted_down(speaker, "voice.talk.recording", 14)).to_be_visible()
    assert plates(speaker) == still
    press(speaker, "ui.cancel")
    assert microphone_is_off(speaker) and len(speaker.evaluate("tracks")) == 3

    heard, table = played(hearer), speaker.url
    tap_briefly(speaker.locator("[data-talk]"))
    expect(counted_down(speaker, "voice.talk.recording", 14)).to_be_visible()
    speaker.go_back()
    expect(speaker.locator("[data-talk]")).to_have_attribute("aria-pressed", "false")
    assert speaker.url == table
    speaker.locator("[data-talk]").hover()
    speaker.mouse.down()
    expect(counted_down(speaker, "voice.talk.held", 13)).to_be_visible()
    speaker.mouse.move(200, 300)
    expect(shown(speaker, "voice.talk.slid")).to_be_visible()
    speaker.mouse.up()
    assert microphone_is_off(speaker)
    Seat(speaker).discard("1m")
    expect(hearer.locator("[data-zone=river], [data-zone=stage]").first).to_be_attached()
    assert played(hearer) == heard


def test_talking_fits_beside_the_buttons_of_a_claim(server, new_page):
    speaker = with_a_microphone(new_page, in_a_claim(server)[2])
    Seat(speaker).prompt()
    # A microphone that never comes on has no time limit.
    speaker.evaluate("() => void (navigator.mediaDevices.getUserMedia = () => new Promise(() => {}))")
    speaker.locator("[data-talk]").press("Enter")
    press(speaker, "voice.microphone.allow")
    expect(shown(speaker, "voice.stage.starting")).to_be_visible()
    assert_fits(
        speaker, "talking", sizes=(SMALLEST, SMALLEST_SIDEWAYS, LANDSCAPE), languages=["en", "zh-Hans"]
    )


@pytest.mark.parametrize("server_settings", [{"bots": PUPPETS}])
def test_a_voice_from_a_file_is_given_to_the_bots_and_saved_again(server, new_page):
    me = Seat.solo(
        server,
        new_page,
        options=NO_OPENING,
        wall={"hands": ["3455567m 29p 2578s", *JUNK], "draws": "7p 8p"},
    )
    page = listen_in(me.page)
    clips = {"8p": b64encode(wav(0.25)).decode()}
    voice = {"format": "zhaniao-voice", "version": 1, "name": "陈姨", "clips": clips}

    def load(text):
        file = {"name": "voice.json", "mimeType": "application/json", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    menu(page, "voice")
    expect(shown(page, "voice.microphone.plain_http")).to_be_visible()
    load(json.dumps(voice)[:-9])
    expect(shown(page, "voice.file.damaged")).to_be_visible()
    for answer in ("loaded", "known"):
        load(json.dumps(voice))
        expect(shown(page, f"voice.file.{answer}")).to_be_visible()
    field(page, "voice.for_bots").check()
    with page.expect_download() as download:
        press(page, "voice.save")
    assert json.loads(download.value.path().read_text("utf-8")) == voice
    close(page)
    me.discard("7p")
    assert played(page, 1)[0][0] == 0.25
