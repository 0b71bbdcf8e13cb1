"""Which evening a moment belongs to."""

from datetime import datetime, timedelta, tzinfo
from typing import Final

from zhaniao.errors import InputError

_NIGHT: Final = timedelta(hours=6)
"""Until this hour of the morning it is still the evening before."""


def zone_named(name: str) -> tzinfo:
    # The phone edition has no time zones, and never comes here.
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise InputError("circle.error.no_zone", zone=name) from None


def evening_of(moment: float, zone: tzinfo) -> str:
    """Give the date of a moment's evening, such as "2026-03-14". Its month and year are the beginnings of that."""
    return (datetime.fromtimestamp(moment, zone) - _NIGHT).date().isoformat()
