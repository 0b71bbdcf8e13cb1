import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tests.coach.hands import PLAIN, blundered
from tests.coach.judges import hasty
from tests.server.clients import friends, get, guest, host, play_hand, post, start
from tests.server.running import PATIENCE, Running
from tests.support.changsha import READY
from tests.support.script import scripted_wall
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.work_queue import WorkQueue
from zhaniao.record import dumps
from zhaniao.rules import get_rules

pytestmark = pytest.mark.usefixtures("hasty_coach")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("data")) as running:
        yield running


def hint(player, prompt, secret=None):
    body = {"secret": secret or player.secret, "prompt": prompt}
    return post(player.server, f"/api/tables/{player.code}/hint", body)


def send(server, path, data, **options):
    return post(server, f"/api/replay{path}", content=data, **options)


def ready_wall(server):
    server.walls.append(scripted_wall(get_rules("changsha", PLAIN), [READY], "9s"))


def test_a_solo_player_gets_a_hint_for_the_open_prompt_only(server):
    ready_wall(server)
    me = host(server, options=PLAIN, solo=True)
    prompt = me.asked()["id"]
    best = hint(me, prompt).json()["choices"][0]
    assert best["action"] == {"type": "discard", "tile": "9s"}
    assert best["reasons"][0] == {"id": "ready", "numbers": {"left": 6}, "tiles": ["2s", "5s"]}
    me.act("discard", tile="9s")
    assert hint(me, prompt).json()["key"] == "server.stale"


def test_a_hint_without_the_expert_is_the_beginners_alone(server, monkeypatch):
    monkeypatch.setattr("zhaniao.app.operations.coach.expert_judge", None)
    ready_wall(server)
    me = host(server, options=PLAIN, solo=True)
    body = {"secret": me.secret, "prompt": me.asked()["id"], "expert": False}
    advice = post(server, f"/api/tables/{me.code}/hint", body).json()
    assert (advice["choices"], advice["simple"]["reasons"][0]) == ([], {"id": "alone", "tiles": ["9s"]})


def test_among_friends_hints_are_off_until_the_host_says_so_and_then_each_seats_own(server):
    ready_wall(server)
    first, second, *_ = players = start(friends(server, options=PLAIN))
    watcher, prompt = guest(first, "Fu"), first.asked()["id"]
    assert hint(first, prompt).json()["key"] == "server.no_coach"
    first.do("configure", settings=first.room["settings"] | {"coach": True})
    assert all(player.sync() == [] and player.room["settings"]["coach"] for player in players)
    assert hint(first, prompt).status_code == 200
    for refused in (hint(second, prompt), hint(watcher, prompt), hint(first, prompt, "not a secret")):
        assert refused.status_code in (400, 403, 404)
        assert "choices" not in refused.text


def test_a_typed_hand(server):
    answer = post(server, "/api/advise", {"hand": READY, "win": "9s", "seen": "5s", "from": None}).json()
    assert (answer["choices"][0]["reasons"][0]["numbers"], answer["seen"]) == ({"left": 5}, 1)
    assert post(server, "/api/advise", {"hand": READY}).status_code == 400


def test_a_file_is_opened_reviewed_and_asked_about(server):
    data = dumps(blundered())
    replay = send(server, "", data).json()
    assert (replay["events"], replay["difference"]) == (json.loads(data)["events"], None)
    worst = send(server, "/review?seat=0", data).json()["mistakes"][0]
    assert {"move": worst["move"], "event": worst["event"], "seat": 0, "action": worst["action"]} in replay[
        "moments"
    ]
    tried = {"type": "discard", "tile": "8p"}
    advice = send(server, "/advice", data, params={"move": worst["move"], "tried": json.dumps(tried)}).json()
    actions = [choice["action"] for choice in advice["choices"]]
    assert actions[0] == {"type": "win"}
    assert tried in actions
    assert worst["action"] in actions


def test_a_file_that_an_editor_saved_again_opens_the_same(server):
    data = dumps(blundered())
    edited = json.dumps(json.loads(data), indent=64).replace("\n", "\r\n").encode("utf-8-sig")
    assert len(edited) > Limits().body_bytes
    assert send(server, "", edited).json() == send(server, "", data).json()


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (lambda hand: dumps(hand)[:900], "record.damaged"),
        (lambda hand: b"{}", "record.not_a_record"),
        (lambda hand: b"\x89PNG\xff", "record.not_utf8"),
        (lambda hand: json.dumps(json.loads(dumps(hand)) | {"version": 99}).encode(), "record.newer"),
        (lambda hand: dumps(hand) + b" " * 2**20, "server.body_too_large"),
        (lambda hand: dumps(replace(hand, events=hand.events[7:])), "record.impossible_event"),
    ],
)
def test_a_bad_file_gets_a_clear_message(server, spoil, key):
    refused = send(server, "", spoil(blundered()))
    assert (refused.status_code in (400, 413), refused.json()["key"]) == (True, key)


def test_a_record_that_the_rules_dispute_is_shown_but_not_reviewed(server):
    data = dumps(replace(blundered(), points=(1, -1, 0, 0)))
    replay = send(server, "", data).json()
    assert (replay["moments"], replay["difference"][:27]) == ([], "The record gives the points")
    assert send(server, "/review?seat=0", data).json()["key"] == "coach.error.differs"


@pytest.mark.parametrize(
    "path", ["/review", "/review?seat=4", "/review?seat=x", "/advice?move=999", "/advice?move=0&tried=9s"]
)
def test_a_bad_question_is_refused(server, path):
    assert send(server, path, dumps(blundered())).status_code == 400


def test_a_match_review_is_its_hands_reviews_from_the_seats_that_the_player_had(server):
    me = host(server, solo=True, hands=3)
    me.asked()
    table = f"/api/matches/{me.room['match_id']}"
    assert get(server, f"{table}/review?member={me.id}").status_code == 404
    assert get(server, f"{table}/hands/{me.info['id']}/company").status_code == 404
    play_hand([me])
    for _ in range(2):
        play_hand(start([me]))
    results = me.room["results"]
    match = get(server, f"{table}/review?member={me.id}").json()
    reviews = [
        send(
            server,
            f"/review?seat={hand['members'].index(me.id)}",
            get(server, f"{table}/hands/{hand['id']}").content,
        )
        for hand in results
    ]
    assert [hand["review"] for hand in match["hands"]] == [review.json() for review in reviews]
    costs = sorted((one["cost"] for review in reviews for one in review.json()["mistakes"]), reverse=True)
    assert [one["mistake"]["cost"] for one in match["mistakes"]] == costs[:3]
    company = get(server, f"{table}/hands/{results[2]['id']}/company").json()
    place = company["result"]["members"].index(me.id)
    assert company["totals"][place] + results[2]["points"][place] == me.me["total"]


def test_the_server_answers_while_a_review_runs(server, monkeypatch):
    begun, released = threading.Event(), threading.Event()

    def slow(*position):
        begun.set()
        assert released.wait(PATIENCE)
        return hasty(*position)

    monkeypatch.setattr("zhaniao.app.operations.reviews.expert_judge", slow)
    with ThreadPoolExecutor(1) as pool:
        review = pool.submit(send, server, "/review?seat=0", dumps(blundered()))
        assert begun.wait(PATIENCE)
        assert get(server, "/healthz").status_code == 200
        released.set()
        assert review.result().status_code == 200


def test_a_hint_need_not_wait_for_a_whole_review(server, monkeypatch):
    monkeypatch.setattr("zhaniao.app.work_queue.TURN", 0)
    pieces, ask = [], WorkQueue.ask
    monkeypatch.setattr(WorkQueue, "ask", lambda *given: pieces.append(1) or ask(*given))
    found = send(server, "/review?seat=0", dumps(blundered())).json()
    assert len(pieces) > found["decisions"] > 3


def test_an_address_gets_only_its_share(own_server):
    server = own_server(limits=Limits(coaching=Rate(1, 1e-6)))
    assert [send(server, "", dumps(blundered())).status_code for _ in range(2)] == [200, 429]
