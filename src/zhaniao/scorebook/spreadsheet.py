"""A worked-out book as CSV for Excel: a line for each row that stands, a column of points for each person."""

from collections import Counter
from typing import Final

from zhaniao.csv_cells import csv_file
from zhaniao.engine.scoring import Pointer, Score
from zhaniao.locales import Language, text
from zhaniao.scorebook.entries import (
    NO_RULES,
    BookEntry,
    DeclaredEntry,
    GiveEntry,
    Hits,
    KongEntry,
    MistakeEntry,
    RulesEntry,
    SeatsEntry,
    StakesEntry,
    WinEntry,
)
from zhaniao.scorebook.sheet import BookRow, BookSheet

_BEFORE_POINTS: Final = ("hand", "dealer", "what", "who", "giver", "details", "birds")
_OF_MAHJONG: Final = ("hand", "dealer", "birds")
"""A book that never had rules goes without these."""


def spreadsheet(sheet: BookSheet, language: Language) -> bytes:
    words = _Words(sheet, language)
    heads = [words.of(f"scorebook.column.{column}") for column in _BEFORE_POINTS]
    lines: list[list[str | int]] = [[*heads, *sheet.cover.people, words.of("scorebook.column.note")]]
    lines += [words.line(row) for row in sheet.rows if not row.entry.struck]
    if all(ruling.preset == NO_RULES for ruling in sheet.rulings):
        unused = {_BEFORE_POINTS.index(column) for column in _OF_MAHJONG}
        lines = [[cell for place, cell in enumerate(line) if place not in unused] for line in lines]
    blanks = len(lines[0]) - len(sheet.totals) - 2
    lines.append([words.of("scorebook.total"), *[""] * blanks, *sheet.totals, ""])
    return csv_file(lines)


class _Words:
    def __init__(self, sheet: BookSheet, language: Language) -> None:
        self.sheet = sheet
        self.names = sheet.cover.people
        self.language = language
        self.listed = self.of("scorebook.comma").join

    def of(self, key: str, **arguments: object) -> str:
        return text(self.language, key, **arguments)

    def line(self, row: BookRow) -> list[str | int]:
        entry = row.entry
        pointers = row.settlement.pointers if row.settlement else ()
        hits = self._hits(entry.hits) if isinstance(entry, WinEntry) and entry.hits else []
        return [
            row.table.hand,
            "" if isinstance(entry, RulesEntry | SeatsEntry) else self.names[row.table.dealer],
            self._what(row),
            self.listed(self.names[person] for person in _subjects(entry)),
            self.listed(self.names[person] for person in _givers(entry)),
            self._details(row),
            self.listed([*hits, *(self._bird(row, pointer) for pointer in pointers)]),
            *row.points,
            entry.note,
        ]

    def _what(self, row: BookRow) -> str:
        match None if row.misfit else row.entry:
            case WinEntry(how=how):
                return self.of(f"terms.how.{how}")
            case DeclaredEntry(kind=kind) | KongEntry(kind=kind):
                return self.of(f"terms.settlement.{kind}")
            case MistakeEntry(mistake=mistake):
                return self.of(f"scorebook.mistake.{mistake}.name")
        return self.of(f"scorebook.entry.{row.entry.__struct_config__.tag}")

    def _details(self, row: BookRow) -> str:
        if row.misfit:
            return self.of("scorebook.left_out", reason=row.misfit.words[self.language])
        match row.entry:
            case RulesEntry(preset=preset):
                return self.of(f"terms.preset.{preset}")
            case SeatsEntry(places=places, dealer=dealer):
                chairs = [self.names[person] for person in places.chairs] if places else []
                deals = [] if dealer is None else [self.of("scorebook.deals", name=self.names[dealer])]
                return self.listed(chairs + deals)
            case StakesEntry(stakes=stakes):
                return self.listed(f"{self.names[stake.person]} {stake.points}" for stake in stakes)
        family = self.sheet.rulings[row.table.ruling].form.family
        by_person = (
            {row.seats[score.winner]: score for score in row.settlement.scores} if row.settlement else {}
        )
        scores = [by_person[person] for person in _subjects(row.entry) if person in by_person]
        return " / ".join(self._patterns(family, score) for score in scores)

    def _patterns(self, family: str, score: Score) -> str:
        values: Counter[str] = Counter()
        for pattern in score.patterns:
            values[self.of(f"terms.pattern.{family}.{pattern.id}")] += pattern.value
        return self.listed(f"{name} {value}" if value else name for name, value in values.items())

    def _hits(self, hits: Hits) -> list[str]:
        others = (self.of("scorebook.hit_on", name=self.names[person]) for person in hits.others)
        return [self.of("scorebook.hits" if hits.count else "scorebook.no_hits", count=hits.count), *others]

    def _bird(self, row: BookRow, pointer: Pointer) -> str:
        face = self.of(f"terms.tile.{pointer.tile!r}") if pointer.tile is not None else pointer.rank
        target = self.of("scorebook.miss") if pointer.seat is None else self.names[row.seats[pointer.seat]]
        bird = f"{face or self.of('terms.suit.z')}→{target}"
        if pointer.owner is None:
            return bird
        return self.of("scorebook.outside", name=self.names[row.seats[pointer.owner]], bird=bird)


def _givers(entry: BookEntry) -> list[int]:
    if isinstance(entry, GiveEntry):
        return [*entry.payers]
    return [entry.giver] if isinstance(entry, WinEntry | KongEntry) and entry.giver is not None else []


def _subjects(entry: BookEntry) -> list[int]:
    if isinstance(entry, GiveEntry):
        return [*entry.payees]
    if isinstance(entry, WinEntry):
        return [winner.person for winner in entry.winners]
    return [entry.person] if isinstance(entry, DeclaredEntry | KongEntry | MistakeEntry) else []
