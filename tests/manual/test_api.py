"""The three questions over HTTP, and their description."""

import json

import httpx
import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.server.running import Running
from zhaniao import queries
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.operations import OPERATIONS
from zhaniao.codec import plain
from zhaniao.manual.content import samples, written

QUESTIONS = ("score", "waits", "opening")
WIN = {"hand": "1112223334446m", "win": "6m", "how": "discard", "winner": 0, "from": 2, "birds": "2p4s"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        Running(tmp_path_factory.mktemp("data")) as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=60, trust_env=False) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def description(client):
    return client.get("/openapi.json").json()


def conforms(description, part, value):
    schema = part["content"]["application/json"]["schema"]
    Draft202012Validator(schema | {"components": description["components"]}).validate(value)


def test_score(client):
    response = client.post("/score", json=WIN)
    assert response.status_code == 200
    found = response.json()
    assert (found["win"], found["big"], found["payments"]) == (True, 2, [14, 0, -14, 0])
    assert {pattern["id"] for pattern in found["patterns"]} == {"all_pungs", "one_suit"}


def test_a_hand_that_does_not_win_is_an_answer_and_no_error(client):
    response = client.post("/score", json={"hand": "12399m456p23789s", "win": "4s"})
    assert (response.status_code, response.json()["reason"]) == (200, "no_258_pair")


def test_waits(client):
    found = client.post("/waits", json={"rules": "suanfan", "hand": "234万33678筒34556条"}).json()
    assert (found["waits"], found["distance"]) == (["4s", "7s", "7z"], 0)


def test_opening(client):
    found = client.post("/opening", json={"hand": "123333589m2467p"}).json()
    assert (found["count"], found["payments"]) == (2, [-4, 8, -2, -2])


def test_a_body_needs_no_content_type_and_may_be_saved_by_notepad(client):
    assert client.post("/score", content=json.dumps(WIN).encode("utf-8-sig")).json()["big"] == 2


@pytest.mark.parametrize("question", [*QUESTIONS, "calculator/read"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b"[]", "one JSON object"),
        (b"\xff\xfe", "UTF-8"),
        (b"[" * 10_000, "not valid JSON"),
        (b"{}", "missing"),
        (b'{"hand": 5}', "one string"),
        (b'{"hand": "123x"}', "position 4"),
        (b'{"hand": "11111m456p23789s"}', "fifth copy"),
        (b'{"hand": "", "rules": "riichi"}', "no preset"),
        (b'{"hand": "", "options": {"bird": 2}}', "“birds”"),
        (b'{"hand": "", "wins": "1m"}', "“win”"),
        (b" " * (queries.LARGEST_REQUEST + 1), "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_a_400_that_names_the_cause(client, question, body, cause):
    response = client.post(f"/{question}", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


@pytest.mark.parametrize(
    ("header", "tile"),
    [("en-GB", "1 Characters"), ("zh-Hans", "一万"), ("zh-CN,zh;q=0.9", "一万"), ("zh-TW", "一萬")],
)
def test_an_error_is_in_the_callers_language(client, header, tile):
    response = client.post("/waits", json={"hand": "11111m456p23789s"}, headers={"Accept-Language": header})
    assert tile in response.json()["error"]


def test_the_description_is_valid_and_its_examples_work(client, description):
    validate(description)
    described = {
        (method.upper(), path) for path, methods in description["paths"].items() for method in methods
    }
    assert described == {(operation.method, operation.template) for operation in OPERATIONS}
    for question in QUESTIONS:
        operation = description["paths"][f"/api/{question}"]["post"]
        example = operation["requestBody"]["content"]["application/json"]["example"]
        assert client.post(f"/{question}", json=example).status_code == 200
        conforms(description, operation["responses"]["400"], client.post(f"/{question}", json={}).json())
        oversized = client.post(f"/{question}", content=b" " * 100_000)
        assert oversized.status_code == 413
        conforms(description, operation["responses"]["413"], oversized.json())


@pytest.mark.parametrize("chapter", written())
def test_the_manuals_examples_get_the_librarys_answers_as_described(client, description, chapter):
    content = written()[chapter]
    preset, sections = content.family, content.sections
    for sample in (it for entries in sections.values() for entry in entries for it in samples(preset, entry)):
        found = client.post(f"/{sample.question}", json=sample.fields).json()
        assert found == plain(getattr(queries, sample.question)(queries.request_of(sample.fields)))
        operation = description["paths"][f"/api/{sample.question}"]["post"]
        conforms(description, operation["requestBody"], sample.fields)
        conforms(description, operation["responses"]["200"], found)


def test_the_form_is_told_what_each_set_of_rules_asks(client):
    def inputs(rules, **options):
        found = client.post(
            "/calculator/inputs", json={"rules": rules, "options": options, "hand": ""}
        ).json()
        return found, {way["id"]: way for way in found["ways"]}

    found, ways = inputs("changsha-full", kong_tiles=4, birds=6)
    assert (len(found["kinds"]), found["birds"], found["stakes"], found["aside"]) == (
        27,
        6,
        [0, 1, 2, 3, 5],
        None,
    )
    assert ways["kong_bloom"] == {"id": "kong_bloom", "given": False, "last": False, "tiles": 4, "chain": 0}
    found, ways = inputs("suanfan")
    assert (len(found["kinds"]), found["birds"], found["wild"], found["aside"]) == (34, 0, "7z", "6z")
    assert ways["kong_bloom"] == {"id": "kong_bloom", "given": False, "last": False, "tiles": 1, "chain": 8}


def test_an_address_that_asks_too_much_is_refused(tmp_path):
    with Running(tmp_path, limits=Limits(questions=Rate(1, 0))) as server:
        answers = [
            httpx.post(f"{server.url}/api/score", json=WIN, timeout=60, trust_env=False) for _ in range(2)
        ]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert answers[1].json()["error"]
