"""The manual's entries as they are written, in `chapters/`. Their words are in the locale areas `manual_*`."""

from importlib.resources import files
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

CHAPTERS: Final = ("start", "changsha", "changsha_options", "suanfan", "suanfan_options")

EntryKind = Literal["rule", "pattern", "term", "option"]


class WrittenEntry(Struct, frozen=True, forbid_unknown_fields=True):
    kind: EntryKind
    id: str
    examples: tuple[dict[str, Any], ...] = ()
    """Requests, each with the `gains` of its winner or the `waits` of its hand that the text relies on."""
    tries: tuple[tuple[Any, int], ...] = ()
    """Values of an option under which its example is shown, each with the winner's gains."""
    scene: dict[str, str] = {}
    """Further tiles to picture, under their captions. No tiles stands for one that lies face down."""


Sections = dict[str, list[WrittenEntry]]


class Sample(Struct, frozen=True):
    """One question for the referee, and what it should answer."""

    question: Literal["score", "waits", "opening"]
    fields: dict[str, Any]
    expected: int | str


def written(chapter: str) -> tuple[str, Sections]:
    """The chapter's preset, and its entries by section."""
    data = msgspec.toml.decode((files(__package__) / "chapters" / f"{chapter}.toml").read_bytes())
    return data.pop("rules"), msgspec.convert(data, Sections)


def samples(preset: str, entry: WrittenEntry) -> list[Sample]:
    examples = entry.examples
    if entry.tries:
        examples = tuple(
            examples[0] | {"options": {entry.id: value}, "gains": gains} for value, gains in entry.tries
        )
    return [_sample({"rules": preset} | example) for example in examples]


def _sample(fields: dict[str, Any]) -> Sample:
    if "waits" in fields:
        return Sample("waits", fields, fields.pop("waits"))
    return Sample("score" if "win" in fields else "opening", fields, fields.pop("gains"))
