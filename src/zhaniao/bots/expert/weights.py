"""Where the network's weights are kept: one file a family in the package, and any that a user has fitted."""

import logging
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_data_path

from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.codec import encode
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import get_rules, resolved

Network = NDArray[np.void]
"""An array of one `NETWORK` record."""

FORMAT: Final = 1
"""Goes up whenever the network's inputs change their meaning."""


def shipped_path(family: str) -> Path:
    return Path(__file__).with_name("trained") / f"{family}.npz"


def fitted_path(rules: Rules) -> Path:
    """The file for exactly these rules. Options at their default are no part of its name, so new ones can be added."""
    default = resolved(get_rules(rules.family))
    changes = sorted((key, value) for key, value in resolved(rules).items() if value != default[key])
    name = f"{rules.family}-{sha256(encode(changes)).hexdigest()[:12]}.npz"
    return user_data_path("zhaniao", appauthor=False) / "weights" / name


def write_arrays(path: Path, **arrays: Any) -> None:
    """Replace the file in one step, so that an interruption leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    with draft.open("wb") as file:
        np.savez(file, format=FORMAT, **arrays)
    draft.replace(path)


def read_arrays(path: Path, **records: np.dtype[np.void]) -> dict[str, Any]:
    """The arrays in a file. Each that is named here must be one record of the type given."""
    with path.open("rb") as file:
        try:
            arrays = dict(np.load(file))
            if int(arrays["format"]) == FORMAT:
                return arrays | {name: arrays[name].view(kind).reshape(1) for name, kind in records.items()}
        except Exception as error:  # a damaged archive raises errors of many kinds
            raise InputError("train.damaged", path=str(path)) from error
    raise InputError("train.other_release", path=str(path))


def save(network: Network, hands: int, path: Path) -> None:
    write_arrays(path, network=network, hands=hands)


def load(path: Path) -> Network:
    network: Network = read_arrays(path, network=NETWORK)["network"]
    return network


@lru_cache
def shipped(family: str) -> Network:
    return load(shipped_path(family))


def shipped_hands(family: str) -> int:
    """How long the shipped weights were trained."""
    return int(read_arrays(shipped_path(family))["hands"])


@lru_cache(maxsize=256)
def network_for(rules: Rules) -> Network:
    """The user's own weights for these rules, if there are any that can be read, or else the family's."""
    try:
        return load(fitted_path(rules))
    except FileNotFoundError:
        pass
    except (InputError, OSError) as error:
        # A game must not stop for this.
        logging.getLogger(__name__).warning("%s The expert plays with its usual weights.", error)
    return shipped(rules.family)
