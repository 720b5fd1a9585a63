"""Past hands and the skill page, in the real loop."""

import pygame
import pytest
from pygame import K_ESCAPE, K_RETURN, K_RIGHT

from tests.store.past_hands import Opinionated
from tests.store.samples import ENTRY, tally_of, write_journal
from tools.past_hands import fill
from whist import pbn
from whist.ai import Level
from whist.ai.situations import Situation
from whist.features.coach.practice import PRACTICE
from whist.features.lessons.collection import lessons
from whist.ui.coach.features import SkillFeature


def with_hands(launcher, hands, **more):
    puppet = launcher.open(thinker=Opinionated)
    fill(puppet.folder.records.direct, hands, **more)
    return puppet


def test_a_hand_is_judged_after_it_is_played_and_never_while_cards_are_in_play(launcher):
    puppet = launcher.open(seed="PEMBERLEY", thinker=Opinionated, settings={"target": 10})
    coaching = puppet.feature(SkillFeature).coach
    puppet.press(K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    fill(puppet.folder.records.direct, 1)
    puppet.folder.records.direct.write(lambda db: db.execute("UPDATE results SET cost = NULL"))
    for _ in range(3):
        puppet.play_a_card(Level.NOVICE)
    assert not coaching.judge.judged
    puppet.finish_the_hand(Level.NOVICE)
    puppet.wait_until(lambda: not coaching.judge.busy)
    assert coaching.judge.judged == 2


def test_a_past_hand_is_reviewed_marked_exported_and_replayed(launcher):
    puppet = with_hands(launcher, 3)
    puppet.choose("Learn", "Past hands")
    past = puppet.scene.listing.lines[0].hand
    puppet.press(K_RETURN, K_RETURN)
    assert puppet.scene.study.subject.hand == past.saved.replayed()
    puppet.press(K_ESCAPE)
    puppet.choose("Mark", "Export")
    [record] = pbn.load(next((launcher.folder / "records").iterdir()))
    assert (record.hand, record.rules) == (past.saved.replayed(), past.rules)

    puppet.choose("Replay")
    assert puppet.session.hand.deal == past.saved.deal
    puppet.finish_the_hand()
    puppet.choose("Back to past hands", "Back", "Marked")
    assert [line.id for line in puppet.scene.listing.lines] == [past.id]
    assert (tally_of(puppet.folder).of().hands, tally_of(puppet.folder).of(helped=True).hands) == (3, 1)
    assert puppet.folder.match.save is None


def test_the_list_turns_by_page_day_and_month_and_sorts_by_cost(launcher):
    puppet = with_hands(launcher, 40, a_day=4)  # from 28 January to 6 February
    puppet.choose("Learn", "Past hands")

    def top_after(label, place):
        puppet.choose([each for each in puppet.controls() if label in each][place])
        return puppet.scene.listing.lines[0].date[5:], puppet.scene.listing.start

    assert top_after("Day", 1) == ("02-05", 4)
    assert top_after("Month", 1) == top_after("Month", 1) == ("01-31", 24)
    assert top_after("Day", 0) == ("02-01", 20)
    assert top_after("Month", 0) == top_after("Page", 0) == ("02-06", 0)
    puppet.choose("By cost")
    costs = []
    for _ in range(7):
        costs += [line.cost for line in puppet.scene.listing.lines]
        puppet.press(pygame.K_PAGEDOWN)
    assert len(costs) == 40 and costs == sorted(costs, reverse=True)
    assert puppet.reads("Hands 37 to 40 of 40")


def test_a_hand_of_the_release_is_listed_and_cannot_be_opened(launcher):
    launcher.folder.mkdir()
    write_journal(launcher.folder, ENTRY)
    puppet = launcher.open()
    puppet.choose("Learn", "Past hands")
    puppet.press(K_RIGHT, K_RETURN)
    assert puppet.scene.name == "past-hands"
    assert puppet.reads("2026-03-01") and puppet.reads("cannot be opened")


def test_the_skill_page_waits_for_five_hands(launcher):
    puppet = with_hands(launcher, 4)
    puppet.choose("Learn", "Your skill")
    assert puppet.reads("Play 1 more hand without help") and list(puppet.controls()) == ["Back"]


@pytest.mark.parametrize("judged", [1, 6])
def test_the_skill_page_and_the_list_by_cost_say_how_many_hands_wait(launcher, judged):
    puppet = launcher.open()  # its thinker judges no past hands
    records = puppet.folder.records.direct
    fill(records, 11)
    records.write(lambda db: db.execute("UPDATE results SET cost = NULL WHERE id > ?", [judged]))
    puppet.choose("Learn", "Your skill")
    assert puppet.reads(f"{11 - judged} hands of yours wait to be judged") and not puppet.reads("more hand")
    puppet.choose("Back", "Past hands", "By cost")
    assert puppet.reads(f"{11 - judged} hands of yours wait to be judged")


def test_the_skill_page_gives_a_figure_and_opens_what_to_try_next(launcher):
    puppet = with_hands(launcher, 30)
    puppet.folder.records.direct.write(
        lambda db: db.execute("UPDATE judged_cards SET cost = 0.8 * (situation = 'third_hand')")
    )
    puppet.choose("Learn", "Your skill")
    assert puppet.reads("You are on the first step. The next is to play as well as Mrs Bennet")
    assert puppet.reads("when you play third")
    puppet.choose("Puzzles", "Back", "Lesson: Second low, third high")
    assert puppet.reads("Lesson 5")
    puppet = launcher.open()
    puppet.choose("Learn", "Your skill", "Puzzles", "Next puzzle")
    assert puppet.script.puzzle.situation is Situation.THIRD_HAND


@pytest.mark.parametrize("situation", Situation)
def test_each_kind_of_decision_has_a_lesson(situation):
    assert {*PRACTICE[situation]} <= {lesson.key for lesson in lessons()}
