import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import DecodeError
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Client, guest, host, open_socket, post
from tests.server.scenes import in_a_claim
from zhaniao.app.protocol.client import ClientMessage
from zhaniao.codec import decode, encode
from zhaniao.tiles import CODES

quick = settings(
    derandomize=True, deadline=None, max_examples=120, database=None, suppress_health_check=list(HealthCheck)
)

tiles = st.sampled_from(CODES)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | tiles,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
actions = st.one_of(
    st.sampled_from(
        [{"type": "win"}, {"type": "pass"}, {"type": "take"}, {"type": "declare", "kind": "opening"}]
    ),
    st.fixed_dictionaries({"type": st.sampled_from(["discard", "pung", "kong", "set_aside"]), "tile": tiles}),
    st.fixed_dictionaries({"type": st.just("chow"), "tile": tiles, "low": tiles}),
    st.fixed_dictionaries({"type": st.just("stake"), "points": st.integers()}),
    st.fixed_dictionaries({"type": st.just("count"), "value": st.integers()}),
)
KINDS = [kind.__struct_config__.tag for kind in ClientMessage.__args__]
FIELDS = sorted({field for kind in ClientMessage.__args__ for field in kind.__struct_fields__})
near_misses = st.builds(
    lambda kind, fields: json.dumps({"type": kind, **fields}),
    st.sampled_from(KINDS),
    st.dictionaries(st.sampled_from(FIELDS), junk | actions, max_size=2),
)


def is_malformed(data):
    try:
        decode(data, ClientMessage)
    except (DecodeError, UnicodeError):
        return True
    return False


class Scene:
    """Four players in a claim, a watcher and a visitor."""

    def __init__(self, server):
        players = in_a_claim(server)
        self.everyone = [*players, guest(players[0], "Eve"), Client(server, players[0].code)]
        self.commits = server.services.app.rooms.live[players[0].room["code"]]._commits
        for client in self.everyone:
            client.sync()

    def stored(self):
        return encode((self.commits.room, self.commits.hand.deal.moves, self.commits.hand.deal.table.log))

    def refuses(self, sender, data):
        """The key of the one problem that `data` brings, having changed nothing and reached nobody else."""
        before, heard = self.stored(), [len(client.texts) for client in self.everyone]
        self.everyone[sender].socket.send(data)
        [key] = self.everyone[sender].sync()
        bystander = (sender + 1) % len(self.everyone)
        self.everyone[bystander].sync()
        assert len(self.everyone[bystander].texts) == heard[bystander] + 1
        assert self.stored() == before
        return key.removeprefix("server.")


@pytest.fixture
def scene(server):
    return Scene(server)


senders = st.integers(0, 5)


@quick
@given(senders, (st.text() | st.binary() | junk.map(json.dumps) | near_misses).filter(is_malformed))
def test_a_malformed_message_gets_an_error_and_changes_nothing(scene, sender, data):
    assert scene.refuses(sender, data) == "malformed"


@settings(quick, max_examples=20)
@given(senders, st.sampled_from(" x["), st.integers(8_200, 60_000))
def test_an_oversized_message_gets_an_error_and_changes_nothing(scene, sender, filling, size):
    assert scene.refuses(sender, '{"type":"leave"}' + filling * size) == "too_large"


@quick
@given(senders, st.sampled_from(["1.0", "1.1", "1.2", "0.0", "2.0", ""]), actions)
def test_an_action_out_of_turn_gets_an_error_and_changes_nothing(scene, sender, prompt, action):
    open_prompt = scene.everyone[sender].prompt
    if open_prompt and open_prompt["id"] == prompt and action in open_prompt["offers"]:
        prompt = "1.1"
    data = json.dumps({"type": "act", "prompt": prompt, "action": action})
    assert scene.refuses(sender, data) in ("stale", "not_offered", "not_member")


numbers = st.integers(-1, 7) | st.integers()
settings_of = st.fixed_dictionaries(
    {
        "rules": st.fixed_dictionaries(
            {"options": st.dictionaries(st.sampled_from(["players", "piao", "x"]), numbers | junk)}
        )
    }
)
motions = st.one_of(
    st.sampled_from([{"type": "redraw"}, {"type": "turn_outside"}, {"type": "end_match"}]),
    st.fixed_dictionaries({"type": st.just("swap_in"), "member": numbers}),
    st.fixed_dictionaries({"type": st.just("take_back"), "member": numbers}),
    settings_of.map(lambda chosen: {"type": "change_rules", "hands": 1, **chosen}),
)
requests = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), **fields})
    for kind, fields in {
        "join": {"name": st.text(max_size=20), "sit": st.booleans(), "chair": numbers},
        "sit": {"chair": st.none() | numbers},
        "leave": {},
        "set_bot": {"chair": numbers, "level": st.sampled_from([None, "novice"])},
        "fill_bots": {"level": st.just("expert")},
        "remove": {"member": numbers},
        "configure": {"settings": settings_of},
        "ready": {},
        "set_stake": {"points": numbers},
        "pause": {"paused": st.booleans()},
        "autopilot": {"on": st.booleans(), "member": st.none() | numbers},
        "propose": {"motion": motions},
        "vote": {"proposal": st.integers(1, 3), "agree": st.booleans()},
        "rematch": {},
    }.items()
)


@settings(quick, max_examples=15)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 2), requests), min_size=15, max_size=30))
def test_no_run_of_requests_breaks_a_room(server, begun, run):
    owner = host(server)
    everyone = [owner, guest(owner, "Bo"), Client(server, owner.code)]
    if begun:
        owner.do("fill_bots", level="novice").do("ready")
    for sender, request in run:
        everyone[sender].socket.send(json.dumps(request))
        assert "server.fault" not in everyone[sender].sync()
        room = everyone[sender].room
        seated = [member for member in room["chairs"] if member is not None]
        assert len(set(seated)) == len(seated) and set(seated) <= {member["id"] for member in room["members"]}
        assert room["stage"] == "waiting" or len(seated) == room["facts"]["players"]
        assert sum(member["total"] for member in room["members"]) == 0
    for client in everyone:
        client.close()


@settings(quick, max_examples=60)
@given(st.sampled_from(["", "/mine"]), st.binary() | junk.map(json.dumps) | settings_of.map(json.dumps))
def test_a_bad_body_gets_an_error(server, path, body):
    response = post(server, f"/api/tables{path}", content=body)
    assert response.status_code == 400 and response.json()["error"]


def test_deep_nesting_is_only_malformed(scene):
    nested = '{"type":"configure","settings":{"rules":{"options":{"x":' + "[" * 4000 + "]" * 4000 + "}}}}"
    assert scene.refuses(0, nested) == "malformed"


def test_a_far_too_large_message_closes_its_socket_alone(scene):
    before, sender = scene.stored(), scene.everyone[3]
    with pytest.raises(ConnectionClosed):
        sender.socket.send(" " * 100_000)
        sender.sync()
    assert sender.connect()["hand"]["prompt"] and scene.stored() == before


def test_a_socket_greets_first_and_once(server):
    socket = open_socket(server)
    socket.send('{"type":"ready"}')
    assert json.loads(socket.recv())["key"] == "server.hello_first"
    assert host(server).refusal("hello", code="1") == "hello_twice"
