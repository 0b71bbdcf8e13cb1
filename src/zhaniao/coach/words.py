"""Choices and reasons as runs of words and tiles, for a terminal to draw. The web client has its own twin."""

from collections.abc import Iterator, Sequence
from string import Formatter

from zhaniao.coach.reasons import Reason
from zhaniao.engine.actions import Action, Chow, Count, Discard, Kong, Pung, SetAside, Stake, snake_case
from zhaniao.hand.melds import Meld
from zhaniao.locales import Language, area, pattern_name, text
from zhaniao.tiles import Tile

Piece = str | tuple[Tile, ...]


def sentence(language: Language, family: str, reasons: Sequence[Reason]) -> list[Piece]:
    pieces: list[Piece] = []
    for reason in reasons:
        pieces += [
            text(language, "coach.but" if reason.but else "coach.comma"),
            *_clause(language, family, reason),
        ]
    first, *rest = pieces[1:]
    if isinstance(first, str):
        first = first[:1].upper() + first[1:]
    return [first, *rest, text(language, "coach.stop")]


def move(language: Language, action: Action, inside: bool = False) -> list[Piece]:
    """Word a choice as a heading, or as it is named `inside` a sentence."""
    key = snake_case(type(action).__name__)
    tiles: tuple[Tile, ...] = ()
    number = 0
    match action:
        case Kong(tile, style):
            key, tiles = f"kong_{style}", (tile,)
        case Discard(tile) | Pung(tile) | SetAside(tile):
            tiles = (tile,)
        case Chow(_, low):
            tiles = Meld("chow", low).tiles
        case Stake(number) | Count(number):
            pass
    template = area(language, "coach")["doing" if inside else "move"][key]
    return list(_filled(template, {"tiles": [tiles], "number": [str(number)]}))


def _clause(language: Language, family: str, reason: Reason) -> Iterator[Piece]:
    names = (pattern_name(language, family, pattern.id, pattern.value) for pattern in reason.patterns)
    holes: dict[str, list[Piece]] = {name: [str(number)] for name, number in reason.numbers.items()}
    holes["tiles"] = [reason.tiles]
    holes["patterns"] = [
        text(language, "coach.or" if reason.id in ("heading", "option") else "coach.and").join(names)
    ]
    if reason.action:
        holes["action"] = move(language, reason.action, inside=True)
    return _filled(area(language, "coach")["reason"][reason.id], holes)


def _filled(template: str, holes: dict[str, list[Piece]]) -> Iterator[Piece]:
    for words, hole, _, _ in Formatter().parse(template):
        if words:
            yield words
        if hole:
            yield from holes[hole]
