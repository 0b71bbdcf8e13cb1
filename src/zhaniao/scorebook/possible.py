"""Keeps a win that cannot have happened out of a book.

It is refused as it is written, and not as the book is worked out, so a book that has one keeps its totals.
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Score
from zhaniao.engine.ways import HEAVENLY
from zhaniao.errors import InputError
from zhaniao.queries import Request
from zhaniao.queries.possible import check_possible
from zhaniao.queries.validation import winning_claim
from zhaniao.rules import FAMILIES, book_rules, get_rules
from zhaniao.scorebook.entries import NO_RULES, BookEntry, DeclaredEntry, RulesEntry, WinEntry, WinningTiles
from zhaniao.scorebook.pricing import Unfit


def check_written(entries: Sequence[BookEntry], entry: BookEntry, was: BookEntry | None) -> None:
    """Raise an error if `entry`, one of `entries`, tells an impossible win that `was` did not already tell."""
    if not isinstance(entry, WinEntry | DeclaredEntry) or entry.struck or _told(entry) == _told(was):
        return
    earlier = reversed(entries[: entries.index(entry)])
    ruling = next(each for each in earlier if isinstance(each, RulesEntry) and not each.struck)
    if ruling.preset == NO_RULES:
        return
    rules = get_rules(ruling.preset, ruling.options)
    if not FAMILIES[rules.family].book:
        return
    if isinstance(entry, DeclaredEntry):
        _check_chips(rules, entry.chips if entry.hand is None else {}, entry.kind)
        return
    for winner in entry.winners:
        if winner.tiles is not None:
            _check_tiles(rules, winner.tiles, entry)
        elif winner.worth is None:
            _check_chips(rules, winner.chips, entry.how)


def _told(entry: BookEntry | None) -> object:
    if isinstance(entry, WinEntry):
        return entry.how, [replace(winner, person=0) for winner in entry.winners]
    return (entry.kind, entry.chips) if isinstance(entry, DeclaredEntry) else None


def _check_chips(rules: Rules, chips: Mapping[str, int], how: str) -> None:
    for chip, other in book_rules(rules).clashes:
        if chip in chips and (other in chips or other == how):
            patterns = f"terms.pattern.{rules.family}"
            other_key = f"terms.how.{how}" if other == how else f"{patterns}.{other}"
            raise Unfit("apart", {"pattern": f"{patterns}.{chip}", "other": other_key})
    if not book_rules(rules).has_hand_with(chips):
        raise InputError("scorebook.misfit.no_such_hand")


def _check_tiles(rules: Rules, tiles: WinningTiles, entry: WinEntry) -> None:
    """Refuse tiles that cannot have won in this way. Wrong seats, and any other fault, are the row's to report."""
    winner = 0 if entry.how == HEAVENLY else 1
    request = Request(
        **asdict(tiles), how=entry.how, winner=winner, source=None if entry.giver is None else 0
    )
    try:
        claim = winning_claim(rules, request)
    except InputError:
        return
    if isinstance(rules.score(claim), Score):
        check_possible(rules, claim)
