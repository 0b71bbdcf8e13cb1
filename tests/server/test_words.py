"""The server gives the client its words, with those of every registered family."""

import httpx

from tests.support.registry import registered


def get(server, path, **headers):
    return httpx.get(f"{server.url}/words/{path}", headers=headers, trust_env=False)


def test_an_area_holds_the_words_of_every_family_and_is_sent_once(server):
    first = get(server, "zh-Hans/terms.json")
    assert (first.json()["tile"]["7z"], first.json()["preset"]["suanfan"]) == ("红中", "算番麻将")
    known = {"If-None-Match": first.headers["etag"]}
    assert get(server, "zh-Hans/terms.json", **known).status_code == 304
    with registered() as name:
        assert get(server, "zh-Hans/terms.json", **known).json()["preset"][name] == "红中示例"
        assert get(server, "en/terms.json").json()["preset"][name] == "红中示例"


def test_nothing_but_words_is_served(server):
    assert get(server, "en/course_unknown.json").json() == {}
    assert get(server, "fr/terms.json").status_code == 404
