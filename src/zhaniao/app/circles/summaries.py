"""What a match or a book comes to, player by player. Every figure of a circle is a sum of these."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from zhaniao.app.circles.model import FiledBook, PersonId
from zhaniao.app.circles.storage import ListedBook, StoredGame
from zhaniao.app.matches.model import Participant, StoredMatch, Win, wins_in
from zhaniao.engine.events import Paid
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules
from zhaniao.scorebook import BookSheet, file, fold
from zhaniao.scorebook.entries import NO_RULES, DrawnEntry, WinEntry

BREAK: Final = 4 * 3600
"""Seconds without a hand, after which a match that goes on counts for another evening."""

Player = PersonId | str | None
"""A person of the circle, a guest by name, or a bot."""


class Best(Struct, frozen=True, array_like=True, gc=False):
    value: int
    points: int
    member: int
    hand: int
    """Its id in a match, and its number in a book."""
    how: str
    patterns: str
    """Their ids, with spaces between."""


class Line(Struct, array_like=True, gc=False):
    member: int
    """Their id in the match, or their place in the book."""
    player: Player
    points: int = 0
    hands: int = 0
    wins: int = 0
    self_draws: int = 0
    dealt_in: int = 0
    big_hands: int = 0
    gave_to: tuple[int, ...] = ()
    """The `member` who won, for each win on a tile of theirs."""
    best: Best | None = None


class Sitting(Struct, array_like=True, gc=False):
    """The hands of one game that were played at a stretch, and whose points can be added up."""

    started: float
    family: str
    """As `game_of` names it."""
    hands: int = 0
    lines: list[Line] = []


class GameSummary(Struct, frozen=True, array_like=True, gc=False):
    kind: Literal["match", "book", "unreadable"]
    id: str = ""
    sittings: tuple[Sitting, ...] = ()
    date: str | None = None
    """A book's, which says its evening."""
    title: str = ""
    misfits: int = 0
    """Rows of a book that move no points until they are put right."""


@lru_cache(maxsize=256)
def game_of(rules: Rules | None) -> str:
    """Name the standings that these rules count in. A family with and without a wild is two games to its players."""
    if rules is None:
        return NO_RULES
    alike = (game for game in FAMILIES[rules.family].games if get_rules(game).forms.wild == rules.forms.wild)
    return next(alike, rules.family)


class _Sittings:
    def __init__(self, player: Callable[[int], Player]) -> None:
        self._player = player
        self.found: dict[tuple[float, str], Sitting] = {}

    def at(self, started: float, rules: Rules | None) -> Sitting:
        game = game_of(rules)
        return self.found.setdefault((started, game), Sitting(started, game))

    def pay(self, sitting: Sitting, gains: Iterable[tuple[int, int]]) -> None:
        for member, points in gains:
            self._line(sitting, member).points += points

    def end_hand(
        self, sitting: Sitting, rules: Rules, hand: int, seated: Sequence[int], wins: Sequence[Win]
    ) -> None:
        sitting.hands += 1
        for member in seated:
            self._line(sitting, member).hands += 1
        for giver in {win.giver for win in wins if win.giver is not None}:
            self._line(sitting, giver).dealt_in += 1
        for win in wins:
            line = self._line(sitting, win.member)
            line.wins += 1
            line.self_draws += win.giver is None
            line.big_hands += rules.is_big(win.value)
            if line.best is None or (win.value, win.points) > (line.best.value, line.best.points):
                line.best = Best(win.value, win.points, win.member, hand, win.how, " ".join(win.patterns))
            if win.giver is not None:
                self._line(sitting, win.giver).gave_to += (win.member,)

    def _line(self, sitting: Sitting, member: int) -> Line:
        for line in sitting.lines:
            if line.member == member:
                return line
        sitting.lines.append(Line(member, self._player(member)))
        return sitting.lines[-1]


def player_of(participant: Participant) -> Player:
    if participant.bot:
        return None
    return participant.name if participant.person is None else participant.person


def of_stored(game: StoredGame | None) -> GameSummary:
    """Summarise a game as the store has it. If it cannot be read, the summary says so."""
    with suppress(InputError):
        if isinstance(game, ListedBook):
            return of_book(game.id, fold(file.load_stored(game.file)), game.filed)
        if game:
            return of_match(game)
    return GameSummary("unreadable")


def of_match(match: StoredMatch) -> GameSummary:
    sittings = _Sittings({person.id: player_of(person) for person in match.people}.__getitem__)
    all_rules = [rules.built() for rules in match.rules]
    started = latest = match.started
    for hand in match.hands:
        started, latest = hand.ended if hand.ended - latest > BREAK else started, hand.ended
        rules = all_rules[hand.rules]
        sitting = sittings.at(started, rules)
        sittings.pay(sitting, zip(hand.members, hand.points, strict=True))
        sittings.end_hand(sitting, rules, hand.id, hand.members[: hand.players], hand.wins)
    return GameSummary("match", match.id, tuple(sittings.found.values()))


def of_book(book_id: str, sheet: BookSheet, filed: FiledBook) -> GameSummary:
    cover = sheet.cover
    players = [
        name if person is None else person for name, person in zip(cover.people, filed.people, strict=True)
    ]
    sittings = _Sittings(players.__getitem__)
    all_rules = [
        None if one.preset == NO_RULES else get_rules(one.preset, one.options) for one in sheet.rulings
    ]
    for row in sheet.rows:
        ends_hand = isinstance(row.entry, WinEntry | DrawnEntry) and not row.entry.struck and not row.misfit
        if not ends_hand and not any(row.points):
            continue
        rules = all_rules[row.table.ruling]
        sitting = sittings.at(filed.added, rules)
        sittings.pay(sitting, ((place, points) for place, points in enumerate(row.points) if points))
        if ends_hand and rules:
            wins = wins_in([Paid(row.settlement)], row.seats, "win") if row.settlement else ()
            sittings.end_hand(sitting, rules, row.table.hand, row.table.chairs, wins)
    if not sittings.found:
        # A book that has only been begun is listed all the same, so that the others can follow it.
        begun = sittings.at(filed.added, all_rules[sheet.table.ruling])
        sittings.pay(begun, ((place, 0) for place in sheet.table.chairs))
    date = cover.date.isoformat() if cover.date else None
    misfits = sum(row.misfit is not None for row in sheet.rows)
    return GameSummary("book", book_id, tuple(sittings.found.values()), date, cover.title, misfits)
