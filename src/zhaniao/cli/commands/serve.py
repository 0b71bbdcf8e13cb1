"""`serve`."""

import io
import ipaddress
import logging
import re
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import click

from zhaniao.cli.commands.data import data_folder, data_option, database_option, place_of
from zhaniao.cli.terminal import complain, console, say
from zhaniao.cli.usage import command
from zhaniao.errors import InputError
from zhaniao.notation import quoted

DEFAULT_PORT: Final = 8000
_METRICS_PORT: Final = "9464"
_EVERY_ADDRESS: Final = ("0.0.0.0", "::")
_ORIGIN: Final = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")


@command
@click.option("--host", help="host.help.host")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="host.help.port")
@data_option
@database_option
@click.option("--no-browser", is_flag=True, help="host.help.no_browser")
@click.option("--lan", is_flag=True, help="host.help.lan")
@click.option("--public-url", metavar="URL", help="host.help.public_url")
@click.option("--allow-host", multiple=True, metavar="NAME", help="host.help.allow_host")
@click.option("--trusted-proxy", multiple=True, metavar="ADDRESS", help="host.help.trusted_proxy")
@click.option("--password", default="", envvar="ZHANIAO_PASSWORD", help="host.help.password")
@click.option("--public/--private", default=None, envvar="ZHANIAO_PUBLIC", help="host.help.public")
@click.option("--metrics", metavar="[ADDRESS:]PORT", help="host.help.metrics")
@click.option("--offline-url", metavar="URL", help="host.help.offline_url")
@click.option("--bot", metavar="B", help="host.help.bot")
def serve(
    host: str | None,
    port: int,
    data: Path | None,
    database: str | None,
    no_browser: bool,
    lan: bool,
    public_url: str | None,
    allow_host: tuple[str, ...],
    trusted_proxy: tuple[str, ...],
    password: str,
    public: bool | None,
    metrics: str | None,
    offline_url: str | None,
    bot: str | None,
) -> None:
    from zhaniao.app.limits import PUBLIC_LIMITS, Limits
    from zhaniao.bots.levels import LEVELS, OWN
    from zhaniao.server import network
    from zhaniao.server.config import Config
    from zhaniao.server.hosting import Server
    from zhaniao.server.store.sqlite import SqliteStore

    host = host or (_EVERY_ADDRESS[0] if lan else "127.0.0.1")
    public_url = _origin(public_url) if public_url else None
    if public is False and public_url and not password:
        raise InputError("host.serve.neither")
    metrics = metrics or (_METRICS_PORT if public else None)
    proxies = tuple(_network(proxy) for proxy in trusted_proxy)
    names = (*map(_name, allow_host), host.lower())
    bots = {**LEVELS, OWN: _tried(bot)} if bot else LEVELS
    with _ending_at_ctrl_c(), network.listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        everywhere = bound in _EVERY_ADDRESS
        here = network.url_of("127.0.0.1" if everywhere else bound, port)
        shared = network.lan_addresses() if everywhere else [bound]
        nearby = [network.url_of(found, port) for found in shared if not network.is_local(found)]
        config = Config(
            data_folder(data),
            public_url,
            next(iter(nearby), None),
            proxies,
            names,
            database,
            _metrics_at(metrics) if metrics else None,
            password=password,
            public=bool(public),
            limits=PUBLIC_LIMITS if public else Limits(),
            offline_url=_site(offline_url) if offline_url else None,
            bots=bots,
        )
        server = Server(config, own_process=True)
        _announce(here, nearby, public_url, everywhere)
        if config.metrics and (metrics_port := server.services.metrics_port):
            print(say("host.serve.metrics", url=f"{network.url_of(config.metrics[0], metrics_port)}/metrics"))
        print(say("host.serve.data", path=place_of(data, database)), flush=True)
        if isinstance(store := server.services.store, SqliteStore) and store.damaged_at_start:
            complain(say("host.data.some_damage", path=store.path, count=store.damaged_at_start))
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        if not no_browser:
            # The socket is listening already, and a text browser would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.run([listener])


@contextmanager
def _ending_at_ctrl_c() -> Iterator[None]:
    """Let Ctrl-C end the process at once. Python's own handler would wait for SQLite to check a large file."""
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _tried(bot: str) -> str:
    """Have the bot play a hand, so that a fault is told now with its cause. A table could only log it."""
    from zhaniao.arena.play import Series
    from zhaniao.rules import get_rules

    rules = get_rules()
    Series.of(rules, [bot, *["random"] * (rules.players - 1)], seed=0).play(rules, number=1, dealer=0)
    return bot


def _name(typed: str) -> str:
    """Read a host name as a browser would send it. It may be typed with its port, or as a whole address."""
    with suppress(ValueError):
        place = typed.strip()
        name = urlsplit(place if "//" in place else f"//{place}").hostname or ""
        if re.fullmatch(r"[\w.:-]+", name):
            return name.removesuffix(".").encode("idna").decode()
    raise InputError("host.serve.bad_name", name=quoted(typed))


def _origin(typed: str) -> str:
    """Read a URL, and write it as a browser does in `Origin`."""
    url = typed.strip().lower().rstrip("/")
    with suppress(UnicodeError):
        if _ORIGIN.fullmatch(url):
            scheme, _, place = url.partition("://")
            place = place.removesuffix(":443" if scheme == "https" else ":80")
            name, colon, port = place.partition(":")
            return f"{scheme}://{name.encode('idna').decode()}{colon}{port}"
    raise InputError("host.serve.bad_url", url=quoted(typed))


def _site(typed: str) -> str:
    """Read the address of the phone edition: a path on this server, or a URL."""
    if found := re.fullmatch(r"(https?://[^/]+)?(/(?![/\\])\S*)?", typed.strip(), re.IGNORECASE):
        with suppress(InputError):
            return (_origin(found[1]) if found[1] else "") + (found[2] or "/")
    raise InputError("host.serve.bad_offline_url", url=quoted(typed))


def _metrics_at(typed: str) -> tuple[str, int]:
    address, _, port = typed.strip().rpartition(":")
    if not re.fullmatch(r"\d{1,5}", port) or int(port) > 65535:
        raise InputError("host.serve.bad_metrics", place=quoted(typed))
    return address.strip("[]") or "127.0.0.1", int(port)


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
    from rich.text import Text

    code, screen = segno.make_qr(url), console()
    if sys.platform == "win32":
        # Chinese code pages draw block characters twice as wide as spaces, so there it is all coloured spaces.
        for row in code.matrix_iter(border=2) if screen.is_terminal else ():
            screen.print(
                Text.assemble(*(("  ", "on black" if dark else "on bright_white") for dark in row)),
                soft_wrap=True,
            )
    elif screen.encoding.startswith("utf"):
        code.terminal(drawing := io.StringIO(), border=2, compact=True)
        # Its blocks are the light modules, whatever the terminal's own colours are.
        for line in drawing.getvalue().splitlines():
            screen.print(line, style="bright_white on black", soft_wrap=True)
