import subprocess
import sys
from collections import Counter

import pytest

from tests.support.changsha import FAR, READY, game
from tests.support.script import Script
from zhaniao.arena.play import Series
from zhaniao.bots import bot_class, make_bot, true_offers
from zhaniao.engine.actions import PASS, WIN, Count, Declare
from zhaniao.errors import InputError
from zhaniao.rules import get_rules

RULES = get_rules()
OWN = """
from zhaniao.bots import Bot

class First(Bot):
    def choose(self, view, offers):
        return offers[0]

class Silent(Bot):
    pass

class Stranger:
    pass
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN)
    (tmp_path / "broken_bots.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("own_bots", None)
    bot_class.cache_clear()


@pytest.mark.parametrize("name", ["own_bots:First", " own_bots.py:First"])
def test_a_bot_of_ones_own_is_found_in_the_working_directory(own_bots, name):
    assert make_bot(name, RULES).choose(None, [WIN, PASS]) == WIN


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("高手", "expert"),
        ("老手", "greedy"),
        ("新手", "novice"),
        ("Veteran", "greedy"),
        (" Ｒandom ", "random"),
    ],
)
def test_a_bot_goes_by_the_name_that_a_table_shows(typed, name):
    assert bot_class(typed) is bot_class(name)
    assert Series.of(RULES, [typed] * 4, 0).bots == (name,) * 4


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gredy", "random, greedy"),
        ("", "no bot called"),
        ("gree:dy", "No module named"),
        ("own_bots:", "module:Class"),
        ("../own_bots:First", "module:Class"),
        ("absent_bots:First", "No module named"),
        ("broken_bots:First", "SyntaxError"),
        ("own_bots:Second", 'no class "Second"'),
        ("own_bots:Silent", "define choose"),
        ("own_bots:Stranger", "must extend"),
    ],
)
def test_a_name_that_is_no_bot_gets_a_message(own_bots, name, words):
    with pytest.raises(InputError, match=words):
        make_bot(name, RULES)


def test_the_random_bot_and_plain_distance_need_neither_numba_nor_numpy():
    code = (
        "import sys, zhaniao.hand.distance, zhaniao.bots; zhaniao.bots.make_bot('random', None);"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_random_bot_is_even_and_follows_its_seed():
    def choices(seed):
        bot = make_bot("random", RULES, seed)
        return [bot.choose(None, "abc") for _ in range(3000)]

    assert choices(1) == choices(1) != choices(2)
    assert sorted(Counter(choices(1)).values())[-1] < 1100


def kept(script, seat):
    return list(true_offers(script.rules, script.deal.view(seat), script.offers(seat)))


def test_only_true_wins_are_kept():
    script = game([FAR, "12m", READY], "5s", assist=False).discard(0, "5s")
    assert WIN in script.offers(1)
    assert WIN not in kept(script, 1)
    assert kept(script, 2) == list(script.offers(2))


def test_only_true_declarations_are_kept():
    script = game([READY, "1347m1479p13679s"], "1p", assist=False, opening_wins=["no_258"])
    assert Declare("opening") in script.offers(0)
    assert kept(script, 0) == [PASS]
    assert kept(script, 1) == [Declare("opening"), PASS]


def test_only_the_true_count_is_kept():
    script = Script(["1133m5577p2244s9s"], "9s", preset="suanfan", options={"assist": False}).act(0, WIN)
    assert kept(script, 0) == [Count(40)]
