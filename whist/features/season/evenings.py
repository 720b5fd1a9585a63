"""The evenings. Each is a TOML file in words/season/evenings/, whose number is its order.

Its keys are:

- place, title, invitation, twist: where it is held, and its words.
- scene, closings: speeches, each under its speaker's key. There is a closing for `lost`, `won` and `mastered`.
- company: the partner, East and West. Without it the evening is a drive.
- hands: so many, for tricks alone.
- rules, target, score, games: or else a preset, perhaps with another target, a score to begin from, and the rubber's
  earlier games.
- trumps: as the --trumps flag.
- goals: three aims of `goals.py`, each with its number. The first is to go on.
- rival, maxims, coach: who sets par, which maxims count, and who whispers them.
- chances: how often the maxims must fall due in a deal. With it the deals are chosen, so run
  `python -m tools.season_deals` after changing it, the company or a maxim.
- room, basics, open_partner, turn_about, no_trumps, change_partners, unaided: as the fields of `Evening`.
"""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from whist.engine import PRESETS, Deal, Rules, Seat, Trumps, numbered_deal
from whist.engine.deals import with_trumps
from whist.engine.seats import Pair
from whist.features.season.goals import Aim, Goal
from whist.model.stakes import ForTricks, Stakes
from whist.table.for_tricks import engine_rules
from whist.words.phrase import Passage
from whist.words.season import Maxim

NEWCOMER = Seat.SOUTH


class StoryLine(NamedTuple):
    """One speech of a character's."""

    who: str  # a character's key
    passage: Passage

    @property
    def words(self) -> str:
        return self.passage()


@dataclass(frozen=True)
class Evening:
    """One evening of the Season, or a drive, as its file describes it: its words, company, rules, goals and twists."""

    key: str
    number: int  # in the Season, from 1
    passages: dict[str, Passage]
    scene: tuple[StoryLine, ...]
    closings: dict[str, StoryLine]  # for an evening "lost", "won" and "mastered"
    goals: tuple[Goal, ...]  # the first is to go on
    stakes: Stakes
    company: tuple[str, ...]  # the partner, East and West. With nobody named, it is a drive
    place: str = ""  # a drive by itself has none, and so the room and table of the settings
    room: str = ""  # if it is not the place's own
    hands: int = 0  # so many, for tricks alone. With none, the match is played out
    rival: str = ""  # whose play of the newcomer's cards is par
    maxims: tuple[Maxim, ...] = ()
    chances: int = 0  # if its deals are chosen: how often each brings up the maxims, at the least
    # The twists.
    coach: str = ""  # who whispers the maxims
    basics: int = 0  # the hands in which the coach also explains each turn that has no maxim
    score: Pair = (0, 0)
    games: tuple[Pair, ...] = ()  # the final scores of those already played in the rubber
    open_partner: bool = False
    turn_about: bool = False  # every deal is played twice, the second time with the cards moved one place left
    no_trumps: bool = False
    change_partners: bool = False
    unaided: bool = False

    @property
    def rules(self) -> Rules:
        """For the engine and the computer players. Show the player the `stakes`."""
        return engine_rules(self.stakes)

    @property
    def title(self) -> str:
        return self.passages["title"]()

    @property
    def invitation(self) -> str:
        return self.passages["invitation"]()

    @property
    def twist(self) -> str:
        return self.passages["twist"]()

    @property
    def is_drive(self) -> bool:
        return not self.company

    @property
    def is_in_the_story(self) -> bool:
        return bool(self.scene)

    @property
    def has_a_rival(self) -> bool:
        """Whether a goal compares the newcomer's tricks with those of the rival."""
        return self.asks(Aim.PAR, Aim.STEADY)

    @property
    def open_seats(self) -> frozenset[Seat]:
        """The seats whose cards the newcomer may see."""
        return frozenset({NEWCOMER, NEWCOMER.partner} if self.open_partner else {NEWCOMER})

    def repeats_a_deal(self, number: int) -> bool:
        """Whether that hand, counted from 0, has the cards of the one before."""
        return self.turn_about and number % 2 == 1

    def asks(self, *aims: Aim) -> bool:
        return any(goal.aim in aims for goal in self.goals)

    def deal(self, seed: str, number: int) -> Deal:
        """A deal of an evening for tricks alone: the seed's own, with no change but what the twist announces."""
        if self.repeats_a_deal(number):
            first = self.deal(seed, number - 1)
            return replace(first, hands=tuple(first.hands[seat.right] for seat in Seat), dealer=first.dealer.left)
        deal = numbered_deal(seed, number)
        if self.no_trumps:
            return replace(deal, trump=None, turn_up=None)
        return with_trumps(deal, self.stakes.trumps, number)


def evenings() -> tuple[Evening, ...]:
    """The Season, in order. The file 03-netherfield.toml is the third, and its key is "netherfield"."""
    return _all()[:-1]


def evening_after(evening: Evening) -> Evening:
    """The next of the Season, or the last itself."""
    return evenings()[min(evening.number, len(evenings()) - 1)]


def plain_drive() -> Evening:
    """A drive by itself, outside the story."""
    return _all()[-1]


@cache
def _all() -> tuple[Evening, ...]:
    scripts = {
        file.name: file for file in (files("whist.words.season") / "evenings").iterdir() if file.name.endswith(".toml")
    }
    return tuple(
        _read(name, number, tomllib.loads(file.read_text(encoding="utf-8")))
        for number, (name, file) in enumerate(sorted(scripts.items()), 1)
    )


def _read(file_name: str, number: int, data: dict[str, Any]) -> Evening:
    key = file_name.removesuffix(".toml").lstrip("0123456789-")

    def passage(english: str) -> Passage:
        return Passage(f"Season.{key}", " ".join(english.split()))

    def speech(table: dict[str, str]) -> StoryLine:
        ((who, words),) = table.items()
        return StoryLine(who, passage(words))

    trumps = Trumps(data.pop("trumps", "turned"))
    stakes: Stakes = ForTricks(trumps)
    if "rules" in data:
        preset = PRESETS[data.pop("rules")]
        stakes = replace(preset, target=data.pop("target", preset.target), trumps=trumps)
    read: dict[str, Any] = {
        "passages": {name: passage(data.pop(name)) for name in ("title", "invitation", "twist")},
        "scene": tuple(map(speech, data.get("scene", ()))),
        "closings": {outcome: speech(table) for outcome, table in data["closings"].items()},
        "goals": tuple(Goal(Aim(aim), count) for aim, count in data["goals"].items()),
        "stakes": stakes,
        "company": tuple(data.get("company", ())),
        "maxims": tuple(Maxim[name.upper()] for name in data.get("maxims", ())),
        "score": tuple(data.get("score", (0, 0))),
        "games": tuple(map(tuple, data.get("games", ()))),
    }
    return Evening(key, number, **data | read)
