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
    titles: set[str]
    other_names: set[str]
    text: str


def search(typed: str) -> list[FoundEntry]:
    """Those that are called `typed`; then those with it in a name; then those that speak of it, by any name."""
    wanted = spelled(typed[:LONGEST_SEARCH])
    if not wanted:
        return []
    entries = _index()
    names = [(one, {spelled(one.entry.id), *one.titles, *one.other_names}) for one in entries]
    # 抓鸟 also means 扎鸟, which is the word that the manual uses.
    meant = {wanted}.union(*(one.titles for one in entries if wanted in one.other_names))
    found = [
        *(one for one, own in names if wanted in own),
        *(one for one, own in names if any(word in name for name in own for word in meant)),
        *(one for one in entries if any(word in one.text for word in meant)),
    ]
    return list(dict.fromkeys(one.entry for one in found))


@cache
def _index() -> list[_Indexed]:
    """All but the steps of the start, which only repeat the others more simply."""
    return [
        _indexed(name, chapter.family, entry)
        for name, chapter in written().items()
        if name != "start"
        for entries in chapter.sections.values()
        for entry in entries
    ]


def _indexed(chapter: str, family: str, entry: WrittenEntry) -> _Indexed:
    own, option = f"manual_{chapter}.{entry.kind}.{entry.id}", f"options.{family}.{entry.id}"
    elsewhere = {"pattern": f"terms.pattern.{family}.{entry.id}", "option": f"{option}.name"}
    return _Indexed(
        FoundEntry(chapter, entry.kind, entry.id),
        set(map(spelled, printed(elsewhere.get(entry.kind, f"{own}.title")))),
        set(map(spelled, other_names(entry.id))),
        " ".join(map(spelled, set(printed(f"{own}.text", f"{option}.help")))),
    )
