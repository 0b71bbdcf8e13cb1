"""The mahjong of Hunan, and Suanfan. The names here are the library; see docs/library.md."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from zhaniao.version import __version__ as __version__

if TYPE_CHECKING:
    from zhaniao._api import *  # noqa: F403
else:
    # Everything loads on first use, so that a command pays only for the modules that it needs.

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            if find_spec(f"{__name__}.{name}"):
                return import_module(f"{__name__}.{name}")
            library = import_module("zhaniao._api")
            globals().update({public: getattr(library, public) for public in ("__all__", *library.__all__)})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
