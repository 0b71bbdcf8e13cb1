"""What a change would come to, and what it would do to the other rows, before it is written."""

from msgspec import Struct

from zhaniao.scorebook.changes import AddEntry, EditEntry, changed
from zhaniao.scorebook.entries import Book
from zhaniao.scorebook.fold import fold
from zhaniao.scorebook.sheet import BookRow
from zhaniao.scorebook.standing import Standing


class KnockOn(Struct, frozen=True):
    """Another row that would come out differently."""

    before: BookRow
    after: BookRow


class BookPreview(Struct, frozen=True):
    row: BookRow
    knock_ons: tuple[KnockOn, ...]
    table: Standing
    """As it would stand at the end of the book."""


def preview(book: Book, change: AddEntry | EditEntry) -> BookPreview:
    before = {row.entry.id: row for row in fold(book).rows}
    sheet = fold(changed(book, change))
    after = {row.entry.id: row for row in sheet.rows}
    row = after.pop(change.entry.id)
    others = (KnockOn(before[entry_id], other) for entry_id, other in after.items())
    return BookPreview(row, tuple(other for other in others if _differs(other)), sheet.table)


def _differs(row: KnockOn) -> bool:
    return row.before.points != row.after.points or row.before.misfit != row.after.misfit
