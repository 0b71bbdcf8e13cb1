import json
import logging
import re
from random import Random, seed

import pytest

from tests.server.clients import Client, friends, get, guest, host, play_hand, start
from tests.server.scenes import about_to_win, dealer_wins, in_a_claim, script
from zhaniao.app.timing import Timing
from zhaniao.codec import plain
from zhaniao.engine.wall import Wall
from zhaniao.record import loads, replay
from zhaniao.rules import PRESETS, get_rules
from zhaniao.tiles import CODES

OPEN_TO_ALL = {"discarded", "melded", "exposed", "turned", "offered", "extended", "set_down", "released"}
OPEN_TO_ALL |= {"called_falsely", "paid", "ended"}
STEPS = OPEN_TO_ALL | {"dealt", "drew", "dealt_unseen", "drew_unseen"}


def tiles_in(value):
    return re.findall(r'"([1-9][mpsz])"', json.dumps(value))


def set_of(meld):
    low = CODES.index(meld["tile"])
    return CODES[low : low + 3] if meld["kind"] == "chow" else [meld["tile"]]


def knowledge(events, seat):
    """From the record, by the rules of a real table: the kinds that a seat has seen after each step."""
    known = [set()]
    for event in events:
        if event["type"] in STEPS:
            seen = tiles_in(event) if event["type"] in OPEN_TO_ALL or event["seat"] == seat else []
            known.append(known[-1] | set(seen) | set(set_of(event["meld"]) if "meld" in event else ()))
    return known


def inspect(client, seat, record):
    known, steps = knowledge(record["events"], seat), 0
    for text in client.texts:
        message = json.loads(re.sub(r'"(wild|honour)":"7z"', r'"\1":null', text))
        if message["type"] == "hints":
            # Waits are tiles that a hand lacks. That they depend on nothing hidden is shown by another test.
            assert seat is not None and {hint["tile"] for hint in message["discards"]} <= known[steps]
            continue
        hand = message.get("hand") or message
        if "events" in hand:
            steps = (steps if "start" in hand else 0) + sum(
                event["type"] in STEPS for event in hand["events"]
            )
            assert all(
                event["seat"] == seat
                for event in hand["events"]
                if event["type"] in ("dealt", "drew", "refused", "outranked")
            )
            assert all(
                event["seat"] == seat or event["audience"] == "all"
                for event in hand["events"]
                if event["type"] == "marked"
            )
            # Nothing but these may come with a feed, so that no count or code can carry a tile unnoticed.
            assert set(hand) <= {"type", "info", "seat", "start", "events", "prompt", "acted"}
            assert hand.get("seat", seat) == seat
        assert set(tiles_in(message)) <= known[steps], text
        assert record["salt"] not in text


@pytest.mark.parametrize(
    ("preset", "options"), [*((preset, {}) for preset in PRESETS), ("changsha-full", {"assist": False})]
)
def test_no_byte_names_a_tile_that_its_reader_has_not_seen(server, preset, options):
    random = Random(preset)
    server.walls.append(Wall.shuffled(get_rules(preset).forms.kinds, random))
    players = friends(server, preset, options)
    onlookers = [guest(players[0], "Eve"), Client(server, players[0].code)]
    everyone = [*players, *onlookers]

    def reconnect_someone():
        if random.random() < 0.3:
            random.choice(everyone).reconnect()

    play_hand(start(players), lambda prompt: random.choice(prompt["offers"]), reconnect_someone)
    record = get(server, f"{players[0].hands}/1").json()
    for client, seat in zip(everyone, [0, 1, 2, 3, None, None], strict=True):
        client.sync()
        assert client.saw("ended")
        inspect(client, seat, record)
        told, true = client.view, plain(replay(loads(json.dumps(record))).view(seat))
        assert tiles_in(told.pop("discards")) == tiles_in(true.pop("discards")) and told == true
        for other in everyone:
            if other is not client and other.secret:
                assert not any(other.secret in text or other.recovery in text for text in client.texts)


def test_the_inspection_notices_anothers_tile(server):
    players = dealer_wins(about_to_win(server))
    record = get(server, f"{players[0].hands}/1").json()
    watcher = Client(server, players[0].code)
    watcher.texts.insert(0, json.dumps({"type": "said", "phrase": "5s"}))
    with pytest.raises(AssertionError):
        inspect(watcher, None, record)


def transcripts(server, hidden, seed):
    """All that the last seat and a watcher are sent until that seat's first turn, and on connecting again."""
    options = {"honours": True, "pair_258": False}
    script(server, [*hidden, "123m123p123s444z1z"], "9p9s8m7p", options, seed=seed)
    *others, last = players = friends(server, "changsha", options)
    watcher = guest(last, "Eve")
    start(players)
    last.until(lambda me: me.hints)
    while not last.prompt:
        for player in others:
            player.sync()
            if player.prompt and player.offered("pass"):
                player.act("pass")
            elif player.prompt:
                player.act("discard", tile=player.view["drawn"])
        last.sync()
    last.until(lambda me: me.hints["discards"])
    private = "|".join(
        [*last.code.split("."), last.room["match_id"], last.info["commitment"], r'"started":[\d.]+']
    )
    told = []
    for reader in (last, watcher):
        reader.sync()
        again = Client(server, reader.code, reader.secret)
        texts = [re.sub(private, "", text) for text in reader.texts + again.texts[:1]]
        # Hints are worked out in a thread, so their place among the updates is a matter of chance.
        told.append(
            sorted(
                (text for text in texts if not re.match('{"type":"(pong|granted)', text)),
                key=lambda text: text[:15],
            )
        )
    return told, sum(
        len([update for update in player.heard("update") if update["acted"]]) for player in others
    )


def test_the_bytes_are_the_same_whatever_is_hidden(own_server):
    server = own_server(timing=Timing(scale=0.01))
    quiet = ["258m147p147s2356z", "147m258p147s2356z", "369m146p135s2357z"]
    # An opening win or two, a chow or a pung of each discard, and all the tiles that the last seat waits for.
    eventful = ["5555m46p456s111z2z", "78p4488m567s5563z", "99p79m78s7777z456p"]
    (one, answers), (other, more_answers) = transcripts(server, quiet, 1), transcripts(server, eventful, 2)
    assert answers == 3 and more_answers > 6
    assert one == other


def test_only_a_seats_own_secret_acts_for_it(server):
    owner, second, third, _ = in_a_claim(server)
    tap = {"prompt": third.prompt["id"], "action": {"type": "pung", "tile": "5p"}}
    stranger, elsewhere = Client(server, owner.code), Client(server, owner.code, host(server).secret)
    assert stranger.refusal("act", **tap) == elsewhere.refusal("act", **tap) == "not_member"
    assert owner.refusal("act", **tap) == guest(owner, "Eve").refusal("act", **tap) == "stale"
    assert second.refusal("act", **tap) == "not_offered"
    assert third.reconnect()["hand"]["prompt"]["id"] == tap["prompt"]


def test_an_answer_to_a_claim_is_heard_by_nobody_else(server):
    players = in_a_claim(server)
    for player in players:
        player.sync()
    heard = [len(player.texts) for player in players]
    players[2].act("pung", tile="5p")
    for place in (0, 1, 3):
        players[place].sync()
        assert players[place].texts[heard[place] :] == ['{"type":"pong"}']


def test_a_record_is_given_only_once_its_hand_has_ended(server):
    players = about_to_win(server)
    hands = players[0].hands
    assert [get(server, f"{hands}/{path}").status_code for path in ("1", "1/proof", "2")] == [404] * 3
    start(dealer_wins(players))
    assert [get(server, f"{hands}/{path}").status_code for path in ("1", "1/proof", "2")] == [200, 200, 404]


def test_neither_the_disk_nor_the_log_holds_a_secret(own_server, caplog):
    caplog.set_level(logging.INFO)
    server = own_server(password="sesame")
    players = dealer_wins(about_to_win(server, password="sesame"))
    stored = b"".join(file.read_bytes() for file in server.config.data.iterdir()).decode("latin-1")
    assert players[0].room["code"] in stored
    for secret in [
        "sesame",
        *(key for one in players for key in (one.secret, one.recovery, one.recovery.replace("-", ""))),
    ]:
        assert secret not in stored and secret not in caplog.text


def test_walls_do_not_follow_a_seed(server):
    def tiles():
        seed(0)
        return host(server, options={"opening_wins": []}, solo=True).until(lambda me: me.saw("dealt")).events

    assert tiles() != tiles()
