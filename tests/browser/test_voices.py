"""My voice and hold-to-talk, from a fake microphone to the other phones."""

import json
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOST
from tests.browser.fitting import assert_fits, misfits
from tests.browser.playing import Seat, remembered
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.browser.rooms import close, field, menu, press, shown, take_over, visit
from tests.browser.screens import TALL_PHONE, shoot
from tests.browser.voices import WORD_SECONDS, listen_in, microphone_is_off, played, record_first_clip
from tests.server.scenes import in_a_claim
from tests.server.sounds import wav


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

    speaker.locator("[data-talk]").hover()
    speaker.mouse.down()
    expect(shown(speaker, "voice.talk.held", seconds=13)).to_be_visible()
    shoot(speaker, "talk")
    speaker.mouse.up()
    expect(hearer.locator("[data-plate]", has_text="Chen").locator("[data-speaking]")).to_be_visible()
    expect(hearer.locator("[data-plate]:not([aria-label=Chen]) [data-speaking]")).to_have_count(0)
    assert misfits(hearer) == [] and not muter.locator("[data-speaking]").count()
    assert len(played(hearer, 2)) > 1 and microphone_is_off(speaker)
    expect(hearer.locator("[data-speaking]")).to_have_count(0)
    assert played(muter) == []

    speaker.locator("[data-talk]").tap()
    expect(shown(speaker, "voice.talk.recording", seconds=14)).to_be_visible()
    press(speaker, "ui.cancel")
    assert microphone_is_off(speaker) and len(speaker.evaluate("tracks")) == 3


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
