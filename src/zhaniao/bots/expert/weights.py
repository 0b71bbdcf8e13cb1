"""Where the network's weights are kept: each family's own, and any that a user has fitted."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_data_path

from zhaniao.bots.expert.kernels.inputs import input_names
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.kernels.reader import READER
from zhaniao.bots.levels import shipped_path
from zhaniao.codec import encode
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import bot_model_of, get_rules, resolved

Network = NDArray[np.void]
"""An array of one `NETWORK` record."""

FORMAT: Final = 2
"""A file names its inputs, so one can be added without a new format."""
_FORMAT_1_INPUTS: Final = Path(__file__).with_name("format-1-inputs.json")


def is_usual(rules: Rules) -> bool:
    return resolved(rules) == resolved(get_rules(rules.family))


def fitted_path(rules: Rules) -> Path:
    """Name the file for exactly these rules. Options at their default are left out, so that new ones can be added."""
    default = resolved(get_rules(rules.family))
    changes = sorted((key, value) for key, value in resolved(rules).items() if value != default[key])
    name = f"{rules.family}-{sha256(encode(changes)).hexdigest()[:12]}.npz"
    return user_data_path("zhaniao", appauthor=False) / "weights" / name


def write_arrays(path: Path, **arrays: Any) -> None:
    """Replace the file in one step, so that an interruption leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    with draft.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, **arrays)
    draft.replace(path)


@contextmanager
def read_arrays(path: Path) -> Iterator[dict[str, Any]]:
    """Read the arrays in a file. An error in making sense of them is taken for damage."""
    with path.open("rb") as file:
        try:
            yield dict(np.load(file))
        except InputError:
            raise
        except Exception as error:  # a damaged archive raises errors of many kinds
            raise InputError("train.damaged", path=str(path)) from error


def save(network: Network, family: str, path: Path) -> None:
    write_arrays(path, network=network, inputs=np.array(input_names(get_rules(family)), bytes))


def load(path: Path, family: str) -> Network:
    """Read a network. An input that the file does not name has no weight, nor has what its reader lacks.

    Format 1 had no reader, which is left blank.
    """
    network, names = np.zeros(1, NETWORK), input_names(get_rules(family))
    with read_arrays(path) as arrays:
        if arrays["format"] == 1:
            values, saved = arrays["network"], json.loads(_FORMAT_1_INPUTS.read_bytes())[family]
        elif arrays["format"] == FORMAT:
            values, saved = arrays["network"]["values"], arrays["inputs"].astype(str).tolist()
            for layer in READER.names or ():
                part = arrays["network"]["reader"][layer]
                network["reader"][layer][tuple(map(slice, part.shape))] = part
        else:
            raise InputError("train.other_release", path=str(path))
        if not set(saved) <= {"", *names}:
            raise InputError("train.other_release", path=str(path))
        for name, row in zip(saved, values["first"][0], strict=True):
            if name:
                network["values"]["first"][0, names.index(name)] = row
        for layer in values.dtype.names[1:]:
            network["values"][layer] = values[layer]
    return network


@lru_cache
def shipped(family: str, fit: str = "") -> Network:
    if not (path := shipped_path(family, fit)).exists():
        raise InputError("rules.no_expert")
    return load(path, family)


def shipped_for(rules: Rules) -> Network:
    return shipped(rules.family, bot_model_of(rules).fit)


@lru_cache(maxsize=256)
def network_for(rules: Rules) -> Network:
    """Return the user's own weights for these rules, if there are any that can be read, or else the family's."""
    try:
        network = load(fitted_path(rules), rules.family)
    except FileNotFoundError:
        return shipped_for(rules)
    except (InputError, OSError) as error:
        # A game must not stop for this.
        logging.getLogger(__name__).warning("%s The expert plays with its usual weights.", error)
        return shipped_for(rules)
    if not network["reader"]["first"].any():
        network["reader"] = shipped(rules.family)["reader"]
    return network
