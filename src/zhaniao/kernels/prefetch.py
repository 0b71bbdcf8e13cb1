"""Asks the processor for memory before it is needed, so that several slow reads overlap."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from zhaniao.kernels.compiling import INTERPRETED


def _prefetch(_: Any, array: Any, place: Any) -> Any:
    """Start to load the item at `place` of an array, counted as if it were flat."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(start, [arguments[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, *map(cgutils.int32_t, (0, 3, 1))])  # to read, to keep, as data
        return context.get_dummy_value()

    return types.none(array, types.intp), build


prefetch: Any = (lambda array, place: None) if INTERPRETED else intrinsic(_prefetch)
