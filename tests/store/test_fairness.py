from math import comb

import pytest

from tests.store.samples import tally_of
from tests.support.stand_ins import BookThinker
from tests.table.tables import KIT
from whist.engine import Rules, Seat, numbered_deal
from whist.model.cast import PERSON, seat_players
from whist.model.player import Player
from whist.store import fairness
from whist.table.actions import Play
from whist.table.deals import new_match
from whist.table.session import Session

HANDS = 4000


@pytest.mark.parametrize("expected", [fairness.trumps_expected, fairness.honours_expected])
def test_every_hand_is_accounted_for(expected):
    assert sum(expected(100, 31)) == pytest.approx(100)


def test_the_dealer_expects_the_turn_up_and_a_share_of_the_other_twelve():
    assert fairness.mean(fairness.trumps_expected(1, 1)) == pytest.approx(1 + 12 * 12 / 51)
    assert fairness.mean(fairness.trumps_expected(4, 1)) == pytest.approx(13 / 4)
    assert fairness.mean(fairness.honours_expected(4, 1)) == pytest.approx(1)


def test_a_suit_named_beforehand_is_as_lucky_as_dealing_one_hand_in_four():
    for expected, wanted in ((fairness.trumps_expected, 13), (fairness.honours_expected, 4)):
        exact = [comb(wanted, held) * comb(52 - wanted, 13 - held) / comb(52, 13) for held in range(wanted + 1)]
        assert expected(1, 0.25) == pytest.approx(exact)


def test_real_deals_fall_as_chance_predicts():
    trumps, honours = [0] * 14, [0] * 5
    for deal in (numbered_deal("fair", number) for number in range(HANDS)):
        held = [card for card in deal.hands[Seat.SOUTH] if card.suit == deal.trump]
        trumps[len(held)] += 1
        honours[sum(card.rank > 10 for card in held)] += 1
    for dealt, expected in ((trumps, fairness.trumps_expected), (honours, fairness.honours_expected)):
        chance = expected(HANDS, HANDS // 4)
        assert abs(fairness.mean(dealt) - fairness.mean(chance)) < fairness.margin(chance)
        assert all(abs(count - share) < 4 * share**0.5 + 1 for count, share in zip(dealt, chance, strict=True))


def test_a_code_played_again_counts_once_for_each_profile_until_a_reset(folder):
    def counted_after(seed, person=KIT):
        players = seat_players(("anne", "wentworth", PERSON, "emma"), ("", "", person.name, ""))
        session = Session(new_match(Rules(), players, seed), BookThinker(), folder.match)
        session.start()
        while not session.finished:
            folder.disk.report()
            session.submit(Seat.SOUTH, Play(session.hand.legal[0]))
            session.step()
        return sum(tally_of(folder, person.name).trumps)

    assert [counted_after(seed) for seed in ("BATH", "bath", "LYME", "BATH")] == [1, 1, 2, 2]
    assert counted_after("BATH", Player("Fanny")) == 1
    folder.statistics.reset(KIT.name)
    assert counted_after("BATH") == 1
