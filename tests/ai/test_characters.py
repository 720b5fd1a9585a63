"""Each character's line, manners, reasons and conventions, measured over played positions."""

from functools import cache
from itertools import cycle, permutations

import pytest

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, renamed, south, south_without_trumps
from tools.likeness import differences
from tools.reasons.audit import untruths
from tools.reasons.facts import Deal
from whist.ai import Level, choose, decide
from whist.ai.advice import Skill
from whist.ai.characters import CAST, CAST_AND_GUESTS, Convention, Habit
from whist.ai.habits import following, in_character, leading
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.engine import Suit
from whist.engine.cards import KING, TEN
from whist.model.cast import CHARACTERS
from whist.words.characters import Habitually, Manner, manner_of

EXACT = [key for key, character in CAST.items() if character.is_exact]
HABITUAL = [key for key, character in CAST.items() if character.habits]


class Moment:
    """A position with a choice, and all four hands in sight."""

    def __init__(self, played):
        self.played, self.view, self.me, self.trump = played, on_turn(played), played.turn, played.deal.trump
        self.trick, self.turn, self.legal = played.trick, len(played.trick.cards), played.legal
        self.memory = Memory(self.view)
        self.follows = self.legal[0].suit is self.trick.led
        self.winners = [card for card in self.legal if self.turn and self.trick.plus(card).winner is self.me]
        self.partner_wins = self.turn > 1 and self.trick.winner is self.me.partner
        self.is_free_lead = not self.turn and len(played.tricks) != 1  # the second trick may be owed to partner
        self.called = self.me.partner in self.memory.callers and not self.memory.leaders[self.trump]

    def mine(self, suit):
        return sorted((card for card in self.view.hand if card.suit is suit), reverse=True)

    def above(self, card):
        others = (self.played.held(self.me.after(turn)) for turn in (1, 2, 3))
        return [other for held in others for other in held if other.suit is card.suit and other > card]

    def is_lowest(self, card):
        return card == self.mine(card.suit)[-1]

    def is_best(self, card):
        return self.above(card) == self.above(self.mine(card.suit)[0])

    def plain_lengths(self):
        return [length for suit in Suit if suit is not self.trump and (length := len(self.mine(suit)))]

    def has_led(self, seat, suit):
        return any(trick.leader is seat and trick.led is suit for trick in self.played.tricks)


@cache
def moments():
    return [Moment(played) for played in (*hands_in_play(), *hands_without_trumps()) if len(played.legal) > 1]


@cache
def by_the_book(moment):
    return decide(moment.view, Skill.BOOK)


def as_if_by_the_book(key, moment):
    """Its habits over the book, which is what an exact character plays, and any other without its worker."""
    return in_character(moment.memory, CAST[key], by_the_book(moment))


def may_call(m):
    first = m.follows and m.turn == 1 and m.trump not in (None, m.trick.led) and not m.memory.leaders[m.trick.led]
    return first and m.memory.strong_in_trumps and not m.memory.leaders[m.trump] and m.legal[-1].rank < TEN


def may_answer(m):
    return not m.turn and m.called and m.mine(m.trump) and m.memory.opponents_may_have_trumps


def may_finesse(m):
    best, last = m.legal[-1], m.me.left
    risky = any(m.memory.may_hold(last, card.suit, card.rank) for card in m.winners)
    return m.turn == 2 and m.follows and not m.partner_wins and not m.above(best) and risky


# Each part of each line: when it applies, and what the card must then be.
LINES = {
    "harriet: never tries to beat partner's card": (
        lambda m: m.partner_wins and m.winners and len(m.winners) < len(m.legal),
        lambda m, card: card not in m.winners,
    ),
    "mrs-bennet: leads aces and kings": (
        lambda m: m.is_free_lead and any(card.rank >= KING and card.suit is not m.trump for card in m.legal),
        lambda m, card: card.rank >= KING,
    ),
    "mrs-bennet: second hand high": (
        lambda m: m.turn == 1 and m.follows and m.winners and m.memory.equals(m.legal[-1])[-1].rank >= TEN,
        lambda m, card: m.is_best(card),
    ),
    "collins: second hand low": (lambda m: m.turn == 1 and m.follows, lambda m, card: m.is_lowest(card)),
    "collins: third hand high": (
        lambda m: m.turn == 2 and m.follows and m.winners and not m.memory.partner_has_it,
        lambda m, card: m.is_best(card),
    ),
    "emma: leads short suits": (
        lambda m: m.is_free_lead and m.mine(m.trump) and len(m.played.tricks) < 4 and min(m.plain_lengths()) <= 2,
        lambda m, card: card.suit is m.trump or len(m.mine(card.suit)) <= 2,
    ),
    "emma: finesses at every chance": (may_finesse, lambda m, card: card == m.winners[0]),
    "wentworth: leads trumps from three": (
        lambda m: m.is_free_lead and len(m.mine(m.trump)) >= 3 and m.memory.opponents_may_have_trumps,
        lambda m, card: card.suit is m.trump,
    ),
    "wentworth: loves to ruff": (
        lambda m: m.winners and not m.follows and not m.partner_wins,
        lambda m, card: card in m.winners,
    ),
    "anne: answers a call for trumps": (
        lambda m: may_answer(m) and m.is_free_lead,
        lambda m, card: card.suit is m.trump,
    ),
    "anne: never risks a finesse": (
        may_finesse,
        lambda m, card: not m.memory.may_hold(m.me.left, card.suit, card.rank),
    ),
    "lady-catherine: plays her winners at once": (
        lambda m: m.turn == 1 and m.follows and m.winners and m.legal[-1].rank >= TEN and not m.above(m.legal[-1]),
        lambda m, card: not m.above(card),
    ),
    "lady-catherine: leads her winners at once": (
        lambda m: m.is_free_lead and not m.memory.voids and any(not m.above(card) for card in m.legal),
        lambda m, card: not m.above(card),
    ),
    "darcy: never calls for trumps": (may_call, lambda m, card: m.is_lowest(card)),
    "darcy: is slow to lead them": (
        lambda m: (
            not m.turn
            and len(m.played.tricks) < leading.RESERVE
            and len(m.mine(m.trump)) >= 5
            and not (m.called or m.has_led(m.me.partner, m.trump))
        ),
        lambda m, card: card.suit is not m.trump,
    ),
}


@pytest.mark.parametrize("line", LINES)
def test_a_line_is_true_of_its_character_and_not_of_everybody(line):
    key, (applies, holds) = line.split(":")[0], LINES[line]
    occasions = list(filter(applies, moments()))
    assert len(occasions) >= 3
    for moment in occasions if key in EXACT else occasions[:: max(1, len(occasions) // 10)]:
        assert holds(moment, decide(moment.view, key).card), moment.view
    assert not all(holds(moment, as_if_by_the_book(other, moment).card) for other in EXACT for moment in occasions)


def test_elizabeth_is_the_whole_expert_and_alone_in_weighing_her_cards():
    for moment in moments()[::700]:
        assert decide(moment.view, "elizabeth").advice == choose(moment.view, Level.EXPERT)
    view = south("Q83 962 K9742 85")
    assert [key for key in CAST if decide(view, key).values] == ["elizabeth"]


def test_every_character_has_a_seat_and_a_line_and_every_habit_is_somebodys():
    assert CAST.keys() == CHARACTERS.keys() == {line.split(":")[0] for line in LINES} | {"elizabeth"}
    assert {manner_of(key) for key in CAST_AND_GUESTS} == {line() for line in Manner}
    assert {habit for character in CAST.values() for habit in character.habits} == set(Habit)
    assert {rule.__name__ for rule in (*leading.RULES, *following.RULES)} == set(Habit)
    assert [key for key in CAST if key not in EXACT] == [key for key in CAST if CHARACTERS[key].level == "expert"]


@pytest.mark.parametrize("no_trumps", [False, True], ids=["trumps", "no trumps"])
def test_any_two_who_need_no_search_differ_on_eight_cards_in_a_hundred(no_trumps):
    """`python -m tools.likeness` compares all nine, over more cards."""
    views = [moment.view for moment in moments() if (moment.trump is None) == no_trumps]
    assert min(differences(EXACT, views[::5]).values()) >= 0.08
    assert differences(["lady-catherine", "darcy"], views[::23])["lady-catherine", "darcy"] >= 0.08


@cache
def departures():
    """Every card in which a habit overrules the book."""
    chosen = ((moment, as_if_by_the_book(key, moment)) for moment in moments() for key in HABITUAL)
    return [(moment, decision) for moment, decision in chosen if decision != by_the_book(moment)]


def test_no_habit_overrules_the_manners():
    assert all(decision.card in sensible(moment.memory) for moment, decision in departures())


@pytest.mark.parametrize("kind", Habitually, ids=lambda kind: kind.name)
def test_a_habits_reason_is_short_and_true_of_the_deal(kind):
    given = [(moment, decision.reason) for moment, decision in departures() if decision.reason.kind is kind]
    assert given
    for moment, reason in given:
        words = reason.say()
        assert not untruths(Deal(moment.played), reason), (words, moment.view)
        assert len(reason.sentences[0].say()) <= 80 and (moment.trump or not ("trump" in words or "ruff" in words)), (
            words
        )


def test_the_names_of_the_suits_change_no_card():
    for moment, naming in zip(moments()[::37], cycle(permutations(Suit))):
        other, rename = renamed(moment.view, naming)
        assert [decide(other, key).card for key in EXACT] == [rename(decide(moment.view, key).card) for key in EXACT]


CALLED = "DK D3 D8 D4 DA D5 D2 D9"  # South cashed two diamonds, and North played the eight and then the two
CONVENTIONS = {
    Convention.LONG_SUIT_LEAD: [
        (south("Q83 962 K9742 85"), "D4"),
        (south("A83 96 KQJ74 853"), "DK"),
        (south("853 96 KQJ7 8532"), "DK"),
        (south_without_trumps("Q83 962 K9742 85"), "D4"),
    ],
    Convention.TRUMPS_FROM_FIVE: [(south("K83 Q9752 A64 J3"), "HQ H5 H2")],
    Convention.SECOND_HAND_LOW: [(south("A83 962 J742 T53", "S5"), "S3")],
    Convention.THIRD_HAND_HIGH: [(south("K93 962 J742 T53", "S5 S2"), "SK")],
    Convention.CALL_FOR_TRUMPS: [(south("83 AQ962 J74 T53", "S5"), "S8")],
    Convention.HOLD_UP: [(south_without_trumps("A73 962 Q852 T73", "S5 S2 SQ"), "S3")],
    Convention.UNBLOCK: [(south_without_trumps("K4 9632 Q852 T73", "SQ S2"), "SK")],
    Convention.RETURNS_SUIT: [(south("J4 963 Q852 T73", "S5 S6 SA S2"), "SJ S4")],
    Convention.ANSWERS_CALL: [(south("A74 Q6 J6 9732", CALLED), "HQ")],
    Convention.COUNTS_CARDS: [(south("J752 96 J7542 -", "S4 SQ SK SA C2 CA C3 C4"), "SJ")],
}


@pytest.mark.parametrize("convention", Convention)
def test_a_character_keeps_just_the_conventions_that_its_data_lists(convention):
    for key, character in CAST.items():
        kept = [
            str(in_character(Memory(view), character, decide(view, Skill.BOOK)).card) in right.split()
            for view, right in CONVENTIONS[convention]
        ]
        assert all(kept) == (convention in character.conventions), key
