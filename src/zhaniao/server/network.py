"""This machine's names and addresses, and sockets that listen on them."""

import errno
import ipaddress
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

import ifaddr

from zhaniao.errors import InputError

BACKLOG: Final = 2048
_HOME_NETWORKS: Final = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_TUNNEL: Final = re.compile(r"^(u?tun|tap|wg|zt|ppp|feth)|zerotier|tailscale|wireguard|wintun|vpn")
_VIRTUAL: Final = re.compile(r"^(docker|br-|bridge|veth|virbr|vm)|virtual|hyper-v")
_ROUTE_COMMANDS: Final = {"win32": "route print -4 0.0.0.0", "darwin": "/sbin/route -n get default"}
_DEFAULT_ROUTES: Final = {
    "linux": r"^(\S+)\t0{8}(?:\t\S+){5}\t0{8}\t",
    "darwin": r"interface: (\S+)",
    "win32": r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +([\d.]+) ",
}


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket; on a free port if `port` is 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError("host.port.in_use", port=port, other=port % 65535 + 1) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise InputError("host.port.unusable", host=host, port=port, cause=cause) from None


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def lan_addresses() -> list[str]:
    """List this machine's IPv4 addresses, the likeliest to be on the friends' network first."""
    default, ranked = default_routes(_routing_table(), sys.platform), []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name
        # A VPN may hold the default route, and still no phone is on it.
        tunnel = bool(_TUNNEL.search(name.lower()))
        for found in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not found.is_loopback and not found.is_link_local:
                rank = (
                    tunnel or not default & {name, str(found)},
                    tunnel or bool(_VIRTUAL.search(name.lower())),
                    [found not in network for network in _HOME_NETWORKS],
                )
                ranked.append((rank, str(found)))
    return [found for _, found in sorted(ranked)]


def default_routes(table: str, platform: str) -> set[str]:
    """Find the adapters that lead to the internet: by address on Windows, and elsewhere by name."""
    return set(re.findall(_DEFAULT_ROUTES.get(platform, "$^"), table, re.MULTILINE))


def _routing_table() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        if command := _ROUTE_COMMANDS.get(sys.platform):
            return subprocess.run(command.split(), capture_output=True, timeout=1).stdout.decode("latin-1")
        return Path("/proc/net/route").read_text("latin-1")
    return ""


def name_in(host_header: str) -> str:
    """Return the name or address in a `Host` header."""
    return re.sub(r":\d*$", "", host_header[:260].lower()).removesuffix(".")


def machine_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, f"{short}.local"}


def is_local(name: str) -> bool:
    """Say whether the name or address leads only to the machine on which it is used."""
    if address := as_address(name):
        return address.is_loopback or address.is_unspecified
    return name == "localhost" or name.endswith(".localhost")


def as_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None
