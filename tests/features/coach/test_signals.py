"""What the public cards have told: in set positions, and against the real deal."""

from random import Random

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, redealt, south, south_without_trumps
from tools.reasons.signals import TRUTHS, tally
from whist.engine import Seat, SeatView
from whist.features.coach.signals import signals
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.words.coach.signals import CERTAIN, TERM_OF, Told

PEOPLE = [Player("")] * 4


def told(view, players=PEOPLE):
    return [signal.say() for signal in signals(view, players, public=False)]


def test_a_small_first_lead_shows_four():
    assert "North led a low card, the four, so began with four spades or more." in told(
        south("K83 962 Q742 T53", "S4 S2")
    )


def test_it_is_not_fourth_best_if_three_higher_cannot_be_there():
    assert not any("led a low card" in words for words in told(south("AKJ3 962 Q74 T53", "S9 S2")))


def test_nothing_is_read_into_the_lead_of_somebody_who_does_not_play_it():
    view = south("K83 962 Q742 T53", "S4 S2")
    assert not any("led a low card" in words for words in told(view, [CHARACTERS["emma"]] * 4))


def test_a_call_stands_until_it_is_answered():
    call, plays = "West has called for trumps, with the eight of diamonds and then the two.", "DK D8 D3 D4 DA D2 D5 D9"
    assert call in told(south("A74 Q6 J6 9732", plays))
    assert call not in told(south("A74 Q J6 973", f"{plays} C2 C4 C5 CA HA H6 H3 H4 S2"))


def test_a_player_is_told_of_their_own_call():
    assert told(south("A74 Q96 J6 973", "DK D8 D3 D4 DA D2 D5 D9 S2"))[0].startswith("You have called for trumps")


def test_the_king_shows_the_queen_to_whoever_holds_the_ace():
    assert "East led the king of spades, so has the queen." in told(south("A83 962 Q742 T53", "SK"))
    assert "East led the king of spades, so has the ace or the queen." in told(south("983 962 Q742 T53", "SK"))


def test_a_trick_let_go_denies_a_higher_card_unless_it_may_be_a_hold_up():
    denial, holding, plays = (
        "East let the queen of spades win, so has no higher spade.",
        "83 962 Q742 T53",
        "SQ S2 S4 S5",
    )
    assert denial in told(south(holding, plays))
    assert denial not in told(south_without_trumps(holding, plays))


def test_no_card_is_denied_that_a_player_is_certain_to_hold():
    dealer_did_not_ruff = told(south("83 962 Q742 T53", "SQ S2 S4 C6"))
    assert any(words.startswith("East still has the turn-up") for words in dealer_did_not_ruff)
    assert not any("no trumps" in words for words in dealer_did_not_ruff)
    east_alone_has_spades = told(south("83 962 Q742 T53", "SQ C2 C4 S5"))
    assert "East has whatever is still out in spades: 9 cards." in east_alone_has_spades
    assert not any("no higher spade" in words for words in east_alone_has_spades)


def test_what_is_called_certain_is_always_so_and_the_book_keeps_its_conventions():
    counts = tally((*hands_in_play(12, 0.0)[::3], *hands_without_trumps()[: 6 * 52 : 3]), "book")
    assert all(counts[kind, True] and not counts[kind, False] for kind in CERTAIN)
    false = sum(count for (kind, true), count in counts.items() if not true)
    assert false <= 0.1 * sum(count for (kind, _), count in counts.items() if kind not in CERTAIN)
    assert TRUTHS.keys() == TERM_OF.keys() == set(Told)


def test_the_hidden_cards_tell_nothing_and_for_a_whole_room_nor_does_any_hand():
    rng = Random(1)
    for played in hands_in_play()[::41]:
        view = on_turn(played)
        assert told(view) == told(on_turn(redealt(played, rng)))
        public = [set(signals(SeatView.of(played, seat), PEOPLE, public=True)) for seat in Seat]
        assert all(each == public[0] for each in public)
