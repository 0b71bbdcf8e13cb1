import json
import sys
from pathlib import Path

import pytest

import zhaniao
from zhaniao.bots.program import ProgramError, end_programs
from zhaniao.cli.commands.runs import _lineup

EXAMPLE = f'exec:node "{Path(__file__).parents[2] / "examples" / "lonely.js"}"'


@pytest.fixture
def program(tmp_path):
    def named(source):
        (tmp_path / "bot.py").write_text(f"import json, sys, time\n{source}")
        return f'exec:"{sys.executable}" -S "{tmp_path / "bot.py"}"'

    yield named
    end_programs()


@pytest.mark.parametrize("rules", ["changsha-full", "suanfan"])
def test_the_example_plays_whole_hands_and_repeats(program, rules):
    first, again = (zhaniao.duel(EXAMPLE, "random", 40, rules=rules, seed=1) for _ in range(2))
    assert (first.hands, first.points_per_hand) == (40, again.points_per_hand)


def test_a_question_has_the_documented_fields_and_only_its_own_tiles(program, tmp_path):
    log = tmp_path / "asked"
    name = program(
        f"line = input()\nopen({str(log)!r}, 'w').write(line)\n"
        "print(json.dumps(json.loads(line)['offers'][0]))"
    )
    deal = zhaniao.new_deal(zhaniao.get_rules("changsha", {"opening_wins": []}), 1)
    assert zhaniao.make_bot(name, deal.rules).choose(deal.view(0), deal.offers[0]) is deal.offers[0][0]
    asked = json.loads(log.read_text())
    assert list(asked) == ["protocol", "rules", "options", "seed", "view", "offers"]
    assert asked["view"]["hand"] == list(map(repr, deal.view(0).hand))
    assert (asked["view"]["seen"], asked["options"]["birds"]) == ([0] * 34, 2)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("print('hello')", "'hello', which is none of the offers"),
        ("""print('{"type": "take"}')""", "which is none of the offers"),
        ("while True: print('x' * 999, end='')", "which is none of the offers"),
        ("time.sleep(600)", "no answer in 0.3 seconds"),
    ],
)
def test_a_fault_names_the_hand(program, monkeypatch, source, cause):
    monkeypatch.setenv("ZHANIAO_BOT_SECONDS", "0.05" if "sleep" in source else "60")
    with pytest.raises(zhaniao.InputError, match=f"hand 1 of seed 5: .*{cause}"):
        zhaniao.duel(program(source), "random", 4, seed=5)


def test_a_command_that_does_not_exist_is_named():
    with pytest.raises(zhaniao.InputError, match=r"could not be started .*no-such-bot"):
        zhaniao.duel("exec:no-such-bot", "random", 4)


FIRST_OFFER = "print(json.dumps(json.loads(line)['offers'][0]), flush=True)"


def choose(name):
    deal = zhaniao.new_deal(zhaniao.get_rules("changsha", {"opening_wins": []}), 1)
    return zhaniao.make_bot(name, deal.rules).choose(deal.view(0), deal.offers[0]) is deal.offers[0][0]


def test_a_bot_may_save_its_work_when_its_input_ends(program, tmp_path):
    saved = tmp_path / "saved"
    last = f"time.sleep(0.1)\nprint('bye', flush=True)\nopen({str(saved)!r}, 'w').write('model')"
    assert choose(program(f"for line in sys.stdin: {FIRST_OFFER}\n{last}"))
    end_programs()
    assert saved.read_text() == "model"


def test_only_the_first_answer_may_be_slow(program, monkeypatch):
    monkeypatch.setenv("ZHANIAO_BOT_SECONDS", "0.8")
    name = program(f"time.sleep(0.9)\nline = input()\n{FIRST_OFFER}\ntime.sleep(600)")
    assert choose(name)
    with pytest.raises(ProgramError, match=r"no answer in 0\.8 seconds"):
        choose(name)


def test_an_answer_may_begin_with_a_byte_order_mark(program):
    assert choose(program(f"sys.stdout.reconfigure(encoding='utf-8-sig')\nline = input()\n{FIRST_OFFER}"))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ('exec:python "a,b.py" -x', 'exec:python "a,b.py" -x'),
        ("exec:python 'a,b.py'", "exec:python 'a,b.py'"),
        ('"exec:bot --sizes 1,2"', "exec:bot --sizes 1,2"),
        ("'exec:bot --sizes 1,2'", "exec:bot --sizes 1,2"),
    ],
)
def test_a_quoted_comma_is_part_of_a_name(typed, first):
    assert _lineup(f"{typed},greedy，random", zhaniao.get_rules()) == [first, "greedy", "random"]
