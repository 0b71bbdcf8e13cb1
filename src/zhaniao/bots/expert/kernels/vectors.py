"""A layer of a network. Numba does not make its sums fast by itself, so they are in LLVM's vector types."""

from typing import Any, Final

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from zhaniao.kernels import kernel
from zhaniao.kernels.compiling import INTERPRETED

LEAK: Final = np.float32(0.1)


@kernel
def _rectify_each(layer: Any) -> None:
    for i in range(len(layer)):
        layer[i] = max(layer[i], LEAK * layer[i])


def _rectify(layer: Any) -> None:
    np.maximum(layer, LEAK * layer, out=layer)


@kernel
def _clear_each(inputs: Any) -> None:
    for i in range(len(inputs)):
        inputs[i] = 0


def _clear(inputs: Any) -> None:
    inputs[:] = 0


def _weigh(sums: Any, start: Any, inputs: Any, weights: Any) -> None:
    np.add(start, inputs @ weights[: len(inputs)], out=sums)


def _weigh_in_registers(_: Any, sums: Any, start: Any, inputs: Any, weights: Any) -> Any:
    """Do what `_weigh` does, for rows of a length that a record fixes. Zero inputs are skipped.

    The whole row of sums stays in registers, which is several times quicker than the loops that would say this.
    """
    width, vector = sums.shape[0], ir.VectorType(ir.FloatType(), 16)
    assert width % vector.count == 0

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums, start, inputs, weights = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args, arguments, strict=True)
        )

        def vectors(row: Any) -> list[Any]:
            first = builder.bitcast(row, vector.as_pointer())
            return [builder.gep(first, [cgutils.intp_t(i)]) for i in range(width // vector.count)]

        totals = [cgutils.alloca_once_value(builder, builder.load(part, align=4)) for part in vectors(start)]
        count = context.make_array(signature.args[2])(context, builder, arguments[2]).nitems
        with cgutils.for_range(builder, count) as loop:
            x = builder.load(builder.gep(inputs, [loop.index]))
            with builder.if_then(builder.fcmp_unordered("!=", x, x.type(0))):
                lone = builder.insert_element(vector(ir.Undefined), x, cgutils.int32_t(0))
                spread = builder.shuffle_vector(
                    lone, lone, ir.VectorType(cgutils.int32_t, vector.count)(None)
                )
                row = builder.gep(weights, [builder.mul(loop.index, cgutils.intp_t(width))])
                for total, part in zip(totals, vectors(row), strict=True):
                    product = builder.fmul(spread, builder.load(part, align=4), flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for total, part in zip(totals, vectors(sums), strict=True):
            builder.store(builder.load(total), part, align=4)
        return context.get_dummy_value()

    return types.none(sums, start, inputs, weights), build


# Interpreted, NumPy's whole-array calls are the quick ones. Compiled, loops are, and they compile sooner.
clear: Any = _clear if INTERPRETED else _clear_each
rectify: Any = _rectify if INTERPRETED else _rectify_each
weigh: Any = _weigh if INTERPRETED else intrinsic(_weigh_in_registers)
