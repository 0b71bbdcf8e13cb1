"""`backup`, `restore` and `clear`, for a server's data."""

from pathlib import Path

import click
from platformdirs import user_data_path

from zhaniao.cli.terminal import say
from zhaniao.cli.usage import command

data_option = click.option("--data", type=Path, metavar="DIR", help="host.help.data")
_damage_option = click.option("--accept-damage", is_flag=True, help="host.help.accept_damage")


@command
@click.argument("file", type=Path, help="host.help.backup_to")
@data_option
@_damage_option
def backup(file: Path, data: Path | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    backups.back_up(data_folder(data), file, accept_damage)
    print(say("host.serve.backed_up", path=file))


@command
@click.argument("file", type=Path, help="host.help.restore_from")
@data_option
@_damage_option
def restore(file: Path, data: Path | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    kept, voided = backups.restore(file, data_folder(data), accept_damage)
    print(say("host.serve.restored", path=data_folder(data)))
    if voided:
        print(say("host.serve.voided", count=voided))
    if kept:
        print(say("host.serve.kept", path=kept))


def data_folder(data: Path | None) -> Path:
    return data.expanduser().absolute() if data else user_data_path("zhaniao", appauthor=False)
