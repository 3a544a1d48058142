"""As much of numba as galois uses, with nothing compiled. WebAssembly has no numba."""

from collections.abc import Callable
from functools import partial
from types import FunctionType
from typing import Any

import numpy as np

Function = Callable[..., Any]


class _Type:
    """Any type or signature, however it is spelled: `int64[:](int64)`, `types.Tuple(...)`."""

    def _itself(self, *arguments: Any, **options: Any) -> "_Type":
        return self

    __call__ = __getitem__ = __getattr__ = _itself


bool_ = int64 = types = _Type()
prange = range


def _frozen(function: FunctionType) -> Function:
    # Compiling fixes a function's globals. galois counts on it: it sets them anew for each field.
    return FunctionType(
        function.__code__, dict(function.__globals__), argdefs=function.__defaults__
    )


class _Ufunc:
    """A function of integers, applied entry by entry, with int64 results."""

    def __init__(self, function: FunctionType) -> None:
        frozen = _frozen(function)
        self._ufunc = np.frompyfunc(frozen, function.__code__.co_argcount, 1)

    def __call__(self, *inputs: Any, **options: Any) -> Any:
        return self._apply("__call__", *inputs, **options)

    def __getattr__(self, method: str) -> Function:
        return partial(self._apply, method)

    def _apply(self, method: str, *inputs: Any, dtype: Any = None, **options: Any) -> Any:
        # As arrays, NumPy's small integers reach the function as Python's, which cannot overflow.
        inputs = tuple(np.asarray(x) if isinstance(x, np.generic) else x for x in inputs)
        result = getattr(self._ufunc, method)(*inputs, **options)
        return None if result is None else np.asarray(result, np.int64)[()]


def jit(signature: Any, **options: Any) -> Callable[[FunctionType], Function]:
    def on_plain_arrays(function: FunctionType) -> Function:
        # Compiled code sees a galois array as an ordinary one, with ordinary arithmetic.
        frozen = _frozen(function)
        return lambda *xs: frozen(*(np.asarray(x) if isinstance(x, np.ndarray) else x for x in xs))

    return on_plain_arrays


def vectorize(signatures: Any, **options: Any) -> Callable[[FunctionType], Function]:
    return _Ufunc
