"""The manual as the page gets it. The referee works out every example, so none can show a stale result."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from zhaniao import queries
from zhaniao.engine.scoring import NO_DECLARATION, Refusal, Settlement
from zhaniao.locales import text
from zhaniao.manual.content import EntryKind, Sample, WrittenChapter, WrittenEntry, samples, written
from zhaniao.notation import parse_tiles
from zhaniao.queries.typed import TypedHand, typed_hand
from zhaniao.rules import get_rules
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
    options: tuple[str, ...]
    """Those that decide it at a table, besides one with its own id."""
    examples: list[Example]
    scene: dict[str, tuple[Tile, ...]]


class Chapter(Struct, frozen=True):
    id: str
    family: str
    emblem: Tile
    sections: dict[str, list[ManualEntry]]


def manual() -> list[Chapter]:
    return [_chapter(name, chapter) for name, chapter in written().items()]


def _chapter(name: str, chapter: WrittenChapter) -> Chapter:
    sections = {
        section: [_entry(chapter.family, entry) for entry in entries]
        for section, entries in chapter.sections.items()
    }
    return Chapter(name, chapter.family, chapter.emblem, sections)


def _entry(family: str, entry: WrittenEntry) -> ManualEntry:
    scene = {caption: parse_tiles(tiles) for caption, tiles in entry.scene.items()}
    chinese = text("zh-Hans", f"terms.pattern.{family}.{entry.id}") if entry.kind == "pattern" else ""
    return ManualEntry(
        entry.kind,
        entry.id,
        chinese,
        entry.options,
        [worked(sample) for sample in samples(family, entry)],
        scene,
    )


def worked(sample: Sample) -> Example:
    request = queries.request_of(sample.fields)
    rules = get_rules(request.rules, request.options)
    aside = rules.tiles_aside(request.fa)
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
