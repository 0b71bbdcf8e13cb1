"""`keeper`, by which a server's owner lets a circle's keeper back in."""

from pathlib import Path

import click

from zhaniao.cli.commands.data import data_folder, data_option, database_option
from zhaniao.cli.terminal import harmless, say
from zhaniao.cli.usage import command


@command
@click.argument("circle", required=False, help="circle.owner.help_circle")
@click.argument("name", required=False, help="circle.owner.help_name")
@data_option
@database_option
def keeper(circle: str | None, name: str | None, data: Path | None, database: str | None) -> None:
    from zhaniao.app.circles import owner
    from zhaniao.server.store.commands import write_once

    folder = data_folder(data)
    if circle and name:
        found, code = write_once(folder, database, lambda store: owner.new_keeper_code(store, circle, name))
        print(harmless(say("circle.owner.code", name=name, circle=found.name, code=code)))
        return
    for one in write_once(folder, database, owner.all_circles):
        keepers = " / ".join(person.name for person in one.members if person.keeper)
        print(harmless(f"{one.id}  {one.name}  {keepers}"))
    print(say("circle.owner.how"))
