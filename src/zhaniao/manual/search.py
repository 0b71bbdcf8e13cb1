"""Finding entries of the manual by their words in any language, or by what players also call them."""

from functools import cache
from typing import Final, NamedTuple

from msgspec import Struct

from zhaniao.manual.content import EntryKind, WrittenEntry, written
from zhaniao.names import other_names, printed, spelled

LONGEST_SEARCH: Final = 100


class FoundEntry(Struct, frozen=True):
    chapter: str
    kind: EntryKind
    id: str


class _Indexed(NamedTuple):
    entry: FoundEntry
    names: set[str]
    text: str


def search(typed: str) -> list[FoundEntry]:
    """Those that are called `typed`; then those with it in a name; then those that speak of it, by any name."""
    wanted = spelled(typed[:LONGEST_SEARCH])
    if not wanted:
        return []
    entries = _index()
    called = [one for one in entries if wanted in one.names]
    meant = {wanted} | _also_called(wanted)
    found = [
        *called,
        *(one for one in entries if any(word in name for name in one.names for word in meant)),
        *(one for one in entries if any(word in one.text for word in meant)),
    ]
    return list(dict.fromkeys(one.entry for one in found))


def _also_called(word: str) -> set[str]:
    """The printed names of the things of which `word` is another name: 扎鸟 for 抓鸟."""
    return {name for others, names in _synonyms() if word in others for name in names}


@cache
def _synonyms() -> list[tuple[set[str], set[str]]]:
    return [
        (set(map(spelled, other_names(one.id))), set(map(spelled, printed(_title(chapter, family, one)))))
        for chapter, family, one in _entries()
    ]


@cache
def _entries() -> list[tuple[str, str, WrittenEntry]]:
    """All but the steps of the start, which only repeat the others more simply."""
    return [
        (name, chapter.family, entry)
        for name, chapter in written().items()
        if name != "start"
        for entries in chapter.sections.values()
        for entry in entries
    ]


def _title(chapter: str, family: str, entry: WrittenEntry) -> str:
    own = {"pattern": f"terms.pattern.{family}.{entry.id}", "option": f"options.{family}.{entry.id}.name"}
    return own.get(entry.kind, f"manual_{chapter}.{entry.kind}.{entry.id}.title")


@cache
def _index() -> list[_Indexed]:
    index = []
    for chapter, family, entry in _entries():
        names = [entry.id, *printed(_title(chapter, family, entry)), *other_names(entry.id)]
        words = printed(f"manual_{chapter}.{entry.kind}.{entry.id}.text", f"options.{family}.{entry.id}.help")
        found = FoundEntry(chapter, entry.kind, entry.id)
        index.append(_Indexed(found, set(map(spelled, names)), " ".join(map(spelled, set(words)))))
    return index
