"""The review of a hand: which cards are marked as costly, and par."""

from tests.support.stand_ins import InlineThinker
from tests.support.table_talk import cards, hand
from tests.table.tables import played_out
from whist.ai import Level, Value, decide
from whist.engine import Card, Deal, Hand, Seat, Suit, numbered_deal
from whist.features.coach.analysis import Alternatives, Analysis, Subject
from whist.model.player import Player
from whist.thinking.thinker import Thinker


def begun(thinker, played):
    return Analysis(Subject(played, (Player(),) * 4, None, (0, 0), (Seat.SOUTH,), thinker), Seat.SOUTH)


def finished(thinker, played):
    analysis = begun(thinker, played)
    while not analysis.done:
        analysis.step()
    return analysis


class Scripted(Thinker):
    """Plays by the book, keeps its caller waiting every other time, and finds given losses in South's cards."""

    def __init__(self, losses):
        super().__init__(print)
        self.losses, self.polls = losses, 0

    def survey(self, hand):
        return tuple(6 + 0.1 * tricks + (tricks >= 4) for tricks in range(14))

    def decision(self, view, level, played=None):
        self.polls += 1
        loss, error = self.losses.get(len(view.tricks), (0, 0))
        values = Value(view.hand[0], 7, 0.2), Value(played, 7 - loss, error)
        return None if self.polls % 2 else decide(view, Level.BOOK)._replace(values=values, edge=loss)


def marked_tricks(losses):
    analysis = finished(Scripted(losses), played_out(numbered_deal("review", 0)))
    return [(play // 4, worth.cost) for play, worth in analysis.costly.items()]


def test_every_costly_card_is_marked_in_the_order_played():
    losses = {1: (0.5, 0.1), 3: (0.2, 0.1), 4: (1.0, 0.1), 8: (0.7, 0.1), 9: (0.3, 0.1)}
    assert marked_tricks(losses) == [(1, 0.5), (3, 0.2), (4, 1.0), (8, 0.7), (9, 0.3)]


def test_a_difference_within_the_noise_or_too_small_to_mention_is_not_marked():
    assert marked_tricks({1: (0.3, 0.35), 2: (0.05, 0.01), 3: (-0.5, 0.1), 4: (0.3, 0.25)}) == [(4, 0.3)]


def test_a_step_asks_at_most_one_question_and_progress_only_rises():
    thinker = Scripted({})
    analysis = begun(thinker, played_out(numbered_deal("review", 0)))
    while not analysis.done:
        polls, progress = thinker.polls, len(analysis.worths)
        assert analysis.par is None
        analysis.step()
        assert thinker.polls <= polls + 1
        assert progress <= len(analysis.worths) <= analysis.to_judge
    assert len(analysis.worths) == analysis.to_judge == 13
    analysis.step()  # one too many does no harm


def test_throwing_a_king_under_an_ace_is_marked_with_the_better_card():
    holdings = "J96 K72 QT85 J64", "AQT2 J95 K73 T92", "K73 Q83 A62 K875", "854 AT64 J94 AQ3"
    deal = Deal(tuple(map(hand, holdings)), Seat.NORTH, Suit.HEARTS, Card.parse("H2"))
    [(play, costly)] = finished(InlineThinker(), Hand.start(deal, cards("SA SK"))).costly.items()
    assert (play, costly.card, costly.best.card) == (1, *cards("SK S3"))
    assert 0.3 < costly.cost < 1.5
    assert "the king will be the best spade left" in costly.best.say()


def test_the_experts_own_play_has_no_costly_card_and_makes_par():
    played = played_out(numbered_deal("review", 1), south=Level.EXPERT)
    analysis = finished(InlineThinker(), played)
    assert not analysis.costly
    assert analysis.par == played.won[Seat.SOUTH.side]


def test_a_sequence_that_was_not_played_is_led_from_the_top_and_follows_with_its_lowest():
    holdings = "QJ2 A543 A43 432", "T98 KQJ2 KQ2 765", "AK3 T98 JT98 T98", "7654 76 765 AKQJ"
    deal = Deal(tuple(map(hand, holdings)), Seat.WEST, Suit.CLUBS, None)
    subject = Subject(Hand.start(deal, cards("S2 S8 S3")), (Player(),) * 4, None, (0, 0), (), Scripted({}))
    for play, equal, usual in ((0, "SJ", "SQ"), (0, "D4", "D3"), (2, "SA", "SK")):
        alternatives = Alternatives(subject, play)
        assert alternatives.card_at(alternatives.place_of(Card.parse(equal))) == Card.parse(usual)
