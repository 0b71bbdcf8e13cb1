"""Putting the app on a port."""

import errno
import gc
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import Final

import ifaddr
import uvicorn

from zhaniao.errors import InputError
from zhaniao.server.app import create_app
from zhaniao.server.config import Config

_BACKLOG: Final = 2048
_OPEN_FILES: Final = 10_240
_HOME_NETWORKS: Final = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL: Final = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtualbox",
    "hyper-v",
    "utun",
    "tun",
)


def listen(host: str, port: int) -> socket.socket:
    """A listening socket; on a free port if `port` is 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError("host.port.in_use", port=port, other=port % 65535 + 1) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise InputError("host.port.unusable", host=host, port=port, cause=cause) from None


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be a home network's first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for found in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not found.is_loopback and not found.is_link_local:
                ranked.append((virtual, [found not in network for network in _HOME_NETWORKS], str(found)))
    return [found for *_, found in sorted(ranked)]


def tune_process() -> None:
    """For a process that does nothing but serve, once it has loaded all that it needs."""
    # A thread that is working out a hint hands the interpreter back to the event loop after this long.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, so let it come seldom, and leave out what is there to stay.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5_000, 10, 20)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual allowance is 256 or 1,024.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def make_server(config: Config, own_process: bool = False) -> uvicorn.Server:
    """A server for `run(sockets=[listen(...)])`. Raises `InputError` if it cannot have the data folder."""
    app = create_app(config)
    if own_process:
        app.on_startup.append(tune_process)
    settings = uvicorn.Config(
        app,
        lifespan="on",
        ws="websockets-sansio",
        # Up to here a message that is too large gets an answer; a larger one only closes the socket.
        ws_max_size=config.limits.body_bytes,
        # A phone that falls asleep closes nothing, and only silence shows that it is offline.
        ws_ping_interval=10,
        ws_ping_timeout=15,
        ws_per_message_deflate=False,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=list(config.trusted_proxies),
        # Addresses hold room codes.
        access_log=False,
        log_config=None,
        server_header=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(settings)
