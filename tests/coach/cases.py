"""A position for every reason that the coach can give, with a stand-in for the expert that leads to it."""

from functools import cache

from tests.coach.judges import preferring
from tests.coach.positions import altered, out, scripted, seabed, suanfan, typed, with_player
from tests.support.changsha import READY, game
from zhaniao import coach
from zhaniao.engine.actions import PASS, TAKE, WIN, Chow, Declare, Kong, Pung, SetAside, Stake
from zhaniao.hand.melds import Meld
from zhaniao.tiles import BY_CODE as T

CASES = {}


def case(name, found, *ranked, by="speed", gap=3, then=None):
    """`name` lists the reasons that must come of it. A tile in `ranked` stands for its discard."""
    actions = [out(each) if isinstance(each, str) else each for each in ranked]
    CASES[name] = found, preferring(*actions, by=by, gap=gap, then=then)


@cache
def advised(name):
    found, judge = CASES[name]
    return coach.advise(*found, judge)


def chow(tile, low):
    return Chow(T[tile], T[low])


def pung(tile):
    return Pung(T[tile])


def kong(tile, style="tail"):
    return Kong(T[tile], style)


GREEN = SetAside(T["6z"])
BAMBOO = (Meld("chow", T["1s"]), Meld("chow", T["2s"]), Meld("pung", T["6s"]))
TWO_LOOSE = "123789m23558p9s1m 9p"
MELDED = ("pung 333p", "chow 678s")

# Speed
case("wider narrower building alone", typed("57m1223468p4599s 1s"), "1s", "4p")
case("faster slower finishes_set then", typed("68m124566p11579s 7m", source=0), chow("7m", "6m"), PASS)
case("stays_ready unready self_draw_only enough", suanfan("77m12389p111567s 5z"), "5z", "7s")
case("more_helping fewer_helping building_wide pays", typed("567m455678p6789s 8s"), "9s", "4p")
case("more_waits fewer_waits makes", typed("33336688m555p56s 6s"), "5p", "5s")
case("keeps_wild loses_wild", suanfan("1247m258p1358s37z 9p"), "9p", "7z")
case("ready_dead", typed("123m456m789p22s13s 9s", seen="22s"), "1s", "9s")
case("partly_short short lifted_wide", suanfan("234567m57p99s 7z", "chow 345p"), "7z", "7p")
case("lifted", suanfan("6788m11s7z 1p", *MELDED), "7m", "1p")
case("rebuilds too_cheap", suanfan("2367m11s7z 3s", *MELDED), "2m", "6m")
case("more_enough fewer_enough", suanfan("11588m6s7z 6p", "pung 999m", "pung 555p"), "5m", "6p")
case("enough_wide counts_range", suanfan("345678m222p3346s 6p"), "6p", "4s")
case("drawn_only", suanfan("111222m333p4566s 9p"), "9p")
case("cannot_take", typed(f"{READY} 9s", source=2), PASS)
case("keeps_aside", suanfan("147m147p36s12346z 9p"), "9p", GREEN)
case("then_draws", suanfan("123456789m13p55s 9s", seen="2222p"), "9s")
case(
    "more_discard_wins fewer_discard_wins", suanfan("3455789m11p34s77z 6m", source=0), chow("6m", "6m"), PASS
)
case("more_pungs fewer_pungs", typed("133455678m1277p 8m"), "1m", "7p")
case("keeps_pair breaks_pair", typed("34568m789p23558s 9p"), "8s", "9p")
case("keeps_leader loses_leader", typed("777899m5678p256s 4s"), "7m", "2s")
case("keeps_linked loses_linked", typed("123789m155p2378s 7p"), "1p", "7p")
case("no_need no_gain no_help", typed("3456m12236p4789s 3p", source=0), PASS, chow("3p", "1p"))
case("own_draw no_own_draw keeps_hand", typed("23468m238p11289s 4p", source=0), PASS, chow("4p", "2p"))
case("no_detour same_tile", typed("1245668m4678p46s 8p", source=0), chow("8p", "6p"), PASS, "8p")
case("alike", typed("123m456m789p22s9s1p 9m"), "9s", "1p", gap=0.1)
case(
    "stuck",
    typed(
        "19p19s 5m",
        "chow 123m",
        "chow 456m",
        "chow 678m",
        big_hands=[],
        seen="222m55m888m11122223333555577778888999p11122223333555577778888999s",
        players=2,
    ),
    "1p",
)

# Size
case("richer poorer", suanfan("345678m222p3346s 3s"), "2p", "6s", by="size")
case("nearer abandons", typed("12345556778m23p 9m"), "2p", "7m", by="one_suit")
case("keeps_road closes_road", typed("5788m125556678s 6s", source=2), PASS, pung("6s"), by="seven_pairs")
case("wider_road narrower_road", typed("1133m5577p12s789s 9m", seen="9m"), "9m", "1s", by="seven_pairs")
case("heading no_twin", suanfan("18m22445788p477z 5z", seen="11m"), "5z", "1m", by="seven_pairs")
case("doubles less_double no_place", suanfan("1479m149p27s3677z 7p"), "9p", "7p", by="scattered")
case("concealed opens", suanfan("1235679m4499p23s 4p", source=2), PASS, pung("4p"), by="size")
case("never_enough", suanfan("5566m4499p23345s 4p", source=2), PASS, pung("4p"), by="size")
case("clears_suit keeps_suit", suanfan("345589m178s7z 4p", "chow 678s"), "4p", "1s", by="size")
case("keeps_kong loses_kong", typed("16678m8p1118889s 8s"), "1m", "1s", by="size")
case("saves_flip spends_flip", typed("333m67p22348s 3m", "chow 123p"), "8s", kong("3m"), by="size")
case(
    "more_melds fewer_melds",
    typed("2333m67p2468s 4m", "chow 123p", source=0),
    chow("4m", "2m"),
    PASS,
    by="size",
)
case("self_draw_only", typed(f"{READY} 9s", small_win_on_discard=False), "9s")

# Safety
case("holds_back feeds", with_player(typed(TWO_LOOSE), 0, melds=BAMBOO), "1m", "9s", by="safety")
case(
    "safer_thrown riskier_fresh",
    with_player(typed(TWO_LOOSE, seen="9s"), 0, river=(T["9s"],)),
    "9s",
    "1m",
    by="safety",
)
case("safer_seen riskier_seen", typed("456m1235599p227s 9m"), "9p", "7s", by="safety")
case("safer_outer riskier_inner", typed("123789m23558p69s 9p"), "9s", "6s", by="safety")
case("throws_nothing must_throw", typed("2m12588p2577888s 7s", source=2), PASS, pung("7s"), by="safety")
case("no_robbing", typed("123456p55s9s1m 4m", "pung 444m"), "1m", kong("4m"), by="safety")

# Wins, and letting them go
case("win birds complete passes_win barred", typed("34588m222p23489s 7s", source=2), WIN, PASS)
case(
    "holds_out settles barred_unless_bigger",
    typed("34588m222p23489s 7s", source=2, passed_win="same_or_lower"),
    PASS,
    WIN,
    by="size",
)
case("aims ends_road", typed("12345678911m22p 1m"), "2p", WIN, by="one_suit")
case("ready_wide win_counted", suanfan("11222m111s33377z 8s"), WIN, "8s")
case("cannot_win", altered(typed(f"{READY} 9s"), marks={"no_wins": 1}), "9s")

# Kongs, the seabed and the start of a hand
BOTH = typed("123m23p55s 3s", "pung 333s", "kong 6666s")
LOCKED = altered(with_player(BOTH, 1, marks=("locked",)), marks={"locked": 1})
case("flips wins_on locks draws_freely no_flip", BOTH, kong("3s", "flip"), kong("3s"), by="size")
case("stays_free", BOTH, kong("3s"), kong("3s", "flip"), by="safety")
case("turned_risk", LOCKED, kong("3s", "flip"), by="size")
case("flips_in_vain four_alike", typed("999m123p456p22s13s 9m", seen="22s"), kong("9m", "flip"), kong("9m"))
case("draws blooms", suanfan("35m666789p78889s 6p"), kong("6p"), "6p")
case("kong_pays no_kong_pay", typed("1479m258p133999s 9s", kong_points=True), kong("9s"), "1m", by="size")
case("set_aside wastes_aside", suanfan("147m1467p36s3467z 6z"), GREEN, "6z")
case("blooms_wide", suanfan("111222m111333s7z 6z"), GREEN, WIN, by="size")
case("last_tile last_tile_risk declines no_last_tile", seabed(READY), TAKE, PASS)
case("last_tile_useless", seabed("1378m1479p13678s", seabed_needs_ready=False), TAKE, PASS)
case(
    "declare forgoes",
    scripted(game(["1111m346p3467s99s"], "7m", opening_wins=["four_alike", "no_258"])),
    Declare("opening"),
    PASS,
)
case("nothing_to_show", scripted(game([READY], "9s", opening_wins=["four_alike"], assist=False)), PASS)
case("stake no_stake", scripted(game([READY], piao="free")), Stake(2), Stake(0))

# For a beginner
case("left_over then_wins", typed("123m456m789p22s34s 7m"), "7m")
case("surplus", typed("2356m1255p2378s8m 9m"), "1p")
case("breaks_group", typed("567m5s 7s", "pung 111m", "chow 345p", "chow 123s"), "7s")
