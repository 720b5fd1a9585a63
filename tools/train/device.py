"""Arrays that behave like NumPy's but live on the GPU, so that training plays with the game's own code.

`DeviceArray` follows NumPy's protocols for other kinds of array (NEPs 13, 18 and 35), for just the operations that
the expert's tables, options, features and styles use. With no GPU, the device is the CPU.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any, cast

import numpy as np
import torch
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import DTypeLike

from whist.ai.expert.tables import Array

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class DeviceArray(NDArrayOperatorsMixin):
    """A tensor with NumPy's spelling. Any NumPy array that it meets is taken for a constant, and copied over once."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self.tensor = tensor
        self.shape = tuple(tensor.shape)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **named: Any) -> Any:
        result = _OPERATIONS[ufunc](*unwrap(inputs))
        if "out" in named:
            return wrap(named["out"][0].tensor.copy_(result))
        return wrap(result)

    def __array_function__(self, function: Any, types: Any, given: Any, named: dict[str, Any]) -> Any:
        return wrap(_OPERATIONS[function](*unwrap(given), **named))

    def __len__(self) -> int:
        return len(self.tensor)

    def __bool__(self) -> bool:
        return bool(self.tensor)

    def __float__(self) -> float:
        return float(self.tensor)

    def __getitem__(self, index: Any) -> Any:
        return wrap(self.tensor[_index(index)])

    def __setitem__(self, index: Any, value: Any) -> None:
        self.tensor[_index(index)] = unwrap(value)

    def astype(self, kind: DTypeLike) -> Any:
        return wrap(self.tensor.to(_dtype(kind), copy=True))

    def copy(self) -> Any:
        return wrap(self.tensor.clone())

    def reshape(self, *shape: int) -> Any:
        return wrap(self.tensor.reshape(shape))

    def take(self, which: Any, axis: int = -1) -> Any:
        assert axis == -1
        return self[..., which]

    compress = take  # with a mask for an index

    def any(self, axis: int | None = None) -> Any:
        return wrap(self.tensor.any(axis))

    def sum(self, axis: int | None = None) -> Any:
        return wrap(self.tensor.sum(axis))

    def cumsum(self, axis: int) -> Any:
        return wrap(self.tensor.cumsum(axis))

    def max(self, axis: int, keepdims: bool = False) -> Any:
        return wrap(self.tensor.amax(axis, keepdims))

    def argmax(self, axis: int) -> Any:
        numbers = self.tensor.byte() if self.tensor.dtype == torch.bool else self.tensor
        return wrap(numbers.argmax(axis))

    def argmin(self, axis: int) -> Any:
        return wrap(self.tensor.argmin(axis))

    def argsort(self, axis: int) -> Any:
        return wrap(self.tensor.argsort(axis))


class DeviceDice:
    """Seeded random numbers, made on the device."""

    def __init__(self, seed: int) -> None:
        self._generator = torch.Generator(DEVICE).manual_seed(seed)

    def random(self, size: tuple[int, ...]) -> Array:
        return wrap(torch.rand(size, generator=self._generator, device=DEVICE))


def wrap(tensor: torch.Tensor) -> Array:
    """A tensor as an array that the game's code accepts."""
    return cast(Array, DeviceArray(tensor))


def unwrap(value: Any) -> Any:
    """Arrays of either kind as tensors on the device, also within tuples and lists."""
    if isinstance(value, DeviceArray):
        return value.tensor
    if isinstance(value, np.ndarray):
        return _constant(value.tobytes(), value.dtype, value.shape)
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, tuple | list):
        return tuple(map(unwrap, value))
    return value


def to_numpy(array: Array) -> Array:
    return np.array(unwrap(array).cpu().numpy())


@cache
def _constant(data: bytes, kind: np.dtype[Any], shape: tuple[int, ...]) -> torch.Tensor:
    return torch.tensor(np.frombuffer(data, kind).reshape(shape), device=DEVICE)


def _dtype(kind: DTypeLike) -> torch.dtype:
    return getattr(torch, np.dtype(kind).name)


def _index(index: Any) -> Any:
    if isinstance(index, tuple):
        return tuple(map(_index, index))
    index = unwrap(np.array(index) if isinstance(index, list) else index)
    if isinstance(index, torch.Tensor) and index.dtype != torch.bool:
        return index.long()
    return index


def _full(shape: Any, value: float, dtype: DTypeLike, **_: Any) -> torch.Tensor:
    return torch.full(np.atleast_1d(shape).tolist(), value, dtype=_dtype(dtype), device=DEVICE)


_OPERATIONS: dict[Any, Callable[..., Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.true_divide: operator.truediv,
    np.floor_divide: operator.floordiv,
    np.remainder: operator.mod,
    np.negative: operator.neg,
    np.absolute: operator.abs,
    np.matmul: lambda row, rows: (row[:, None] * rows).sum(-2),
    np.bitwise_and: operator.and_,
    np.bitwise_or: operator.or_,
    np.bitwise_xor: operator.xor,
    np.invert: operator.invert,
    np.left_shift: operator.lshift,
    np.right_shift: operator.rshift,
    np.equal: operator.eq,
    np.not_equal: operator.ne,
    np.less: operator.lt,
    np.less_equal: operator.le,
    np.greater: operator.gt,
    np.greater_equal: operator.ge,
    np.exp: torch.exp,
    np.log: torch.log,
    np.maximum: torch.clamp_min,
    np.minimum: torch.clamp_max,
    np.where: torch.where,
    np.stack: torch.stack,
    np.concatenate: torch.concatenate,
    np.sort: lambda tensor, axis: tensor.sort(axis).values,
    np.flatnonzero: lambda tensor: tensor.flatten().nonzero()[:, 0],
    np.asarray: lambda tensor: tensor,
    np.arange: lambda stop: torch.arange(stop, device=DEVICE),
    np.full: _full,
    np.empty: lambda shape, kind: _full(shape, 0, kind),
    np.zeros: lambda shape, kind: _full(shape, 0, kind),
    np.ones: lambda shape, dtype, **_: _full(shape, 1, dtype),
    np.zeros_like: torch.zeros_like,
    np.ones_like: torch.ones_like,
    np.full_like: torch.full_like,
}
