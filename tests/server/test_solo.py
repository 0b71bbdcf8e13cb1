import hashlib

import pytest

from tests.server.clients import get, host, play_hand
from zhaniao.record import loads, verify
from zhaniao.rules import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_a_match_against_bots_is_played_recorded_and_summed(server, preset):
    me = host(server, preset, solo=True, name="", hands=2)
    assert me.room["stage"] == "playing" and me.room["settings"]["coach"]
    for number in (1, 2):
        commitment = me.info["commitment"]
        play_hand([me])
        record = loads(get(server, f"{me.hands}/{number}").content)
        assert verify(record) is None
        assert list(record.points) == me.view["points"] == me.room["results"][-1]["points"]
        proof = get(server, f"{me.hands}/{number}/proof").json()
        assert hashlib.sha256(proof["text"].encode()).hexdigest() == commitment == record.commitment
        if number == 1:
            me.do("ready")
    assert me.room["stage"] == "over"
    results = me.match()["results"]
    assert results == me.room["results"]
    assert me.me["total"] == sum(hand["points"][hand["members"].index(me.id)] for hand in results)
    assert sum(member["total"] for member in me.room["members"]) == 0
