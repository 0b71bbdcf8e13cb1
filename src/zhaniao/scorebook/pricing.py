"""Puts an entry to the referee: people become seats, and what cannot have happened is refused with its reason."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import asdict

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Pattern, Refusal, Score, Seat, Settlement
from zhaniao.engine.ways import seats_fit
from zhaniao.errors import InputError
from zhaniao.locales import Language, text
from zhaniao.queries import Request
from zhaniao.queries.validation import dealt_claim, winning_claim
from zhaniao.rules import book_rules
from zhaniao.rules.scorekeeping import BookRules, Call, Chip, Penalty
from zhaniao.scorebook.birds import as_tiles, as_told, ranks_for, without_table_birds
from zhaniao.scorebook.entries import (
    Bird,
    DeclaredEntry,
    DrawnEntry,
    Hits,
    KongEntry,
    MistakeEntry,
    Outsider,
    Person,
    WinEntry,
    Winner,
)
from zhaniao.scorebook.standing import Standing
from zhaniao.tiles import Tile


class Unfit(InputError):
    """A misfit whose message names terms of the game. `terms` holds their locale keys."""

    def __init__(self, reason: str, terms: Mapping[str, str], /, **arguments: str | int) -> None:
        super().__init__(f"scorebook.misfit.{reason}", **arguments)
        self.terms = terms

    def message(self, language: Language = "en") -> str:
        terms = {name: text(language, key, **self.arguments) for name, key in self.terms.items()}
        return text(language, self.key, **self.arguments, **terms)


@lru_cache(maxsize=8192)
def _scored(book: BookRules, claim: Claim) -> Score | Refusal:
    """Score a claim only once, since a book is worked out at every change and wilds are slow to read."""
    return book.rules.score(claim)


def check_distinct(people: Sequence[Person], names: Sequence[str]) -> None:
    for place, person in enumerate(people):
        if person in people[:place]:
            raise InputError("scorebook.misfit.twice", name=names[person])


class EntryPricer:
    """Prices entries under the rules in force, at the table as it stands."""

    def __init__(self, rules: Rules, table: Standing, names: Sequence[str]) -> None:
        self.rules = rules
        self.book = book_rules(rules)
        self.form = self.book.form
        self.table = table
        self.names = names

    def seat(self, person: Person) -> Seat:
        if person not in self.table.chairs:
            raise InputError("scorebook.misfit.not_seated", name=self.names[person])
        return self.table.seats.index(person)

    def next_dealer(self, entry: WinEntry | DrawnEntry) -> Person:
        calls = [self._call(entry, winner) for winner in entry.winners] if isinstance(entry, WinEntry) else []
        candidates = [self.table.seats[seat] for seat in self.book.next_dealers(calls)]
        if len(candidates) == 1:
            return candidates[0]
        if entry.next_dealer is None or entry.next_dealer not in candidates:
            raise InputError("scorebook.misfit.next_dealer")
        return entry.next_dealer

    def outsiders(self, entry: WinEntry) -> tuple[Outsider, ...]:
        return entry.outsiders if self.form.outside_birds else ()

    def win(self, entry: WinEntry) -> Settlement:
        outsiders = self.outsiders(entry)
        givers = [] if entry.giver is None else [entry.giver]
        check_distinct([*givers, *(winner.person for winner in entry.winners)], self.names)
        check_distinct([outsider.person for outsider in outsiders], self.names)
        if len(entry.winners) > (self.form.winners if givers else 1):
            raise InputError("scorebook.misfit.one_winner")
        scores = [self._win_score(entry, winner) for winner in self.in_turn(entry)]
        outside = [self._outside_birds(outsider) for outsider in outsiders]
        hits = entry.hits if self.form.birds else None
        birds = self._ranks(hits, entry, scores) if hits else self._told_birds(entry, scores)
        settlement = self.rules.settle(scores, self._birds(birds), self.table.stakes_by_seat, outside)
        settlement = as_told(settlement, birds, [outsider.birds for outsider in outsiders])
        return without_table_birds(settlement) if hits else settlement

    def declared(self, entry: DeclaredEntry) -> Settlement:
        seat = self._free_to_win(entry.person)
        declarable = next((known for known in self.form.declarables if known.kind == entry.kind), None)
        if declarable is None or (entry.hand is not None and not declarable.dealt):
            raise InputError("scorebook.misfit.not_played")
        if len(entry.dice) < declarable.dice:
            raise InputError("scorebook.misfit.dice")
        if entry.hand is not None:
            claim = dealt_claim(self.rules, Request(hand=entry.hand, winner=seat))
            score = self._upheld(entry.person, self.rules.declarations.opening(claim.hand, seat))
        else:
            chips = self._chips(entry.chips, declarable.chips, entry.kind)
            if not chips:
                raise InputError("scorebook.misfit.nothing_shown")
            lines = tuple(Pattern(name, 1) for name, times in chips.items() for _ in range(times))
            score = Score(seat, None, entry.kind, len(lines), lines)
        return self.rules.declarations.settle(entry.kind, score, entry.dice[: declarable.dice])

    def kong(self, entry: KongEntry) -> Settlement:
        if not (prices := self.rules.play.kong_points):
            raise InputError("scorebook.misfit.not_played")
        giver = None
        if entry.kind == "claimed_kong":
            if entry.giver is None:
                raise Unfit("needs_giver", {"how": f"terms.settlement.{entry.kind}"})
            check_distinct([entry.person, entry.giver], self.names)
            giver = self.seat(entry.giver)
        return prices.settle(self.form.players, self.seat(entry.person), entry.kind, giver)

    def penalty(self, entry: MistakeEntry, earlier: int) -> Penalty:
        if entry.mistake not in self.form.mistakes:
            raise InputError("scorebook.misfit.not_played")
        return self.book.penalty(entry.mistake, self.seat(entry.person), earlier, self.table.stakes_by_seat)

    def _call(self, entry: WinEntry, winner: Winner) -> Call:
        return Call(
            self.seat(winner.person), None if entry.giver is None else self.seat(entry.giver), entry.how
        )

    def in_turn(self, entry: WinEntry) -> list[Winner]:
        """List the winners, nearest after the giver first."""
        start = 0 if entry.giver is None else self.seat(entry.giver)
        return sorted(
            entry.winners, key=lambda winner: (self.seat(winner.person) - start) % self.form.players
        )

    def _free_to_win(self, person: Person) -> Seat:
        if self.table.bars[person]:
            raise InputError("scorebook.misfit.barred", name=self.names[person])
        return self.seat(person)

    def _win_score(self, entry: WinEntry, winner: Winner) -> Score:
        self._free_to_win(winner.person)
        call = self._call(entry, winner)
        if call.how not in self.rules.ways:
            raise InputError("scorebook.misfit.not_played")
        how = {"how": f"terms.how.{call.how}"}
        given = self.rules.ways[call.how].given
        if given not in (None, call.source is not None):
            raise Unfit("needs_giver" if given else "own_tile", how)
        if not seats_fit(call.how, call.winner, call.source):
            raise Unfit("wrong_seat", how, dealer=self.names[self.table.dealer])
        score = self._upheld(winner.person, self._verdict(call, winner))
        return score if winner.declared is None else self.book.as_declared(score, winner.declared)

    def _verdict(self, call: Call, winner: Winner) -> Score | Refusal:
        if winner.tiles is not None:
            request = Request(**asdict(winner.tiles), **call._asdict())
            return _scored(self.book, winning_claim(self.rules, request))
        if winner.worth is not None:
            return self.book.by_worth(call, winner.worth)
        if winner.winning_tiles > (most := self.rules.ways[call.how].tiles):
            raise InputError("scorebook.misfit.winning_tiles", most=most)
        chips = self._chips(winner.chips, self.form.chips, call.how)
        return self.book.by_chips(call, chips, winner.winning_tiles)

    def _upheld(self, person: Person, verdict: Score | Refusal) -> Score:
        if isinstance(verdict, Refusal):
            reason = {"reason": f"terms.refusal.{verdict.reason}"}
            raise Unfit(
                "refused", reason, name=self.names[person], have=verdict.have or 0, need=verdict.need or 0
            )
        return verdict

    def _chips(self, named: Mapping[str, int], known: Sequence[Chip], how: str) -> dict[str, int]:
        """Check the chips that were named, and put them in the form's order."""
        chips = [chip for chip in known if chip.id in named]
        if len(chips) < len(named):
            raise InputError("scorebook.misfit.not_counted")
        for chip in chips:
            pattern = {"pattern": self._pattern_key(chip.id)}
            if named[chip.id] > chip.most:
                raise Unfit("too_often", pattern, most=chip.most)
            if chip.ways is not None and how not in chip.ways:
                raise Unfit("apart", pattern | {"other": f"terms.how.{how}"})
            if clash := next((other for other in chip.excludes if other in named), None):
                raise Unfit("apart", pattern | {"other": self._pattern_key(clash)})
        return {chip.id: named[chip.id] for chip in chips}

    def _pattern_key(self, name: str) -> str:
        return f"terms.pattern.{self.form.family}.{name}"

    def _ranks(self, hits: Hits, entry: WinEntry, scores: Sequence[Score]) -> Sequence[Bird]:
        short = entry.wall_short and not self.rules.birds.repeated
        return ranks_for(self.rules, scores, hits.count, [*map(self.seat, hits.others)], short)

    def _told_birds(self, entry: WinEntry, scores: Sequence[Score]) -> Sequence[Bird]:
        """Check the birds that were told.

        The wall's last tile is every bird, and may be taken from a winner's tiles.
        """
        last, birds = self.rules.ways[entry.how].last, entry.birds
        need = max(map(self.rules.birds.counted, scores))
        least = int(self.rules.birds.repeated) if last or entry.wall_short else need
        if last and not birds:
            birds = tuple(repr(tile) for score in scores for tile in score.tiles)[:1]
        if need and not least <= len(birds) <= need:
            raise InputError("scorebook.misfit.birds", have=len(birds), need=1 if last else need)
        return birds

    def _birds(self, told: Sequence[Bird]) -> Sequence[Tile]:
        turned = as_tiles(told, self.form.kinds) if self.form.birds else ()
        return self.rules.birds.filled(turned, turned[-1]) if turned else ()

    def _outside_birds(self, outsider: Outsider) -> Sequence[Tile]:
        name, most = self.names[outsider.person], self.form.outside_birds
        if outsider.person in self.table.chairs:
            raise InputError("scorebook.misfit.not_outside", name=name)
        if len(outsider.birds) > most:
            raise InputError("scorebook.misfit.outside_birds", name=name, most=most)
        return as_tiles(outsider.birds, self.form.kinds)
