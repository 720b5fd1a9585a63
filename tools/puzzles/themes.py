"""What each theme is, as a test of one trick of a solution and of those that follow it.

Each asks that the play was a real choice: a card that does otherwise must fail. A puzzle has a theme only if every
solution shows it, so it cannot be solved without.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tools.puzzles.lines import Line, Round, Step, Study
from whist.engine import Card, Seat, Suit, Trick
from whist.features.puzzles.puzzle import US, Theme
from whist.features.puzzles.solver import Ending

THEM = Seat.EAST, Seat.WEST


def first_shown(study: Study, line: Line, theme: Theme) -> int | None:
    """The trick of `line` in which `theme` first appears, counting from 0."""
    return next((n for n, now in enumerate(line) if TESTS[theme](study, now, line[n + 1 :])), None)


def _squeeze(study: Study, now: Round, later: Line) -> bool:
    """On our winner, a defender who guards two suits unguards one. With a spare card to throw, they would beat us."""
    for step in now.steps:
        card, held = step.card, step.ending.hands[step.seat]
        if now.ours and step.seat in THEM and _discards(step) and len({each.suit for each in held}) > 1:
            guard = max(_suit(step.ending, step.seat, card.suit))
            promoted = any(won.suit == card.suit and won < guard for won in _our_winners(later))
            spared = tuple(held if seat is step.seat else now.after.hands[seat] for seat in Seat)
            if promoted and study.tricks(now.after._replace(hands=spared)) < study.tricks(now.after):
                return True
    return False


def _throw_in(study: Study, now: Round, later: Line) -> bool:
    """We give up the lead, and then take more than if either of us had it."""
    if now.ours or not (lead := _our_lead(now)) or not lead.losing:
        return False
    with_the_lead = (now.after._replace(trick=Trick(seat, now.trick.trump)) for seat in (Seat.NORTH, Seat.SOUTH))
    return max(map(study.tricks, with_the_lead)) < study.tricks(now.after)


def _trump_coup(study: Study, now: Round, later: Line) -> bool:
    """We lead a plain suit through a defender's trumps, and partner makes a lower one, which leading would not do."""
    lead = _our_lead(now)
    trump = now.trick.trump
    if not lead or not lead.losing or not now.trick.led != trump == now.trick.best.suit:
        return False
    ending = lead.ending
    second = lead.seat.left
    third = lead.seat.partner
    if _suit(ending, second, now.trick.led) or _suit(ending, third, now.trick.led):
        return False
    promoted = {card for card in _our_winners(later) if _master(now.after, card)}
    made = {now.trick.best, *promoted}.intersection(_suit(ending, third, trump))
    if not any(ours < theirs for ours in made for theirs in _suit(ending, second, trump)):
        return False
    return study.tricks(ending._replace(trick=Trick(third, trump))) < study.tricks(ending)


def _unblocking(study: Study, now: Round, later: Line) -> bool:
    """We must throw a high card, on a higher or on another suit, and partner later wins with one lower than it."""
    for step in now.steps:
        card, best = step.card, now.trick.best
        spent = best.suit == card.suit and best > card and (now.ours or best in step.ending.trick.cards)
        low_fails = any(low.suit == card.suit and low < card for low in step.losing)
        in_the_way = step.losing and all(other.suit == card.suit for other in {*step.ending.legal} - step.losing)
        if (spent and low_fails) or (_discards(step) and (low_fails or (in_the_way and _master(step.ending, card)))):
            runs = (each.trick for each in later if each.trick.winner is step.seat.partner)
            if any(trick.led == card.suit == trick.best.suit and trick.best < card for trick in runs):
                return True
    return False


def _ducking(study: Study, now: Round, later: Line) -> bool:
    """We play our lowest and lose the trick, since taking it with a master card fails, and win the suit later."""
    suit = now.trick.led
    if now.ours or now.trick.best.suit != suit or all(won.suit != suit for won in _our_winners(later)):
        return False
    theirs = [card for seat, card in now.trick.plays if seat in THEM] + [*now.after.hands[1], *now.after.hands[3]]
    ours = (card for seat, card in now.trick.plays if seat.side is US and card.suit == suit)
    if any(sum(other.suit == suit and other > card for other in theirs) < 2 for card in ours):
        return False  # that is to force out their best, and no duck
    low = (step for step in now.steps if step.card == min(_suit(step.ending, step.seat, suit), default=None))
    return any(card.suit == suit and _sure(step.ending, card) for step in low for card in step.losing)


def _cross_ruff(study: Study, now: Round, later: Line) -> bool:
    """Each of us ruffs a suit that the other leads, and leading trumps instead would fail."""
    if not (lead := _our_lead(now)) or not _partner_ruffs(now) or not _trumps_fail(lead):
        return False
    back = (each.trick for each in later if _partner_ruffs(each))
    return any(trick.winner is lead.seat and trick.led != now.trick.led for trick in back)


def _entries(study: Study, now: Round, later: Line) -> bool:
    """The lead must go to one hand: we overtake partner's winner, or cross while a winner of our own has to wait."""
    if not now.ours or not later or not (lead := _our_lead(now)) or now.trick.winner is lead.seat:
        return False
    third, onward = now.steps[2], later[0].trick
    if _sure(lead.ending, lead.card):
        return any(third.ending.trick.plus(card).best == lead.card for card in third.losing)
    stranded = onward.winner is onward.leader and not _suit(lead.ending, lead.seat, onward.led)
    waits = any(_sure(lead.ending, card) for card in lead.losing)
    return stranded and waits and third.card.suit == lead.card.suit and onward.led not in (lead.card.suit, onward.trump)


def _finesse(study: Study, now: Round, later: Line) -> bool:
    """We lead through a defender's high card and win with a lower, keeping the one above it, which fails if played."""
    won = now.trick.best
    if not now.ours or not (lead := _our_lead(now)) or won.suit != lead.card.suit:
        return False
    trapped = [card for card in _suit(now.after, lead.seat.left, won.suit) if card > won]
    return any(top.suit == won.suit and top > card for top in now.steps[2].losing for card in trapped)


def _drawing_trumps(study: Study, now: Round, later: Line) -> bool:
    """Only a trump will do, as a defender could ruff a master card of ours. It wins later, when they have none."""
    lead = _our_lead(now)
    trump = now.trick.trump
    if not lead or not now.ours or lead.card.suit != trump:
        return False
    plain = {card for card in lead.ending.legal if card.suit != trump}
    for each in later if plain and plain <= lead.losing else ():
        won, before = each.trick.best, each.steps[0].ending
        if each.ours and won.suit != trump and _master(lead.ending, won):
            rounds = 1 + sum(earlier.trick.led == won.suit for earlier in later[: later.index(each)])
            for seat in THEM:
                short = len(_suit(lead.ending, seat, won.suit)) < rounds
                if short and _suit(lead.ending, seat, trump) and not _suit(before, seat, trump):
                    return True
    return False


def _long_suit(study: Study, now: Round, later: Line) -> bool:
    """We give up or ruff a round of a plain suit, and a card of it that they could beat wins when they have none."""
    lead = _our_lead(now)
    suit = now.trick.led
    if not lead or not lead.losing or suit == now.trick.trump or (now.ours and not _partner_ruffs(now)):
        return False
    for each in later:
        won, before = each.trick.best, each.steps[0].ending
        if each.ours and won.suit == suit and not _master(lead.ending, won):
            longest = max(len(_suit(lead.ending, seat, suit)) for seat in THEM)
            long = len(_suit(lead.ending, each.trick.winner, suit)) >= max(3, longest + 1)
            if long and not any(_suit(before, seat, suit) for seat in THEM):
                return True
    return False


def _discarding(study: Study, now: Round, later: Line) -> bool:
    """We cannot follow, and the lowest of our plain cards is the wrong one to throw."""
    for step in now.steps:
        if step.losing and _discards(step):
            plain = [card for card in step.ending.legal if card.suit != now.trick.trump]
            lowest = min(card.rank for card in plain)
            if all(card in step.losing for card in plain if card.rank == lowest):
                return True
    return False


def _ruffing(study: Study, now: Round, later: Line) -> bool:
    """We lead a loser for partner to ruff, and another lead would fail."""
    lead = _our_lead(now)
    return bool(lead and lead.losing and _partner_ruffs(now) and not _master(lead.ending, lead.card))


# A puzzle with several themes goes under the first of them here, which is the rarest.
TESTS: dict[Theme, Callable[[Study, Round, Line], bool]] = {
    Theme.SQUEEZE: _squeeze,
    Theme.UNBLOCKING: _unblocking,
    Theme.THROW_IN: _throw_in,
    Theme.TRUMP_COUP: _trump_coup,
    Theme.CROSS_RUFF: _cross_ruff,
    Theme.DUCKING: _ducking,
    Theme.FINESSE: _finesse,
    Theme.LONG_SUIT: _long_suit,
    Theme.ENTRIES: _entries,
    Theme.DRAWING_TRUMPS: _drawing_trumps,
    Theme.DISCARDS: _discarding,
    Theme.RUFFING: _ruffing,
}


def _suit(ending: Ending, seat: Seat, suit: Suit | None) -> list[Card]:
    return [card for card in ending.hands[seat] if card.suit == suit]


def _our_lead(now: Round) -> Step | None:
    return now.steps[0] if len(now.steps) == 4 and now.trick.leader.side is US else None


def _our_winners(line: Line) -> Iterator[Card]:
    return (each.trick.best for each in line if each.ours)


def _discards(step: Step) -> bool:
    trick = step.ending.trick
    return bool(trick.cards) and step.card.suit not in (trick.led, trick.trump)


def _partner_ruffs(now: Round) -> bool:
    trick = now.trick
    return now.ours and trick.winner is trick.leader.partner and trick.best.suit != trick.led


def _trumps_fail(lead: Step) -> bool:
    trumps = _suit(lead.ending, lead.seat, lead.ending.trick.trump)
    return bool(trumps) and lead.losing.issuperset(trumps)


def _master(ending: Ending, card: Card) -> bool:
    return all(other < card for seat in THEM for other in _suit(ending, seat, card.suit))


def _sure(ending: Ending, card: Card) -> bool:
    """Whether `card`, played now, is the best so far, and no defender who has still to play can beat it."""
    trick = ending.trick.plus(card)
    later = [seat for seat in THEM if seat not in dict(trick.plays)]
    answers = (other for seat in later for other in trick.legal(ending.hands[seat]))
    return trick.best == card and all(trick.plus(other).best == card for other in answers)
