"""`serve`, and `backup` and `restore` for its data."""

import io
import ipaddress
import logging
import re
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Final

import click
from platformdirs import user_data_path

from zhaniao.cli.terminal import console, say
from zhaniao.cli.usage import command
from zhaniao.errors import InputError
from zhaniao.notation import quoted

DEFAULT_PORT: Final = 8000
_EVERY_ADDRESS: Final = ("0.0.0.0", "::")
_ORIGIN: Final = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")

_data_option = click.option("--data", type=Path, metavar="DIR", help="host.help.data")
_damage_option = click.option("--accept-damage", is_flag=True, help="host.help.accept_damage")


@command
@click.option("--host", help="host.help.host")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="host.help.port")
@_data_option
@click.option("--no-browser", is_flag=True, help="host.help.no_browser")
@click.option("--lan", is_flag=True, help="host.help.lan")
@click.option("--public-url", metavar="URL", help="host.help.public_url")
@click.option("--trusted-proxy", multiple=True, metavar="ADDRESS", help="host.help.trusted_proxy")
@click.option("--password", default="", envvar="ZHANIAO_PASSWORD", help="host.help.password")
def serve(
    host: str | None,
    port: int,
    data: Path | None,
    no_browser: bool,
    lan: bool,
    public_url: str | None,
    trusted_proxy: tuple[str, ...],
    password: str,
) -> None:
    from zhaniao.server import hosting
    from zhaniao.server.config import Config

    host = host or (_EVERY_ADDRESS[0] if lan else "127.0.0.1")
    public = _origin(public_url) if public_url else None
    proxies = tuple(_network(proxy) for proxy in trusted_proxy)
    with hosting.listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        everywhere = bound in _EVERY_ADDRESS
        here = _url("127.0.0.1" if everywhere else bound, port)
        shared = hosting.lan_addresses() if everywhere else [bound]
        nearby = [_url(found, port) for found in shared if not ipaddress.ip_address(found).is_loopback]
        config = Config(_folder(data), public, next(iter(nearby), None), proxies, password=password)
        server = hosting.make_server(config, own_process=True)
        _announce(here, nearby, public, everywhere)
        print(say("host.serve.data", path=config.data), flush=True)
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        if not no_browser:
            # The socket is listening already, and a text browser would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])


@command
@click.argument("file", type=Path, help="host.help.backup_to")
@_data_option
@_damage_option
def backup(file: Path, data: Path | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    backups.back_up(_folder(data), file, accept_damage)
    print(say("host.serve.backed_up", path=file))


@command
@click.argument("file", type=Path, help="host.help.restore_from")
@_data_option
@_damage_option
def restore(file: Path, data: Path | None, accept_damage: bool) -> None:
    from zhaniao.server.store import backups

    kept, voided = backups.restore(file, _folder(data), accept_damage)
    print(say("host.serve.restored", path=_folder(data)))
    if voided:
        print(say("host.serve.voided", count=voided))
    if kept:
        print(say("host.serve.kept", path=kept))


def _folder(data: Path | None) -> Path:
    return data.expanduser().absolute() if data else user_data_path("zhaniao", appauthor=False)


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _origin(typed: str) -> str:
    """The URL as a browser names it in `Origin`."""
    url = typed.strip().lower().rstrip("/")
    with suppress(UnicodeError):
        if _ORIGIN.fullmatch(url):
            scheme, _, place = url.partition("://")
            place = place.removesuffix(":443" if scheme == "https" else ":80")
            name, colon, port = place.partition(":")
            return f"{scheme}://{name.encode('idna').decode()}{colon}{port}"
    raise InputError("host.serve.bad_url", url=quoted(typed))


def _network(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        raise InputError("host.serve.bad_proxy", proxy=quoted(typed)) from None


def _announce(here: str, nearby: list[str], public: str | None, everywhere: bool) -> None:
    print(say("host.serve.running", url=here))
    if public:
        print(say("host.serve.public", url=public))
    elif nearby:
        _show_qr(nearby[0])
        print(say("host.serve.friends", url=nearby[0]))
        if nearby[1:]:
            print(say("host.serve.other_addresses", urls="  ".join(nearby[1:])))
    else:
        print(say("host.serve.no_network" if everywhere else "host.serve.alone"))


def _show_qr(url: str) -> None:
    import segno

    drawing, screen = io.StringIO(), console()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    if screen.encoding.startswith("utf"):
        # Its blocks are the light modules, whatever the terminal's own colours are.
        for line in drawing.getvalue().splitlines():
            screen.print(line, style="bright_white on black", soft_wrap=True)
