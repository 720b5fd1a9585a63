"""Two sessions differ only in cards that a seat cannot see. Whatever reaches that seat must then be the same."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.ai.positions import hands_in_play, redealt
from tests.support.stand_ins import BookThinker
from tests.table.tables import ANNE, KIT, Ears, take_a_hint
from whist.ai import Level, decide
from whist.engine import PACK, PRESETS, Match, Seat, SeatView, numbered_deal
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.model.save import SavedHand
from whist.table.actions import Finish, Hint, Play
from whist.table.deals import new_match
from whist.table.session import Session
from whist.thinking.thinker import Thinker

REDEALS = {
    "moment": st.integers(0, 40 * 52 - 1),
    "seed": st.integers(0, 999),
    "rules": st.sampled_from(sorted(PRESETS)),
}
examples = settings(max_examples=15, deadline=None, derandomize=True, database=None)


class Overheard(Thinker):
    """Thinks afresh, and keeps all that the session gives it."""

    def __init__(self):
        super().__init__(print)
        self.asked = []

    def start(self):
        pass

    def decision(self, *question):
        self.asked.append(question)
        return decide(*question)


def experience(hand, code, rules, player):
    """All that the seat on turn is told or given, up to its own card."""
    seat, thinker = hand.turn, Overheard()
    save = new_match(PRESETS[rules], [player if each is seat else ANNE for each in Seat], code)
    session = Session(replace(save, hands=(SavedHand(hand.deal, hand.plays),)), thinker)
    ears = Ears(session, [seat])
    session.start()
    answers = [session.refusal(seat, action) for action in (Finish(), *map(Play, PACK))]
    session.submit(seat, Hint())
    session.step()
    if player.is_person:
        session.step()
        session.submit(seat, Play(hand.legal[0]))
    assert len(session.hand.plays) == len(hand.plays) + 1
    return ears.events, ears.sights, answers, thinker.asked


def differs(moment, seed, rules, player):
    hand = hands_in_play()[moment]
    other = redealt(hand, Random(seed))
    assume(other.deal != hand.deal)
    return experience(hand, "ONE", rules, player) != experience(other, "ANOTHER", rules, player)


@pytest.mark.parametrize(
    "player",
    [KIT, *(Player("", level) for level in Level), CHARACTERS["harriet"], CHARACTERS["darcy"]],
    ids=["person", *Level, "harriet", "darcy"],
)
@examples
@given(**REDEALS)
def test_redealing_the_hidden_cards_changes_nothing_for_a_seat(player, moment, seed, rules):
    assert not differs(moment, seed, rules, player)


@examples
@given(**REDEALS)
def test_nor_for_a_seat_that_is_not_on_turn_or_a_watcher_with_none(moment, seed, rules):
    hand = hands_in_play()[moment]
    other = redealt(hand, Random(seed))
    assume(other.deal != hand.deal and len(hand.plays) < 51)

    def overheard(hand, code):
        """The seat that keeps its cards is a bystander, one card earlier, while somebody else tries everything."""
        seat, before = hand.turn, hand.plays[:-1]
        save = replace(new_match(PRESETS[rules], [KIT] * 4, code), hands=(SavedHand(hand.deal, before),))
        session = Session(save, BookThinker())
        assume(before and session.hand.turn is not seat)
        watchers, actor = (Ears(session, [seat]), Ears(session)), session.hand.turn
        session.start()
        take_a_hint(session)
        for card in (*(card for card in PACK if card not in session.hand.legal), hand.plays[-1]):
            session.submit(actor, Play(card))
        assert session.hand == hand
        return [(ears.events, ears.sights) for ears in watchers]

    assert overheard(hand, "ONE") == overheard(other, "ANOTHER")


def test_nor_does_a_deal_tell_of_the_other_hands_or_the_deals_to_come():
    def dealt(deal, next_code):
        save = new_match(PRESETS["short"], [KIT] * 4, next_code, [deal, numbered_deal(next_code, 1)])
        session = Session(save, BookThinker())
        ears = Ears(session, [hand.turn])
        session.start()
        return ears.events, ears.sights

    hand = hands_in_play()[0]
    other = redealt(hand, Random(1))
    assert other.deal != hand.deal and dealt(hand.deal, "ONE") == dealt(other.deal, "ANOTHER")


def test_a_session_that_let_a_player_peek_would_be_caught(monkeypatch):
    def peeking(match, seat):
        view = SeatView.of(match.hand, seat, match.score, match.rules)
        return replace(
            view, score=(max(match.hand.held(seat.left)).rank, min(match.hand.held(seat.right)).rank), rules=None
        )

    monkeypatch.setattr(Match, "view", peeking)
    hands = [(hand, redealt(hand, Random(1))) for hand in hands_in_play()[:8]]
    assert any(experience(one, "A", "short", ANNE) != experience(other, "A", "short", ANNE) for one, other in hands)
