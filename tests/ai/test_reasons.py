"""Whatever a reason says is checked against the real deal, with all four hands in sight."""

import re
from functools import cache

import pytest

from tests.ai.positions import hands_in_play, on_turn
from whist.ai import Level, choose
from whist.ai.leads import card_of
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import PACK, Suit
from whist.engine.cards import KNAVE

LONGEST = 80  # one line of a caption
RANKS = {card.rank_word: card.rank for card in PACK}
RANK = "|".join(RANKS)
SUITS = {word: suit for suit in Suit for word in (suit.singular, suit.plural)}


class Facts:
    """The truth about one card, as a spectator sees it."""

    def __init__(self, played, card):
        self.played, self.card, self.me, self.trump = played, card, played.turn, played.deal.trump
        self.trick, self.turn = played.trick, len(played.trick.cards)
        self.opponents, self.others = (self.me.left, self.me.right), (self.me.left, self.me.partner, self.me.right)
        self.mine = self.ranks(self.me, card.suit)

    def ranks(self, seat, suit):
        return sorted((card.rank for card in self.played.held(seat) if card.suit is suit), reverse=True)

    def out(self, suit, seats=None):
        return [rank for seat in seats or self.others for rank in self.ranks(seat, suit)]

    def wins(self, card):
        return self.trick.plus(card).winner is self.me

    def has_led(self, seat):
        return any(trick.leader is seat and trick.led is self.card.suit for trick in self.played.tricks)

    def holds(self, *words):
        return all(RANKS[word] in self.mine for word in words)

    def plain_lengths(self):
        return [len(self.ranks(self.me, suit)) for suit in Suit if suit is not self.trump]

    def is_master(self):
        return all(rank < self.card.rank for rank in self.out(self.card.suit))

    def is_as_good_as_the_best(self):
        return not any(self.card.rank < rank < self.mine[0] for rank in self.out(self.card.suit))


CLAIMS = {
    r"The last card": lambda f: len(f.played.held(f.me)) == 1,
    r"The only \w+ left": lambda f: len(f.mine) == 1 and f.card.suit is f.trick.led,
    r"Nothing but trumps": lambda f: not any(f.plain_lengths()),
    r"Nobody else has a (\w+)": lambda f, suit: not f.out(SUITS[suit]),
    r"no other hand|still out can beat it": Facts.is_master,
    r"Partner has no (\w+) left": lambda f, suit: not f.ranks(f.me.partner, SUITS[suit]),
    r"An opponent has no (\w+) left": lambda f, suit: any(not f.ranks(seat, SUITS[suit]) for seat in f.opponents),
    r"The next player has no (\w+)": lambda f, suit: not f.ranks(f.me.left, SUITS[suit]),
    r"having no (\w+) left": lambda f, suit: not f.ranks(f.me, SUITS[suit]),
    r"Draw trumps|Lead a trump|Lead trumps": lambda f: f.card.suit is f.trump and not f.turn,
    r"Return|Partner has led": lambda f: f.has_led(f.me.partner),
    r"with the master card": Facts.is_master,
    r"the higher of two": lambda f: len(f.mine) == 2 and f.card.rank == f.mine[0],
    r"the lowest of three or more": lambda f: len(f.mine) >= 3 and f.card.rank == f.mine[-1],
    r"five or more": lambda f: len(f.mine) >= 5,
    r"fourth best": lambda f: f.card.rank == f.mine[3],
    r"Lead the lone": lambda f: len(f.mine) == 1,
    r"Lead from two": lambda f: len(f.mine) == 2 and f.ranks(f.me, f.trump),
    r"no plain suit in hand is longer": lambda f: len(f.mine) == max(f.plain_lengths()),
    r"from (ace|king) and (\w+)": Facts.holds,
    r"from (\w+), (\w+) and (\w+) of": Facts.holds,
    r"keeping the (\w+) back": lambda f, word: f.holds(word) and RANKS[word] > f.card.rank,
    r"Second hand|second hand": lambda f: f.turn == 1,
    r"Third hand high": lambda f: f.turn == 2 and f.wins(f.card),
    r"lowest of equal cards": lambda f: f.card.rank < f.mine[0] and f.is_as_good_as_the_best(),
    r"wins the trick|Fourth hand wins": lambda f: f.turn == 3 and f.wins(f.card),
    r"as cheaply as possible": lambda f: f.card == min(filter(f.wins, f.played.legal)),
    r"sure to win": lambda f: f.wins(f.card) and (f.turn == 3 or f.is_master()),
    r"is winning so far": lambda f: f.trick.winner is f.me.partner and not f.wins(f.card),
    r"in hand can win this trick": lambda f: not any(map(f.wins, f.played.legal)),
    r"^Ruff|^Overruff|ruffs a": lambda f: f.card.suit is f.trump is not f.trick.led and f.wins(f.card),
    r"^Overruff": lambda f: f.trick.best.suit is f.trump,
    r"Weak in trumps": lambda f: len(f.mine) <= 3,
    r"(?:Long|Strong) in trumps": lambda f: len(f.ranks(f.me, f.trump)) >= 4,
    r"needlessly high": lambda f: f.card.rank > f.mine[-1],
    r"on an honour|cover an honour": lambda f: f.trick.best.rank >= KNAVE,
    r"no high card to guard": lambda f: f.mine[0] < KNAVE and f.card.rank == f.mine[-1],
    r"[Tt]hrow the|Discard": lambda f: f.card.suit not in (f.trump, f.trick.led),
    rf"(?:Lead|Cash|Play|Try|Finesse|throw|with) the ({RANK})\b": lambda f, word: RANKS[word] == f.card.rank,
}


@cache
def reasons():
    """Every reason that any level could give, in many positions. The expert's come from these same sources."""
    found = []
    for played in hands_in_play():
        view = on_turn(played)
        memory = Memory(view)
        said = {describe(memory, card).advice[:2] for card in sensible(memory)} | {choose(view, Level.BOOK)[:2]}
        if not memory.position:
            said |= {card_of(memory, card.suit).advice[:2] for card in sensible(memory)}
        found += [(played, card, reason) for card, reason in said]
    return found


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_reason_is_true_of_the_deal(claim):
    pattern = re.compile(claim)
    made = [(played, card, found) for played, card, reason in reasons() if (found := pattern.search(reason))]
    assert made
    for played, card, found in made:
        assert CLAIMS[claim](Facts(played, card), *found.groups()), (found.string, card, on_turn(played))


def test_a_reason_is_one_short_sentence():
    for reason in {reason for _, _, reason in reasons()}:
        assert len(reason) <= LONGEST
        assert re.fullmatch(r"[A-Z][^.\n]+\.", reason)
