"""What makes a book a book. An entry that is sound here may still not fit the table; its row then says why."""

from msgspec import json
from msgspec.structs import replace

from zhaniao.errors import InputError
from zhaniao.people_names import clean_name, name_key
from zhaniao.queries.naming import named_rules
from zhaniao.rules import get_rules, resolved
from zhaniao.scorebook.entries import (
    LARGEST_BOOK,
    MOST_ENTRIES,
    NO_RULES,
    Book,
    BookEntry,
    Cover,
    RulesEntry,
    WinEntry,
    people_in,
    version_for,
)


def checked(book: Book) -> Book:
    """Check a book, and spell out every option, so that a later change to a preset leaves it alone."""
    cover = book.cover
    if len(book.entries) > MOST_ENTRIES:
        raise InputError("scorebook.full")
    if not book.entries or not isinstance(book.entries[0], RulesEntry) or book.entries[0].struck:
        raise InputError("scorebook.needs_rules")
    seen: set[str] = set()
    for entry in book.entries:
        if entry.id in seen:
            raise InputError("scorebook.same_id", id=entry.id)
        if any(person >= len(cover.people) for person in people_in(entry)):
            raise InputError("scorebook.unknown_person", id=entry.id)
        if isinstance(entry, WinEntry) and not entry.winners:
            raise InputError("scorebook.no_winner", id=entry.id)
        seen.add(entry.id)
    entries = tuple(spelled_out(entry, cover) for entry in book.entries)
    # The oldest version that will do, so that a server which has not been upgraded takes what it can read.
    book = replace(book, entries=entries, version=max(map(version_for, entries)))
    if len(json.encode(book)) > LARGEST_BOOK:
        raise InputError("scorebook.full")
    return book


def tidy_cover(cover: Cover) -> Cover:
    """Clean and check the title and names as they come in. Those that are stored are never judged again."""
    people = tuple(clean_name(name) for name in cover.people)
    if not all(people):
        raise InputError("scorebook.empty_name")
    alike = [name_key(name) for name in people]
    for place, name in enumerate(alike):
        if name in alike[:place]:
            raise InputError("scorebook.same_name", name=people[place])
    return replace(cover, title=clean_name(cover.title), people=people)


def spelled_out(entry: BookEntry, cover: Cover) -> BookEntry:
    if not isinstance(entry, RulesEntry):
        return entry
    if entry.preset == NO_RULES:
        if len(cover.people) < 2:
            raise InputError("scorebook.needs_two")
        return replace(entry, options={})
    preset, options = named_rules(entry.preset, entry.options.items())
    rules = get_rules(preset, options)
    if rules.players > len(cover.people):
        raise InputError("scorebook.too_few_people", need=rules.players, have=len(cover.people))
    return replace(entry, preset=preset, options=resolved(rules))
