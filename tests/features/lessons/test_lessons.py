import re

import pytest

from whist.ai.memory import Memory
from whist.engine import PRESETS, Card, Hand, Seat, SeatView, score_hand
from whist.features.lessons.collection import lessons

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)


def positions(lesson, hand=None):
    """Every position that the learner can reach by right cards."""
    hand = hand or Hand.start(lesson.deal, lesson.opening)
    yield hand
    if not lesson.finished(hand):
        step = lesson.step_at(hand)
        for card in {*step.right} & {*hand.legal} if step else [lesson.script_card(hand)]:
            yield from positions(lesson, hand.play(card))


def endings(lesson):
    return [hand for hand in positions(lesson) if lesson.finished(hand)]


def named(key):
    return next(lesson for lesson in lessons() if lesson.key == key)


def test_the_lessons_come_in_teaching_order():
    keys = "tricks trumps scoring long-suit second-and-third drawing-trumps partner counting"
    assert [lesson.key for lesson in lessons()] == keys.split()


@every_lesson
def test_every_right_path_is_legal_and_ends_with_a_whole_trick(lesson):
    assert len(lesson.opening) % 4 == 0
    assert len(lesson.script) == 3 * len(lesson.steps)
    assert endings(lesson)
    for hand in endings(lesson):
        assert len(hand.plays) == len(lesson.opening) + 4 * len(lesson.steps)


@every_lesson
def test_the_same_seats_win_whichever_right_card_is_chosen(lesson):
    assert len({tuple(trick.winner for trick in hand.tricks) for hand in endings(lesson)}) == 1


@every_lesson
def test_south_has_the_steps_and_the_others_have_the_script(lesson):
    for hand in positions(lesson):
        going_on = not lesson.finished(hand)
        assert (lesson.step_at(hand) is not None) == (going_on and hand.turn is Seat.SOUTH)
        assert (lesson.script_card(hand) is not None) == (going_on and hand.turn is not Seat.SOUTH)


@every_lesson
def test_every_wrong_card_has_an_objection_and_no_objection_is_to_a_card_that_cannot_be_played(lesson):
    for hand in positions(lesson):
        if step := lesson.step_at(hand):
            wrong = [card for card in hand.legal if card not in step.right]
            assert all(step.objection(card) for card in wrong)
            assert set(step.objections) <= {"other", *map(str, wrong), *(card.suit for card in wrong)}


def test_an_objection_to_the_card_comes_before_one_to_its_suit_and_then_the_general_one():
    lead = named("drawing-trumps").steps[0]
    assert "could be ruffed" in lead.objection(Card.parse("D3"))
    assert "lose to the queen" in lead.objection(Card.parse("H2"))
    assert "king has not" in named("counting").steps[3].objection(Card.parse("SQ"))
    assert "weak suit" in lead.objection(Card.parse("C4"))


@every_lesson
def test_a_lesson_is_short_and_its_words_fit_the_panel(lesson):
    remarks = [text() for step in lesson.steps for text in (*step.passages.values(), *step.objections.values())]
    assert 2 <= len(lesson.steps) <= 5
    assert len(lesson.summary) < 60
    assert max(len(lesson.intro), len(lesson.moral)) <= 260
    assert [text for text in remarks if len(text) > 130] == []
    for text in (lesson.title, lesson.summary, lesson.intro, lesson.moral, *remarks):
        assert re.sub("[♠♥♦♣]", "", text).isascii()
        assert not re.search(r"\b(jack|North)\b|\n", text)


def test_the_scoring_lesson_ends_with_the_score_that_its_moral_gives():
    lesson = named("scoring")
    assert Hand.start(lesson.deal, lesson.opening).won == (5, 5)
    for hand in endings(lesson):
        result = score_hand(PRESETS["short"], (0, 0), hand.won, hand.deal.honours)
        assert (result.tricks, result.honours, result.after) == ((8, 5), (2, 0), (4, 0))


@pytest.mark.parametrize(
    ("key", "winners"),
    {
        "tricks": "SWN",
        "trumps": "SWN",
        "scoring": "SSS",
        "long-suit": "WSSSS",
        "second-and-third": "NWS",
        "drawing-trumps": "SSSS",
        "partner": "SWWSN",
        "counting": "WESS",
    }.items(),
)
def test_the_tricks_fall_as_the_words_say(key, winners):
    tricks = endings(named(key))[0].tricks[-len(winners) :]
    assert "".join(trick.winner.letter for trick in tricks) == winners


@pytest.mark.parametrize("key", ["long-suit", "counting"])
def test_the_opponents_trumps_are_drawn_where_the_intro_says_so(key):
    lesson = named(key)
    hand = Hand.start(lesson.deal, lesson.opening)
    assert lesson.deal.trump not in {card.suit for card in hand.held(Seat.EAST) + hand.held(Seat.WEST)}


@every_lesson
def test_a_card_as_good_as_a_right_one_is_right_too_unless_the_lesson_is_about_signals(lesson):
    for hand in positions(lesson):
        if step := lesson.step_at(hand):
            right = {*step.right} & {*hand.legal}
            equals = {each for card in right for each in Memory(SeatView.of(hand, hand.turn)).equals(card)}
            assert right and (equals <= right or lesson.key == "partner"), step.prompt


def test_the_first_lesson_explains_each_word_before_it_uses_it():
    lesson = named("tricks")
    pages = " ".join(each.words() for each in lesson.illustrations)
    assert all(word in pages for word in ("called suits", "knave (J", "leads, by", "follow suit:", "are a trick"))
    said = [text() for step in lesson.steps for text in (*step.passages.values(), *step.objections.values())]
    assert not re.search("trump|ruff|West|East", " ".join([pages, lesson.intro, lesson.moral, *said]))
