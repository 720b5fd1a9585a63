"""The marking of one hand of an evening. It is background work, done a card at a time."""

from collections.abc import Sequence

from whist.ai import Level
from whist.ai.advice import Decision
from whist.engine import Deal, Hand, Rules, SeatView, Side
from whist.engine.seats import Pair
from whist.features.season.evenings import NEWCOMER, Evening
from whist.features.season.goals import Aim, Marks
from whist.features.season.maxims import maxim_due
from whist.model.player import Player
from whist.model.stakes import Stakes
from whist.table.claims import rest_is_certain
from whist.table.deals import new_match
from whist.table.session import Session
from whist.thinking.jobs import Work
from whist.thinking.thinker import Thinker

COSTLY = 0.5  # tricks


def play_out(deal: Deal, players: Sequence[Player], stakes: Stakes, score: Pair, thinker: Thinker) -> Work[int]:
    """North-South's tricks when the computer plays all four hands."""
    session = Session(new_match(stakes, players, deals=[deal], score=score), thinker)
    session.start()
    while not session.finished:
        session.step()
        yield
    return session.hand.won[Side.NORTH_SOUTH]


def mark_hand(evening: Evening, hand: Hand, score: Pair, thinker: Thinker) -> Work[Marks]:
    """The marks that follow from a finished hand's cards: its tricks, the maxims broken and the costly cards."""
    chances = 0
    slips = []
    costly = []
    for number, trick in enumerate(hand.tricks, 1):
        index = 4 * (number - 1) + (NEWCOMER - trick.leader) % 4
        played = hand.plays[index]
        view = _view_before(hand, index, score, evening.rules)
        due = maxim_due(view, evening.maxims)
        if due:
            chances += 1
            if played not in due.cards:
                slips.append((number, due.maxim.name))
        if evening.asks(Aim.CAREFUL) and not rest_is_certain(view):
            while not (opinion := thinker.decision(view, Level.EXPERT, played)):
                yield
            if _is_costly(opinion):
                costly.append(number)
        yield
    return Marks(
        tricks=hand.won[NEWCOMER.side],
        last_trick=hand.tricks[-1].winner.side is NEWCOMER.side,
        chances=chances,
        slips=tuple(slips),
        costly=tuple(costly),
    )


def _view_before(hand: Hand, index: int, score: Pair, rules: Rules) -> SeatView:
    """What the newcomer knew when so many cards had been played."""
    deal = hand.deal
    plays = hand.plays[:index]
    held = tuple(set(deal.hands[NEWCOMER]) - set(plays))
    return SeatView(NEWCOMER, deal.dealer, deal.trump, deal.turn_up, held, plays, score, rules)


def _is_costly(opinion: Decision) -> bool:
    """Whether the card that the expert was asked about is worse than its own by `COSTLY`, and by its margin."""
    if not opinion.values or opinion.as_good:
        return False
    best, played = opinion.values[:2]
    return best.tricks - played.tricks > max(played.error, COSTLY)
