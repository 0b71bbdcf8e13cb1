"""The manual's entries as each family's chapters have them. Their words are in the locale areas `manual_*`."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from zhaniao.codec import tile_hook
from zhaniao.rules import FAMILIES
from zhaniao.tiles import Tile

EntryKind = Literal["rule", "pattern", "term", "option"]


class WrittenEntry(Struct, frozen=True, forbid_unknown_fields=True):
    kind: EntryKind
    id: str
    options: tuple[str, ...] = ()
    """The options that decide it at a table, besides one with its own id."""
    examples: tuple[dict[str, Any], ...] = ()
    """Requests, each with the `gains` of its winner or the `waits` of its hand that the text relies on."""
    tries: tuple[tuple[Any, int], ...] = ()
    """Values of an option under which its example is shown, each with the winner's gains."""
    scene: dict[str, str] = {}
    """Further tiles to picture, under their captions. No tiles stands for one that lies face down."""


class Sample(Struct, frozen=True):
    """One question for the referee, and what it should answer."""

    question: Literal["score", "waits", "opening"]
    fields: dict[str, Any]
    expected: int | str


class WrittenChapter(Struct, frozen=True):
    family: str
    emblem: Tile
    sections: dict[str, list[WrittenEntry]]


def written() -> dict[str, WrittenChapter]:
    chapters = {}
    for family in FAMILIES.values():
        for path in family.chapters:
            data = msgspec.toml.decode(path.read_bytes())
            fields = {"family": family.name, "emblem": data.pop("emblem"), "sections": data}
            chapters[path.stem] = msgspec.convert(fields, WrittenChapter, dec_hook=tile_hook)
    return chapters


def samples(preset: str, entry: WrittenEntry) -> list[Sample]:
    examples = entry.examples
    if entry.tries:
        examples = tuple(
            examples[0] | {"options": examples[0].get("options", {}) | {entry.id: value}, "gains": gains}
            for value, gains in entry.tries
        )
    return [_sample({"rules": preset} | example) for example in examples]


def _sample(fields: dict[str, Any]) -> Sample:
    if "waits" in fields:
        return Sample("waits", fields, fields.pop("waits"))
    return Sample("score" if "win" in fields else "opening", fields, fields.pop("gains"))
