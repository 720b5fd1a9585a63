"""The book without trumps: its cards in set positions, and each of its reasons against the real deal."""

from functools import cache
from itertools import cycle, permutations

import pytest

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, renamed, south_without_trumps
from whist.ai import Level, choose, decide
from whist.ai.leads import card_of
from whist.ai.memory import Memory
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KNAVE
from whist.words.reasons import Why

POSITIONS = [
    ("fourth best of the long suit", "Q83 962 K9742 85", "", "D4", Why.SET_UP_LONG),
    ("the long suit before the ace", "A83 962 K9742 85", "", "D4", Why.FOURTH_BEST_WITH_ENTRY),
    ("top of a sequence", "K53 84 QJT62 973", "", "DQ", Why.TOP_OF_SEQUENCE),
    ("low from five to the ace", "J83 Q74 T6 A9753", "", "C5", Why.DUCK_FOR_ENTRY),
    ("low from ace and king with no entry", "962 Q84 AK853 J7", "", "D5", Why.DUCK_FOR_ENTRY),
    ("the king from ace and king with an entry", "A62 Q84 AK853 J7", "", "DK", Why.LEAD_FROM_TWO_HONOURS),
    ("clear the suit with an entry", "A8 96 J9752 85", "D4 D3 DQ DA H3 HA H2 H4", "D2", Why.CLEAR_WITH_ENTRY),
    ("run the suit once it is good", "A8 9 KQJT72 85", "D4 D3 D9 DA H3 HA H2 H4", "DK", Why.RUN_SUIT),
    ("return the higher of two", "J4 963 Q852 T73", "S5 S6 SA S2", "SJ", Why.RETURN_HIGHER),
    ("hold up over the king", "A73 962 Q852 T73", "SK", "S3", Why.HOLD_UP),
    ("hold up in fourth hand", "A73 962 Q852 T73", "S5 S2 SQ", "S3", Why.HOLD_UP),
    ("no hold-up with a second stopper", "AQ3 962 Q852 T73", "S5 S2 SJ", "SQ", Why.FOURTH_CHEAPLY),
    ("no hold-up when a small card wins", "A93 962 Q852 T73", "S5 S2 S8", "S9", Why.FOURTH_CHEAPLY),
    ("take the second round", "A7 962 Q852 T73", "SK S3 S4 S2 SQ", "SA", Why.PLAY_MASTER),
    ("unblock the king on the queen", "K4 9632 Q852 T73", "SQ S2", "SK", Why.UNBLOCK),
    ("overtake the king with the ace from two", "A4 9632 Q852 T73", "SK S2", "SA", Why.UNBLOCK),
    ("no unblocking from three", "K43 963 Q852 T73", "SQ S2", "S3", Why.DO_NOT_OVERTAKE),
    ("keep the king guarded", "- K4 T8532 976432", "SA", "D2", Why.DISCARD_KEEPING_GUARD),
    ("give up the weakest guard", "- T5432 AK32 AK32", "SA", "H2", Why.DISCARD_GUARD),
]


@pytest.mark.parametrize(("holding", "plays", "right", "why"), [pytest.param(*row[1:], id=row[0]) for row in POSITIONS])
def test_the_book_plays_the_card_and_says_why(holding, plays, right, why):
    decision = decide(south_without_trumps(holding, plays), Level.BOOK)
    assert (str(decision.card), decision.reason.kind) == (right, why)


class Truth:
    """A reason's card and facts, with all four hands in sight."""

    def __init__(self, played, reason):
        self.played, self.me, self.card, self.suit = played, played.turn, reason.card, reason.card.suit
        self.first = reason.others[0] if reason.others else None
        self.mine, self.trick = self.of(self.me, self.suit), played.trick
        self.is_lowest, self.is_highest = self.card == self.mine[-1], self.card == self.mine[0]
        self.is_fourth = self.mine[3:4] == [self.card]

    def of(self, seat, suit):
        return sorted((card for card in self.played.held(seat) if card.suit is suit), reverse=True)

    def out(self, suit):
        return [card for turn in (1, 2, 3) for card in self.of(self.me.after(turn), suit)]

    def above(self, card):
        return [other for other in self.out(card.suit) if other > card]

    def runs(self, suit):
        """Whether each card, led from the top, beats the best that anybody could have kept for it."""
        others = [self.of(self.me.after(turn), suit) for turn in (1, 2, 3)]
        mine = self.of(self.me, suit)
        return all(card > theirs[0] for turn, card in enumerate(mine) for theirs in others if len(theirs) > turn)

    def entries(self):
        tops = [held[0] for suit in Suit if suit is not self.suit and (held := self.of(self.me, suit))]
        return [card for card in tops if self.out(card.suit) and not self.above(card)]

    def opened(self, seat, suit):
        return next((trick.leader for trick in self.played.tricks if trick.led is suit), None) is seat

    def keeps(self):
        return self.of(self.me, self.first.suit) if self.is_lowest and self.first.suit is not self.suit else []


TRUTHS = {
    Why.LONG_CARD: lambda t: not t.out(t.suit),
    Why.RUN_SUIT: lambda t: t.is_highest and len(t.mine) > 1 and t.runs(t.suit),
    Why.OPPONENTS_ARE_OUT: lambda t: t.is_highest and not t.of(t.me.left, t.suit) + t.of(t.me.right, t.suit),
    Why.TOP_OF_SEQUENCE: lambda t: t.mine[:2] == [t.card, t.first] and t.card.rank == t.first.rank + 1 >= KNAVE,
    Why.SET_UP_LONG: lambda t: t.is_fourth,
    Why.FOURTH_BEST_WITH_ENTRY: lambda t: t.is_fourth and t.first in t.entries(),
    Why.CLEAR_SUIT: lambda t: t.is_lowest and t.above(t.mine[0]) and 2 * len(t.mine) > len(t.out(t.suit)) + 1,
    Why.CLEAR_WITH_ENTRY: lambda t: t.is_lowest and t.above(t.mine[0]) and t.first in t.entries(),
    Why.DUCK_FOR_ENTRY: lambda t: len(t.mine) >= 4 and t.above(t.card) and not t.above(t.first) + t.entries(),
    Why.DRIVE_OUT: lambda t: t.is_highest and t.above(t.card) == t.above(t.mine[1]) == [t.first],
    Why.LOW_FROM_THREE: lambda t: t.is_lowest and len(t.mine) == 3 and t.opened(None, t.suit),
    Why.HIGHER_OF_TWO: lambda t: t.is_highest and len(t.mine) == 2,
    Why.RETURN_LAST: lambda t: len(t.mine) == 1 and t.opened(t.me.partner, t.suit),
    Why.EXIT_WITH_SINGLETON: lambda t: len(t.mine) == 1,
    Why.EXIT_LOW: lambda t: t.is_lowest and t.first == t.mine[0] != t.card and t.above(t.first),
    Why.UNBLOCK: lambda t: t.is_highest and len(t.mine) == 2 and t.trick.leader is t.me.partner,
    Why.HOLD_UP: lambda t: t.first == t.mine[0] == Card(t.suit, ACE) and t.trick.plus(t.card).winner.side != t.me.side,
    Why.DISCARD_FROM_ONLY_SUIT: lambda t: t.is_lowest and len(t.mine) == len(t.played.held(t.me)),
    Why.DISCARD_WINNER: lambda t: t.is_lowest and all(map(t.runs, Suit)),
    Why.DISCARD_KEEPING_WINNERS: lambda t: t.keeps() and t.runs(t.first.suit),
    Why.DISCARD_KEEPING_GUARD: lambda t: len(t.keeps()) == len(t.above(t.first)) + 1 > 1,
    Why.DISCARD_KEEPING_PARTNERS: lambda t: len(t.keeps()) == 1 and t.opened(t.me.partner, t.first.suit),
    Why.DISCARD_KEEPING_LENGTH: lambda t: len(t.keeps()) > len(t.mine),
    Why.DISCARD_FROM_NO_STOPPER: lambda t: t.is_lowest and len(t.above(t.mine[0])) >= len(t.mine),
    Why.DISCARD_SPARE: lambda t: t.is_lowest and t.first != t.card and t.first == t.mine[0],
}


@cache
def reasons():
    """The book's, with those of its card from each suit, which the expert may lead."""
    found = []
    for played in hands_without_trumps():
        view = on_turn(played)
        found.append((played, decide(view, Level.BOOK).reason))
        if not view.trick.cards:
            memory = Memory(view)
            found += [(played, card_of(memory, suit).reason) for suit in memory.plain_suits]
    return found


@pytest.mark.parametrize("kind", TRUTHS, ids=lambda kind: kind.name)
def test_a_reason_is_true_of_the_deal(kind):
    given = [(played, reason) for played, reason in reasons() if reason.kind is kind]
    assert given
    for played, reason in given:
        assert TRUTHS[kind](Truth(played, reason)), (reason.say(), on_turn(played))


def test_a_reason_is_short_and_never_speaks_of_trumps():
    novices = [decide(on_turn(played), Level.NOVICE).reason for played in hands_without_trumps()[::3]]
    for words in {reason.say() for reason in (*novices, *(reason for _, reason in reasons()))}:
        assert len(words) <= 80 and "trump" not in words.lower() and "ruff" not in words.lower(), words


def test_the_names_of_the_suits_change_no_card():
    for played, naming in zip(hands_without_trumps()[::41], cycle(permutations(Suit))):
        view = on_turn(played)
        other, rename = renamed(view, naming)
        assert choose(other, Level.BOOK).card == rename(choose(view, Level.BOOK).card), view


def test_nobody_calls_for_trumps_when_there_are_none():
    assert not any(Memory(on_turn(played)).callers for played in hands_without_trumps()[40::52])


@pytest.mark.parametrize("level", [Level.NOVICE, Level.BOOK])
def test_a_legal_card_is_found_with_no_trumps_and_with_none_turned(level):
    for played in (*hands_without_trumps()[::5], *hands_in_play(4, trump=Suit.CLUBS, turn_up=None)):
        assert choose(on_turn(played), level).card in played.legal
