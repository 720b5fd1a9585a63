"""The rules of knock-out whist."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import after, at_random, dealt, options_of
from whist.engine import Card, Suit
from whist.games.events import ChooserCut, HandDealt
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.moves import Knock, NameTrumps
from whist.games.public_hand import ScoreLine


def with_a_dog(hands, dealer):
    """The hand of three cards, in which seat 1 has a dog's life and seat 0 has named hearts."""
    earlier = ScoreLine((4, 4, 4), 0, None, (2, 1, 1), (2, 1, 1), (2, 1, 1))
    sheet = (*[earlier] * 3, earlier._replace(tricks=(3, 0, 1), dogs=(1,)))
    match = dealt(VariantMatch(KnockOutRules(3), sheet=sheet), dealer, hands)
    assert (match.turn, match.legal) == (0, tuple(map(NameTrumps, Suit)))
    return after(match, "trumps H")


def test_a_knock_on_the_lead_passes_it_left_and_the_card_must_be_played_at_the_last_trick():
    match = with_a_dog(["S2 S3 S4", "CA", "SA SK SQ"], dealer=0)
    assert (match.turn, match.legal) == (1, (Card.parse("CA"), Knock()))
    match = after(match, "knock, SA, S2, SK, S3, knock, SQ, S4")
    assert (match.turn, match.legal) == (1, (Card.parse("CA"),))
    match = after(match, "CA")
    assert (match.sheet[-1].tricks, match.sheet[-1].out, match.sheet[-1].dogs) == ((0, 0, 3), (0, 1), ())
    assert match.winners == (2,)


def test_if_the_dogs_card_wins_the_player_on_their_left_leads_and_they_have_a_full_hand_next_time():
    match = after(with_a_dog(["S2 S3 CA", "H2", "SA SK C2"], dealer=2), "S2, H2, SA")
    assert (match.public.won, match.turn) == ((0, 1, 0), 2)
    match = after(match, "SK, S3, C2, CA")
    assert match.deal()[0].public.sizes == (2, 2, 2)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(options_of(KnockOutRules), st.integers(0, 999))
def test_who_is_dealt_in_who_deals_who_names_trumps_and_who_wins(rules, seed):
    had_dogs = False
    for before, match, events in at_random(VariantMatch(rules, str(seed)), random.Random(seed)):
        if not before.sheet or not isinstance(events[0], HandDealt):
            continue
        last, hand = before.sheet[-1], match.public
        blank = [seat for seat in range(rules.players) if last.sizes[seat] and not last.tricks[seat]]
        dogs = blank if rules.dogs_life and not had_dogs else []
        had_dogs = had_dogs or bool(blank)
        full = 7 - len(before.sheet)
        assert hand.sizes == tuple(full if last.tricks[seat] else int(seat in dogs) for seat in range(rules.players))
        still_in = [seat for seat in hand.round_from(last.dealer + 1) if hand.sizes[seat]]
        assert hand.dealer == still_in[0] and len(still_in) > 1
        assert last.tricks[hand.chooser] == max(last.tricks)
        assert after(match, "trumps S").turn == still_in[1]
        cuts = [event.cut for event in events if isinstance(event, ChooserCut)]
        assert len(cuts) == (last.tricks.count(max(last.tricks)) > 1)
        for cut in cuts:
            assert max(cut.rounds[-1], key=lambda each: each[1].rank)[0] == hand.chooser
    assert [sum(line.tricks) for line in match.sheet] == list(range(7, 0, -1))[: len(match.sheet)]
    assert match.winners == tuple(seat for seat, tricks in enumerate(match.sheet[-1].tricks) if tricks)
    assert len(match.winners) == 1
