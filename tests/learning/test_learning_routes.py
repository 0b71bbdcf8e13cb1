"""Courses and drills over HTTP."""

import httpx
import pytest

from tests.server.running import Running
from zhaniao.rules import FAMILIES

DRILL = {"rules": {"preset": "changsha", "options": {"players": 3}}, "kind": "pays", "level": 2, "seed": 5}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        Running(tmp_path_factory.mktemp("data")) as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=60, trust_env=False) as client,
    ):
        yield client


def test_every_listed_lesson_opens_with_a_hint_for_each_cue(client):
    courses = client.get("/courses").json()
    assert [course["family"] for course in courses] == list(FAMILIES)
    for course in courses:
        for outline in course["lessons"]:
            lesson = client.get(f"/courses/{course['family']}/{outline['id']}").json()
            assert len(lesson["steps"]) == outline["steps"]
            cues = [f"{step['id']}.{cue['id']}" for step in lesson["steps"] for cue in step.get("cues", [])]
            assert list(lesson["aids"]) == cues


def test_a_lesson_has_the_hints_of_a_real_table(client):
    [discard] = client.get("/courses/changsha/first_hand").json()["aids"]["hand.ready"]["discards"]
    assert (discard["tile"], [wait["tile"] for wait in discard["waits"]]) == ("1s", ["6m", "9m"])


def test_a_drill_is_under_the_rules_that_were_asked_for(client):
    drill = client.post("/drills", json=DRILL).json()
    assert drill["facts"]["players"] == len(drill["exercise"]["payments"]) == 3
    assert client.post("/drills/facts", json=DRILL["rules"]).json() == drill["facts"]


@pytest.mark.parametrize("path", ["changsha/nothing", "nothing/tiles"])
def test_an_unknown_lesson_is_not_found(client, path):
    answer = client.get(f"/courses/{path}", headers={"Accept-Language": "zh-CN"})
    assert (answer.status_code, answer.json()["error"]) == (404, "没有这一课。")


@pytest.mark.parametrize(
    "change",
    [{"level": 0}, {"level": 6}, {"kind": "own"}, {"seed": -1}, {"rules": {"options": {"birds": 3}}}],
)
def test_a_bad_request_for_a_drill_is_refused(client, change):
    assert client.post("/drills", json=DRILL | change).status_code == 400
