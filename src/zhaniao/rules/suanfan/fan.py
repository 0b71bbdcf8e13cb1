"""平胡: the counted fan of a shape."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Final

from zhaniao.engine.scoring import KONG_BLOOM, Claim, Pattern
from zhaniao.hand.groupings import Part, part_tiles
from zhaniao.hand.melds import Meld
from zhaniao.rules.suanfan.limits import Lines
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import TERMINALS, Shape
from zhaniao.tiles import SUITED_KINDS, SUITS, WHITE, WINDS, Tile

FAN: Final = {
    "all_runs": 2,  # 平平
    "no_wilds": 2,  # 硬硬
    "no_terminals": 2,  # 断断
    "one_terminal": 1,  # 独幺
    "void": 1,  # 缺
    "no_characters": 3,  # 无字三缺
    "leading_pair": 1,  # 将头
    "fa": 1,  # 杠
    "terminal_gap": 2,  # 恰恰
    "centre_five": 3,  # 中心恰五
    "small_gap": 1,  # 小恰
    "edge": 2,  # 边边
    "pair_wait": 1,  # 吊
    "only_wait": 1,  # 独听
    "concealed_self_draw": 3,  # 门清不求自摸
    "self_draw": 1,  # 自摸
    "concealed": 1,  # 门清
    "kong_bloom": 1,  # 杠上花
    "twin_runs": 2,  # 高高
    "meeting": 1,  # 逢
    "link": 1,  # 连
    "old_and_young": 1,  # 老少铺
    "three_meetings": 3,  # 三相逢
    "twin_links": 4,  # 高高连连
    "twin_meetings": 4,  # 高高逢逢
    "dragon": 5,  # 一条龙
    "mixed_dragon": 3,  # 混龙
    "white_pung": 3,  # 白板白
    "terminal_pung": 1,  # 幺碰
    "four_pung": 1,  # 四碰
    "six_pung": 1,  # 六碰
    "brother_pungs": 1,  # 兄弟碰
    "sister_pungs": 1,  # 姊妹碰
    "heaven_earth_pungs": 1,  # 天地碰
    "three_pungs": 1,  # 三碰
    "open_kong": 1,  # 明归
    "closed_kong": 2,  # 暗归
}

PAIR: Final = 4
"""The number of a shape's pair among its groups."""

_LEADING_PAIRS: Final = frozenset(
    (*(suit[rank - 1] for suit in SUITS for rank in (1, 2, 5, 8, 9)), *WINDS, WHITE)
)

_THREE_RUNS: Final = {
    ("link", "link", "old_and_young"): "dragon",
    ("meeting", "meeting", "meeting"): "three_meetings",
    ("link", "link", "twin_runs"): "twin_links",
    ("meeting", "meeting", "twin_runs"): "twin_meetings",
}
"""Three runs that have a name of their own, by what each two of them score. The dragon has first call."""
_MIXED_DRAGONS: Final = frozenset((a, 9 + b, 18 + c) for a, b, c in permutations((0, 3, 6)))
"""The lowest tiles of 123, 456 and 789, one in each suit."""


def fan_value(options: Options, name: str) -> int:
    return FAN[name] - (name in ("twin_links", "twin_meetings") and not options.double_links)


@cache
def _line(name: str, *groups: int) -> Pattern:
    return Pattern(name, FAN[name], groups)


def manner_lines(options: Options, claim: Claim, reds: int, only_wait: bool) -> Lines:
    """The fan that are the same in every reading."""
    lines = [_line("fa")] * claim.aside
    if not reds:
        lines.append(_line("no_wilds"))
    if only_wait:
        lines.append(_line("only_wait"))
    concealed = not claim.melds or all(meld.kind == "closed" for meld in claim.melds)
    if claim.source is None:
        unaided = concealed and not (claim.aside and options.fa_is_kong)
        lines.append(_line("concealed_self_draw" if unaided else "self_draw"))
    elif concealed:
        lines.append(_line("concealed"))
    if claim.how == KONG_BLOOM:
        lines += [_line("kong_bloom")] * claim.chain
    return tuple(lines)


def shape_lines(options: Options, shape: Shape, melds: Sequence[Meld], aside: int) -> Lines:
    """The fan for the tiles as they are read and grouped."""
    runs, triplets, pair = shape
    lines = []
    spoilt = (aside and options.fa_is_kong) or (pair in WINDS and options.wind_pair_breaks_all_runs)
    if not triplets and not spoilt:
        lines.append(_line("all_runs", 0, 1, 2, 3))
    if pair not in TERMINALS and TERMINALS.isdisjoint(triplets):
        ends = [place for place, low in enumerate(runs) if low % 9 in (0, 6)]
        if len(ends) < 2:
            lines.append(_line("one_terminal" if ends else "no_terminals", *ends))
    lines += _void_lines(frozenset([tile // 9 for tile in (*runs, *triplets, pair) if tile < WHITE]))
    if pair in _LEADING_PAIRS:
        lines.append(_line("leading_pair", PAIR))
    lines += _run_lines(runs, options.double_links)
    lines += _triplet_lines(triplets)
    for meld in melds:
        if meld.kind in ("kong", "closed"):
            name = "open_kong" if meld.kind == "kong" else "closed_kong"
            lines.append(_line(name, len(runs) + triplets.index(meld.tile)))
    return tuple(lines)


@cache
def wait_fan(part: Part, tile: Tile) -> str | None:
    """Name the fan for completing `part` with `tile`, if it has that tile and there is one."""
    low, kind = part
    if tile not in part_tiles(part):
        return None
    if kind != "run":
        return "pair_wait" if kind == "pair" else None
    if tile == low + 1:
        return {1: "terminal_gap", 7: "terminal_gap", 4: "centre_five"}.get(low.rank, "small_gap")
    return "edge" if (low.rank, tile.rank) in ((1, 3), (7, 7)) else None


@cache
def _void_lines(suits: frozenset[int]) -> Lines:
    """The winds are the fourth suit here; 白板, 发财 and 红中 belong to none."""
    voids = 4 - len(suits)
    if suits.isdisjoint((0, 3)):
        return (_line("no_characters"), *[_line("void")] * (voids - 2))
    return (_line("void"),) * voids


@cache
def _two_runs(low: Tile, high: Tile) -> str | None:
    if low.suit != high.suit:
        return "meeting" if low.rank == high.rank else None
    return {0: "twin_runs", 3: "link", 6: "old_and_young"}.get(high - low)


@cache
def _run_lines(runs: tuple[Tile, ...], double_links: bool) -> Lines:
    places = range(len(runs))
    twos = {}
    for two in combinations(places, 2):
        if name := _two_runs(runs[two[0]], runs[two[1]]):
            repeat = name in ("link", "meeting") and any(runs.index(runs[place]) < place for place in two)
            twos[two] = Pattern(name, 0 if repeat and not double_links else FAN[name], two)
    lines = []
    for parts, name in _THREE_RUNS.items():
        for three in combinations(places, 3) if len(twos) >= 3 else ():
            within = [twos[two] for two in combinations(three, 2) if two in twos]
            if tuple(sorted(line.id for line in within)) == parts:
                value = FAN[name] if name == "dragon" else sum(line.value for line in within)
                lines.append(Pattern(name, value, three))
                twos = {two: line for two, line in twos.items() if line not in within}
    for three in combinations(places, 3):
        if (runs[three[0]], runs[three[1]], runs[three[2]]) in _MIXED_DRAGONS:
            lines.append(_line("mixed_dragon", *three))
            break
    return (*lines, *(line for line in twos.values() if line.value))


def _two_triplets(low: Tile, high: Tile) -> str | None:
    if high >= SUITED_KINDS:
        return None
    if low.suit != high.suit:
        return "brother_pungs" if low.rank == high.rank else None
    return {1: "sister_pungs", 8: "heaven_earth_pungs"}.get(high - low)


@cache
def _triplet_lines(triplets: tuple[Tile, ...]) -> Lines:
    placed = list(enumerate(triplets, PAIR - len(triplets)))
    lines = []
    for place, tile in placed:
        if tile in TERMINALS:
            lines.append(_line("white_pung" if tile == WHITE else "terminal_pung", place))
        elif tile.rank in (4, 6):
            lines.append(_line("four_pung" if tile.rank == 4 else "six_pung", place))
    for (first, low), (second, high) in combinations(placed, 2):
        if name := _two_triplets(low, high):
            lines.append(_line(name, first, second))
    if len(triplets) >= 3:
        lines.append(_line("three_pungs", *(place for place, _ in placed)))
    return tuple(lines)
