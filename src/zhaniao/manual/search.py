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

    @property
    def names(self) -> set[str]:
        return {spelled(self.entry.id), *self.titles, *self.other_names}


def search(typed: str) -> list[FoundEntry]:
    """Find the entries for a word or, failing that, for the names in a question such as 什么是门清."""
    wanted = spelled(typed[:LONGEST_SEARCH])
    found = _about(wanted) if wanted else []
    if not found:
        # A name of one character, such as 飘, is in many questions by chance, so it counts only by itself.
        named = {name for one in _index() for name in one.names if name in wanted and len(name.encode()) > 3}
        named = named or {
            name for one in _index() for name in one.names if name in wanted and not name.isascii()
        }
        whole = [name for name in named if not any(name in other for other in named - {name})]
        found = [one for name in sorted(whole, key=lambda name: (-len(name), name)) for one in _about(name)]
    return list(dict.fromkeys(one.entry for one in found))


def _about(wanted: str) -> list[_Indexed]:
    """List those that are called `wanted`; then those with it in a name; then those that speak of it, by any name."""
    entries = _index()
    names = [(one, one.names) for one in entries]
    # 抓鸟 also means 扎鸟, which is the word that the manual uses.
    meant = {wanted}.union(*(one.titles for one in entries if wanted in one.other_names))
    return [
        *(one for one, own in names if wanted in own),
        *(one for one, own in names if any(word in name for name in own for word in meant)),
        *(one for one in entries if any(word in one.text for word in meant)),
    ]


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
