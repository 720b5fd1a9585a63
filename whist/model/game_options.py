"""The options of German, knock-out and nomination whist, as the settings write them: `nomination.players=5`."""

from collections.abc import Iterable
from typing import Any

from whist.games.catalogue import VARIANTS
from whist.games.variant import Variant

_MEANINGS = {
    f"{name}.{option}={str(value).lower()}": (name, option, value)
    for name, kind in VARIANTS.items()
    for option, values in kind.choices.items()
    for value in values
}


def are_options(texts: Iterable[Any]) -> bool:
    return all(isinstance(text, str) and _plain(text) in _MEANINGS for text in texts)


def variant_with(kind: type[Variant], texts: Iterable[str]) -> Variant:
    """That game, with those of the options that are its own. The rest of its options have their defaults."""
    meanings = (_MEANINGS[_plain(text)] for text in texts)
    return kind(**{option: value for name, option, value in meanings if name == kind.name})


def options_text(rules: Variant) -> list[str]:
    """The options of `rules` that are not the defaults."""
    default = variant_with(type(rules), ())
    return [
        text
        for text, (name, option, value) in _MEANINGS.items()
        if name == rules.name and getattr(rules, option) == value != getattr(default, option)
    ]


def _plain(text: str) -> str:
    return "".join(text.lower().split())
