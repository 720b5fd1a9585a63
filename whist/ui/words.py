"""How the game speaks of players, sides and scores. Plain first, period second."""

from __future__ import annotations

from collections.abc import Sequence

from whist.ai.company import Player
from whist.engine import GameResult, Hand, HandResult, HonoursRuling, Rules, Seat, Side

VALUES = {1: "single", 2: "double", 3: "treble"}
_NUMBERS = {3: "three", 4: "four"}


def does(player: Player, verb: str) -> str:
    """You deal, but Mr Darcy deals."""
    return f"{player.name} {verb}{'s' * (player.name != 'You')}"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def tricks_in_words(tricks: float) -> str:
    parts = {0.1: "a tenth", 0.2: "a fifth", 1 / 3: "a third", 0.5: "half", 0.75: "three quarters"}
    if tricks > 0.87:
        return "a trick" if tricks < 1.25 else f"{round(tricks * 2) / 2:g} tricks"
    part = parts[min(parts, key=lambda share: abs(share - tricks))]
    return "half a trick" if part == "half" else f"{part} of a trick"


def show_code(seed: str) -> str:
    """A seed as it is read out: a fresh one in two halves."""
    return f"{seed[:5]}-{seed[5:]}" if len(seed) == 10 and seed.isalnum() and seed.isupper() else seed


def turn_prompt(hand: Hand, player: Player) -> str:
    led = hand.trick.led
    if not led:
        words = "your lead"
    elif hand.legal[0].suit == led:
        words = f"follow {led.plural}"
    else:
        words = f"you have no {led.plural}: play any card"
    return words.capitalize() if player.name == "You" else f"{player.name}, {words}"


class Sides:
    """The sides are "We" and "They" when all the people are on one, and otherwise go by their seats."""

    def __init__(self, players: Sequence[Player], rules: Rules) -> None:
        self.target, self.rubber, self.title = rules.target, rules.rubber, rules.title
        self._peopled = {seat.side for seat in Seat if players[seat].is_person}

    def is_ours(self, side: Side) -> bool:
        """Whether anybody in the room is glad when `side` wins."""
        return side in self._peopled or not self._peopled

    def subject(self, side: Side) -> str:
        if len(self._peopled) != 1:
            return side.label
        return "We" if side in self._peopled else "They"

    def game_value(self, game: GameResult) -> str:
        return f"{max(game.score)}–{min(game.score)}: a {VALUES[game.value]}"

    def lurch(self, game: GameResult) -> str:
        return f"{self.subject(game.winner.other)} lost without scoring five."

    def honours(self, result: HandResult) -> str:
        """What the honours scored, and why if they were cut down or did not count."""
        side = Side(result.honours_held[1] > result.honours_held[0])
        held, points = result.honours_held[side], result.honours[side]
        worth = 4 if held == 4 else 2
        holding = f"{self.subject(side)} held {_NUMBERS.get(held)} honours"
        cut_down = f"cut down to {points}" if points else "cut down to nothing"
        return {
            HonoursRuling.NOT_PLAYED: "Honours do not count under these rules.",
            HonoursRuling.DIVIDED: "The honours were two each, so they score nothing.",
            HonoursRuling.COUNTED: f"{holding}, which score {points}.",
            HonoursRuling.CAPPED: f"{holding}, worth {worth} but {cut_down}: only tricks can win the game.",
            HonoursRuling.TRICKS_FIRST: f"{holding}, but tricks count first and had already won the game.",
            HonoursRuling.ONE_SHORT: f"{holding}, but a side that begins a hand one point from game cannot score them.",
        }[result.ruling]
