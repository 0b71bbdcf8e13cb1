"""Changes to a book. Each says what its writer could see, so that two phones never undo each other unawares."""

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.errors import InputError
from zhaniao.scorebook.checks import checked, spelled_out, tidy_cover
from zhaniao.scorebook.entries import Book, BookEntry, Cover, Id, RulesEntry, SeatsEntry
from zhaniao.scorebook.fold import fold
from zhaniao.scorebook.possible import check_written
from zhaniao.scorebook.sheet import BookSheet


class Conflict(InputError):
    """Someone else has written since. The same change goes through if it leaves out what it saw."""


class _Change(
    Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", forbid_unknown_fields=True
):
    pass


class AddEntry(_Change, frozen=True, kw_only=True, tag="add"):
    entry: BookEntry
    before: Id | None = None
    """The entry in front of which it goes, if not at the end."""
    known: int | None = None
    """How many entries the writer knew of. Entries are never removed, so more means that someone has added."""


class EditEntry(_Change, frozen=True, kw_only=True, tag="edit"):
    """Replace the entry with the same id. Undoing a row is an edit that strikes it."""

    entry: BookEntry
    was: BookEntry | None = None


class EditCover(_Change, frozen=True, kw_only=True, tag="cover"):
    cover: Cover
    was: Cover | None = None


BookChange = AddEntry | EditEntry | EditCover


def changed(book: Book, change: BookChange, sheet: BookSheet | None = None) -> Book:
    """Give the book with one change made. `sheet` is `book` worked out, if the caller has it."""
    entries = list(book.entries)
    match change:
        case AddEntry(entry=entry) if any(other.id == entry.id for other in entries):
            # One draft, saved from two tabs.
            if spelled_out(entry, book.cover) not in entries:
                raise Conflict("scorebook.conflict.saved")
        case AddEntry(entry=entry, before=before, known=known):
            if known is not None and known < len(entries):
                raise Conflict("scorebook.conflict.added")
            place = _natural_place(book, entry, sheet) if before is None else _place(book, before)
            entries.insert(place, entry)
        case EditEntry(entry=entry, was=was):
            place = _place(book, entry.id)
            if was is not None and entries[place] not in (was, entry):
                raise Conflict("scorebook.conflict.edited")
            entries[place] = entry
        case EditCover(cover=cover, was=old):
            if old is not None and book.cover not in (old, cover):
                raise Conflict("scorebook.conflict.cover")
            # Nobody is ever removed, not even by a phone that had not heard of them.
            people = cover.people + book.cover.people[len(cover.people) :]
            book = replace(book, cover=tidy_cover(replace(cover, people=people)))
    new = checked(replace(book, entries=tuple(entries)))
    if not isinstance(change, EditCover):
        before_change = next((other for other in book.entries if other.id == change.entry.id), None)
        check_written(new.entries, change.entry, before_change)
    return new


def _place(book: Book, entry_id: str) -> int:
    for place, entry in enumerate(book.entries):
        if entry.id == entry_id:
            return place
    raise InputError("scorebook.no_such_row")


def _natural_place(book: Book, entry: BookEntry, sheet: BookSheet | None) -> int:
    """Find where a new entry goes: at the end, but for rules and seats, which go ahead of a hand under way."""
    if isinstance(entry, RulesEntry | SeatsEntry) and (first := (sheet or fold(book)).under_way) is not None:
        return _place(book, first)
    return len(book.entries)
