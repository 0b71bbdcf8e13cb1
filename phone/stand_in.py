"""The little that the expert imports of Numba, llvmlite and platformdirs. `pack.py` gives it each of their names."""

from pathlib import Path
from types import SimpleNamespace

config = SimpleNamespace(DISABLE_JIT=True)
version_info = SimpleNamespace(short=(0, 0))
cgutils = intrinsic = ir = jit = typeof = types = None


def is_jitted(function: object) -> bool:
    return False


def user_data_path(name: str, appauthor: bool) -> Path:
    return Path("/tmp", name)


user_cache_path = user_data_path
