"""The lesson of a costly card, and where a past hand was played."""

from datetime import date

import pytest

from tests.store.past_hands import Opinionated
from tests.support.table_talk import cards, hand
from tests.table.tables import played_out
from whist.ai import Level
from whist.ai.reasons import reason_for
from whist.engine import Card, Deal, Hand, Rules, Seat, Suit, numbered_deal
from whist.features.coach.analysis import Analysis, Subject
from whist.features.coach.mistakes import explaining
from whist.features.coach.past import PastHand
from whist.features.daily.day import Day
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import evenings
from whist.model.player import Player
from whist.store import save_format
from whist.table.session import Session
from whist.table.worth import Worth
from whist.thinking.jobs import finish
from whist.ui.coach.occasions import where_played
from whist.words.coach.mistakes import Sequel

PLAYERS = Player("Nell"), Player("Edward"), Player(), Player("Walter")
HOLDINGS = "AJ764 75 Q542 32", "KT 862 KT8 KT876", "8 KQT94 AJ76 AQ9", "Q9532 AJ3 93 J54"
CLUB = Deal(tuple(map(hand, HOLDINGS)), Seat.EAST, Suit.CLUBS, Card.parse("C6"))
FIVE_TRICKS = "HK HA H5 H6 D9 D2 DT DJ HQ H3 H7 H2 HT HJ C2 H8 SA ST S8 S2"


def subject_of(played):
    return Subject(played, PLAYERS, Rules(), (0, 0), (Seat.SOUTH,), Opinionated())


@pytest.mark.parametrize(
    ("plays", "best", "lesson"),
    [
        (f"{FIVE_TRICKS} S4 SK H4", "C9", "The 4♥ lets Edward's K♠ win a trick that the 9♣ would have trumped."),
        (f"{FIVE_TRICKS} S4 SK CA", "C9", "The A♣ is higher than the trick needs: the 9♣ wins it too"),
        ("HK HA H5 H6 D9 D2 DK D6", "DA", "The 6♦ lets Edward's K♦ win a trick that the A♦ would have taken."),
        ("HK HA H5 H6 D9 DQ D8 DA", "D6", "The A♦ is wasted on a trick that Nell's Q♦ wins anyway"),
    ],
)
def test_the_lesson_names_what_the_card_allowed_and_the_people(plays, best, lesson):
    subject = subject_of(Hand.start(CLUB, cards(plays)))
    play = len(subject.hand.plays) - 1
    view = subject.view(subject.before(play))
    card = subject.hand.plays[play]
    worth = Worth(card, reason_for(view, card), reason_for(view, Card.parse(best)), tricks=7, gap=0.5, edge=0.5)
    assert finish(explaining(subject, play, worth)).lesson(PLAYERS).startswith(lesson)


@pytest.mark.parametrize("number", [0, 1, 2, 4, 5])
def test_the_lines_bear_out_every_lesson(number):
    subject = subject_of(played_out(numbered_deal("lessons", number), south=Level.NOVICE))
    analysis = Analysis(subject, Seat.SOUTH, finds_par=False)
    analysis.finish()
    assert analysis.costly
    for play, worth in analysis.costly.items():
        mistake = finish(explaining(subject, play, worth))
        played, best, after = mistake.played, mistake.best, mistake.consequence
        assert played.plays == subject.hand.plays[: 4 * after.trick]
        assert best.plays[: play + 1] == (*played.plays[:play], worth.best.card) and len(best.tricks) == after.trick
        assert mistake.is_forgiven == (subject.hand.won[0] >= mistake.totals[1])
        if after.kind in (Sequel.THEY_WIN, Sequel.THEY_RUFF):
            assert (played.tricks[-1].winner, played.tricks[-1].best) == (after.seat, after.card)
        elif after.card or after.kind is Sequel.KEPT_WINS:
            assert best.tricks[-1].best == (after.card or worth.card)
        elif after.kind is Sequel.GAINS:
            assert best.won[0] > played.won[0]
        assert str(worth.card) in mistake.lesson(PLAYERS, str) and str(worth.best.card) in mistake.lesson(PLAYERS, str)


def test_a_past_hand_says_where_it_was_played():
    daily = Session(Day(date(1813, 1, 28)).next_match(Player()), Opinionated())
    evening = Attempt(evenings()[1], "where", Player(), Opinionated()).session
    for session, where in (daily, "Today's deals"), (evening, evenings()[1].title):
        session.start()
        saved = save_format.decode(save_format.encode(session.save)).hands[0]
        assert where_played(PastHand(1, "", Seat.SOUTH, Rules(), PLAYERS, saved)) == where
