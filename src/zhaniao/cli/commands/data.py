"""`backup`, `restore`, `clear` and `delete`, for a server's data."""

import sys
import time
from datetime import date
from pathlib import Path
from typing import Final, Literal
from unicodedata import normalize

import click
from platformdirs import user_data_path

from zhaniao.cli.terminal import harmless, say
from zhaniao.cli.usage import command

_USUALLY_CLEARED: Final = ("tables", "matches", "books")
_DAY: Final = 24 * 60 * 60

data_option = click.option("--data", type=Path, metavar="DIR", help="host.help.data")
database_option = click.option(
    "--database", metavar="URL", envvar="ZHANIAO_DATABASE", help="host.help.database"
)
_damage_option = click.option("--accept-damage", is_flag=True, help="host.help.accept_damage")


@command
@click.argument("file", type=Path, help="host.help.backup_to")
@data_option
@database_option
@_damage_option
def backup(file: Path, data: Path | None, database: str | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    backups.back_up(data_folder(data), file, accept_damage, database)
    print(say("host.serve.backed_up", path=file))


@command
@click.argument("file", type=Path, help="host.help.restore_from")
@data_option
@database_option
@_damage_option
def restore(file: Path, data: Path | None, database: str | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    kept, voided, unchecked = backups.restore(file, data_folder(data), accept_damage, database)
    print(say("host.serve.restored", path=place_of(data, database)))
    if voided:
        print(say("host.serve.voided", count=voided))
    if unchecked:
        print(say("circle.owner.restored", count=unchecked))
    if kept:
        print(say("host.serve.kept", path=kept))


@command
@click.option(
    "--older-than", type=click.IntRange(0, 36_500), default=90, metavar="DAYS", help="host.help.older_than"
)
@click.option(
    "--only",
    type=click.Choice((*_USUALLY_CLEARED, "circles")),
    multiple=True,
    metavar="KIND",
    help="host.help.only",
)
@click.option("--yes", is_flag=True, help="host.help.yes")
@data_option
@database_option
def clear(older_than: int, only: tuple[str, ...], yes: bool, data: Path | None, database: str | None) -> None:
    from zhaniao.app import housekeeping
    from zhaniao.server.store import clearing, commands

    folder, moment = data_folder(data), time.time() - older_than * _DAY
    # Servers are kept out throughout, so that nothing which has been listed as old comes into use.
    with commands.claimed(folder, database):
        old = commands.write_once(
            folder, database, lambda data: housekeeping.unused_since(data, moment, only or _USUALLY_CLEARED)
        )
        for kind, listed in old.items():
            print(say(f"host.clear.{kind}", count=len(listed), days=older_than))
            for one in listed:
                print(harmless(f"  {date.fromtimestamp(one.used)}  {' / '.join(one.names)}"))
        count = sum(map(len, old.values()))
        if count and (yes or _agrees(say("host.clear.ask", count=count))):
            clearing.delete(folder, database, old)
            print(say("host.clear.deleted", count=count))
        else:
            print(say("host.clear.kept"))


@command
@click.argument("kind", type=click.Choice(("table", "circle")), help="host.help.delete_kind")
@click.argument("which", help="host.help.delete_which")
@click.option("--yes", is_flag=True, help="host.help.yes")
@data_option
@database_option
def delete(
    kind: Literal["table", "circle"], which: str, yes: bool, data: Path | None, database: str | None
) -> None:
    from zhaniao.app import deletions
    from zhaniao.server.store import commands, deleting

    folder = data_folder(data)
    target = commands.write_once(folder, database, lambda store: deletions.find(store, kind, which))
    print(harmless(f"{target.id}  {' / '.join(target.names)}"))
    if yes or _agrees(say(f"host.delete.{kind}")):
        deleting.delete(folder, database, target)
        print(say("host.clear.deleted", count=1))
    else:
        print(say("host.clear.kept"))


def _agrees(question: str) -> bool:
    print(question, end=" ", flush=True)
    return normalize("NFKC", sys.stdin.readline()).strip().lower() in ("y", "yes", "是")


def place_of(data: Path | None, database: str | None) -> str:
    """Name where games are saved, without any password."""
    if database:
        from zhaniao.server.store.postgres.schema import name_of

        return name_of(database)
    return str(data_folder(data))


def data_folder(data: Path | None) -> Path:
    return data.expanduser().absolute() if data else user_data_path("zhaniao", appauthor=False)
