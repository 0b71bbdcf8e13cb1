"""Tiles and melds as people type them, and as programs read them back."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld, MeldKind
from zhaniao.tiles import (
    BY_CODE,
    COPIES,
    GREEN,
    HONOUR_SUIT,
    RED,
    SUIT_LETTERS,
    SUITS,
    TILES,
    WHITE,
    WINDS,
    Tile,
)

LONGEST_TEXT: Final = 2000
"""Characters: room for a whole wall, written out tile by tile."""


def _spellings(groups: Iterable[str], first: int) -> dict[str, int]:
    return {letter: number for number, letters in enumerate(groups, first) for letter in letters}


RANKS: Final = _spellings(
    ["0零〇", "1一壹幺么", "2二两兩贰貳", "3三叁參", "4四肆", "5五伍", "6六陆陸", "7七柒", "8八捌", "9九玖"],
    0,
)
_SUITS: Final = (
    "[万萬]子?|characters?|craks?|[mw]an|[mw]",
    "[筒同桶饼餅坨砣]子?|dots?|circles?|tong|bing|pin|p",
    "[条條索]子?|bam(?:boos?)?|tiao|suo|sou|s",
    "z",
)
_SPOKEN: Final = {
    r"[东東][风風]?|east(?:\s*wind)?": WINDS[0],
    r"南[风風]?|south(?:\s*wind)?": WINDS[1],
    r"西[风風]?|west(?:\s*wind)?": WINDS[2],
    r"北[风風]?|north(?:\s*wind)?": WINDS[3],
    r"白[板皮]?|white(?:\s*dragon)?": WHITE,
    r"[发發][财財]?|green(?:\s*dragon)?": GREEN,
    r"[红紅]?中|百[当當搭]|[癞癩赖賴]子|red(?:\s*dragon)?": RED,
    "[幺么小][鸡雞鷄]": SUITS[2][0],
}

# Unicode orders the dragons the other way round, and puts 条 before 筒.
_PICTURED: Final = {
    chr(0x1F000 + place): tile
    for place, tile in enumerate((*WINDS, RED, GREEN, WHITE, *SUITS[0], *SUITS[2], *SUITS[1]))
}

# Besides spaces and stops: the variation selectors and zero-width marks that come along with pasted text.
_GAP: Final = r"\s,;.|/、､。·\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff"
_RANK: Final = f"[{''.join(RANKS)}]"
_PIECES: Final = {
    "copies": f"{_RANK}[个個张張只隻]|一?[对對]",
    **{f"tile{tile:d}": spelling for spelling, tile in _SPOKEN.items()},
    "rank": _RANK,
    **{f"suit{suit}": spelling for suit, spelling in enumerate(_SUITS)},
    "gap": f"[{_GAP}]+",
    "picture": f"[{''.join(_PICTURED)}]",
    "times": r"[x×*]\s*[1-4](?![0-9])",
}
_PIECE: Final = re.compile("|".join(f"(?P<{kind}>{spelling})" for kind, spelling in _PIECES.items()))

_CALLS: Final[dict[MeldKind, str]] = {
    "closed": r"(?:closed|concealed)(?:[\s_-]*kong)?|an\s*gang|ankan|暗[杠槓归歸]",
    "kong": r"(?:open|exposed)[\s_-]*kong|kong(?:,\s*(?:draw|flip)|\s+by\s+dice)?|(?:ming\s*)?gang|kan"
    "|(?:[明开開补補加直点點碰巴弯彎续續接放]|[掷擲]骰)?[杠槓]|明?[归歸]|[补補][张張]",
    "pung": "p[ueo]ng|pon|碰",
    "chow": "chow|chii?|吃|喫",
}
_ANY_CALL: Final = (
    "(?:" + "|".join(f"(?P<{kind}>{words})" for kind, words in _CALLS.items()) + r")(?![a-z])\s*:?"
)
_CALL: Final = re.compile(f"[{_GAP}]*{_ANY_CALL}")
_FACE_DOWN: Final = re.compile(r"(?<![0-9])0(?P<rank>[1-9])(?P=rank)0(?P<suit>[mpsz])")
"""A closed kong as other programs write it: 0110m."""
_STRETCH: Final = re.compile(
    rf"(?P<face_down>{_FACE_DOWN.pattern})|{_ANY_CALL}|(?P<win>(?:自摸胡?|[胡糊摸]牌?|和牌|win(?![a-z]))\s*:?)|(?P<plus>[+和])|(?P<boxed>\[[^][]{{1,16}}\])"
)
"""What starts a new stretch of a whole hand: a meld's call, or a mark on the winning tile."""
_UNBROKEN: Final = re.compile(rf"\s*(?:green\s*dragon|[^{_GAP}]{{1,16}})", re.IGNORECASE)
_WORD: Final = re.compile(r"\s*([a-z]{2,})")
_LONGEST_MELD: Final = 80
"""Characters: a call and four tiles, each written out in words."""

# One character for one, so that a position in the folded text is a position in what was typed.
_FOLD: Final = {
    code + width: chr(code).lower() for code in range(ord("!"), ord("~") + 1) for width in (0, 0xFEE0)
}


def fold(text: str) -> str:
    """Make full-width forms narrow and Latin letters small."""
    return text.translate(_FOLD)


def quoted(text: str) -> str:
    """Make a piece of input fit for a message: short, and with nothing invisible."""
    shown = "".join(letter if letter.isprintable() else f"<U+{ord(letter):04X}>" for letter in text[:40])
    return shown + "…" if len(text) > 40 else shown


class WrittenHand(NamedTuple):
    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    win: tuple[Tile, ...]
    """The tiles that are marked as winning. They are not among `tiles`."""


@lru_cache(maxsize=1024)
def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read tiles, in the order typed: "123m", "一二三万", "东风 红中", "三个五筒", "🀇🀈🀉" or a mix."""
    return tuple(_tiles(_checked(text), 0, len(text)))


def parse_hand(text: str, size: int) -> WrittenHand:
    """Read tiles, with any melds and a marked winning tile: "碰七条 111万 444筒 33条 99条 胡9条", "… + 9s".

    `size` is how many tiles the hand holds before it wins, a meld counting as three.
    """
    marks = list(_STRETCH.finditer(fold(_checked(text))))
    ends = [*(mark.start() for mark in marks), len(text)]
    tiles, melds = _tiles(text, 0, ends[0]), []
    marked: list[tuple[re.Match[str], range]] = []
    for mark, end in zip(marks, ends[1:], strict=True):
        start, first = mark.end(), len(tiles)
        if mark.lastgroup in _CALLS or mark.lastgroup == "face_down":
            meld, length = _leading_meld(text[mark.start() : end])
            melds.append(meld)
            start = mark.start() + length
        elif mark.lastgroup == "boxed":
            tiles += _tiles(text, mark.start() + 1, mark.end() - 1)
            marked.append((mark, range(first, len(tiles))))
        tiles += _tiles(text, start, end)
        if mark.lastgroup in ("win", "plus"):
            marked.append((mark, range(first, len(tiles))))
    places = _winning_places(text, marked, len(tiles) + 3 * len(melds) - size)
    held = tiles[: places.start] + tiles[places.stop :]
    return WrittenHand(tuple(held), tuple(melds), tuple(tiles[places.start : places.stop]))


@lru_cache(maxsize=1024)
def parse_meld(text: str) -> Meld:
    """Read a meld such as "chow 345p", "closed 1111p" or "碰 222条". A chow or a pung needs no word."""
    folded = fold(_checked(text))
    call = _CALL.match(folded)
    if hidden := _FACE_DOWN.fullmatch(folded[call.end() if call and call["closed"] else 0 :].strip()):
        return parse_meld(f"closed {hidden['rank'] * 4}{hidden['suit']}")
    if call is None and (word := _WORD.match(folded)) and not _is_honour(word[1]):
        raise _fault("unknown_call", text, *word.span(1))
    tiles = tuple(sorted(_tiles(text, call.end() if call else 0, len(text))))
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


def without_set_down(text: str, tile: Tile) -> tuple[str, int]:
    """Count the copies of `tile` that are called as kongs of one tile, as in 杠发财, and blank them in the text."""
    total = 0
    for mark in _STRETCH.finditer(fold(text[:LONGEST_TEXT])):
        tiles, end = _leading_copies(text, mark.end(), tile) if mark.lastgroup == "kong" else (0, 0)
        # Four alike are a meld, which is refused with its reason.
        if 0 < tiles < COPIES:
            text = text[: mark.start()] + " " * (end - mark.start()) + text[end:]
            total += tiles
    return text, total


def _leading_copies(text: str, start: int, tile: Tile) -> tuple[int, int]:
    """Count the copies of `tile` with which the word at `start` begins, and find where they end."""
    word = _UNBROKEN.match(text, start)
    for end in range(word.end() if word else start, start, -1):
        with suppress(InputError):
            if set(tiles := _tiles(text, start, end)) == {tile}:
                return len(tiles), end
    return 0, start


def write_meld(meld: Meld) -> str:
    return f"{meld.kind} {write_tiles(meld.tiles)}"


def write_tiles(tiles: Iterable[Tile]) -> str:
    """Write the tiles in the order given, with one letter after each stretch of a suit: "123m55p"."""
    return "".join(
        "".join(str(tile.rank) for tile in stretch) + SUIT_LETTERS[suit]
        for suit, stretch in groupby(tiles, key=lambda tile: tile.suit)
    )


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError("notation.too_long", most=LONGEST_TEXT)
    return text


def _is_honour(word: str) -> bool:
    return any(re.match(spelling, word) for spelling in _SPOKEN)


def _leading_meld(text: str) -> tuple[Meld, int]:
    """Read the longest meld with which `text` begins: 碰二条 is a pung, but so is all of 碰二条二条二条."""
    for length in range(min(len(text), _LONGEST_MELD), 0, -1):
        with suppress(InputError):
            return parse_meld(text[:length]), length
    return parse_meld(text.strip()), len(text)


def _winning_places(text: str, marked: list[tuple[re.Match[str], range]], spare: int) -> range:
    """Find the places of the marked winning tiles. A plus marks only if what follows is all there is to `spare`."""
    said = [(mark, places) for mark, places in marked if mark.lastgroup != "plus"]
    if not said:
        return marked[-1][1] if marked and len(marked[-1][1]) == spare else range(0)
    mark, places = said[-1]
    if len(said) > 1 or not places:
        raise _fault("no_win", text, *mark.span())
    return places[: max(spare, 1)]


def _tiles(text: str, start: int, end: int) -> list[Tile]:
    tiles: list[Tile] = []
    ranks: list[re.Match[str]] = []
    for piece in _pieces(text, start, end):
        kind = piece.lastgroup or ""
        if kind == "rank":
            ranks.append(piece)
        elif kind.startswith("suit"):
            if not ranks:
                raise _fault("no_rank", text, *piece.span())
            tiles += (_ranked(text, rank, piece, int(kind[-1])) for rank in ranks)
            ranks = []
        elif ranks:
            break
        elif kind == "times":
            if not tiles:
                raise _fault("unknown", text, *piece.span())
            tiles += tiles[-1:] * (int(piece[0][-1]) - 1)
        else:
            tiles.append(_PICTURED[piece[0]] if kind == "picture" else TILES[int(kind.removeprefix("tile"))])
    if ranks:
        raise _fault("no_suit", text, ranks[0].start(), ranks[-1].end())
    return tiles


def _pieces(text: str, place: int, end: int) -> Iterator[re.Match[str]]:
    """Give all but the gaps. A tile with a count, as in 三个五筒 or 五筒三个, comes as many times."""
    pieces, trailing = _split(text, place, end)
    counted = -1
    for index, piece in enumerate(pieces):
        if piece.lastgroup != "copies":
            if index != counted:
                yield piece
            continue
        copies = 2 if piece[0][-1] in "对對" else RANKS[piece[0][0]]
        before = _tile_ending(pieces, index) if piece.start() in trailing and copies else []
        if before and index - len(before) != counted:
            yield from before * (copies - 1)
        elif index + 1 < len(pieces) and _is_one_tile(pieces[index + 1]):
            counted = index + 1
            yield from [pieces[counted]] * copies
        else:
            raise _fault("count", text, *piece.span())


def _split(text: str, place: int, end: int) -> tuple[list[re.Match[str]], set[int]]:
    """Cut text into its pieces without the gaps, and find where those counts start that follow their tiles.

    Counts follow their tiles in a word that ends with one. A count that is a word by itself goes by the last word.
    """
    folded = fold(text[:end])
    words: list[list[re.Match[str]]] = [[]]
    while place < end:
        piece = _PIECE.match(folded, place)
        if piece is None:
            following = _PIECE.search(folded, place)
            raise _fault("unknown", text, place, following.start() if following else end)
        place = piece.end()
        if piece.lastgroup == "gap":
            words.append([])
        else:
            words[-1].append(piece)
    pieces = [piece for word in words for piece in word]
    trailing = {
        piece.start()
        for word in words
        for piece in word
        if (word if len(word) > 1 else pieces)[-1].lastgroup == "copies"
    }
    return pieces, trailing


def _tile_ending(pieces: list[re.Match[str]], end: int) -> list[re.Match[str]]:
    """Give the pieces of the one tile that stands just before `end`, or none if it is not plainly one."""
    *_, earlier, rank, last = [
        "",
        "",
        "",
        *(piece.lastgroup or "" for piece in pieces[max(0, end - 3) : end]),
    ]
    if last.startswith(("tile", "picture")):
        return pieces[end - 1 : end]
    return pieces[end - 2 : end] if last.startswith("suit") and rank == "rank" != earlier else []


def _is_one_tile(piece: re.Match[str]) -> bool:
    """Say whether a count is followed by plainly one tile. 两个一二三万 may mean two runs, or two 一万."""
    following = _PIECE.match(piece.string, piece.end())
    if piece.lastgroup == "rank":
        return following is None or following.lastgroup != "rank"
    return (piece.lastgroup or "").startswith(("tile", "picture"))


def _ranked(text: str, rank: re.Match[str], written: re.Match[str], suit: int) -> Tile:
    tile = BY_CODE.get(f"{RANKS[rank[0]]}{SUIT_LETTERS[suit]}")
    if tile is None:
        raise InputError(
            "notation.no_such_rank",
            piece=text[rank.start()] + text[written.start() : written.end()],
            position=rank.start() + 1,
            highest=7 if suit == HONOUR_SUIT else 9,
        )
    return tile


def _fault(kind: str, text: str, start: int, end: int) -> InputError:
    return InputError(f"notation.{kind}", piece=quoted(text[start:end]), position=start + 1)
