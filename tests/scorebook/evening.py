"""A short way to write a book in a test."""

import msgspec

from zhaniao.scorebook import AddEntry, Book, EditEntry, changed, checked, fold
from zhaniao.scorebook.entries import BookEntry, Cover, RulesEntry

A, B, C, D, E, F = range(6)
NAMES = ("阿珍", "Bo", "陈姨", "Dan", "娥姐", "Fei")


class Evening:
    def __init__(self, preset="changsha", people=4, **options):
        rules = RulesEntry(id="start", preset=preset, options=options)
        self.book = checked(Book(cover=Cover(title="周末", people=NAMES[:people]), entries=(rules,)))

    @property
    def sheet(self):
        return fold(self.book)

    def row(self, entry_id):
        return next(row for row in self.sheet.rows if row.entry.id == entry_id)

    def write(self, type, before=None, **fields):
        """Add an entry without working the book out, and give its id."""
        fields = {"type": type, "id": f"e{len(self.book.entries)}", **fields}
        self.book = changed(self.book, AddEntry(entry=msgspec.convert(fields, BookEntry), before=before))
        return fields["id"]

    def add(self, type, before=None, **fields):
        return self.row(self.write(type, before, **fields))

    def edit(self, row, **fields):
        entry = msgspec.convert(msgspec.to_builtins(self.row(row.entry.id).entry) | fields, BookEntry)
        self.book = changed(self.book, EditEntry(entry=entry))
        return self.row(entry.id)

    def win(self, person, giver=None, *chips, how=None, told=None, **fields):
        """A win by chips, or as `told`."""
        winner = {"person": person, "chips": dict.fromkeys(chips, 1), **(told or {})}
        how = how or ("self_draw" if giver is None else "discard")
        return self.add("win", winners=[winner], giver=giver, how=how, **fields)

    def mistake(self, person, mistake):
        return self.add("mistake", person=person, mistake=mistake)

    def stakes(self, *stakes):
        return self.add("stakes", stakes=amounts(*stakes))


def amounts(*points):
    return [{"person": person, "points": amount} for person, amount in enumerate(points)]


def misfit(row):
    """The reason that a row is left out, which has to mean that it moves no points."""
    assert row.misfit is not None and not any(row.points)
    return row.misfit.key.removeprefix("scorebook.misfit.")
