"""Checking the types of stored values with msgspec."""

from typing import TypeVar

import msgspec

from whist.store.limits import Unusable
from whist.words.text import printable
from whist.words.troubles import Cause

T = TypeVar("T")


def convert(plain: object, kind: type[T]) -> T:
    """Built-in values as an instance of `kind`. Raises Unusable, which names the field that does not fit."""
    try:
        return msgspec.convert(plain, kind)
    except msgspec.ValidationError as error:
        raise Unusable(Cause.INVALID(detail=printable(str(error)[:100]))) from error
