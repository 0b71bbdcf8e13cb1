"""Tiles and melds as people type them, and as programs read them back."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final

from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld, MeldKind
from zhaniao.tiles import BY_CODE, GREEN, HONOUR_SUIT, RED, SUIT_LETTERS, SUITS, WHITE, WINDS, Tile

LONGEST_TEXT: Final = 2000
"""Characters: room for a whole wall, written out tile by tile."""


def _spellings(groups: Iterable[str], first: int) -> dict[str, int]:
    return {letter: number for number, letters in enumerate(groups, first) for letter in letters}


_RANKS: Final = _spellings(
    ["0零〇", "1一壹幺么", "2二两兩贰貳", "3三叁參", "4四肆", "5五伍", "6六陆陸", "7七柒", "8八捌", "9九玖"],
    0,
)
_SUITS: Final = _spellings(["m万萬", "p筒饼餅坨砣", "s条條索", "z"], 0)

_SPOKEN: Final = {
    "[东東][风風]?": WINDS[0],
    "南[风風]?": WINDS[1],
    "西[风風]?": WINDS[2],
    "北[风風]?": WINDS[3],
    "白板?": WHITE,
    "[发發][财財]?": GREEN,
    "[红紅]?中": RED,
    "[幺么小][鸡雞鷄]": SUITS[2][0],
}
_SPOKEN_TILES: Final = tuple(_SPOKEN.values())

# Unicode orders the dragons the other way round, and puts 条 before 筒.
_PICTURED: Final = {
    chr(0x1F000 + place): tile
    for place, tile in enumerate((*WINDS, RED, GREEN, WHITE, *SUITS[0], *SUITS[2], *SUITS[1]))
}

# Besides spaces and commas: the variation selectors and zero-width marks that come along with pasted text.
_GAP: Final = r"\s,、､\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff"
_PIECE: Final = re.compile(
    "|".join(f"({spelling})" for spelling in _SPOKEN)
    + f"|(?P<rank>[{''.join(_RANKS)}])|(?P<suit>[{''.join(_SUITS)}])|(?P<picture>[{''.join(_PICTURED)}])"
    + f"|(?P<gap>[{_GAP}]+)"
)

_CALLS: Final[dict[MeldKind, str]] = {
    "closed": r"(?:closed|concealed)(?:[\s_-]*kong)?|暗[杠槓归歸]",
    "kong": r"(?:open[\s_-]*)?kong|gang|[明开開补補加]?[杠槓]|明?[归歸]|[补補][张張]",
    "pung": "p[ueo]ng|碰",
    "chow": "chow|chi|吃|喫",
}
CALL: Final = re.compile(
    f"[{_GAP}]*(?:" + "|".join(f"(?P<{kind}>{words})" for kind, words in _CALLS.items()) + r")(?![a-z])\s*:?"
)
_WORD: Final = re.compile(r"\s*([a-z]{2,})")

# One character for one, so that a position in the folded text is a position in what was typed.
_FOLD: Final = {
    code + width: chr(code).lower() for code in range(ord("!"), ord("~") + 1) for width in (0, 0xFEE0)
}


def fold(text: str) -> str:
    """`text` with full-width forms made narrow and Latin letters made small."""
    return text.translate(_FOLD)


def quoted(text: str) -> str:
    """A piece of input made fit for a message: short, and with nothing invisible."""
    shown = "".join(letter if letter.isprintable() else f"<U+{ord(letter):04X}>" for letter in text[:40])
    return shown + "…" if len(text) > 40 else shown


def parse_tiles(text: str, start: int = 0) -> tuple[Tile, ...]:
    """The tiles from `start` on, in the order typed: "123m", "一二三万", "东风 红中", "🀇🀈🀉" or a mix."""
    if len(text) > LONGEST_TEXT:
        raise InputError("notation.too_long", most=LONGEST_TEXT)
    tiles: list[Tile] = []
    ranks: list[re.Match[str]] = []
    for piece in _pieces(text, start):
        if piece.lastgroup == "rank":
            ranks.append(piece)
        elif piece.lastgroup == "suit":
            if not ranks:
                raise _fault("no_rank", text, *piece.span())
            tiles += (_ranked(text, rank, piece) for rank in ranks)
            ranks = []
        elif ranks:
            break
        else:
            tiles.append(
                _PICTURED[piece[0]] if piece.lastgroup else _SPOKEN_TILES[(piece.lastindex or 0) - 1]
            )
    if ranks:
        raise _fault("no_suit", text, ranks[0].start(), ranks[-1].end())
    return tuple(tiles)


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise InputError("notation.not_one", text=quoted(text), count=len(tiles))
    return tiles[0]


def parse_meld(text: str) -> Meld:
    """A meld such as "chow 345p", "closed 1111p" or "碰 222条". A chow or a pung needs no word."""
    folded = fold(text[: LONGEST_TEXT + 1])
    call = CALL.match(folded)
    if call is None and (word := _WORD.match(folded)):
        raise _fault("unknown_call", text, *word.span(1))
    tiles = tuple(sorted(parse_tiles(text, call.end() if call else 0)))
    fitting = [meld for kind in _CALLS if tiles and (meld := Meld(kind, tiles[0])).tiles == tiles]
    if fitting and fitting[0].kind == "chow" and (tiles[0].suit == HONOUR_SUIT or tiles[0].rank > 7):
        fitting = []
    if call is None:
        if len(fitting) != 1:
            raise InputError("notation.which_kong" if fitting else "notation.not_a.meld", meld=quoted(text))
        return fitting[0]
    kind = next(kind for kind in _CALLS if call[kind])
    # At the table one says 碰二条, naming the tile once.
    named_once = len(tiles) == 1 and kind != "chow" and not call[kind].isascii()
    if not named_once and all(meld.kind != kind for meld in fitting):
        raise InputError(f"notation.not_a.{kind}", meld=quoted(text))
    return Meld(kind, tiles[0])


def write_meld(meld: Meld) -> str:
    return f"{meld.kind} {write_tiles(meld.tiles)}"


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The tiles in the order given, with one letter after each stretch of a suit: "123m55p"."""
    return "".join(
        "".join(str(tile.rank) for tile in stretch) + SUIT_LETTERS[suit]
        for suit, stretch in groupby(tiles, key=lambda tile: tile.suit)
    )


def _pieces(text: str, place: int) -> Iterator[re.Match[str]]:
    folded = fold(text)
    while place < len(folded):
        piece = _PIECE.match(folded, place)
        if piece is None:
            following = _PIECE.search(folded, place)
            raise _fault("unknown", text, place, following.start() if following else len(text))
        if piece.lastgroup != "gap":
            yield piece
        place = piece.end()


def _ranked(text: str, rank: re.Match[str], suit: re.Match[str]) -> Tile:
    letter = SUIT_LETTERS[_SUITS[suit[0]]]
    tile = BY_CODE.get(f"{_RANKS[rank[0]]}{letter}")
    if tile is None:
        raise InputError(
            "notation.no_such_rank",
            piece=text[rank.start()] + text[suit.start()],
            position=rank.start() + 1,
            highest=7 if _SUITS[suit[0]] == HONOUR_SUIT else 9,
        )
    return tile


def _fault(kind: str, text: str, start: int, end: int) -> InputError:
    return InputError(f"notation.{kind}", piece=quoted(text[start:end]), position=start + 1)
