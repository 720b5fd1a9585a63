"""The table in words, for somebody who cannot see it. It all comes from a `Sight`, and so hides what that does."""

from collections.abc import Iterable, Iterator

from whist.engine import CardPlayed, GameWon, HandScored, RubberWon, Seat, Side, Suit, TurnUpTaken
from whist.engine.events import Event
from whist.table.events import Happening, Resumed, Undone
from whist.table.sight import Sight
from whist.words.names import card_name
from whist.words.narration import Narrator, trumps_are
from whist.words.speech import Aloud, holding


def narrate(events: Iterable[Happening], sight: Sight, narrator: Narrator) -> Iterator[str]:
    """How a hand ended is left to its summary."""
    for event in events:
        if isinstance(event, CardPlayed):
            yield narrator.tell(event, (len(sight.plays) - 1) % 4).headline
        elif isinstance(event, Resumed | Undone) and not sight.over:
            yield from [Aloud.UNDONE()] if event == Undone() else the_score(sight, narrator)
            yield from the_trick(sight, narrator) if sight.trick.cards else ()
        elif isinstance(event, Event) and not isinstance(event, HandScored | GameWon | RubberWon | TurnUpTaken):
            told = narrator.tell(event)
            yield from (told.headline, told.detail * (not sight.plays))


def the_hands(sight: Sight, narrator: Narrator, first: Seat | None, suit: Suit | None = None) -> Iterator[str]:
    """That of `first`, and then any others that lie open."""
    seats = [seat for seat in sorted(Seat, key=lambda seat: seat is not first) if sight.held(seat)]
    for seat in seats:
        cards, whose = holding(sight.held(seat), [suit] if suit else tuple(Suit)), Aloud.YOUR_HAND
        whose = whose if seat is narrator.you else Aloud.HAND_OF
        yield cards if suit and len(seats) == 1 else whose(name=narrator.name(seat), suits=cards)
    yield from [] if seats else [Aloud.NO_HAND()]


def the_trick(sight: Sight, narrator: Narrator) -> Iterator[str]:
    for place, (seat, card) in enumerate(sight.trick.plays):
        yield narrator.tell(CardPlayed(seat, card), place).headline
    yield Aloud.WINNING(card=card_name(sight.trick.best)) if sight.trick.cards else Aloud.NO_TRICK()


def the_score(sight: Sight, narrator: Narrator) -> Iterator[str]:
    yield trumps_are(sight.trump)
    yield from (Aloud.SIDE(sight.won[side], side=narrator.side(side), score=sight.score[side]) for side in Side)
    yield Aloud.TARGET(sight.match.rules.target)
