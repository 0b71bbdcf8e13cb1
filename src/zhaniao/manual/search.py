"""Finding entries of the manual by their words in any language, or by what players also call them."""

import re
from functools import cache
from typing import Final, NamedTuple

from msgspec import Struct

from zhaniao.manual.content import EntryKind, WrittenEntry, written
from zhaniao.names import other_names, printed, spelled

LONGEST_SEARCH: Final = 100
_BETWEEN_WORDS: Final = re.compile(
    r"能不能|可不可以|可以|是不是|有[没沒]有|[为為]?什[么麼]|怎[么麼样樣]|[还還]|[能是要了的吗嗎呢吧]|\W"
)
"""What makes a question of the words that it is about."""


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
    typed = typed[:LONGEST_SEARCH]
    wanted = spelled(typed)
    found = (_about(wanted) or _answering(typed)) if wanted else []
    return list(dict.fromkeys(one.entry for one in found))


def _answering(question: str) -> list[_Indexed]:
    """List those that a question names, or else those that have all its words, as for 红中能碰吗."""
    wanted = spelled(question)
    named = {name for one in _index() for name in one.names if name in wanted}
    if long := {name for name in named if len(name.encode()) > 3}:
        return _about_any(long)
    # A name of one character, such as 飘, is in many questions by chance, so a longer word counts for more.
    by_name = _about_any({name for name in named if not name.isascii()})
    words = [word for word in map(spelled, _BETWEEN_WORDS.split(question)) if word]
    by_words = _with_all(words) if words else []
    return by_words + by_name if any(len(word) > 1 for word in words) else by_name + by_words


def _about_any(names: set[str]) -> list[_Indexed]:
    whole = [name for name in names if not any(name in other for other in names - {name})]
    return [one for name in sorted(whole, key=lambda name: (-len(name), name)) for one in _about(name)]


def _with_all(words: list[str]) -> list[_Indexed]:
    """List those that have every word, beginning with those that have most of them in their title."""
    titled = [(" ".join(one.titles), one) for one in _index()]
    titled.sort(key=lambda pair: -sum(len(word) for word in words if word in pair[0]))
    return [one for title, one in titled if all(word in title or word in one.text for word in words)]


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
    """Index every entry but the steps of the start, which only repeat the others more simply."""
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
