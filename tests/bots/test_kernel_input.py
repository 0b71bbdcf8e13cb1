import numpy as np
import pytest

from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.kernels.distance import distances, measure
from zhaniao.locales import LANGUAGES
from zhaniao.notation import parse_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE, count

FORMS = get_rules().forms


def counts(text):
    return list(count(parse_tiles(text)))


READY = counts("123456789m22p34s")
SHORT = counts("456789m22p34s")


def fault(call, *arguments):
    with pytest.raises(InputError) as caught:
        call(*arguments)
    assert all(caught.value.message(language) for language in LANGUAGES)
    return caught.value.key.rpartition(".")[2], caught.value.arguments.get("row")


@pytest.mark.parametrize(
    "kind", [list, tuple, bytes, bytearray, np.array, lambda row: np.array(row, np.uint8)]
)
def test_counts_may_be_any_sequence(kind):
    assert measure(FORMS)(kind(READY), ()) == 0


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ([5, *counts("456789m22p")[1:]], "copies"),
        ([255] * 34, "copies"),
        ([257, *READY[1:]], "copies"),
        ([-255, *READY[1:]], "copies"),
        ([4] * 27 + [0] * 7, "size"),
        ([0] * 34, "size"),
        (SHORT, "size"),
        (counts("123456789m22p11z"), "unused"),
    ],
)
def test_counts_that_are_no_hand_are_refused(hand, expected):
    assert fault(measure(FORMS), hand, ()) == (expected, None)
    assert fault(distances, [READY, hand, READY], FORMS) == (expected, 1)
    assert fault(distances, [READY, READY, hand], FORMS, [[], [], []]) == (expected, 2)


@pytest.mark.parametrize("hand", [[], READY[:27], [*READY, 0], 34, None, "123m", [0.5] * 34])
def test_what_is_not_counts_is_refused(hand):
    assert fault(measure(FORMS), hand, ())[0] in ("shape", "copies")
    assert fault(distances, [hand], FORMS)[0] == "array"


@pytest.mark.parametrize(
    ("preset", "kind", "tile", "expected"),
    [
        ("changsha", "chow", "8m", "meld"),
        ("changsha", "chow", "9s", "meld"),
        ("changsha", "pung", "1z", "meld"),
        ("suanfan", "chow", "1z", "meld"),
        ("suanfan", "pung", "7z", "meld"),
        ("changsha", "pung", "2p", "copies"),
        ("changsha", "kong", "4m", "copies"),
    ],
)
def test_impossible_melds_are_refused(preset, kind, tile, expected):
    assert fault(measure(get_rules(preset).forms), SHORT, [Meld(kind, BY_CODE[tile])])[0] == expected


def test_a_batch_may_be_empty_strided_or_read_only():
    assert distances(np.zeros((0, 34), np.uint8), FORMS).shape == (0,)
    rows = np.array([READY, SHORT, counts("123456789m22p345s")], np.uint8)
    assert distances(np.asfortranarray(rows)[::2], FORMS).tolist() == [0, -1]
    assert distances(np.frombuffer(bytes(READY), np.uint8).reshape(1, 34), FORMS).tolist() == [0]
    assert fault(distances, rows, FORMS, [[]])[0] == "meld_rows"
