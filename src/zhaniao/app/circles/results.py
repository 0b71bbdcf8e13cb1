"""Standings, a person's results and the games behind a number: sums over summaries, made when asked for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import tzinfo
from typing import Final, NamedTuple

from zhaniao.app.circles.evenings import evening_of
from zhaniao.app.circles.summaries import GameSummary, Line, Player, Sitting
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.circle import Selection, StandingRow, Who
from zhaniao.app.refusals import NotFound
from zhaniao.people_names import name_key

PAGE: Final = 50
_EVENING: Final = len("2026-03-14")
_MONTH: Final = len("2026-03")
_BOTS: Final = Who("bots", "bots", "")


class Game(NamedTuple):
    evening: str
    key: str
    summary: GameSummary
    sitting: Sitting
    rows: list[str]
    """The row that each line counts for. After a merge, two lines may have the same."""

    def lines(self, row: str | None) -> list[Line]:
        return [line for line, own in zip(self.sitting.lines, self.rows, strict=True) if own == row]

    def points(self, row: str | None) -> int:
        return sum(line.points for line in self.lines(row))

    def gave(self, giver: str | None, winner: str | None) -> int:
        winners = [line.member for line in self.lines(winner)]
        return sum(member in winners for line in self.lines(giver) for member in line.gave_to)


class Results:
    def __init__(
        self,
        summaries: Mapping[str, GameSummary],
        people: Mapping[int, Who],
        left_out: Mapping[str, str],
        zone: tzinfo,
    ) -> None:
        """`left_out` has the name of whoever left a game out, by its key."""
        self.left_out = left_out
        self.who = {who.key: who for who in (*people.values(), _BOTS)}
        self._rows: dict[Player, str] = {None: _BOTS.key, **{one: who.key for one, who in people.items()}}
        self._unreadable = sum(summary.kind == "unreadable" for summary in summaries.values())
        self._games = [
            Game(
                summary.date or evening_of(sitting.started, zone),
                key,
                summary,
                sitting,
                [self._rows.get(line.player) or self._guest(line.player) for line in sitting.lines],
            )
            for key, summary in summaries.items()
            for sitting in summary.sittings
        ]
        self._games.sort(key=lambda game: (game.evening, game.sitting.started))

    def _guest(self, name: Player) -> str:
        key = self._rows[name] = f"g{name_key(str(name))}"
        self.who.setdefault(key, Who(key, "guest", str(name)))
        return key

    def period(self, asked: Selection) -> wire.PeriodState:
        games = [game for game in self._games if asked.row in game.rows] if asked.row else self._games
        period = asked.period
        if period == "latest":
            period = games[-1].evening if games else ""
        others = {game.evening[: len(period)] for game in games}
        earlier = max((other for other in others if other < period), default=None)
        return wire.PeriodState(
            period, earlier, min((other for other in others if other > period), default=None)
        )

    def selected(self, asked: Selection) -> list[Game]:
        """In the order of play, with those that are left out."""
        period = self.period(asked).period if asked.period == "latest" else asked.period
        games = [game for game in self._games if game.evening.startswith(period)]
        if asked.family:
            games = [game for game in games if game.sitting.family == asked.family]
        for row in filter(None, (asked.row, asked.against)):
            games = [game for game in games if row in game.rows]
        return games

    def _by_family(self, games: Iterable[Game]) -> dict[str, list[Game]]:
        """Those that count. The family that was played most comes first."""
        families: dict[str, list[Game]] = {}
        for game in games:
            if game.key not in self.left_out and _has_begun(game.sitting):
                families.setdefault(game.sitting.family, []).append(game)
        return dict(sorted(families.items(), key=lambda pair: -len(pair[1])))

    def standings(self, asked: Selection) -> wire.CircleStandings:
        period, games, families = self.period(asked), self.selected(asked), []
        for family, counted in self._by_family(games).items():
            rows = self._totals(counted)
            if len(period.period) == _EVENING:
                _draw_curves(rows, counted, id)
            elif len(period.period) == _MONTH:
                _draw_curves(rows, counted, lambda game: game.evening)
            ranking = sorted(rows.values(), key=lambda row: (-row.points, row.who.key))
            hands = sum(game.sitting.hands for game in counted)
            families.append(wire.FamilyStandings(family, len(counted), hands, ranking))
        left_out = sum(game.key in self.left_out for game in games)
        return wire.CircleStandings(period, families, left_out, self._unreadable)

    def _totals(self, games: Iterable[Game]) -> dict[str, StandingRow]:
        rows = {key: StandingRow(who) for key, who in self.who.items()}
        for game in games:
            for key in set(game.rows):
                rows[key].games += 1
            for key, line in zip(game.rows, game.sitting.lines, strict=True):
                row = rows[key]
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
            totals = self._totals(games)[row]
            _draw_curves({row: totals}, games, id)
            families.append(wire.FamilyResults(family, totals, self._rivals(row, games), _best(row, games)))
        return wire.PersonResults(self.who[row], self.period(asked), families)

    def _rivals(self, row: str, games: Iterable[Game]) -> list[wire.Rivalry]:
        rivals = {key: wire.Rivalry(who) for key, who in self.who.items()}
        for game in games:
            points, rows = dict.fromkeys(game.rows, 0), {}
            for key, line in zip(game.rows, game.sitting.lines, strict=True):
                points[key] += line.points
                rows[line.member] = key
            own = points.pop(row)
            for key, theirs in points.items():
                rival = rivals[key]
                rival.games += 1
                rival.points += own
                rival.ahead += own > theirs
                rival.behind += own < theirs
            for key, line in zip(game.rows, game.sitting.lines, strict=True):
                for winner in line.gave_to:
                    if key == row:
                        rivals[rows[winner]].gave += 1
                    elif rows[winner] == row:
                        rivals[key].took += 1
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
        members = {key: line.member for key, line in zip(game.rows, sitting.lines, strict=True)}
        scores = [wire.GameScore(self.who[key], member, game.points(key)) for key, member in members.items()]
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


def _has_begun(sitting: Sitting) -> bool:
    return sitting.hands > 0 or any(line.points for line in sitting.lines)


def _draw_curves(
    rows: Mapping[str, StandingRow], games: Sequence[Game], step: Callable[[Game], object]
) -> None:
    """Add a point to each curve after every run of games that have the same `step`."""
    totals = dict.fromkeys(rows, 0)
    for game, following in zip(games, [*games[1:], None], strict=True):
        for key, line in zip(game.rows, game.sitting.lines, strict=True):
            if key in totals:
                totals[key] += line.points
        if following is None or step(following) != step(game):
            for key, row in rows.items():
                row.curve.append(totals[key])


def _best(row: str, games: Iterable[Game]) -> wire.BestHand | None:
    """The one worth most, then the one that paid most, then the first."""
    won = [(line.best, line.member, game) for game in games for line in game.lines(row) if line.best]
    if not won:
        return None
    best, member, game = max(won, key=lambda one: (one[0].value, one[0].points))
    return wire.BestHand(
        kind=game.summary.kind,
        id=game.summary.id,
        evening=game.evening,
        hand=best.hand,
        member=member,
        value=best.value,
        points=best.points,
        how=best.how,
        patterns=best.patterns.split(),
    )


def _count(game: Game, asked: Selection) -> int | None:
    row, other = asked.row, asked.against
    match asked.having:
        case None:
            return None
        case "ahead":
            return int(game.points(row) > game.points(other))
        case "behind":
            return int(game.points(row) < game.points(other))
        case "gave":
            return game.gave(row, other)
        case "took":
            return game.gave(other, row)
        case count:
            return sum(getattr(line, count) for line in game.lines(row))
