"""Two sessions differ only in cards that a seat cannot see. Whatever reaches that seat must then be the same."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.ai.positions import hands_in_play, redealt
from tests.session.tables import ANNE, KIT, Ears
from whist.ai import Level, decide
from whist.engine import PACK, PRESETS, Match, Seat, SeatView
from whist.session.actions import Finish, Hint, Play
from whist.session.deals import new_match
from whist.session.session import Session
from whist.store.company import Player
from whist.store.saves import SavedHand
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


@pytest.mark.parametrize("player", [KIT, *(Player("", level) for level in Level)], ids=["person", *Level])
@examples
@given(**REDEALS)
def test_redealing_the_hidden_cards_changes_nothing_for_a_seat(player, moment, seed, rules):
    assert not differs(moment, seed, rules, player)


def test_a_session_that_let_a_player_peek_would_be_caught(monkeypatch):
    def peeking(match, seat):
        view = SeatView.of(match.hand, seat, match.score, match.rules)
        return replace(
            view, score=(max(match.hand.held(seat.left)).rank, min(match.hand.held(seat.right)).rank), rules=None
        )

    monkeypatch.setattr(Match, "view", peeking)
    hands = [(hand, redealt(hand, Random(1))) for hand in hands_in_play()[:8]]
    assert any(experience(one, "A", "short", ANNE) != experience(other, "A", "short", ANNE) for one, other in hands)
