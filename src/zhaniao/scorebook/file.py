"""A book as a JSON file, which is also how the server stores it."""

from typing import Final

import msgspec
from msgspec.structs import replace

from zhaniao.errors import InputError
from zhaniao.rules import example
from zhaniao.scorebook.checks import checked, tidy_cover
from zhaniao.scorebook.entries import FORMAT, LARGEST_BOOK, VERSION, Book, RulesEntry, SeatsEntry

LARGEST_FILE: Final = 4 * LARGEST_BOOK
"""Bytes. An editor's indentation may well treble a book."""


def dumps(book: Book) -> bytes:
    return msgspec.json.encode(book)


def export(book: Book) -> bytes:
    """Write a book laid out for people to read."""
    return msgspec.json.format(dumps(book), indent=1) + b"\n"


def loads(data: bytes) -> Book:
    """Read a book that is new or imported, and tidy its cover."""
    book = load_stored(data)
    return replace(book, cover=tidy_cover(book.cover))


def load_stored(data: bytes) -> Book:
    if len(data) > LARGEST_FILE:
        raise InputError("scorebook.file.too_large", most=LARGEST_FILE // 2**20)
    try:
        fields = msgspec.json.decode(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("scorebook.file.not_utf8") from None
    except (msgspec.DecodeError, RecursionError) as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise InputError("scorebook.file.not_json", cause=cause) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError("scorebook.file.not_a_book")
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise InputError("scorebook.file.newer", found=version, known=VERSION)
    try:
        return checked(_example_renamed(msgspec.convert(fields, Book)))
    except msgspec.ValidationError as error:
        raise InputError("scorebook.file.damaged", cause=str(error)[:200]) from None


def _example_renamed(book: Book) -> Book:
    """Give today's name to the example family in an old book.

    A book with no hands is left alone: it names only the options that it changes, and so may look like the example's.
    """
    if book.version > 1 or all(isinstance(entry, RulesEntry | SeatsEntry) for entry in book.entries):
        return book
    entries = (
        replace(entry, preset=example.stored_name(entry.preset, entry.options))
        if isinstance(entry, RulesEntry)
        else entry
        for entry in book.entries
    )
    return replace(book, entries=tuple(entries))
