"""The lessons of German, knock-out and nomination whist: one for each, read from words/lessons/games/NAME.toml.

Each `deal` has a `dealer`, the `hands` by seat, the `top` of the rest of the pack, and the moves already `played`. The
lesson is in the last one, and the learner is seat 0. Each `step` has the others' moves `before` the learner's, the
`right` one, and a `prompt`, some `praise` and what to say of a `wrong` move. The others' last moves come `after`.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from whist.engine import Card
from whist.games.catalogue import VARIANTS
from whist.games.match import VariantMatch, stacked_pack
from whist.games.moves import Move, parse_move
from whist.words.games.names import variant_title
from whist.words.phrase import Passage

LEARNER = 0


class MoveStep(NamedTuple):
    """One move for the learner to find."""

    right: Move
    prompt: Passage
    praise: Passage
    wrong: Passage


@dataclass(frozen=True)
class GameLesson:
    """A set hand of one of the other games, with every move that is to be made in it. Its `key` is the game's name."""

    key: str
    passages: dict[str, Passage]
    picture: str  # the cards that stand for it in the list
    dealt: VariantMatch
    begun: VariantMatch  # the same hand, as the lesson opens
    script: tuple[Move | MoveStep, ...]  # from there on

    @property
    def title(self) -> str:
        return variant_title(self.key)

    @property
    def summary(self) -> str:
        return self.passages["summary"]()

    @property
    def intro(self) -> str:
        return self.passages["intro"]()

    @property
    def moral(self) -> str:
        return self.passages["moral"]()

    @property
    def steps(self) -> list[MoveStep]:
        return [each for each in self.script if isinstance(each, MoveStep)]


@cache
def game_lessons() -> tuple[GameLesson, ...]:
    folder = files("whist.words") / "lessons" / "games"
    return tuple(_read(name, tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))) for name in VARIANTS)


def _read(name: str, data: dict[str, Any]) -> GameLesson:
    def passage(english: str) -> Passage:
        return Passage(f"Lesson.{name}", " ".join(english.split()))

    dealt = begun = VariantMatch(VARIANTS[name](data["players"]))
    for deal in data["deal"]:
        hands = [_cards(hand) for hand in deal["hands"]]
        dealt, _ = begun.deal(stacked_pack(deal["dealer"], hands, _cards(deal.get("top", ""))), deal["dealer"])
        begun = dealt
        for move in _moves(deal.get("played", "")):
            begun, _ = begun.apply(move)
    script: list[Move | MoveStep] = []
    for step in data["step"]:
        script += _moves(step.get("before", ""))
        words = [passage(step[part]) for part in ("prompt", "praise", "wrong")]
        script.append(MoveStep(parse_move(step["right"]), *words))
    script += _moves(data.get("after", ""))
    passages = {part: passage(data[part]) for part in ("summary", "intro", "moral")}
    return GameLesson(name, passages, data["picture"], dealt, begun, tuple(script))


def _cards(text: str) -> list[Card]:
    return [Card.parse(word) for word in text.split()]


def _moves(text: str) -> list[Move]:
    return [parse_move(each.strip()) for each in text.split(",") if each.strip()]
