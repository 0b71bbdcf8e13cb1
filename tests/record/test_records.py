import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.changsha import FAR, READY, game
from zhaniao import record
from zhaniao.engine.actions import WIN
from zhaniao.engine.deal import Deal
from zhaniao.errors import InputError


@pytest.fixture
def saved():
    deal = game([FAR, READY], "9s5s2p3p", birds=2).to_turn(1).act(1, WIN).deal
    return json.loads(record.dumps(record.Record.of(deal, ["张三", "B", "C", "D"], salt="pepper")))


def difference(saved):
    return record.verify(record.loads(json.dumps(saved)))


def event(saved, kind):
    return next(event for event in saved["events"] if event["type"] == kind)


def test_a_record_survives_a_file_and_verifies(saved, tmp_path):
    loaded = record.loads(json.dumps(saved))
    record.write(loaded, tmp_path / "hand.json")
    assert record.read(tmp_path / "hand.json") == loaded
    assert record.verify(loaded) is None
    assert record.replay(loaded).points == (-4, 9, -3, -2)


def test_a_record_saved_again_on_windows_reads_the_same(saved):
    text = json.dumps(saved, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert record.loads(text.encode("utf-8-sig")) == record.loads(json.dumps(saved))


def test_the_commitment_is_the_hash_of_the_documented_text(saved):
    dice = "".join(str(face) for throw in saved["wall"]["dice"] for face in throw)
    assert (
        sha256(f"pepper:{''.join(saved['wall']['tiles'])}:{dice}".encode()).hexdigest() == saved["commitment"]
    )


def swap_unused_tiles(saved):
    tiles = saved["wall"]["tiles"]
    other = next(place for place in range(30, 60) if tiles[place] != tiles[29])
    tiles[29], tiles[other] = tiles[other], tiles[29]


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda saved: event(saved, "drew").update(tile="1m"), "event"),
        (lambda saved: event(saved, "paid")["settlement"]["transfers"][0].update(amount=5), "event"),
        (lambda saved: saved["events"].pop(), "event"),
        (lambda saved: saved["options"].update(base=2), "event"),
        (lambda saved: saved["moves"][0][1].update(tile="2m"), "move"),
        (lambda saved: saved["moves"].append([0, {"type": "pass"}]), "move"),
        (lambda saved: saved.update(points=[0, 0, 0, 0]), "points"),
        (lambda saved: saved.update(players=3), "players"),
        (lambda saved: saved["wall"]["tiles"].__setitem__(30, "7z"), "wall"),
        (swap_unused_tiles, "commitment"),
        (lambda saved: saved["wall"]["dice"].__setitem__(9, [6, 6]), "commitment"),
        (lambda saved: saved.update(salt=None), "commitment"),
    ],
)
def test_verify_finds_a_change(saved, change, kind):
    change(saved)
    found = difference(saved)
    assert found.kind == kind
    assert len({found.message(language) for language in ("en", "zh-Hans", "zh-Hant")}) == 3


def test_an_unfinished_hand_resumes_but_does_not_verify():
    deal = game([FAR, READY], "5s").discard(0, "5s").deal
    unfinished = record.Record.of(deal)
    resumed = record.resume(unfinished)
    assert isinstance(resumed, Deal)
    assert (resumed.offers, resumed.table) == (deal.offers, deal.table)
    assert record.verify(unfinished).kind == "unfinished"


def test_replay_calls_no_rule(saved):
    saved.update(family="a game of the future", options={})
    assert record.replay(record.loads(json.dumps(saved))).ending.winners == (1,)


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (lambda saved: json.dumps(saved)[:500], "damaged"),
        (lambda saved: json.dumps(saved | {"wall": {"tiles": ["0x"], "dice": [[1, 1]]}}), "damaged"),
        (lambda saved: '{"a":' + "[" * 100_000, "damaged"),
        (lambda saved: "", "damaged"),
        (lambda saved: json.dumps(saved | {"version": 4, "moves": "new"}), "newer"),
        (lambda saved: '{"hand": "123m"}', "not_a_record"),
        (lambda saved: json.dumps(saved).encode("utf-16"), "not_utf8"),
        (lambda saved: " " * (record.MAX_BYTES + 1), "too_large"),
        (lambda saved: json.dumps(saved | {"events": marks(10_000)}), "too_many.events"),
        (lambda saved: json.dumps(saved | {"carried": marks(65)}), "too_many.marks"),
        (lambda saved: json.dumps(saved | {"moves": saved["moves"][:1] * 4001}), "too_many.moves"),
        (
            lambda saved: json.dumps(
                saved | {"events": [{"type": "released", "seat": 0, "tiles": ["1m"] * 4000}]}
            ),
            "too_many.tiles",
        ),
    ],
)
def test_a_file_that_cannot_be_read_says_why(saved, spoil, key):
    with pytest.raises(InputError) as error:
        record.loads(spoil(saved))
    assert error.value.key == f"record.{key}"
    assert "{" + "detail" not in str(error.value)


def test_an_event_that_cannot_happen_is_named(saved):
    event(saved, "discarded")["tile"] = "7z"
    with pytest.raises(InputError, match="event 8"):
        record.replay(record.loads(json.dumps(saved)))


@pytest.mark.parametrize("name", ["v1-changsha", "v1-suanfan", "v2-changsha", "v3-changsha"])
def test_records_of_every_format_version_still_open_whole(name):
    path = Path(__file__).parent / "stored" / f"{name}.json"
    stored = record.read(path)
    assert list(record.replay(stored).points) == json.loads(path.read_bytes())["points"]
    assert record.verify(stored) is None


def marks(count):
    return [
        {"type": "marked", "seat": 0, "mark": f"m{n}", "value": 1, "audience": "all"} for n in range(count)
    ]
