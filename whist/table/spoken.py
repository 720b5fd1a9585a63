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
    """The sentences that tell of `events`. How a hand ended is left to its summary."""
    for event in events:
        if isinstance(event, CardPlayed):
            yield narrator.tell(event, (len(sight.plays) - 1) % 4).headline
        elif isinstance(event, Resumed | Undone) and not sight.over:
            if isinstance(event, Undone):
                yield Aloud.UNDONE()
            else:
                yield from the_score(sight, narrator)
            if sight.trick.cards:
                yield from the_trick(sight, narrator)
        elif isinstance(event, Event) and not isinstance(event, HandScored | GameWon | RubberWon | TurnUpTaken):
            narration = narrator.tell(event)
            yield narration.headline
            if not sight.plays:
                yield narration.detail


def the_hands(sight: Sight, narrator: Narrator, first: Seat | None, suit: Suit | None = None) -> Iterator[str]:
    """A sentence for each hand that can be seen, that of `first` first. With `suit`, only its cards are named."""
    seats = [seat for seat in sorted(Seat, key=lambda seat: seat is not first) if sight.held(seat)]
    if not seats:
        yield Aloud.NO_HAND()
    for seat in seats:
        cards = holding(sight.held(seat), [suit] if suit else tuple(Suit))
        if suit and len(seats) == 1:
            yield cards
        else:
            sentence = Aloud.YOUR_HAND if seat is narrator.you else Aloud.HAND_OF
            yield sentence(name=narrator.name(seat), suits=cards)


def the_trick(sight: Sight, narrator: Narrator) -> Iterator[str]:
    """The cards on the table, and which is winning."""
    for place, (seat, card) in enumerate(sight.trick.plays):
        yield narrator.tell(CardPlayed(seat, card), place).headline
    if sight.trick.cards:
        yield Aloud.WINNING(card=card_name(sight.trick.best))
    else:
        yield Aloud.NO_TRICK()


def the_score(sight: Sight, narrator: Narrator) -> Iterator[str]:
    """The trumps, each side's tricks, and where they count the points and the target."""
    yield trumps_are(sight.trump)
    if sight.for_tricks:
        for side in Side:
            yield Aloud.TRICKS(sight.won[side], side=narrator.side(side))
        return
    for side in Side:
        yield Aloud.SIDE(sight.won[side], side=narrator.side(side), score=sight.score[side])
    yield Aloud.TARGET(sight.match.rules.target)
