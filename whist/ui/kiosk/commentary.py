"""What is said about a demo hand: the rules as they come up, and in each trick one player's own reason."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from whist.ai import Level, choose
from whist.ai.company import Player
from whist.engine import Card, Hand, Match, PlayCard, Seat, Trick, apply
from whist.engine.scoring import BOOK
from whist.ui.paint.lettering import card_sign
from whist.ui.paint.tween import TICKS

LEVEL = Level.BOOK  # its reasons are the maxims that a beginner is taught
_TURNS = ("leads the {}", "plays second: the {}", "plays third: the {}", "plays last: the {}")
_CLUB_TALK = re.compile("call|doubtful|honour|Finesse|fourth best|Cover|equal|The last card")
_PLAIN_WORDS = {
    "Ruff": "Trump",
    "ruff": "trump",
    "Cash": "Play",
    "Second hand low": "Second to play goes low",
    "Second hand": "Second to play",
    "Third hand high": "Third to play goes high",
    "Fourth hand": "Last to play",
    "master card": "best card left",
    "plain ": "other ",
    "Draw trumps": "Draw out their trumps",
    "to draw": "to draw out",
    "Return": "Lead back",
    "partner's trump lead": "partner's trumps",
    "Discard low from weakness": "Throw a low card",
}
_PARTICULARS = re.compile(
    r"\b(two|three|four|five|six|seven|eight|nine|ten|knave|queen|king|ace|(spade|heart|diamond|club)s?)\b"
)


class Remark(NamedTuple):
    heading: str
    words: str
    speaker: Seat | None = None  # None for a rule of the game

    @property
    def ticks(self) -> int:
        """How long it takes to read, at 200 words a minute and a moment to look up."""
        return round(TICKS * (1 + 0.3 * len(self.words.split())))


class Play(NamedTuple):
    card: Card
    remark: Remark | None = None  # said as the card is played


PARTNERS = Remark("Four players, in two teams", "Partners sit opposite each other.")
AIM = Remark("The aim is to win tricks", "Each plays one card, and must follow suit if they can.")


def play_out(match: Match, players: tuple[Player, ...]) -> list[Play]:
    """The 52 cards of the hand just dealt. Each is chosen from what its own seat may see."""
    plays: list[Play] = []
    said: Counter[str] = Counter()
    for _ in range(13):
        reasons: dict[Seat, str] = {}  # of those who had a choice that a newcomer could follow
        for _ in Seat:
            assert match.hand
            view = match.view(match.hand.turn)
            advice = choose(view, LEVEL)
            if len(view.legal) > 1 and not _CLUB_TALK.search(advice.reason):
                reasons[view.seat] = advice.reason
            match, _events = apply(match, PlayCard(view.seat, advice.card))
        assert match.hand
        trick = match.hand.tricks[-1]
        # The freshest idea is told, and of equally fresh ones the winner's.
        speaker = min(reasons, key=lambda seat: (said[_idea(reasons[seat])], seat is not trick.winner), default=None)
        for turn, (seat, card) in zip(_TURNS, trick.plays, strict=True):
            remark = None
            if seat is speaker:
                said[_idea(reasons[seat])] += 1
                remark = Remark(f"{players[seat].name} {turn.format(card_sign(card))}", plainly(reasons[seat]), seat)
            plays.append(Play(card, remark))
    return plays


def verdict(hand: Hand, players: tuple[Player, ...]) -> Remark | None:
    """The rule that the last trick shows, the first time that it comes up."""
    *earlier, trick = hand.tricks
    heading, side = f"{players[trick.winner].name} wins the trick", trick.winner.side
    if _is_trumped(trick) and not any(map(_is_trumped, earlier)):
        return Remark(heading, f"{trick.trump.plural.title()} are trumps: even the lowest beats every other suit.")
    if not _is_trumped(trick) and all(map(_is_trumped, earlier)):
        return Remark(heading, "The highest card of the suit led wins, and its player leads next.")
    if hand.won[side] == BOOK + 1:
        return Remark(heading, f"That is seven for {side.label}. Every trick after six scores a point.")
    return None


def plainly(reason: str) -> str:
    """`reason`, without the words that only a card player knows."""
    for term, plain in _PLAIN_WORDS.items():
        reason = reason.replace(term, plain)
    return reason


def _idea(reason: str) -> str:
    return _PARTICULARS.sub("", reason)


def _is_trumped(trick: Trick) -> bool:
    return trick.best.suit is not trick.led
