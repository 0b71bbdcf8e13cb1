"""Everything that a server is told."""

from dataclasses import dataclass, field
from pathlib import Path

from zhaniao.app.config import AppConfig


@dataclass(frozen=True)
class Config(AppConfig):
    data: Path
    public_url: str | None = None
    """The address at which friends reach the server through a proxy."""
    lan_url: str | None = None
    """The address at which they reach it on the local network, if it listens there."""
    trusted_proxies: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """Further names to answer to, in lower case and ASCII."""
    database: str | None = field(default=None, repr=False)
    """The URL of a PostgreSQL database, to use in place of the file in `data`."""
    metrics: tuple[str, int] | None = None
    """The address and port on which to give metrics."""
