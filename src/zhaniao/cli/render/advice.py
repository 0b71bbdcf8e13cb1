"""The coach's choices, drawn for people and as JSON for programs."""

from collections.abc import Iterable
from typing import Any

from rich.table import Column, Table
from rich.text import Text

from zhaniao.cli.render.tiles import face, faces, with_melds
from zhaniao.cli.terminal import language, say
from zhaniao.coach import Advice
from zhaniao.coach.words import Piece, move, sentence
from zhaniao.codec import plain
from zhaniao.engine.actions import Action
from zhaniao.engine.view import View


def drawn(pieces: Iterable[Piece]) -> Text:
    # Lines break at spaces. Chinese has few, and without any it fills each line.
    space = " " if language() == "en" else ""
    return Text.assemble(
        *(piece.replace(" ", space) if isinstance(piece, str) else faces(piece) for piece in pieces)
    )


def held(view: View) -> Text:
    """Draw a seat's tiles, and the one that is in play."""
    assert view.seat is not None
    claim, melds = view.claim(), view.players[view.seat].melds
    line = with_melds(claim.hand if claim else view.hand, melds)
    if claim:
        line.append(f"   {say('coach.cli.drawn' if view.drawn is not None else 'coach.cli.offered')} ", "dim")
        line.append(Text(" ").join(map(face, claim.tiles)))
    return line


def choices_table(advice: Advice, played: Action | None = None) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(justify="right"), Column(overflow="fold"), padding=(0, 2))
    for place, choice in enumerate(advice.choices):
        tags = [say("coach.played")] * (choice.action == played)
        tags += [say("coach.close")] * bool(choice.close and place)
        tags += [say("coach.natural")] * bool(choice.natural and place)
        reasons = drawn(sentence(language(), advice.family, choice.reasons))
        told = Text.assemble(*((f"[{tag}] ", "yellow") for tag in tags), reasons)
        table.add_row(drawn(move(language(), choice.action)), Text(f"{choice.points:+.2f}", "bold"), told)
    return table


def advice_as_json(advice: Advice) -> Any:
    """Turn advice into JSON, each choice with its sentence as `text`."""
    fields = plain(advice)
    for entry, choice in zip(fields["choices"], advice.choices, strict=True):
        entry["text"] = drawn(sentence(language(), advice.family, choice.reasons)).plain
    return fields
