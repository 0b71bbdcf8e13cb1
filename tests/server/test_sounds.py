"""Voices and talk: who gets them, what is refused, and how long the server keeps them."""

import io
import wave

import pytest

from tests.server.clients import Client, friends, guest, host
from tests.server.running import UNLIMITED, eventually
from tests.server.scenes import in_a_claim
from tests.server.sounds import clips, fetched, send, send_piece, wav
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.live import sounds
from zhaniao.app.live.recordings import PIECE_BYTES, wav_header

VOICE, CLIPS = wav(1.5), clips(pung=0.5, win=1)


def other_wav():
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 44_100, 0, "NONE", ""))
        writer.writeframes(bytes(1000))
    return file.getvalue()


def test_a_voice_goes_to_its_tables_members_whenever_they_come_and_to_nobody_else(server):
    ann, elsewhere = host(server), host(server)
    early, visitor = guest(ann, "Bo"), Client(server, ann.code)
    assert fetched(early) == fetched(visitor) == fetched(elsewhere) == {}
    assert send(ann, "a", VOICE, CLIPS) is None
    assert fetched(early) == fetched(guest(ann, "Chen")) == {f"{ann.id}/a": VOICE}
    assert early.heard("sound")[0]["clips"] == CLIPS
    assert fetched(Client(server, **early.key)) == {f"{ann.id}/a": VOICE}
    assert fetched(visitor) == fetched(elsewhere) == fetched(ann) == {}
    assert send(visitor, "v", VOICE) == "not_member"


def test_who_has_left_hears_nothing_and_is_not_heard(server):
    ann, bo, chen, _ = friends(server)
    send(bo, "b", VOICE, CLIPS)
    assert fetched(chen.do("leave")) == {}
    bo.do("leave")
    assert fetched(ann) == {}
    send(ann, "a", VOICE, CLIPS)
    assert fetched(chen) == {}


def test_a_muted_member_is_not_sent_and_their_talk_does_not_come_later(server):
    ann, bo, *_ = friends(server)
    fetched(bo, muted=[ann.id])
    send(ann, "a", VOICE, CLIPS)
    send(ann, "talk", wav(1))
    assert fetched(bo, muted=[ann.id]) == {}
    assert fetched(bo) == {f"{ann.id}/a": VOICE}


def test_talk_overtakes_voices_and_reaches_only_those_who_were_there(server):
    ann, bo, chen, _ = friends(server)
    fetched(bo)
    send(chen, "c", VOICE, CLIPS)
    send(ann, "talk", wav(1))
    assert fetched(bo) == {f"{chen.id}/c": VOICE, f"{ann.id}/talk": wav(1)}
    assert [piece["id"] for piece in bo.heard("sound")] == ["c", *["talk"] * 3, *["c"] * 3]
    assert list(fetched(Client(server, **bo.key))) == [f"{chen.id}/c"]


def test_a_phone_that_stops_listening_has_one_piece_ahead_of_a_move_and_a_call_sends_none(server):
    ann, bo, chen, di = in_a_claim(server)
    fetched(bo)
    send(chen, "c", VOICE, CLIPS)
    send(ann, "talk", wav(15))
    fetched(di)
    before = di.heard("sound")
    chen.act("pung", tile="5p")
    for player in (bo, di):
        player.act("pass")
    assert len(bo.until(lambda me: me.saw("melded")).heard("sound")) == 1
    assert di.until(lambda me: me.saw("melded")).heard("sound") == before


def test_sending_goes_on_where_it_broke_off_and_a_new_voice_replaces_the_old(server):
    ann, bo, *_ = friends(server)
    send_piece(ann, "a", VOICE[:PIECE_BYTES], clips=CLIPS)
    assert send_piece(ann.rejoined(), "a", VOICE[:44], clips=CLIPS)["have"] == PIECE_BYTES
    assert send_piece(ann, "unknown", b"sound", start=44)["have"] == 0
    send(ann, "a", VOICE, CLIPS)
    assert fetched(Client(server, **bo.key)) == {f"{ann.id}/a": VOICE}
    send(ann, "none", wav(0), [])
    assert fetched(bo) == {f"{ann.id}/none": wav(0)}


@pytest.mark.parametrize(
    ("first", "listed", "cause"),
    [
        (b"<script>alert(1)</script>" * 4, None, "format"),
        (b"", None, "format"),
        (b"\xff" * 44, None, "format"),
        (other_wav(), None, "format"),
        (wav(0.1) + b"more", None, "format"),
        (wav(1)[: PIECE_BYTES + 1], None, "format"),
        (VOICE[:44], clips(pung=1), "format"),
        (wav_header(15 * 12_000 + 1), None, "long"),
        (wav_header(4 * 12_000), clips(pung=4), "long"),
        (wav_header(78 * 12_000), clips(pung=3) * 26, "long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_our_audio_or_is_too_long_is_refused_at_its_first_piece(server, first, listed, cause):
    ann = host(server)
    bo = guest(ann, "Bo")
    fetched(bo)
    assert send_piece(ann, "a", first, clips=listed)["refusal"]["key"] == f"voice.refused.{cause}"
    assert fetched(bo) == {}


def test_one_address_cannot_take_all_the_memory(own_server):
    server = own_server(limits=Limits(messages=UNLIMITED, sound_bytes_by_address=40_000))
    first, second = host(server), host(server)
    assert send(first, "a", VOICE, CLIPS) is None and send(second, "a", VOICE, CLIPS) == "full"
    assert send(first, "none", wav(0), []) is None and send(second, "b", VOICE, CLIPS) is None


def test_a_voice_that_is_refused_leaves_the_one_before(own_server):
    ann = host(own_server(limits=Limits(messages=UNLIMITED, sound_bytes_by_room=40_000)))
    bo = guest(ann, "Bo")
    assert send(ann, "a", VOICE, CLIPS) is None and send(ann, "b", VOICE, CLIPS) is None
    assert send(ann, "longer", wav(3), clips(pung=3)) == "full"
    assert list(fetched(bo).values()) == [VOICE]


def test_memory_is_bounded_and_given_back_and_the_disk_gets_no_sound(own_server, tmp_path, monkeypatch):
    limits = Limits(
        messages=UNLIMITED, sound_bytes=60_000, sound_bytes_by_room=40_000, recordings=Rate(3, 1e-9)
    )
    server = own_server(limits=limits)
    runtime = server.services.app.runtime
    first, second, third = host(server), host(server), host(server)
    bo = guest(first, "Bo")
    assert send(first, "a", VOICE, CLIPS) is None
    assert send(bo, "b", VOICE, CLIPS) == "full"
    assert send(second, "a", VOICE, CLIPS) is None
    assert send(third, "a", VOICE, CLIPS) == "full"
    monkeypatch.setattr(sounds, "TALK_KEPT_SECONDS", 0)
    assert send(third, "talk", wav(0.4)) is None
    assert send(third, "none", wav(0), []) is None
    assert send(third, "more", wav(0.4)) == "fast"
    eventually(lambda: runtime.sound_bytes == 2 * len(VOICE) + 44)

    for client in (first, bo, second, third):
        client.close()
    eventually(lambda: runtime.sound_bytes == 0)
    server.stop()
    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert b"Ann" in stored and VOICE[45:60] not in stored and b"UklGR" not in stored
