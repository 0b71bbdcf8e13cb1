"""Works a book out from its first entry to its last.

An entry that does not fit the table, as earlier entries leave it, is never dropped or bent to fit. Its row
moves no points and says why, and it is priced again as soon as it, or the entry that upset it, is put right.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from zhaniao.engine.rules import Rules, turtles
from zhaniao.engine.scoring import Settlement
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES
from zhaniao.queries import FieldError
from zhaniao.rules import get_rules, resolved
from zhaniao.rules.scorekeeping import BookForm
from zhaniao.scorebook.entries import (
    NO_RULES,
    AdjustEntry,
    Amount,
    Book,
    BookEntry,
    DeclaredEntry,
    DrawnEntry,
    EndEntry,
    GiveEntry,
    Id,
    KongEntry,
    MistakeEntry,
    Person,
    RulesEntry,
    SeatsEntry,
    StakesEntry,
    WinEntry,
)
from zhaniao.scorebook.pricing import EntryPricer, check_distinct
from zhaniao.scorebook.sheet import BookRow, BookSheet, Misfit, Ruling
from zhaniao.scorebook.standing import Standing


def fold(book: Book) -> BookSheet:
    """Work out a whole book, which has to have passed `checked`."""
    return Folding(book).sheet()


class Folding:
    """A book while it is worked out. A long one is slow, so `steps` does it a row at a time."""

    def __init__(self, book: Book) -> None:
        self.cover = book.cover
        self.names = names = book.cover.people
        self.rows: list[BookRow] = []
        self.steps = self._steps(book.entries)
        self.rules: Rules | None = None
        self.rulings: list[Ruling] = []
        self.table = Standing.first(len(names))
        self.totals = (0,) * len(names)
        self.mistakes: Counter[tuple[Person, str]] = Counter()
        self.under_way: Id | None = None
        self.kongs: list[BookRow] = []
        """The paid kongs of the hand that is under way."""

    @property
    def pricer(self) -> EntryPricer:
        if self.rules is None:
            raise InputError("scorebook.misfit.no_rules")
        return EntryPricer(self.rules, self.table, self.names)

    def _steps(self, entries: Iterable[BookEntry]) -> Iterator[None]:
        for entry in entries:
            self.rows.append(self._enter(entry))
            yield

    def sheet(self) -> BookSheet:
        """Take any steps that are left, and return the whole book."""
        for _ in self.steps:
            pass
        return BookSheet(
            cover=self.cover,
            rulings=tuple(self.rulings),
            rows=tuple(self.rows),
            table=self.table,
            totals=self.totals,
            turtles=tuple(turtles(self.rules, total) if self.rules else 0 for total in self.totals),
            under_way=self.under_way,
        )

    def _enter(self, entry: BookEntry) -> BookRow:
        row = BookRow(entry=entry, table=self.table, points=(0,) * len(self.names), totals=self.totals)
        if entry.struck:
            return row
        try:
            row = self._worked(row)
        except InputError as error:
            told = error.fault if isinstance(error, FieldError) else error.message
            words = {language: told(language) for language in LANGUAGES}
            return replace(row, misfit=Misfit(error.key, words))
        self.totals = tuple(total + points for total, points in zip(self.totals, row.points, strict=True))
        return replace(row, totals=self.totals)

    def _worked(self, row: BookRow) -> BookRow:
        match entry := row.entry:
            case RulesEntry() if entry.preset == NO_RULES:
                self._drop_rules(entry)
            case RulesEntry():
                self._change_rules(entry)
            case SeatsEntry():
                self._change_seats(entry)
            case StakesEntry():
                self._change_stakes(entry)
            case AdjustEntry():
                return replace(row, points=self._adjustment(entry.amounts))
            case GiveEntry():
                return replace(row, points=self._given(entry))
            case EndEntry():
                pass
            case _:
                return self._refereed(row, self.pricer)
        return row

    def _refereed(self, row: BookRow, pricer: EntryPricer) -> BookRow:
        match entry := row.entry:
            case DeclaredEntry():
                self.under_way = self.under_way or entry.id
                return _paid(row, pricer.declared(entry))
            case KongEntry():
                self.under_way = self.under_way or entry.id
                self.kongs.append(_paid(row, pricer.kong(entry)))
                return self.kongs[-1]
            case MistakeEntry():
                return self._penalise(row, entry)
            case WinEntry():
                self._end_hand(entry)
                outsiders = tuple(outsider.person for outsider in pricer.outsiders(entry))
                row = _paid(row, pricer.win(entry), outsiders)
            case DrawnEntry():
                row = self._kongs_paid_back(row)
                self._end_hand(entry)
        if isinstance(entry, WinEntry | DrawnEntry):
            pricer.next_dealer(entry)  # It raises if the entry leaves that open.
        return row

    def _change_rules(self, entry: RulesEntry) -> None:
        chosen = self.rules and len(self.rules.stakes) > 1  # A fixed stake was nobody's choice, so it goes.
        self.rules = rules = get_rules(entry.preset, entry.options)
        stakes = tuple(s if chosen and s in rules.stakes else rules.stakes[0] for s in self.table.stakes)
        self.table = replace(self.table.fitted(rules.players), ruling=len(self.rulings), stakes=stakes)
        usual = resolved(get_rules(entry.preset))
        options = {key: value for key, value in resolved(rules).items() if value != usual[key]}
        self.rulings.append(Ruling(entry.id, entry.preset, options, self.pricer.form))

    def _drop_rules(self, entry: RulesEntry) -> None:
        """Go on without rules: everyone plays, and nobody has a stake or a bar."""
        people = len(self.names)
        self.rules, nothing = None, (0,) * people
        self.table = replace(
            self.table.fitted(people), ruling=len(self.rulings), stakes=nothing, bars=nothing
        )
        form = BookForm(family=NO_RULES, players=people, ways=(), chips=(), mistakes=())
        self.rulings.append(Ruling(entry.id, NO_RULES, {}, form))

    def _change_seats(self, entry: SeatsEntry) -> None:
        if self.rules is None:
            return
        table = self.table
        if places := entry.places:
            if len(places.chairs) != self.rules.players:
                raise InputError("scorebook.misfit.chairs", need=self.rules.players, have=len(places.chairs))
            check_distinct(places.chairs + places.waiting, self.names)
            table = table.placed(places)
        if entry.dealer is not None:
            EntryPricer(self.rules, table, self.names).seat(entry.dealer)
            table = replace(table, dealer=entry.dealer)
        self.table = table

    def _change_stakes(self, entry: StakesEntry) -> None:
        stakes = list(self.table.stakes)
        for amount in entry.stakes:
            if amount.points not in self.pricer.rules.stakes:
                raise InputError("scorebook.misfit.stake", stake=amount.points)
            stakes[amount.person] = amount.points
        self.table = replace(self.table, stakes=tuple(stakes))

    def _adjustment(self, amounts: tuple[Amount, ...]) -> tuple[int, ...]:
        points = [0] * len(self.names)
        for amount in amounts:
            points[amount.person] += amount.points
        if sum(points):
            raise InputError("scorebook.misfit.unbalanced", sum=sum(points))
        return tuple(points)

    def _given(self, entry: GiveEntry) -> tuple[int, ...]:
        if not entry.payers or not entry.payees:
            raise InputError("scorebook.misfit.one_sided")
        check_distinct(entry.payers + entry.payees, self.names)
        shares = dict.fromkeys(entry.payers, -len(entry.payees)) | dict.fromkeys(
            entry.payees, len(entry.payers)
        )
        return tuple(entry.points * shares.get(person, 0) for person in range(len(self.names)))

    def _penalise(self, row: BookRow, entry: MistakeEntry) -> BookRow:
        self.under_way = self.under_way or entry.id
        penalty = self.pricer.penalty(entry, self.mistakes[entry.person, entry.mistake])
        self.mistakes[entry.person, entry.mistake] += 1
        self.table = self.table.barring(entry.person, penalty.barred)
        if penalty.deal_again:
            self.table = replace(self.table, bars=(0,) * len(self.names))
            self._clear_hand()
        row = replace(row, barred=penalty.barred)
        return _paid(row, penalty.fine) if penalty.fine else row

    def _kongs_paid_back(self, row: BookRow) -> BookRow:
        """Pay a drawn hand's kong points back (荒庄荒杠) to those who paid them, even if they have moved since."""
        prices, seats = self.pricer.rules.play.kong_points, row.table.seats
        left = tuple({person: None for kong in self.kongs for person in kong.seats if person not in seats})
        paid = []
        for kong in self.kongs:
            assert kong.settlement is not None
            now = [(seats + left).index(person) for person in kong.seats]
            moved = (
                replace(one, payer=now[one.payer], payee=now[one.payee]) for one in kong.settlement.transfers
            )
            paid.append(replace(kong.settlement, transfers=tuple(moved)))
        back = prices.after_draw(paid) if prices else None
        return _paid(row, back, left) if back else row

    def _end_hand(self, entry: WinEntry | DrawnEntry) -> None:
        """Move on to the next hand, even if this one cannot be priced.

        The deal stays if there is no telling where it went.
        """
        table, pricer = self.table, self.pricer
        self._clear_hand()
        try:
            dealer = pricer.next_dealer(entry)
        except InputError:
            self.table = table.next_hand(table.dealer)
            return
        if isinstance(entry, WinEntry):
            self.table = table.next_hand(dealer, pricer.in_turn(entry)[0].person, entry.giver)
        else:
            self.table = table.next_hand(dealer)

    def _clear_hand(self) -> None:
        self.mistakes.clear()
        self.kongs.clear()
        self.under_way = None


def _paid(row: BookRow, settlement: Settlement, outsiders: tuple[Person, ...] = ()) -> BookRow:
    seats = row.table.seats + outsiders
    points = list(row.points)
    for person, gain in zip(seats, settlement.payments(len(seats)), strict=True):
        points[person] = gain
    return replace(row, points=tuple(points), settlement=settlement, seats=seats)
