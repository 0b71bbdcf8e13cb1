import pytest

from tests.server.clients import host, play_hand, post
from zhaniao.bots import Bot
from zhaniao.bots.levels import OWN
from zhaniao.engine.actions import Stake

ASKED = []


class Last(Bot):
    def choose(self, view, offers):
        ASKED.append(view.seat)
        return offers[-1]


class Cheat(Bot):
    def choose(self, view, offers):
        ASKED.append(view.seat)
        return Stake(99)


@pytest.mark.parametrize("bot", ["Last", "Cheat"])
def test_a_hosts_bot_plays_a_hand_as_a_bot_even_if_it_cheats(own_server, bot, caplog):
    ASKED.clear()
    owner = host(own_server(bots={"veteran": "greedy", OWN: f"{__name__}:{bot}"}))
    owner.do("fill_bots", level=OWN).do("ready")
    assert [member["bot"] for member in owner.room["members"]] == [None, OWN, OWN, OWN]
    play_hand([owner])
    assert len(set(ASKED)) == 3
    assert bool(caplog.records) == (bot == "Cheat")
    caplog.clear()


def test_no_request_can_name_a_bot(server):
    assert post(server, "/api/tables", {"solo": True, "level": OWN}).json()["key"] == "room.no_own_bot"
    assert post(server, "/api/tables", {"solo": True, "level": f"{__name__}:Last"}).status_code == 400
    assert host(server).refusal("fill_bots", level=OWN) == "room.no_own_bot"
