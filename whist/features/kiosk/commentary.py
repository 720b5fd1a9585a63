"""What is said about a demo hand: the rules as they come up, and in each trick one player's own reason."""

from collections import Counter
from typing import NamedTuple

from whist.engine import Card, CardPlayed, Seat, Trick, TrickWon, TrumpTurned
from whist.engine.scoring import BOOK
from whist.table.events import Happening, Reasoned
from whist.table.session import Session
from whist.table.sight import EVERY_SEAT, Sight
from whist.words.kiosk.visitor import Commentary
from whist.words.names import side_name
from whist.words.narration import Narrator
from whist.words.phrase import Phrase
from whist.words.reasons import Listener


class Remark(NamedTuple):
    """One caption of the demo."""

    heading: str
    words: str
    speaker: Seat | None = None  # None for a rule of the game

    @property
    def seconds(self) -> float:
        """How long it takes to read, at 200 words a minute and a moment to look up."""
        return 1 + 0.3 * len(self.words.split())


def rehearse(session: Session, narrator: Narrator) -> dict[Card, Remark]:
    """Play the hand out unseen, and give what to say as some of its cards are played."""
    heard: list[Happening] = []
    session.watch(lambda events, _: heard.extend(events), EVERY_SEAT)
    while not session.finished:
        session.step()
    reasons = {event.reason.card: event.reason for event in heard if isinstance(event, Reasoned)}
    listener = Listener(narrator.name)
    remarks = {}
    said = Counter[Phrase]()
    for trick in session.hand.tricks:
        clear = [card for card in trick.cards if reasons[card].is_for_newcomers]
        # The freshest idea is told, and of equally fresh ones the winner's.
        if card := min(clear, key=lambda card: (said[reasons[card].kind], card != trick.best), default=None):
            said[reasons[card].kind] += 1
            place = trick.cards.index(card)
            seat = trick.leader.after(place)
            remarks[card] = Remark(
                narrator.tell(CardPlayed(seat, card), place).headline, reasons[card].say(listener), seat
            )
    return remarks


def verdict(sight: Sight, narrator: Narrator) -> Remark | None:
    """The rule that the last trick shows, the first time that it comes up."""
    *earlier, trick = sight.tricks
    heading = narrator.tell(TrickWon(trick)).headline
    side = trick.winner.side
    if _is_trumped(trick) and not any(map(_is_trumped, earlier)):
        return Remark(heading, Commentary.TRUMPS_WIN(trumps=narrator.tell(TrumpTurned(trick.trump, None)).headline))
    if not _is_trumped(trick) and all(map(_is_trumped, earlier)):
        return Remark(heading, Commentary.HIGHEST_WINS())
    if sight.won[side] == BOOK + 1:
        return Remark(heading, Commentary.SEVENTH(side=side_name(side)))
    return None


def _is_trumped(trick: Trick) -> bool:
    return trick.best.suit is not trick.led
