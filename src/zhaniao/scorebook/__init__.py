"""A score book for a table with real tiles: entries that say what happened, priced by the referee's own rules."""

from zhaniao.scorebook.changes import AddEntry, BookChange, Conflict, EditCover, EditEntry, changed
from zhaniao.scorebook.checks import checked
from zhaniao.scorebook.entries import Book
from zhaniao.scorebook.fold import fold
from zhaniao.scorebook.sheet import BookSheet

__all__ = [
    "AddEntry",
    "Book",
    "BookChange",
    "BookSheet",
    "Conflict",
    "EditCover",
    "EditEntry",
    "changed",
    "checked",
    "fold",
]
