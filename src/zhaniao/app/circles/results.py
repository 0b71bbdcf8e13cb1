"""Standings, a person's results and the games behind a number: sums over summaries, made when asked for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from datetime import datetime, tzinfo
from itertools import accumulate, chain
from operator import attrgetter
from typing import Final, Self, get_args

from msgspec import Struct

from zhaniao.app.circles.evenings import evening_of
from zhaniao.app.circles.summaries import GameSummary, Line, Player, Sitting
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.circle import Selection, StandingRow, Who
from zhaniao.app.refusals import NotFound
from zhaniao.people_names import name_key
from zhaniao.rules import PRESETS

PAGE: Final = 50
_EVENING: Final = len("2026-03-14")
_MONTH: Final = len("2026-03")
_OWN_COUNTS: Final[tuple[str, ...]] = get_args(wire.Count)
_WORTH: Final = attrgetter("value", "points")
_BOTS: Final = Who("bots", "bots", "")


def person_row(person: int) -> str:
    return f"p{person}"


def guest_row(name: str) -> str:
    return f"g{name_key(name)}"


class Game(Struct, frozen=True, gc=False):
    evening: str
    key: str
    summary: GameSummary
    sitting: Sitting
    lines: dict[str, Line]
    """By row."""


class Results:
    """The games of a circle, and the sums over them. It has none until `having` gives it some."""

    def __init__(self, people: Mapping[int, Who], left_out: Mapping[str, str], zone: tzinfo) -> None:
        """Begin with no games. `left_out` has the name of whoever left a game out, by its key."""
        self.left_out = left_out
        self.who = {who.key: who for who in (*people.values(), _BOTS)}
        self._zone = zone
        self._rows: dict[Player, str] = {None: _BOTS.key, **{one: who.key for one, who in people.items()}}
        self._games: list[Game] = []
        self._unreadable: set[str] = set()

    def having(self, summaries: Mapping[str, GameSummary]) -> Self:
        """Return a copy with these games, in place of any that have the same keys."""
        results = copy(self)
        results._unreadable = self._unreadable - summaries.keys() | {
            key for key, summary in summaries.items() if summary.kind == "unreadable"
        }
        results._games = [game for game in self._games if game.key not in summaries] + [
            Game(
                summary.date or evening_of(sitting.started, self._zone),
                key,
                summary,
                sitting,
                self._lines(sitting),
            )
            for key, summary in summaries.items()
            for sitting in summary.sittings
        ]
        results._games.sort(key=attrgetter("evening", "sitting.started", "key"))
        return results

    def _lines(self, sitting: Sitting) -> dict[str, Line]:
        rows = self._rows
        lines = {rows.get(line.player) or self._guest(line.player): line for line in sitting.lines}
        if len(lines) < len(sitting.lines):
            return _combined([(rows[line.player], line) for line in sitting.lines])
        return lines

    def _guest(self, name: Player) -> str:
        key = self._rows[name] = guest_row(str(name))
        self.who.setdefault(key, Who(key, "guest", str(name)))
        return key

    def period(self, asked: Selection) -> wire.PeriodState:
        games = [game for game in self._games if asked.row in game.lines] if asked.row else self._games
        period = asked.period
        if period == "latest":
            # A book that is dated ahead by mistake must not hide tonight's games.
            today = datetime.now(self._zone).date().isoformat()
            past = (game.evening for game in reversed(games) if game.evening <= today)
            period = next(past, games[0].evening if games else "")
        others = {game.evening[: len(period)] for game in games}
        earlier = max((other for other in others if other < period), default=None)
        return wire.PeriodState(
            period, earlier, min((other for other in others if other > period), default=None)
        )

    def selected(self, asked: Selection) -> list[Game]:
        """List the games that are asked for, in the order of play, with those that are left out."""
        period = self.period(asked).period if asked.period == "latest" else asked.period
        games = [game for game in self._games if game.evening.startswith(period)]
        if asked.family:
            games = [game for game in games if game.sitting.family == asked.family]
        for row in filter(None, (asked.row, asked.against)):
            games = [game for game in games if row in game.lines]
        return games

    def guests(self, namesake: Callable[[str], int | None]) -> list[wire.CircleGuest]:
        """List everyone who is a guest in a book. `namesake` gives the person who has a name."""
        played: dict[str, list[Game]] = {}
        for game in self._games:
            for row in game.lines:
                if self.who[row].kind == "guest" and game.summary.kind == "book":
                    played.setdefault(row, []).append(game)
        found = []
        for row, games in played.items():
            person = namesake(self.who[row].name)
            met = person is not None and any(person_row(person) in game.lines for game in games)
            books = len({game.key for game in games})
            found.append(wire.CircleGuest(self.who[row].name, books, None if met else person))
        return found

    def _by_family(self, games: Iterable[Game]) -> dict[str, list[Game]]:
        """Group the games that count by family. The family that was played most comes first."""
        families: dict[str, list[Game]] = {}
        for game in games:
            if game.key not in self.left_out and _has_begun(game.sitting):
                families.setdefault(game.sitting.family, []).append(game)
        return dict(sorted(families.items(), key=lambda pair: -len(pair[1])))

    def standings(self, asked: Selection) -> wire.CircleStandings:
        period, games, families = self.period(asked), self.selected(asked), []
        for family, counted in self._by_family(games).items():
            rows = self._totals(chain.from_iterable(game.lines.items() for game in counted))
            if len(period.period) == _EVENING:
                _draw_curves(rows, counted, id)
            elif len(period.period) == _MONTH:
                _draw_curves(rows, counted, lambda game: game.evening)
            ranking = sorted(rows.values(), key=lambda row: (-row.points, row.who.key))
            hands = sum(game.sitting.hands for game in counted)
            families.append(wire.FamilyStandings(family, len(counted), hands, ranking))
        left_out = sum(game.key in self.left_out for game in games)
        return wire.CircleStandings(period, families, left_out, len(self._unreadable))

    def _totals(self, lines: Iterable[tuple[str, Line]]) -> dict[str, StandingRow]:
        rows = {key: StandingRow(who) for key, who in self.who.items()}
        for key, line in lines:
            row = rows[key]
            row.games += 1
            row.points += line.points
            row.hands += line.hands
            row.wins += line.wins
            row.self_draws += line.self_draws
            row.dealt_in += line.dealt_in
            row.big_hands += line.big_hands
        return {key: row for key, row in rows.items() if row.games}

    def person(self, asked: Selection) -> wire.PersonResults:
        row, families = asked.row, []
        if row is None or row not in self.who:
            raise NotFound("circle.error.no_person")
        for family, games in self._by_family(self.selected(asked)).items():
            totals = self._totals((row, game.lines[row]) for game in games)[row]
            totals.curve = list(accumulate(game.lines[row].points for game in games))
            families.append(wire.FamilyResults(family, totals, self._rivals(row, games), _best(row, games)))
        return wire.PersonResults(self.who[row], self.period(asked), families)

    def _rivals(self, row: str, games: Iterable[Game]) -> list[wire.Rivalry]:
        rivals = {key: wire.Rivalry(who) for key, who in self.who.items()}
        for game in games:
            own = game.lines[row]
            for key, line in game.lines.items():
                if line is not own:
                    rival = rivals[key]
                    rival.games += 1
                    rival.points += own.points
                    rival.ahead += own.points > line.points
                    rival.behind += own.points < line.points
                    rival.gave += own.gave_to.count(line.member)
                    rival.took += line.gave_to.count(own.member)
        return sorted((rival for rival in rivals.values() if rival.games), key=lambda rival: -rival.games)

    def games(self, asked: Selection) -> wire.GameList:
        found = [(game, _count(game, asked)) for game in reversed(self.selected(asked))]
        found = [(game, count) for game, count in found if count != 0]
        if asked.left_out:
            found = [(game, count) for game, count in found if game.key in self.left_out]
        return wire.GameList(
            [self._listed(*pair) for pair in found[asked.start : asked.start + PAGE]], len(found)
        )

    def _listed(self, game: Game, count: int | None) -> wire.ListedGame:
        summary, sitting = game.summary, game.sitting
        scores = [wire.GameScore(self.who[key], line.member, line.points) for key, line in game.lines.items()]
        return wire.ListedGame(
            key=game.key,
            kind=summary.kind,
            id=summary.id,
            title=summary.title,
            evening=game.evening,
            started=sitting.started,
            family=sitting.family,
            hands=sitting.hands,
            scores=sorted(scores, key=lambda score: -score.points),
            count=count,
            misfits=summary.misfits,
            left_out_by=self.left_out.get(game.key),
        )


def _combined(lines: Sequence[tuple[str, Line]]) -> dict[str, Line]:
    """Make one line for each row, where the bots or two merged names have several."""
    rows = {row: Line(line.member, line.player) for row, line in lines}
    members = {line.member: rows[row].member for row, line in lines}
    for row, line in lines:
        whole = rows[row]
        for count in ("points", *_OWN_COUNTS):
            setattr(whole, count, getattr(whole, count) + getattr(line, count))
        whole.gave_to += tuple(members[winner] for winner in line.gave_to)
        whole.best = max(filter(None, (whole.best, line.best)), key=_WORTH, default=None)
    return rows


def _has_begun(sitting: Sitting) -> bool:
    return sitting.hands > 0 or any(line.points for line in sitting.lines)


def _draw_curves(
    rows: Mapping[str, StandingRow], games: Sequence[Game], step: Callable[[Game], object]
) -> None:
    """Add a point to each curve after every run of games that have the same `step`."""
    totals = dict.fromkeys(rows, 0)
    for game, following in zip(games, [*games[1:], None], strict=True):
        for key, line in game.lines.items():
            totals[key] += line.points
        if following is None or step(following) != step(game):
            for key, row in rows.items():
                row.curve.append(totals[key])


def _best(row: str, games: Iterable[Game]) -> wire.BestHand | None:
    """Find the best hand: the one worth most, then the one that paid most, then the first."""
    won = [(best, game) for game in games if (best := game.lines[row].best)]
    if not won:
        return None
    best, game = max(won, key=lambda pair: _WORTH(pair[0]))
    family = PRESETS.get(game.sitting.family)
    return wire.BestHand(
        kind=game.summary.kind,
        id=game.summary.id,
        evening=game.evening,
        hand=best.hand,
        member=best.member,
        value=best.value,
        points=best.points,
        how=best.how,
        patterns=best.patterns.split(),
        family=None if family == game.sitting.family else family,
    )


def _count(game: Game, asked: Selection) -> int | None:
    """Count what a game adds to the number that is asked about; None if the selection names no number."""
    own, other = game.lines.get(asked.row or ""), game.lines.get(asked.against or "")
    if own and asked.having in _OWN_COUNTS:
        return int(getattr(own, asked.having))
    if own is None or other is None:
        return None
    return {
        "ahead": int(own.points > other.points),
        "behind": int(own.points < other.points),
        "gave": own.gave_to.count(other.member),
        "took": other.gave_to.count(own.member),
    }.get(asked.having or "")
