"""A position for every reason that the coach can give, with the sentences that it must say there."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.coach.facts import check
from tests.coach.judges import preferring
from tests.support.changsha import READY, game
from zhaniao import coach
from zhaniao.coach.typed import position
from zhaniao.coach.words import move, sentence
from zhaniao.engine.actions import PASS, TAKE, WIN, Chow, Declare, Discard, Kong, Pung, SetAside, Stake
from zhaniao.engine.view import Live, Player
from zhaniao.hand.melds import Meld
from zhaniao.locales import LANGUAGES, area
from zhaniao.notation import write_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE as T


def typed(tiles, *melds, rules="changsha", source=None, seen="", **options):
    """Seat 1 has just drawn the tile after the space, or `source` has discarded it."""
    hand, win = tiles.split()
    how = "self_draw" if source is None else "discard"
    table = get_rules(rules, options)
    return table, *position(
        table, coach.Question(hand=hand, win=win, melds=melds, how=how, source=source, seen=seen)
    )


def suanfan(*arguments, **more):
    return typed(*arguments, rules="suanfan", **more)


def scripted(script, seat=0):
    return script.rules, script.deal.view(seat), script.offers(seat)


def altered(found, offers=None, **changes):
    rules, view, offered = found
    return rules, replace(view, **changes), offers or offered


def seabed(hand, **options):
    found = typed(f"{hand} 9s", source=0, **options)
    return altered(found, (TAKE, PASS), live=Live(1, (), "seabed"), wall=1, seen=bytes(34))


def against_one_suit(found):
    melds = (Meld("chow", T["1s"]), Meld("chow", T["2s"]), Meld("pung", T["6s"]))
    return altered(found, players=(Player(4, melds), *found[1].players[1:]))


def out(tile):
    return Discard(T[tile])


FLIP, TAIL = Kong(T["9m"], "flip"), Kong(T["9m"])

CASES = {
    "a wild that waits on anything": (
        suanfan("11222m111s33377z 8s"),
        {
            out("8s"): "Passes up a win worth 60; waits on 34 kinds (122 left); makes All pungs; "
            "20 fan self-drawn; keeps the wild 7z.",
            out("7z"): "Passes up a win worth 60; waits on 1m78s7z (11 left); "
            "1m8s7z would add All pungs; 10 to 20 fan self-drawn; "
            "69s would fall short of 10 fan; throws away the wild 7z.",
        },
    ),
    "seven pairs against a cheap pung": (
        suanfan("5566m4499p23345s 4p", source=2),
        {
            PASS: "Heads for Seven pairs; 1 from ready, helped by 245s7z (13 left); "
            "13 more that reach the minimum than after punging 4p; "
            "the price is 5 fewer to draw.",
            Pung(T["4p"]): "Followed by discarding 5s; 1 from ready, helped by 4567m9p7z (18 left); "
            "none of them yet leads to a wait worth 10 fan; 2 from ready for All pungs; "
            "13 fewer that reach the minimum than after passing; "
            "it has 5 more to draw, though.",
        },
    ),
    "a slower hand": (
        typed("567m455678p6789s 8s"),
        {
            out("9s"): "1 from ready, helped by 38 tiles of 12 kinds; "
            "1 further from ready than discarding 4p; yet the coach’s estimate favours it.",
            out("4p"): "Waits on 7s (3 left); a self-draw pays at least 4; "
            "1 nearer ready than discarding 9s; yet the coach’s estimate is against it.",
        },
    ),
    "slower, for a big hand": (
        typed("12345556778m23p 9m"),
        {
            out("2p"): "1 from ready, helped by 42 tiles of 14 kinds; "
            "nearer to One suit than discarding 7m (1 from ready, not 2); "
            "the price is a slower hand.",
            out("7m"): "Waits on 14p (8 left); a self-draw pays at least 4; "
            "further from One suit than discarding 2p (2 from ready, not 1); "
            "it is faster, though.",
        },
    ),
    "both kongs": (
        typed("123m23p55s 3s", "pung 333s", "kong 6666s"),
        {
            Kong(T["3s"]): "Brings an extra draw and leaves the hand free to change; "
            "waits on 14p (8 left); a self-draw pays at least 4; it can be robbed, though.",
            Kong(T["3s"], "flip"): "Turns up 2 for about a 17% chance of a kong bloom; "
            "14p (8 left) would pay at least 19; "
            "a miss locks your hand, and others may win on what is turned.",
        },
    ),
    "self-draw only": (
        suanfan("77m12389p111567s 5z"),
        {
            out("5z"): "Waits on 7p (4 left); 11 fan self-drawn; only a self-draw reaches 10 fan; "
            "1 nearer ready than discarding 7s.",
            out("7s"): "1 from ready, helped by 7p47s7z (15 left); "
            "only 47s (7 left) can lead to a wait worth 10 fan; "
            "1 further from ready than discarding 5z.",
        },
    ),
    "passing a win": (
        typed("34588m222p23489s 7s", source=2),
        {
            PASS: "Passes up a win worth 1; waits on 7s (3 left); a self-draw pays at least 4; "
            "no winning on another’s tile until your next draw.",
            WIN: "Wins now for 1; more if a bird hits.",
        },
    ),
    "passing for a bigger win": (
        typed("34588m222p23489s 7s", source=2, passed_win="same_or_lower", birds=0),
        {
            WIN: "Wins now for 1.",
            PASS: "Passes up a win worth 1; waits on 7s (3 left); a self-draw pays at least 4; "
            "until your next draw only a bigger hand may win on another’s tile.",
        },
    ),
    "short of the minimum": (
        suanfan("234567m57p99s 7z", "chow 345p"),
        {
            out("7z"): "Waits on 6p (4 left); 11 fan self-drawn; 7z would fall short of 10 fan; "
            "4 more to win on than after discarding 7p.",
            out("7p"): "Ready in shape, but worth at most 9 of the 10 fan needed, even self-drawn; "
            "4 fewer to win on than after discarding 7z.",
        },
    ),
    "a pair to pung": (
        typed("34568m789p23558s 9p"),
        {
            out("8s"): "1 from ready, helped by 7m14s (12 left); keeps the pair 99p to pung.",
            out("9p"): "1 from ready, helped by 7m14s (12 left); breaks the pair 99p, which could be punged.",
        },
    ),
    "a kong that may bloom": (
        suanfan("35m666789p78889s 6p"),
        {
            Kong(T["6p"]): "Brings an extra draw; drawing 4m7z (8 left) is a kong bloom for at least 72.",
            out("6p"): "Waits on 4m (4 left); 11 fan self-drawn; only a self-draw reaches 10 fan.",
        },
    ),
    "nearer to a big hand": (
        typed("133455678m1277p 8m"),
        {
            out("1m"): "1 from ready, helped by 37p (6 left); "
            "nearer to Seven pairs than discarding 3m (2 from ready, not 3).",
            out("3m"): "1 from ready, helped by 37p (6 left); "
            "further from Seven pairs than discarding 1m (3 from ready, not 2).",
        },
    ),
    "a pung rules out pairs": (
        typed("5788m125556678s 6s", source=2),
        {
            PASS: "1 from ready, helped by 6m3s (8 left); punging 6s would rule out Seven pairs.",
            Pung(T["6s"]): "Followed by discarding 8s; 1 from ready, helped by 6m3s (8 left); "
            "rules out Seven pairs.",
        },
    ),
    "the 2, 5 or 8": (
        typed("78m5678p3s 4s", "chow 234p", "pung 222m"),
        {
            out("4s"): "1 from ready, helped by 69m58p (14 left); keeps 8m toward the 2·5·8 pair.",
            out("8m"): "1 from ready, helped by 58p25s (14 left); "
            "throws 8m while the hand lacks a 2·5·8 pair.",
        },
    ),
    "the better connected tile": (
        typed("123789m155p2378s 8p"),
        {
            out("1p"): "1 from ready, helped by 1469s (16 left); "
            "the 8p it keeps connects with more tiles (15 to 11).",
            out("8p"): "1 from ready, helped by 1469s (16 left); "
            "throws 8p, which connects with more tiles (15 to 11).",
        },
    ),
    "staying concealed": (
        suanfan("1245668m678p46s4z 8p", source=0),
        {
            PASS: "2 from ready, helped by 36 tiles of 11 kinds; "
            "keeps the fan for a concealed hand, which the chow 678p would lose.",
            Chow(
                T["8p"], T["6p"]
            ): "Followed by discarding 8p; 2 from ready, helped by 36 tiles of 11 kinds; "
            "loses the fan for a concealed hand.",
        },
    ),
    "more tiles for a big hand": (
        suanfan("18m22445788p477z 5z"),
        {
            out("1m"): "Heads for Seven pairs; 1 from ready, helped by 8m57p457z (17 left); "
            "3 more toward Half suit than after discarding 4z.",
            out("4z"): "Heads for Seven pairs; 1 from ready, helped by 18m57p57z (17 left); "
            "3 fewer toward Half suit than after discarding 1m.",
        },
    ),
    "a Green Dragon": (
        suanfan("147m1467p36s3467z 6z"),
        {
            SetAside(T["6z"]): "Draws a new tile in its place, and adds 1 to counted fan; "
            "heads for Scattered; 1 from ready, helped by 9s1257z (19 left).",
            out("6z"): "Wastes the extra draw that setting it down would bring; heads for Scattered; "
            "1 from ready, helped by 9s1257z (19 left).",
        },
    ),
    "a Green Dragon that blooms on anything": (
        suanfan("111222m111333s7z 6z"),
        {
            SetAside(T["6z"]): "Passes up a win worth 60; "
            "draws a new tile in its place, and adds 1 to counted fan; "
            "any of 34 kinds (122 left) is a kong bloom for at least 120.",
            WIN: "Makes All pungs; 20 fan, which wins 60 now.",
        },
    ),
    "only a wild is left": (
        suanfan("123456789m13p55s 9s", seen="2222p"),
        {
            out("9s"): "Waits on 7z (4 left); 16 fan self-drawn; "
            "it must be self-drawn, since a discarded one is not wild; "
            "1 nearer ready than discarding 1m.",
        },
    ),
    "a chow that gains nothing": (
        typed("3456m12236p4789s 3p", source=0),
        {
            PASS: "2 from ready, helped by 68 tiles of 19 kinds; the chow 123p would bring it no nearer.",
            Chow(
                T["3p"], T["1p"]
            ): "Followed by discarding 3p; 2 from ready, helped by 68 tiles of 19 kinds; "
            "taking the tile brings it no nearer.",
        },
    ),
    "luxury pairs": (
        typed("33336688m555p56s 6s"),
        {
            out("5p"): "Waits on 5s (3 left); makes Luxury seven pairs; a self-draw pays at least 38; "
            "2 more to win on than after discarding 5s.",
            out("5s"): "Waits on 5p (1 left); makes Double luxury seven pairs; "
            "a self-draw pays at least 57; 2 fewer to win on than after discarding 5p.",
        },
    ),
    "one wait doubles it": (
        suanfan("259m6p258s234567z 7m"),
        {
            out("7m"): "Waits on 1239p17z (23 left); makes Scattered; 1z would add Seven honours; "
            "20 to 80 fan self-drawn.",
        },
    ),
    "the richer wait": (
        suanfan("345678m222p3346s 3s"),
        {
            out("2p"): "Waits on 5s7z (8 left); 12 to 14 fan self-drawn; "
            "pays more than discarding 6s (39 to 30 on an average self-draw).",
            out("6s"): "Waits on 45s (7 left); 10 fan self-drawn; only a self-draw reaches 10 fan; "
            "pays less than discarding 2p (30 to 39 on an average self-draw).",
        },
    ),
    "toward a double": (
        suanfan("1479m149p27s3677z 7p"),
        {
            out("9p"): "Heads for Scattered; 1 from ready, helped by 12457z (18 left); "
            "needs only 14s to double Scattered, fewer than after discarding 7p.",
            out("7p"): "Heads for Scattered; 1 from ready, helped by 12457z (18 left); "
            "further from doubling Scattered, for which discarding 9p needs only 14s.",
        },
    ),
    "nothing between them": (
        typed("4567m13p2345579s 9m"),
        {
            out("9m"): "1 from ready, helped by 2p8s (8 left); as fast and as wide as discarding 9s; "
            "yet the coach’s estimate favours it.",
            out("9s"): "1 from ready, helped by 8m2p (8 left); as fast and as wide as discarding 9m; "
            "yet the coach’s estimate is against it.",
        },
    ),
    "wider": (
        typed("57m1223468p4588s 1s"),
        {
            out("1s"): "2 from ready, helped by 6m357p36s (23 left); "
            "7 more to draw than after discarding 4p.",
            out("4p"): "2 from ready, helped by 6m7p36s (16 left); 7 fewer to draw than after discarding 1s.",
        },
    ),
    "throwing a winning tile": (
        typed("345m57p22456678s 6p"),
        {
            WIN: "Wins now for 4; more if a bird hits.",
            out("7p"): "Passes up a win worth 4; waits on 47p (7 left); a self-draw pays at least 4; "
            "throwing the winning 7p counts as passing it, until your next draw.",
        },
    ),
    "many tiles that reach the minimum": (
        suanfan("345678m222p3346s 6p"),
        {
            out("6p"): "Waits on 5s7z (8 left); 11 to 13 fan self-drawn; 1 nearer ready than discarding 4s.",
            out("4s"): "1 from ready, helped by 43 tiles of 12 kinds; "
            "only 35 of them, of 10 kinds, can lead to a wait worth 10 fan; "
            "1 further from ready than discarding 6p.",
        },
    ),
    "one wait is a big hand": (
        typed("11m12228s 1m", "pung 111p", "pung 888m", source=2),
        {
            Pung(T["1m"]): "Followed by discarding 8s; waits on 13s (7 left); 1s would add All pungs; "
            "a self-draw pays 4 to 19 before birds; 1 nearer ready than passing.",
            PASS: "1 from ready, helped by 1m138s (11 left); 1 from ready for All pungs; "
            "1 further from ready than punging 1m.",
        },
    ),
    "a dead wait": (
        typed("123m456m789p22s13s 9s", seen="22s"),
        {
            out("9s"): "Waits on 2s, but none is left.",
            out("1s"): "1 from ready, helped by 1345789s (25 left).",
        },
    ),
    "nothing left to draw": (
        typed(
            "19p19s 5m",
            "chow 123m",
            "chow 456m",
            "chow 678m",
            big_hands=[],
            seen="222m55m888m11122223333555577778888999p11122223333555577778888999s",
            players=2,
        ),
        {
            out("5m"): "3 from ready, but every tile that would help is gone; "
            "throws 5m while the hand lacks a 2·5·8 pair; "
            "yet the coach’s estimate favours it.",
        },
    ),
    "a flip in vain": (
        typed("999m123p456p22s13s 9m", seen="22s"),
        {
            TAIL: "Brings an extra draw and leaves the hand free to change; waits on 2s, but none is left.",
            FLIP: "Cannot bloom, since no winning tile is left; "
            "a miss locks your hand, and others may win on what is turned.",
        },
    ),
    "a flip when locked": (
        altered(typed("999m123p456p22s34s 9m"), (FLIP, out("9m")), marks={"locked": 1}),
        {
            FLIP: "Turns up 2 for about a 12% chance of a kong bloom; "
            "25s (6 left) would pay at least 19; "
            "after a miss others may win on what is turned.",
            out("9m"): "Waits on 25s (6 left); a self-draw pays at least 4.",
        },
    ),
    "the seabed": (
        seabed(READY),
        {
            TAKE: "About a 6% chance that it wins; 25s (6 left) would pay at least 19; "
            "if not, others may win on it at your cost.",
            PASS: "You cannot deal in with the last tile, nor draw it for a win.",
        },
    ),
    "the seabed unready": (
        seabed("1378m1479p13678s", seabed_needs_ready=False),
        {
            PASS: "You cannot deal in with the last tile, nor draw it for a win.",
            TAKE: "No unseen tile wins for you, and others may win on it at your cost.",
        },
    ),
    "an opening win": (
        scripted(game(["1111m346p3467s99s"], "7m", opening_wins=["four_alike", "no_258"])),
        {
            Declare("opening"): "Showing Four alike + No 2·5·8 pays 12 at once, and play goes on.",
            PASS: "Gives up the 12 that showing would pay.",
        },
    ),
    "no opening win": (
        scripted(game([READY], "9s", opening_wins=["four_alike"], assist=False)),
        {
            PASS: "These tiles hold nothing to show.",
        },
    ),
    "stakes": (
        scripted(game([READY], piao="free")),
        {
            Stake(2): "Each payer gives you 2 more, 6 on a self-draw, and you pay 2 more whenever you lose.",
            Stake(0): "Adds nothing of your own to what you win or pay.",
        },
    ),
    "barred from winning": (
        altered(typed(READY + " 9s"), marks={"no_wins": 1}),
        {
            out("9s"): "You may not win this hand, so all that counts is not dealing in.",
        },
    ),
    "a suit that another collects": (
        against_one_suit(typed("123789m23558p9s1m 9p")),
        {
            out("1m"): "1 from ready, helped by 147p (12 left); "
            "holds back 9s, the suit of all 3 of one player’s melds.",
            out("9s"): "1 from ready, helped by 147p (12 left); "
            "9s is the suit of all 3 of one player’s melds.",
        },
    ),
}


def written(pieces):
    return "".join(piece if isinstance(piece, str) else write_tiles(piece) for piece in pieces)


def advised(name):
    (rules, view, offers), said = CASES[name]
    judge = preferring(*said)
    advice = coach.advise(rules, view, offers, judge)
    check(rules, view, offers, judge, advice)
    return advice


@pytest.mark.parametrize("name", CASES)
def test_the_coach_says(name):
    advice = advised(name)
    said = {
        choice.action: written(sentence("en", advice.family, choice.reasons)) for choice in advice.choices
    }
    assert {action: said[action] for action in CASES[name][1]} == CASES[name][1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_position_and_words(language):
    given = set()
    for name in CASES:
        advice = advised(name)
        for choice in advice.choices:
            given |= {reason.id for reason in choice.reasons}
            words = written(
                [*move(language, choice.action), *sentence(language, advice.family, choice.reasons)]
            )
            assert "{" not in words
    assert given == set(area(language, "coach")["reason"])


def test_the_source_names_no_reason_that_the_locales_lack():
    source = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    named = set(re.findall(r'(?:because|listing)\(\s*"(\w+)"', source))
    named |= set(re.findall(r'\),\s*"(\w+)",?\s*\)', source))
    named |= {f"{name}_wide" for name in re.findall(r'listing\(\s*"(\w+)"', source)}
    assert len(named) > 60
    assert named <= set(area("en", "coach")["reason"])
