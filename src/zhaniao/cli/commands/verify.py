"""`verify`: records, played again through the rules."""

from collections.abc import Iterator
from pathlib import Path

import click

from zhaniao import record
from zhaniao.cli.terminal import language, progress_bar, say
from zhaniao.cli.usage import command
from zhaniao.errors import InputError
from zhaniao.notation import fold
from zhaniao.people_names import clean_name
from zhaniao.queries.request import in_field
from zhaniao.record.shuffle import fingerprint


@command
@click.argument("paths", type=Path, nargs=-1, required=True, metavar="PATH...", help="cli.help.paths")
@click.option("--commitment", "promised", metavar="HEX", help="cli.help.commitment")
def verify(paths: tuple[Path, ...], promised: str | None) -> None:
    files = [file for path in paths for file in records_in(path)]
    if promised is not None and len(files) != 1:
        raise InputError("cli.verify.one_record", count=len(files))
    with progress_bar(say("cli.verify.checking"), len(files)) as advance:
        for file in files:
            with in_field(str(file)):
                hand = record.read(file)
                if difference := record.verify(hand):
                    raise InputError("cli.verify.differs", difference=difference.message(language()))
                if promised is not None:
                    _check_promise(hand, promised)
            advance(1)
    print(say("cli.verify.done", count=len(files)))
    if len(files) == 1 and hand.commitment:
        print(say("cli.verify.commitment", commitment=hand.commitment))
        print(*_shufflers(hand), sep="\n")


def _shufflers(hand: record.Record) -> Iterator[str]:
    """Yield lines that say who had a part in the shuffle, with what each player can compare on their own phone."""
    if not any(hand.shares):
        yield say("cli.verify.alone")
        return
    yield say("cli.verify.shuffled", seal=fingerprint(hand.salt or ""))
    names = dict(enumerate(hand.names))
    for seat, share in enumerate(hand.shares):
        name = clean_name(names.get(seat, "")) or say(f"terms.seat.{seat}")
        yield say("cli.verify.share", name=name, share=share or say("cli.verify.no_share"))


def records_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # A copy made on a Mac leaves a hidden "._" twin beside each file.
    files = sorted(file for file in path.rglob("[!.]*.[jJ][sS][oO][nN]") if file.is_file())
    if not files:
        raise InputError("cli.verify.none", path=str(path))
    return files


def _check_promise(hand: record.Record, promised: str) -> None:
    """Check the wall against what was shown before the deal, since a record can be made to agree with itself."""
    if hand.commitment is None:
        raise InputError("cli.verify.no_commitment")
    if "".join(fold(promised).split()) != hand.commitment:
        raise InputError("cli.verify.other_wall", commitment=hand.commitment)
