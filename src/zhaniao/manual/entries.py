"""The manual as the page gets it. The referee works out every example, so none can show a stale result."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from zhaniao import queries
from zhaniao.engine.scoring import NO_DECLARATION, Refusal, Settlement
from zhaniao.locales import text
from zhaniao.manual.content import CHAPTERS, EntryKind, Sample, WrittenEntry, samples, written
from zhaniao.notation import parse_tiles
from zhaniao.queries.typed import TypedHand, typed_hand
from zhaniao.rules import PRESETS, get_rules
from zhaniao.tiles import Tile


class Example(Struct, frozen=True, omit_defaults=True):
    question: Literal["score", "waits", "opening"]
    request: queries.Request
    hand: TypedHand
    players: int
    aside: tuple[Tile, ...] = ()
    settlement: Settlement | None = None
    refusal: Refusal | None = None
    waits: tuple[Tile, ...] = ()


class ManualEntry(Struct, frozen=True):
    kind: EntryKind
    id: str
    chinese: str
    """A pattern's name as it is called at a table, for readers of other languages."""
    examples: list[Example]
    scene: dict[str, tuple[Tile, ...]]


class Chapter(Struct, frozen=True):
    id: str
    family: str
    sections: dict[str, list[ManualEntry]]


def manual() -> list[Chapter]:
    return [_chapter(name) for name in CHAPTERS]


def _chapter(name: str) -> Chapter:
    preset, sections = written(name)
    return Chapter(
        name,
        PRESETS[preset],
        {section: [_entry(preset, entry) for entry in entries] for section, entries in sections.items()},
    )


def _entry(preset: str, entry: WrittenEntry) -> ManualEntry:
    scene = {caption: parse_tiles(tiles) for caption, tiles in entry.scene.items()}
    chinese = (
        text("zh-Hans", f"terms.pattern.{PRESETS[preset]}.{entry.id}") if entry.kind == "pattern" else ""
    )
    return ManualEntry(
        entry.kind, entry.id, chinese, [worked(sample) for sample in samples(preset, entry)], scene
    )


def worked(sample: Sample) -> Example:
    request = queries.request_of(sample.fields)
    rules = get_rules(request.rules, request.options)
    aside = () if rules.aside is None else (rules.aside,) * request.fa
    shown = Example(sample.question, request, typed_hand(request), rules.players, aside)
    match sample.question:
        case "score":
            answer = queries.score(request)
            return replace(shown, settlement=answer.settlement, refusal=answer.refusal)
        case "opening":
            settlement = queries.opening(request).settlement
            return replace(shown, settlement=settlement, refusal=None if settlement else NO_DECLARATION)
        case "waits":
            return replace(shown, waits=tuple(queries.waits(request).waits))
