"""The saved match: a pickle of built-in values only, so that a save runs no code and outlives any class."""

from __future__ import annotations

import io
import pickle
import pickletools
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from whist.ai.company import LEVELS, Player
from whist.engine import Card, Deal, Hand, HandResult, HonoursRuling, Match, Rules, Seat, Suit
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.store.disk import backup_of, set_aside

VERSION = 1
_LARGEST = 16_000_000  # bytes: many times any real save
T = TypeVar("T")


class BadSave(ValueError):
    """The message finishes the sentence "The saved game ..."."""


@dataclass(frozen=True)
class SavedHand:
    deal: Deal
    plays: tuple[Card, ...] = ()
    help: tuple[str, ...] = ()  # "hint", "undo"
    result: HandResult | None = None

    @cached_property
    def plain(self) -> dict[str, Any]:
        """Worked out once, as every save repeats the hands that have not changed."""
        deal, result = self.deal, self.result
        return {
            "dealer": deal.dealer.letter,
            "trump": str(deal.trump),
            "turn_up": deal.turn_up and str(deal.turn_up),
            "hands": [" ".join(map(str, hand)) for hand in deal.hands],
            "plays": [str(card) for card in self.plays],
            "help": list(self.help),
            "result": result and vars(result) | {"ruling": str(result.ruling)},
        }

    def replayed(self) -> Hand:
        return Hand.start(self.deal, self.plays)


@dataclass(frozen=True)
class Save:
    id: str
    rules: Rules
    seed: str
    players: tuple[Player, ...]
    open_hands: bool = False
    hands: tuple[SavedHand, ...] = ()
    imported: tuple[SavedHand, ...] | None = None  # the deals of a file that are still to come


def encode(save: Save) -> bytes:
    plain = {
        "version": VERSION,
        "id": save.id,
        "rules": {"target": save.rules.target, "honours": str(save.rules.honours), "rubber": save.rules.rubber},
        "seed": save.seed,
        "seats": [{"name": player.name, "level": player.level and str(player.level)} for player in save.players],
        "open_hands": save.open_hands,
        "hands": [hand.plain for hand in save.hands],
        "imported": None if save.imported is None else [hand.plain for hand in save.imported],
    }
    return pickle.dumps(plain, protocol=4)


def decode(data: bytes) -> Save:
    """The save in `data`, with every card checked against the rules, or BadSave."""
    try:
        plain = _unpickle(data)
        version = _a(int, _a(dict, plain)["version"])
        if version > VERSION:
            raise BadSave("is from a newer version of Regency Whist")
        _require(version == VERSION, f"there is no format version {version}")
        return _save(plain)
    except BadSave:
        raise
    except Exception as error:  # broken bytes can make pickle raise almost anything
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:80] or type(error).__name__
        raise BadSave(f"is damaged ({''.join(filter(str.isprintable, cause))})") from error


def load(path: Path, *, tidy: bool = True) -> tuple[Save | None, str]:
    """The save or else its backup, and what to tell the player. With `tidy`, unreadable files are set aside."""
    message = ""
    for file in (path, backup_of(path)):
        try:
            with file.open("rb") as opened:
                save = decode(opened.read(_LARGEST))
            return save, message and f"{message} The backup was opened instead."
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            trouble = f"The saved game cannot be read ({error.strerror})."
        except BadSave as error:
            trouble = f"The saved game {error}."
        try:
            trouble += f" It is kept as {set_aside(file).name}." if tidy else ""
        except OSError:
            trouble += " It has been left where it is."
        message = message or trouble
    return None, message


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError("it holds more than plain values")


def _unpickle(data: bytes) -> Any:
    _require(bool(data), "the file is empty")
    try:
        # Pickle believes the sizes and places that it reads, so one wrong byte could make it fill gigabytes.
        sound = all(_a(int, at) < len(data) for code, at, _ in pickletools.genops(data) if code.name.endswith("PUT"))
    except ValueError:
        sound = False
    _require(sound, "it is cut short or garbled")
    return _Unpickler(io.BytesIO(data)).load()


def _save(plain: dict[str, Any]) -> Save:
    rules = Rules(_a(int, plain["rules"]["target"]), plain["rules"]["honours"], _a(bool, plain["rules"]["rubber"]))
    players = tuple(Player(_a(str, seat["name"]), seat["level"]) for seat in plain["seats"])
    _require(len(players) == 4 and any(player.is_person for player in players), "the seats are wrong")
    _require(all(player.level in (*LEVELS, None) for player in players), "a level is unknown")
    hands = tuple(map(_hand, plain["hands"]))
    _require(bool(hands) and all(hand.result for hand in hands[:-1]), "a hand is missing")
    _check_sheet(rules, hands)
    imported = None if plain["imported"] is None else tuple(map(_hand, plain["imported"]))
    return Save(
        _a(str, plain["id"]), rules, _a(str, plain["seed"]), players, _a(bool, plain["open_hands"]), hands, imported
    )


def _check_sheet(rules: Rules, hands: tuple[SavedHand, ...]) -> None:
    """The results are kept as they were scored, but each must follow from the last."""
    sheet, score = tuple(hand.result for hand in hands if hand.result), (0, 0)
    for line in sheet:
        _require(line.before == score and max(line.honours) <= 4, "the scores do not add up")
        score = (0, 0) if score_game(rules, line.after) else line.after
    _require(not Match(rules, sheet=sheet[: len(hands) - 1]).over, "it goes on after the end of the match")


def _hand(plain: dict[str, Any]) -> SavedHand:
    hands = tuple(tuple(map(Card.parse, hand.split())) for hand in plain["hands"])
    turn_up = None if plain["turn_up"] is None else Card.parse(plain["turn_up"])
    deal = Deal(hands, Seat.parse(plain["dealer"]), Suit(plain["trump"]), turn_up)
    result = None if plain["result"] is None else _result(plain["result"])
    hand = SavedHand(deal, tuple(map(Card.parse, plain["plays"])), tuple(_a(str, aid) for aid in plain["help"]), result)
    played = hand.replayed()
    earned = (played.won, deal.honours) if played.over else None
    _require(earned == (result and (result.tricks, result.honours_held)), "a result does not fit its cards")
    return hand


def _result(plain: dict[str, Any]) -> HandResult:
    before, tricks, held, honours = (_pair(plain[name]) for name in ("before", "tricks", "honours_held", "honours"))
    return HandResult(before, tricks, held, honours, HonoursRuling(plain["ruling"]))


def _pair(plain: Any) -> Pair:
    ours, theirs = (_a(int, number) for number in plain)
    _require(0 <= ours <= 13 and 0 <= theirs <= 13, "a score is impossible")
    return ours, theirs


def _a(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(f"{type(value).__name__} found in place of {kind.__name__}")
    return value


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise ValueError(complaint)
