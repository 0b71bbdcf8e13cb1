"""The players' part in each shuffle."""

import secrets

import pytest
from msgspec.structs import replace

from tests.server.clients import Client, friends, get, greeting, play_hand, post
from tests.server.scenes import QUIET
from zhaniao.app.timing import Timing
from zhaniao.record import dumps, loads, verify
from zhaniao.record.shuffle import fingerprint

PATIENT = Timing(scale=0, share=600)


class Phone(Client):
    """A client that takes part, a step at a time."""

    def __init__(self, server, code, secret):
        super().__init__(server, code, secret, shuffles=True)

    def pledge(self):
        self.sealed = self.until(lambda me: me.heard("sealed")).heard("sealed")[-1]
        self.own = secrets.token_hex(32)
        self.do("pledge", seal=self.sealed["seal"], pledge=fingerprint(self.own))

    def share(self, share=None):
        self.pledges = self.until(lambda me: me.heard("pledged")).heard("pledged")[-1]["pledges"]
        self.do("share", seal=self.sealed["seal"], share=share or self.own)


def sealed(server, **settings):
    """Two phones that shuffle and two clients that do not, all ready."""
    players = friends(server, "changsha", QUIET)
    players[0].sync()
    players[0].do("configure", settings=players[0].room["settings"] | settings)
    players[:2] = [Phone(server, player.code, player.secret) for player in players[:2]]
    return [player.do("ready") for player in players]


def finished(players):
    play_hand(players)
    return loads(get(players[0].server, f"{players[0].hands}/1").content)


def test_everyone_is_bound_before_any_share_is_out_and_the_hand_outlives_a_restart(own_server):
    server = own_server(timing=PATIENT)
    ann, bo, *others = players = sealed(server, seating="lot")
    ann.pledge()
    ann.do("share", seal=ann.sealed["seal"], share=ann.own)
    assert not ann.heard("pledged") and ann.info is None
    bo.pledge()
    ann.share()
    bo.share("0" * 64)
    assert bo.info is None
    bo.share()
    assert (
        ann.until(lambda me: me.info).seat == ann.sealed["seat"] and ann.sealed["facts"] == ann.info["facts"]
    )
    assert not any(other.sync() or other.heard("sealed") for other in others)
    assert not any(ann.own in text for player in players[1:] for text in player.texts)
    server.restart()
    for player in players:
        player.connect()
    record = finished(players)
    assert verify(record) is None and record.version == 3 and fingerprint(record.salt) == ann.sealed["seal"]
    assert {seat: share for seat, share in enumerate(record.shares) if share} == {
        ann.seat: ann.own,
        bo.seat: bo.own,
    }
    assert [share and fingerprint(share) for share in record.shares] == ann.pledges
    assert get(server, f"{ann.hands}/1/proof").json()["shares"] == list(record.shares)
    for forged in (record.shares[::-1][1:], [share and "0" * 64 for share in record.shares]):
        assert verify(loads(dumps(replace(record, shares=tuple(forged))))).kind == "shuffle"


def test_a_phone_that_does_not_answer_is_dealt_in_all_the_same(own_server):
    players = sealed(own_server(timing=Timing(scale=0, share=0.01)))
    record = finished([player.until(lambda me: me.info) for player in players])
    assert verify(record) is None and record.shares == () and record.version == 1


def test_getting_ready_again_gives_no_second_shuffle(own_server):
    ann, bo, chen, _ = sealed(own_server(timing=PATIENT))
    chen.do("ready", ready=False)
    for step in (Phone.pledge, Phone.share):
        step(ann)
        step(bo)
    chen.do("ready")
    assert len(ann.until(lambda me: me.info).heard("sealed")) == 1


def test_the_first_hand_against_bots_waits_for_its_players_share(own_server):
    server = own_server(timing=PATIENT)
    opened = post(server, "/api/tables", {"solo": True}).json()
    assert greeting(server, opened["code"])["hand"] is None
    me = Phone(server, opened["code"], opened["secret"])
    me.pledge()
    me.share()
    assert finished([me.until(lambda me: me.info)]).shares == (me.own, None, None, None)


@pytest.mark.parametrize("share", ["", "a:b", "A" * 64, "0" * 64 + "\n"])
def test_a_share_that_is_not_256_bits_is_refused(server, share):
    assert friends(server)[0].refusal("share", seal="0" * 64, share=share) == "malformed"
