"""The lesson of a costly card: what was wrong with it, what came of it, and the two lines of play that show it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from whist.engine import Card, Hand, Seat, Trick
from whist.features.coach.analysis import Subject
from whist.features.coach.flaws import Finding, find_flaw
from whist.features.coach.lines import Lines, lines_from
from whist.model.player import Player
from whist.table.narrator import listener_of
from whist.table.worth import Worth
from whist.thinking.jobs import Work
from whist.words.coach.mistakes import Flaw, Sequel
from whist.words.coach.review import tricks_in_words
from whist.words.names import card_sign, seat_name, suits

# These say that this very trick was lost, and so need no sequel.
_LOST_AT_ONCE = {Flaw.MISSED_WIN, Flaw.MISSED_RUFF, Flaw.MISSED_FOR_PARTNER}
# These say that the card played should have been kept.
_SPENT = {
    Flaw.OVER_PARTNER,
    Flaw.TOO_HIGH,
    Flaw.BEATEN,
    Flaw.THROWN_AWAY,
    Flaw.TAKEN_TOO_SOON,
    Flaw.HIGH_TOO_SOON,
    Flaw.SPENT_TRUMP,
    Flaw.THREW_WINNER,
    Flaw.THREW_HIGH,
    Flaw.LED_HONOUR,
    Flaw.BARE_HONOUR,
}
# These are about a ruff that the expert's card would have led to.
_FOR_A_RUFF = {Flaw.KEPT_SHORT_SUIT, Flaw.NO_RUFF_GIVEN}
# These are about what the expert's card would have done in its own suit, and the rest about the suit played.
_FOR_THE_BETTER_SUIT = {Flaw.NOT_CASHED, Flaw.NOT_RETURNED, Flaw.NOT_LONG_SUIT, Flaw.NOT_SEQUENCE}


class Consequence(NamedTuple):
    """What came of a costly card, as it shows at the trick numbered `trick`, from 1."""

    kind: Sequel | None  # None if the flaw says it all
    trick: int
    seat: Seat | None = None
    card: Card | None = None
    gain: int = 1  # tricks


class Mistake(NamedTuple):
    """A costly card, explained. `played` and `best` are the hand after each card, until the difference shows."""

    play: int  # the card's place among the hand's, from 0
    seat: Seat
    worth: Worth
    flaw: Finding
    consequence: Consequence
    played: Hand
    best: Hand
    totals: tuple[int, int]  # the side's tricks at the end of each

    @property
    def is_forgiven(self) -> bool:
        """Whether it cost nothing as the cards lay."""
        return self.consequence.kind in (Sequel.FORGIVEN, Sequel.COMES_BACK)

    def lesson(self, players: Sequence[Player], spell: Callable[[Card], str] = card_sign) -> str:
        """One or two sentences, in the listener's language."""

        def name(seat: Seat | None) -> str:
            return "" if seat is None else players[seat].shown_name or seat_name(seat)

        def sign(card: Card | None) -> str:
            return spell(card) if card else ""

        flaw = self.flaw
        after = self.consequence
        played = self.worth.card
        best = self.worth.best.card
        places = {"played": spell(played), "best": spell(best), "partner": name(self.seat.partner)}
        places |= {"suits": suits(played.suit), "best_suits": suits(best.suit)}
        places["why"] = self.worth.best.say(listener_of(players))
        sentences = [flaw.kind(1, name=name(flaw.seat), card=sign(flaw.card), other=sign(flaw.other), **places)]
        if after.kind:
            places |= {"name": name(after.seat), "card": sign(after.card), "tricks": tricks_in_words(self.worth.cost)}
            sentences.append(after.kind(after.gain, trick=after.trick, **places))
        return " ".join(sentences)


def explaining(subject: Subject, play: int, worth: Worth) -> Work[Mistake]:
    """Work that explains the costly card numbered `play`, whose value is `worth`."""
    view = subject.view(subject.before(play))
    lines = yield from lines_from(subject, play, worth.best.card)
    number = play // 4
    flaw = find_flaw(view, worth.card, worth.best.card, lines.played.tricks[number], lines.best.tricks[number])
    consequence = _consequence(lines, number, view.seat, worth, flaw.kind)
    cards = 4 * consequence.trick
    played = Hand.start(subject.hand.deal, lines.played.plays[:cards])
    best = Hand.start(subject.hand.deal, lines.best.plays[:cards])
    totals = lines.played.won[view.seat.side], lines.best.won[view.seat.side]
    return Mistake(play, view.seat, worth, flaw, consequence, played, best, totals)


def _consequence(lines: Lines, number: int, seat: Seat, worth: Worth, flaw: Flaw) -> Consequence:
    """`number` is that of the costly card's trick, from 0."""
    gain = lines.gain(seat.side)
    is_forgiven = lines.played.won[seat.side] >= lines.best.won[seat.side]
    if flaw in _LOST_AT_ONCE:
        return Consequence(Sequel.COMES_BACK if is_forgiven else None, number + 1)
    if is_forgiven:
        return Consequence(Sequel.FORGIVEN, number + 1)
    if gain <= 0:  # the record did worse, but perhaps through later mistakes
        return Consequence(Sequel.ON_AVERAGE, number + 1)
    if flaw in (Flaw.RUFFED, Flaw.RUFFED_UNDRAWN):
        return Consequence(None, number + 1)
    facts = _telling_facts(lines, number, seat, worth, flaw)
    return next(facts, Consequence(Sequel.GAINS, _ahead_for_good(lines, number, seat), gain=gain))


def _telling_facts(lines: Lines, number: int, seat: Seat, worth: Worth, flaw: Flaw) -> Iterator[Consequence]:
    """The tricks that only one of the lines wins, and that bear on the flaw, the most telling first."""
    won_anyway = {trick.best for trick in (*lines.played.tricks, *lines.control.tricks)}
    won_in_best = {trick.best for trick in lines.best.tricks}
    won_in_control = {trick.best for trick in lines.control.tricks}
    later = list(enumerate(lines.best.tricks, 1))[number:]
    ours = [(at, trick) for at, trick in later if trick.winner.side is seat.side and trick.best not in won_anyway]
    theirs = [
        (at, trick)
        for at, trick in list(enumerate(lines.played.tricks, 1))[number:]
        if trick.winner.side is not seat.side and trick.best in won_in_control - won_in_best
    ]
    suit = worth.best.card.suit if flaw in _FOR_A_RUFF | _FOR_THE_BETTER_SUIT else worth.card.suit

    if flaw in (Flaw.LEFT_TRUMPS, Flaw.RISKED_TRUMPS):
        yield from (_their_trick(at, trick) for at, trick in theirs if _is_ruffed(trick))
        return
    if flaw in _FOR_A_RUFF:
        yield from (_our_trick(at, trick, seat) for at, trick in ours if _is_ruffed(trick) and trick.led is suit)
        return
    for at, trick in later:
        is_extra = worth.card not in won_anyway or flaw in (Flaw.OVER_PARTNER, Flaw.TOO_HIGH)
        if trick.best == worth.card and is_extra and flaw in _SPENT:
            yield Consequence(Sequel.KEPT_WINS, at)
    if flaw not in _FOR_THE_BETTER_SUIT:
        yield from (_their_trick(at, trick) for at, trick in theirs if suit in (trick.led, trick.best.suit))
    yield from (_our_trick(at, trick, seat) for at, trick in ours if trick.best.suit is suit and at > number + 1)


def _is_ruffed(trick: Trick) -> bool:
    return trick.best.suit is not trick.led


def _their_trick(at: int, trick: Trick) -> Consequence:
    return Consequence(Sequel.THEY_RUFF if _is_ruffed(trick) else Sequel.THEY_WIN, at, trick.winner, trick.best)


def _our_trick(at: int, trick: Trick, seat: Seat) -> Consequence:
    if trick.winner is seat:
        kind = Sequel.OWN_RUFF if _is_ruffed(trick) else Sequel.OWN_WINS
    else:
        kind = Sequel.WE_RUFF if _is_ruffed(trick) else Sequel.WE_WIN
    return Consequence(kind, at, trick.winner, trick.best)


def _ahead_for_good(lines: Lines, number: int, seat: Seat) -> int:
    """The trick, from 1, after which the better line is never again level with the record."""
    lead = 0
    last_level = number
    for at, (real, better) in enumerate(zip(lines.played.tricks, lines.best.tricks, strict=True), 1):
        lead += (better.winner.side is seat.side) - (real.winner.side is seat.side)
        if lead <= 0:
            last_level = max(last_level, at)
    return last_level + 1
