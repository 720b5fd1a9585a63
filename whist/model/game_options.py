"""The options of German, knock-out and nomination whist, as the settings write them: `nomination.players=5`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from whist.games.kinds import CLASSIC, GAMES

if TYPE_CHECKING:
    from whist.games.variant import Variant


def kind_named(name: str) -> type[Variant]:
    """The rules are loaded only here, so that classic whist's title does not wait for them."""
    from whist.games.catalogue import VARIANTS

    return VARIANTS[name]


def are_options(texts: Iterable[Any]) -> bool:
    return all(isinstance(text, str) and _plain(text) in _meanings() for text in texts)


def variant_with(game: str, texts: Iterable[str]) -> Variant:
    """That game, with those of the options that are its own. The rest of its options have their defaults."""
    meanings = (_meanings()[_plain(text)] for text in texts)
    return kind_named(game)(**{option: value for name, option, value in meanings if name == game})


def options_text(rules: Variant) -> list[str]:
    """The options of `rules` that are not the defaults."""
    default = variant_with(rules.name, ())
    return [
        text
        for text, (name, option, value) in _meanings().items()
        if name == rules.name and getattr(rules, option) == value != getattr(default, option)
    ]


@cache
def _meanings() -> dict[str, tuple[str, str, Any]]:
    """The game, the option and the value that each text stands for."""
    return {
        f"{name}.{option}={str(value).lower()}": (name, option, value)
        for name in GAMES
        if name != CLASSIC
        for option, values in kind_named(name).choices.items()
        for value in values
    }


def _plain(text: str) -> str:
    return "".join(text.lower().split())
