"""Each sentence of a reason is checked against the whole match, hidden cards and all, by code of its own."""

from collections import Counter
from random import Random

import pytest

from whist.engine import PACK, Trumps
from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.moves import Knock
from whist.games.nomination.rules import NominationRules
from whist.games.players import choose, explained
from whist.words.games.reasons import ForBid, ForCard, ForContract, ForGerman, ForKnockOut


class Facts:
    def __init__(self, match, move):
        self.match, self.move, self.public, self.seat = match, move, match.public, match.turn
        self.hand, self.legal, self.trump = match.hands[self.seat], match.legal, match.public.trump
        self.theirs = [card for seat, hand in enumerate(match.hands) if seat != self.seat for card in hand]
        self.led, self.up = self.public.trick.led, self.public.face_up
        self.won = self.public.won[self.seat]
        self.need = (self.public.bids[self.seat] or 0) - self.won if self.public.bids else None
        self.unseen = {*PACK} - {*self.hand, *self.public.plays, self.public.turn_up}

    def size(self, card):
        return card.suit == self.trump, card.rank

    def heads(self, card):
        trick = self.public.trick
        return trick._replace(plays=(*trick.plays, (self.seat, card))).best == card

    def is_sure(self, card):
        """It wins whatever the others then play."""
        after = self.public.after(card)
        later = after.still_to_play if after.trick.plays else []
        threats = [each for seat in later for each in after.trick.legal(self.match.hands[seat])]
        beaten = any(after.trick._replace(plays=(*after.trick.plays, (0, each))).best == each for each in threats)
        return self.heads(card) and not beaten

    def could_be_beaten(self, card):
        threats = [c for c in self.unseen if self.size(c) > self.size(card) and c.suit in (card.suit, self.trump)]
        return bool(threats and self.public.still_to_play[1:])

    def above(self, card, among):
        return sum(each.suit == card.suit and each.rank > card.rank for each in among)

    def length(self, suit, among=None):
        return sum(card.suit == suit for card in (self.hand if among is None else among))

    @property
    def high(self):
        return sum(card.rank > 12 and card.suit != self.trump for card in self.hand)

    @property
    def sure_tricks(self):
        can_cash = not self.trump and self.seat == self.public.trick.leader
        return sum(not self.above(c, self.unseen) and (can_cash or c.suit == self.trump) for c in self.hand)

    @property
    def other_lengths(self):
        return [self.length(card.suit) for card in self.hand if card.suit != self.move.suit]

    def tops(self, least):
        """Whether the suit named has a card as high as any of a suit with so many."""
        own = max((card.rank for card in self.hand if card.suit == self.move.suit), default=0)
        return all(own >= card.rank for card in self.hand if self.length(card.suit) >= least)


def cannot_win(f, _=0):
    return not any(f.heads(card) for card in f.legal if card != Knock())


TRUTHS = {
    ForCard.ONLY: lambda f, n: len(f.legal) == 1,
    ForCard.SURE: lambda f, n: f.is_sure(f.move),
    ForCard.CHEAPEST_SURE: lambda f, n: (
        f.is_sure(f.move) and all(not f.heads(c) or f.could_be_beaten(c) for c in f.legal if f.size(c) < f.size(f.move))
    ),
    ForCard.BEST_SO_FAR: lambda f, n: f.led and f.heads(f.move) and f.could_be_beaten(f.move),
    ForCard.TRUMP_IT: lambda f, n: not f.length(f.led) and f.move.suit == f.trump and f.heads(f.move),
    ForCard.WAIT: lambda f, n: not f.heads(f.move) and not cannot_win(f),
    ForCard.THROW_LOWEST: lambda f, n: cannot_win(f) and f.size(f.move) == min(map(f.size, f.legal)),
    ForCard.THROW: cannot_win,
    ForCard.SURE_LEAD: lambda f, n: not f.led and f.is_sure(f.move),
    ForCard.TOP_LEAD: lambda f, n: not f.led and not f.above(f.move, f.theirs) and f.trump not in (None, f.move.suit),
    ForCard.DRAW_TRUMPS: lambda f, n: not f.led and f.move.suit == f.trump,
    ForCard.KEEP_BETTER: lambda f, n: (
        f.length(f.trump) or min(f.above(c, f.unseen) for c in f.hand) < f.above(f.move, f.unseen)
    ),
    ForCard.BEST_LEAD: lambda f, n: n == f.above(f.move, f.unseen) == min(f.above(c, f.unseen) for c in f.hand),
    ForBid.TRUMPS: lambda f, n: f.length(f.trump) == n > 0,
    ForBid.NO_TRUMPS: lambda f, n: f.trump and not f.length(f.trump),
    ForBid.OTHER_HIGH: lambda f, n: f.trump and f.high == n > 0,
    ForBid.NO_OTHER_HIGH: lambda f, n: f.trump and not f.high,
    ForBid.HIGH: lambda f, n: not f.trump and f.high == n > 0,
    ForBid.NO_HIGH: lambda f, n: not f.trump and not f.high,
    ForBid.BARRED: lambda f, n: f.seat == f.public.dealer and n <= len(f.hand) and n not in [b.tricks for b in f.legal],
    ForBid.ON_LEAD: lambda f, n: f.seat == (f.public.dealer + 1) % f.match.seats,
    ForBid.ALL_CLAIMED: lambda f, n: sum(filter(None, f.public.bids)) >= len(f.hand),
    ForBid.NONE_SURE: lambda f, n: not f.sure_tricks,
    ForBid.NOT_ALL_SURE: lambda f, n: f.sure_tricks < f.length(f.trump) + f.high > 1,
    ForBid.LOWER_MAY_WIN: lambda f, n: f.match.undealt and len(f.hand) > f.length(f.trump) + f.high,
    ForBid.AIM: lambda f, n: f.move.tricks == n > 0,
    ForBid.AIM_AT_NONE: lambda f, n: f.move.tricks == 0,
    ForContract.NEED: lambda f, n: len(f.hand) >= f.need == n > 0,
    ForContract.MADE: lambda f, n: f.need == 0 < f.won,
    ForContract.NONE_BID: lambda f, n: f.need == 0 == f.won,
    ForContract.MISSED: lambda f, n: f.need not in range(len(f.hand) + 1) and f.match.rules.misses_score,
    ForContract.MISSED_FOR_NOTHING: lambda f, n: f.need not in range(len(f.hand) + 1),
    ForContract.HIGHEST_LOSER: lambda f, n: f.size(f.move) == max(f.size(c) for c in f.legal if not f.heads(c)),
    ForContract.LOSER: lambda f, n: not f.heads(f.move),
    ForContract.MUST_WIN: lambda f, n: all(map(f.is_sure, f.legal)),
    ForContract.MAY_BE_BEATEN: lambda f, n: all(map(f.heads, f.legal)) and f.could_be_beaten(f.move),
    ForContract.LOW_LEAD: lambda f, n: not f.led and f.above(f.move, f.unseen) == n > 0,
    ForContract.MAY_BE_TRUMPED: lambda f, n: not f.led and f.move.suit != f.trump and f.could_be_beaten(f.move),
    ForContract.ONE_TOO_MANY: lambda f, n: not f.heads(f.move) and f.need < len(f.hand),
    ForKnockOut.NO_TRICK: lambda f, n: not f.won,
    ForKnockOut.MOST_TRICKS: lambda f, n: max(f.public.sizes) > 1,
    ForKnockOut.ONE_CARD: lambda f, n: f.seat in f.public.dogs,
    ForKnockOut.TRY_NOW: lambda f, n: f.heads(f.move),
    ForKnockOut.CANNOT_WIN: cannot_win,
    ForKnockOut.MAY_BE_BEATEN: lambda f, n: f.heads(f.hand[0]) and f.could_be_beaten(f.hand[0]),
    ForKnockOut.ONLY_SUIT: lambda f, n: not f.other_lengths,
    ForKnockOut.LONGEST: lambda f, n: f.length(f.move.suit) > max(f.other_lengths),
    ForKnockOut.AS_LONG_AND_HIGH: lambda f, n: (
        f.length(f.move.suit) == max(f.other_lengths) and f.tops(max(f.other_lengths))
    ),
    ForKnockOut.AS_LONG: lambda f, n: f.length(f.move.suit) == max(f.other_lengths),
    ForKnockOut.HIGHER: lambda f, n: f.length(f.move.suit) < max(f.other_lengths) and f.tops(f.length(f.move.suit) + 1),
    ForKnockOut.KEEP_THE_HIGH: lambda f, n: f.length(f.move.suit) and not f.tops(1),
    ForGerman.TRUMP_UP: lambda f, n: f.up.suit == f.trump,
    ForGerman.TOP_UP: lambda f, n: not f.above(f.up, f.theirs),
    ForGerman.HIGH_UP: lambda f, n: f.up.suit != f.trump and f.up.rank > 10,
    ForGerman.LOW_UP: lambda f, n: f.up.suit != f.trump and f.up.rank <= 10,
    ForGerman.SURE_TRUMP: lambda f, n: not f.led and f.move.suit == f.trump and f.is_sure(f.move),
    ForGerman.TRY_A_TRUMP: lambda f, n: not f.led and f.move.suit == f.trump,
    ForGerman.COSTLY_PRIZE: lambda f, n: not f.led and f.move.suit == f.trump != f.up.suit and f.up.rank <= 10,
    ForGerman.LOW_ANYWAY: lambda f, n: not f.led and f.move.rank <= 10 and max(map(f.size, f.hand)) > f.size(f.move),
    ForGerman.LEAD_HIGH: lambda f, n: not f.led and f.move.rank > 10,
    ForGerman.LEAD_LOW: lambda f, n: not f.led and f.move.rank <= 10 and max(map(f.size, f.hand)) > f.size(f.move),
    ForGerman.LEAD_ANY: lambda f, n: max(map(f.size, f.hand)) <= (False, 10),
    ForGerman.DECLINE: lambda f, n: not f.heads(f.move) and not cannot_win(f),
    ForGerman.CANNOT_WIN: cannot_win,
    ForGerman.MUST_WIN: lambda f, n: all(map(f.is_sure, f.legal)),
    ForGerman.EXCHANGE: lambda f, n: f.is_sure(f.move) and f.size(f.move) < f.size(f.up),
    ForGerman.TAKE_IT: lambda f, n: f.is_sure(f.move),
    ForGerman.WINNER: lambda f, n: not f.up and f.is_sure(f.move),
    ForGerman.DRAW_A_TRUMP: lambda f, n: f.is_sure(f.move) and f.move.suit == f.trump and f.length(f.trump, f.theirs),
    ForGerman.DRIVE_OUT: lambda f, n: f.above(f.move, f.theirs),
    ForGerman.FORCE: lambda f, n: not f.length(f.move.suit, f.theirs) and f.length(f.trump, f.theirs),
}
RULES = (
    GermanRules(),
    KnockOutRules(3),
    KnockOutRules(7),
    NominationRules(),
    NominationRules(3, trumps=Trumps.ROTATING_WITH_NONE, misses_score=False),
)


def check(rules, seed, levels):
    """Play a match by a mix of levels and chance, check the reason for each level's move, and count the sentences."""
    match, chance, said = VariantMatch(rules, str(seed)), Random(seed), Counter()
    while not match.winners:
        if match.turn is None:
            match, _ = match.deal()
            continue
        choices = [choose(match.view(match.turn), level) for level in levels]
        for move, reason, _ in choices:
            assert reason == explained(match.view(match.turn), move).reason
            for phrase, number in reason.sentences:
                assert TRUTHS[phrase](Facts(match, move), number), (phrase, move, match)
                said[phrase] += 1
        match, _ = match.apply(chance.choice([chance.choice(match.legal), *(choice.move for choice in choices)]))
    return said


def test_every_sentence_has_a_check():
    assert set(TRUTHS) == {*ForCard, *ForBid, *ForContract, *ForKnockOut, *ForGerman}


def test_the_reasons_of_the_novice_and_the_book_are_true():
    said = sum((check(rules, seed, ("novice", "book")) for rules in RULES for seed in range(3)), Counter())
    assert len(said) > 50


@pytest.mark.thorough
@pytest.mark.parametrize("rules", RULES)
def test_the_reasons_of_the_expert_are_true(rules):
    assert check(rules, 0, ("expert", "book"))
