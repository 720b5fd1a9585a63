"""Reading a pickle of built-in values, which can run no code and cannot exhaust the reader."""

import io
import pickle
import pickletools
from typing import Any, NoReturn

from whist.store.limits import DEEPEST, Unusable
from whist.words.troubles import Cause

_NEVER_WRITTEN = {"TUPLE", "FROZENSET", "LONG", "LONG4", "DUP"}  # each can make a key that is slow to hash


def unpickle(data: bytes) -> Any:
    """The value in a pickle. Raises Unusable."""
    if not data:
        raise Unusable(Cause.EMPTY())
    try:
        _check(data)
        return _Unpickler(io.BytesIO(data)).load()
    except Unusable:
        raise
    except Exception as error:  # broken bytes can make pickle raise almost anything
        raise Unusable(Cause.GARBLED()) from error


class _Unpickler(pickle.Unpickler):
    """An unpickler that refuses every class and function."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise Unusable(Cause.NOT_PLAIN())


def _check(data: bytes) -> None:
    """Follow the pickle's stack with only the depth of each value, as pickle itself believes whatever it reads."""
    depths: list[int] = []
    marks: list[int] = []
    memo: dict[Any, int] = {}
    for code, argument, _ in pickletools.genops(data):
        name = code.name
        if name in _NEVER_WRITTEN or (name.endswith("GET") and memo[argument] > 2):
            raise Unusable(Cause.NOT_PLAIN())
        if name == "MARK":
            marks.append(len(depths))
        elif name.endswith("GET"):
            depths.append(memo[argument])
        elif name == "MEMOIZE" or name.endswith("PUT"):
            if argument and argument > len(data):  # it would make room for that many
                raise Unusable(Cause.GARBLED())
            memo[len(memo) if argument is None else argument] = depths[-1]
        elif not code.stack_before:
            depths += [0] * len(code.stack_after)
        else:
            _combine(code, depths, marks)


def _combine(code: pickletools.OpcodeInfo, depths: list[int], marks: list[int]) -> None:
    """Follow an instruction that takes values off the stack, and perhaps leaves one that holds them."""
    taken = code.stack_before
    if pickletools.markobject in taken:
        first = marks.pop() - taken.index(pickletools.markobject)
    else:
        first = len(depths) - len(taken)
    nested = [depth + 1 for depth in depths[first:]]
    if nested and code.name.startswith(("APPEND", "SETITEM", "ADDITEMS")):
        nested[0] -= 1  # the first value is itself the one that holds the others
    depth = max(nested, default=0)
    depths[first:] = [depth] * len(code.stack_after)
    if depth > DEEPEST and code.stack_after:
        raise Unusable(Cause.TOO_DEEP(most=DEEPEST))
