"""What a change would come to, and what it would do to the other rows, before it is written."""

from msgspec import Struct

from zhaniao.scorebook.entries import Id
from zhaniao.scorebook.sheet import BookRow, BookSheet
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


def preview(old: BookSheet, sheet: BookSheet, entry: Id) -> BookPreview:
    """Tell what adding or editing `entry` would change. `sheet` is `old` as it would then be."""
    before = {row.entry.id: row for row in old.rows}
    after = {row.entry.id: row for row in sheet.rows}
    row = after.pop(entry)
    others = (KnockOn(before[entry_id], other) for entry_id, other in after.items())
    return BookPreview(row, tuple(filter(_differs, others)), sheet.table)


def _differs(row: KnockOn) -> bool:
    return row.before.points != row.after.points or row.before.misfit != row.after.misfit
