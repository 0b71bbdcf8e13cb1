"""The answers of `score`, `waits` and `opening`, drawn for people."""

import re
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import pairwise

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from zhaniao.cli.render.tiles import face, faces, grouped, with_melds
from zhaniao.cli.terminal import console, language, say
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Pattern, Pointer, Refusal, Score, Settlement, Transfer
from zhaniao.locales import area, pattern_name
from zhaniao.notation import write_tiles
from zhaniao.queries import OpeningAnswer, Remedy, Request, ScoreAnswer, WaitsAnswer, Worth
from zhaniao.queries.answers import Answer
from zhaniao.queries.house_rules import written
from zhaniao.queries.validation import dealt_claim, held_claim, winning_claim
from zhaniao.rules import get_rules
from zhaniao.tiles import SUITS, WINDS


def show_answer(request: Request, answer: Answer) -> None:
    rules = get_rules(request.rules, request.options)
    match answer:
        case ScoreAnswer():
            _show_score(rules, request, answer)
        case WaitsAnswer():
            _show_waits(rules, request, answer)
        case OpeningAnswer():
            _show_opening(rules, request, answer)


def _show_score(rules: Rules, request: Request, answer: ScoreAnswer) -> None:
    if answer.settlement is None:
        claim = winning_claim(rules, request)
        tiles = Text.assemble(with_melds(claim.hand, claim.melds), " + ", faces(claim.tiles))
        verdict = say("cli.score.no_win", reason=_reason(answer.refusal))
        _show(tiles, Text(verdict, "bold"), _remedy(rules, answer.remedy) if answer.remedy else None)
        return
    (score,) = answer.settlement.scores
    names = {"winner": _seat(score.winner), "how": say(f"terms.how.{score.how}")}
    title = say("cli.score.own", **names)
    if score.source is not None:
        title = say("cli.score.given", source=_seat(score.source), **names)
    hand = grouped(score.groups)
    if rules.forms.wild is not None and any(group.wilds for group in score.groups):
        hand.append("\n" + say("cli.score.wild", tile=say(f"terms.tile.{rules.forms.wild!r}")), "dim")
    if len(score.tiles) > 1:
        hand = Text.assemble(hand, "\n", say("cli.score.turned"), "  ", faces(score.tiles))
    total = say(f"terms.unit.{rules.family}.value", count=score.value) if score.value else None
    _show(Text(title, "bold"), hand, _patterns(rules, score, total), *_payments(rules, answer.settlement))
    if rules.birds.turned and not answer.settlement.pointers:
        last = rules.ways[score.how].last
        birds = write_tiles(score.tiles * rules.birds.turned)
        console().print(
            say("cli.score.last_tile" if last else "cli.score.no_birds", birds=birds), style="dim"
        )


def _show_opening(rules: Rules, request: Request, answer: OpeningAnswer) -> None:
    hand = faces(dealt_claim(rules, request).hand)
    if answer.settlement is None:
        _show(hand, Text(say("cli.opening.none"), "bold"))
        return
    (score,) = answer.settlement.scores
    title = Text(say("cli.opening.title", winner=_seat(score.winner), count=answer.count), "bold")
    _show(title, hand, _patterns(rules, score, None), *_payments(rules, answer.settlement))


def _show_waits(rules: Rules, request: Request, answer: WaitsAnswer) -> None:
    claim = held_claim(rules, request)
    hand = with_melds(claim.hand, claim.melds)
    if not answer.waits:
        left = sum(draw.left for draw in answer.useful)
        useful = Text("  ").join(Text.assemble(face(draw.tile), f"×{draw.left}") for draw in answer.useful)
        verdict = Text(say("cli.waits.not_ready", distance=answer.distance), "bold")
        _show(hand, verdict, Text.assemble(say("cli.waits.useful", left=left), "\n", useful))
        return
    table = _table(
        Column(say("cli.waits.tile"), no_wrap=True),
        Column(say("cli.waits.left"), justify="right"),
        Column(say("terms.how.self_draw"), overflow="fold"),
        Column(say("terms.how.discard"), overflow="fold"),
    )
    for wait in answer.values:
        table.add_row(
            face(wait.tile), str(wait.left), _worth(rules, wait.self_draw), _worth(rules, wait.discard)
        )
    left = sum(wait.left for wait in answer.values if wait.self_draw.score or wait.discard.score)
    verdict = Text(say("cli.waits.ready", left=left), "bold")
    note = Text(say("cli.waits.note"), "dim") if rules.birds.turned else None
    _show(hand, verdict, table, note)


def _show(*parts: RenderableType | None) -> None:
    screen = console()
    for place, part in enumerate(filter(None, parts)):
        if place:
            screen.line()
        screen.print(part)


def _table(*columns: Column, headed: bool = True) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, show_header=headed)


def _seat(seat: int) -> str:
    return say(f"terms.seat.{seat}")


def _name(rules: Rules, pattern: Pattern) -> str:
    return pattern_name(language(), rules.family, pattern.id, pattern.value)


def _reason(refusal: Refusal | None) -> str:
    return say(f"terms.refusal.{refusal.reason}", have=refusal.have, need=refusal.need) if refusal else ""


def _remedy(rules: Rules, remedy: Remedy) -> str:
    setting = f"{remedy.option}=" + re.sub(r'[][" ]', "", written(remedy.value))
    return say("cli.score.remedy", name=say(f"options.{rules.family}.{remedy.option}.name"), setting=setting)


def _worth(rules: Rules, worth: Worth) -> Text:
    if worth.score is None:
        return Text(_reason(worth.refusal), "dim")
    score = worth.score
    if len(score.patterns) > 2 or rules.minimum:
        what = say(f"terms.unit.{rules.family}.value", count=score.value)
    else:
        what = " + ".join(_name(rules, pattern) for pattern in score.patterns)
    return Text.assemble((f"{worth.points:+}", "bold"), f"  {what}")


def _patterns(rules: Rules, score: Score, total: str | None) -> Table:
    table = _table(Column(), Column(justify="right"), Column(overflow="fold"), headed=False)
    absent = _absent_suits(rules, score)
    for pattern in score.patterns:
        name = _name(rules, pattern)
        if pattern.id in area(language(), "score")["absent"]:
            name = say(f"score.absent.{pattern.id}", suits=say(f"score.suit.{next(absent)}"))
        table.add_row(
            name, str(pattern.value or ""), grouped(score.groups[place] for place in pattern.groups)
        )
    if total:
        table.add_row(total, style="bold")
    return table


def _absent_suits(rules: Rules, score: Score) -> Iterator[str]:
    """Name the suits in play that a win lacks. 万 and the winds come last, since 无字三缺 may have had them."""
    held = {tile for group in score.groups for tile in group.tiles}
    suits = {"p": SUITS[1], "s": SUITS[2], "m": SUITS[0], "winds": WINDS}
    return (name for name, suit in suits.items() if suit[0] in rules.forms.kinds and held.isdisjoint(suit))


def _payments(rules: Rules, settlement: Settlement) -> list[RenderableType | None]:
    birds = Text("   ").join(map(_pointer, settlement.pointers))
    gains = settlement.payments(rules.players)
    net = Text("   ").join(
        Text.assemble(
            f"{_seat(seat)} ", (f"{gain:+}", "bold green" if gain > 0 else "bold red") if gain else "0"
        )
        for seat, gain in enumerate(gains)
    )
    return [
        Text.assemble(say("cli.score.birds"), "  ", birds) if birds else None,
        _arithmetic(settlement.transfers),
        net,
    ]


def _pointer(pointer: Pointer) -> Text:
    shown = Text(say("cli.score.die", face=pointer.rank)) if pointer.tile is None else face(pointer.tile)
    return Text.assemble(
        shown, " → ", say("cli.score.misses") if pointer.seat is None else _seat(pointer.seat)
    )


def _arithmetic(transfers: tuple[Transfer, ...]) -> Table:
    """Lay out how each payment comes about: a column for each payer, to be read downwards."""
    columns = [
        {
            say(f"terms.term.{term.id}", count=term.count): f"{term.operation if step else ''} {term.value}"
            for step, term in enumerate(transfer.terms)
        }
        for transfer in transfers
    ]
    # No payer need have every step, so the order of the rows is put together from all of them.
    order: TopologicalSorter[str] = TopologicalSorter({label: () for steps in columns for label in steps})
    for steps in columns:
        for earlier, later in pairwise(steps):
            order.add(later, earlier)
    table = _table(Column(), *(Column(_seat(transfer.payer), justify="right") for transfer in transfers))
    for label in order.static_order():
        table.add_row(label, *(steps.get(label, "") for steps in columns))
    table.add_row(say("cli.score.pays"), *(f"= {transfer.amount}" for transfer in transfers), style="bold")
    return table
