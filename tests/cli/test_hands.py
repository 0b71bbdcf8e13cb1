import json
import re
import shlex
from pathlib import Path

import pytest

from zhaniao import queries
from zhaniao.cli.render import answers
from zhaniao.codec import encode
from zhaniao.locales import LANGUAGES, area

WIN = "score 1112223334446m --win 6m --winner 0 --from 2"
REQUEST = {"hand": "1112223334446m", "win": "6m", "how": "discard", "winner": 0, "from": 2}


def test_a_score_is_itemised(zhaniao):
    words = zhaniao(f"{WIN} --birds 1p4s --piao 0,0,5,0").words
    assert "4m 4m 4m | [6m] 6m All pungs 1 One suit 1" in words
    assert "1p → Dealer 4s → Dealer’s left" in words
    assert re.findall(r"[+×=] \d+", words) == ["+ 1", "× 2", "× 2", "+ 5", "= 33"]
    assert "Dealer +33" in words


def test_each_payer_has_its_steps_in_order(zhaniao):
    words = zhaniao("score 11122233344466m --birds 4s4s --option cap=2").words
    assert (
        words.index("× 2") < words.index("birds hit: 2 × 3") < words.index("cap ≤ 12") < words.index("pays")
    )


def test_the_last_tile_typed_is_the_winning_one(zhaniao):
    assert (
        zhaniao("score 111 222 333万 六万 444万 六万 --json").out
        == zhaniao("score 1112223334446m -w 6m --json").out
    )


def test_a_refusal_gives_an_option_that_works(zhaniao):
    line = "score 1133m4477p1199s66s --option big_hands=one_suit"
    setting = zhaniao(line).words.split("--option ")[1]
    assert zhaniao(f"{line} --option {setting} --json").json["win"]


def test_waits_and_useful_tiles(zhaniao):
    assert "3s 2 +19 All pungs +6 All pungs" in zhaniao("waits 222m555p3355999s").words
    assert "3p×4 6s×4 9s×4" in zhaniao("waits 123456m129p5578s").words
    assert "Only 9 fan" in zhaniao("waits 78889m11888p --meld 碰北风 --rules suanfan").words


def test_waits_under_the_minimum_are_not_counted_as_winning_tiles(zhaniao):
    words = zhaniao("waits 78889m11888p --meld 碰北风 --rules suanfan").words
    assert "Winning tiles outside this hand: 1 " in words
    assert "1p 2 Only 8 fan" in words


def test_fourteen_dealt_tiles_are_the_dealers(zhaniao):
    assert zhaniao("opening 1111m234p567789s9p --json").json["payments"] == [6, -2, -2, -2]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", ["score", "waits", "opening", "rules"])
def test_the_examples_in_the_help_run(zhaniao, language, command):
    for line in area(language, "cli")["examples"][command].splitlines():
        done = zhaniao(f"--lang {language}", *shlex.split(line)[1:])
        assert (done.status, done.err) == (0, "")


def test_a_batch_goes_on_past_errors_and_exits_1(zhaniao):
    good = json.dumps(REQUEST).encode()
    lines = [
        b"\xef\xbb\xbf" + good,
        b"",
        b"{",
        '{"hand": "万"}'.encode("gbk"),
        b" " * 50_000 + good,
        good,
        b" ",
    ]
    Path("in.jsonl").write_bytes(b"\r\n".join(lines))
    done = zhaniao("score --batch in.jsonl")
    answers = [json.loads(line) for line in done.out.splitlines()]
    assert [list(answer) for answer in answers[1:4]] == [["error"]] * 3
    assert answers[0] == answers[4] == zhaniao(f"{WIN} --json").json
    assert (done.status, len(answers)) == (1, 5)


def test_a_batch_takes_the_commands_rules_unless_a_line_names_its_own(zhaniao):
    lines = [REQUEST, REQUEST | {"options": {"dealer_bonus": 0}}, REQUEST | {"rules": "changsha"}]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, lines)))
    done = zhaniao("score --batch in.jsonl --option base=10")
    assert [json.loads(line)["payments"][0] for line in done.out.splitlines()] == [140, 120, 14]
    assert done.status == 0


def test_an_error_for_a_program_is_json(zhaniao):
    done = zhaniao("score 123x --json")
    assert (done.status, list(done.json)) == (1, ["error"])


def test_every_worked_case_can_be_drawn(zhaniao):
    """Each pattern, term and refusal that a scorer gives has words."""
    seen = set()
    for path in sorted((Path(__file__).parents[1] / "queries" / "cases").iterdir()):
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            request = queries.request_of(case["request"])
            answer = getattr(queries, case["command"])(request)
            ids = {(request.rules, name) for name in re.findall(rb'"(?:id|reason)":"(\w+)"', encode(answer))}
            if not ids <= seen:
                seen |= ids
                answers.show_answer(request, answer)
    assert len(seen) > 100


def test_names_and_melds_as_the_page_takes_them(zhaniao):
    done = zhaniao(
        "score 碰七条 一一一万 四四四筒 三三九九九条 --rules 长沙麻将 --how 点炮 --from 庄对家 --json"
    )
    assert done.json["payments"] == [0, 6, -6, 0]
    assert "Robbing a kong" in zhaniao("score 123456m789p34s55s + 2s --how 抢杠胡 --from 2 -o 鸟对鸟").words
    assert zhaniao("score 123456m789p234s55s --piao 0；2；0；0 --json").json["payments"] == [-4, 10, -3, -3]


def test_a_batch_in_utf16_gets_one_message(zhaniao, tmp_path):
    (tmp_path / "hands.jsonl").write_text('{"hand": "1112223334446m"}\r\n' * 3, encoding="utf-16")
    done = zhaniao("waits --batch hands.jsonl")
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert "UTF-16" in done.err


def test_a_pattern_about_absent_suits_names_them(zhaniao):
    words = zhaniao("score 123456789p46s55p7z --rules suanfan").words
    assert "No characters 3" in words
    assert "Void" not in words
    words = zhaniao("score 123456789m46s55m7z --rules suanfan").words
    assert "Void: no Dots 1 Void: no winds 1" in words
    words = zhaniao("opening 1122334466779s -o players=2 -o two_suits=true").words
    assert "Missing suit: no Characters" in words
    assert "no Dots" not in words
