"""Write down the public surface, as a release does for tests/promises: python -m tools.surface > FILE.json"""

import argparse
import dataclasses
import inspect
import json
from enum import Enum
from importlib import import_module
from types import FunctionType, MethodType
from typing import Any

from whist.commands.arguments import build_parser
from whist.engine import numbered_deal
from whist.engine.deals import cut_for_deal

PUBLIC = ("whist.engine", "whist.ai", "whist.pbn")
CODES = ("PEMBERLEY", "7JKLU-9C8G2", "7jklu 9c8g2", "2027-01-28", "Jane’s day", "Jane's day", "Zoë 李", "ß", "x" * 1000)


def surface() -> dict[str, Any]:
    modules = [import_module(name) for name in PUBLIC]
    names = {f"{each.__name__}.{name}": _shape(getattr(each, name)) for each in modules for name in each.__all__}
    deals = {
        code: [repr(cut_for_deal(code)), *(repr(numbered_deal(code, number)) for number in (0, 1, 2, 99))]
        for code in CODES
    }
    return {"names": names, "flags": _flags(build_parser()), "deals": deals}


def _shape(thing: Any) -> dict[str, Any]:
    if inspect.isfunction(thing):
        return {"arguments": _arguments(thing)}
    if not inspect.isclass(thing):
        return {"members": [str(each) for each in getattr(thing, "__args__", thing)]}
    own = [base for base in thing.__mro__ if base.__module__.startswith("whist")]
    attributes = {name: getattr(thing, name, None) for base in own for name in vars(base) if name[0] != "_"}
    methods = {
        name: _arguments(each) for name, each in attributes.items() if isinstance(each, FunctionType | MethodType)
    }
    shape: dict[str, Any] = {
        "bases": [base.__name__ for base in thing.__mro__[1:]],
        "attributes": dict.fromkeys(attributes) | methods,
    }
    if issubclass(thing, Enum):
        shape["members"] = [f"{each.name}={each.value}" for each in thing]
    elif issubclass(thing, tuple):  # a new field would break whoever unpacks it
        shape |= {"arguments": _arguments(thing), "unpacks": len(_arguments(thing))}
    elif dataclasses.is_dataclass(thing):
        shape["arguments"] = _arguments(thing)
    return shape


def _arguments(function: Any) -> list[list[str | None]]:
    """The name, the kind and the default of each."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _flags(parser: argparse.ArgumentParser, command: str = "") -> dict[str, Any]:
    flags: dict[str, Any] = {}
    for action in parser._actions:
        if isinstance(action.choices, dict) and not action.option_strings and action.dest == "command":
            for name, inner in action.choices.items():
                flags |= _flags(inner, f"{name} ")
        else:
            for name in action.option_strings or [action.dest]:
                choices = [str(choice) for choice in action.choices or ()]
                flags[command + name] = {"value": action.nargs != 0, "required": action.required, "choices": choices}
    return flags


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
