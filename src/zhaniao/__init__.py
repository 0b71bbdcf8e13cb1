"""Changsha and Suanfan mahjong. The names here are the library; see docs/library.md."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zhaniao.library import *  # noqa: F403

__version__ = "0.1.0"

if not TYPE_CHECKING:
    # The library loads on first use, so that a command pays only for the modules that it needs.

    def __getattr__(name: str) -> object:
        if name != "__all__" and (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        library = import_module("zhaniao.library")
        globals().update({public: getattr(library, public) for public in ("__all__", *library.__all__)})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
