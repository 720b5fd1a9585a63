"""Puzzles at the real table."""

import pygame
from pygame import K_ESCAPE, K_RETURN, Rect

from tests.store.past_hands import Opinionated
from tools.tours.puzzles import at_one_card_puzzle, await_turn, keep_a_costly_card, play_to_win
from whist.engine import SeatView, Suit
from whist.features.puzzles.choosing import FIRST_RATING, cursor_card
from whist.features.puzzles.collection import every_puzzle, puzzles
from whist.features.puzzles.puzzle import Theme
from whist.features.puzzles.solved import SolvedPuzzles
from whist.table.worth import choices
from whist.ui.coach.features import SkillFeature
from whist.ui.paint.canvas import TextBlock
from whist.words.names import card_name, card_sign
from whist.words.puzzles import in_words


def test_a_solved_puzzle_leads_to_the_next_and_is_remembered_and_the_match_is_left_alone(launcher):
    puppet = launcher.open(seed="KEPT")
    puppet.press(K_RETURN, K_ESCAPE)
    puppet.choose("Back to the title", "Learn", "Puzzles", "Open hands", "The finesse", "1")
    first, second = puzzles(Theme.FINESSE)[:2]
    await_turn(puppet)
    assert puppet.reads(f"of the last {in_words(first.left)}.")
    assert all(piece.up for piece in puppet.scene.table.pieces if piece.card not in first.opening)
    play_to_win(puppet)
    assert puppet.reads("Solved at the first try")
    puppet.press(K_RETURN)
    assert puppet.script.puzzle == second

    puppet = launcher.open()
    puppet.choose("Learn")
    assert puppet.reads(f"1 of {len(every_puzzle())} solved")
    puppet.choose("Puzzles", "Open hands", "The finesse")
    assert (puppet.focused, puppet.folder.shared(SolvedPuzzles).by_key) == ("2", {first.key: True})
    assert puppet.folder.match.save.seed == "KEPT"


def test_a_wrong_card_is_played_out_and_the_solution_can_be_watched_but_does_not_count(launcher):
    puppet, puzzle = launcher.open(), next(each for each in puzzles(Theme.THROW_IN) if each.left > 3)
    puppet.choose("Learn", "Puzzles", "Open hands", "The throw-in")
    puppet.choose(str(puzzles(Theme.THROW_IN).index(puzzle) + 1))
    await_turn(puppet)
    puppet.click(puppet.corner_of(puzzle.obvious))
    assert puppet.reads("lets it slip")
    await_turn(puppet)
    puppet.choose(*["Play it out"] * puppet.on_turn)
    await_turn(puppet)
    assert puppet.reads("Against the best defence")
    puppet.choose("See the solution")
    await_turn(puppet)
    assert puppet.reads("That is the way") and puppet.folder.shared(SolvedPuzzles).by_key == {}
    puppet.choose("Try again")
    play_to_win(puppet)
    assert puppet.folder.shared(SolvedPuzzles).by_key == {puzzle.key: False}


def test_confirm_alone_on_a_pad_goes_on_through_puzzles_of_both_forms(launcher):
    puppet = launcher.open(size=(480, 320))
    puppet.choose("Learn", "Puzzles")
    pad = launcher.pad()
    met = {}
    for _ in range(200):
        pad.press(pygame.CONTROLLER_BUTTON_A)
        await_turn(puppet)
        met[puppet.script.puzzle.key] = puppet.script.puzzle
        if len(met) == 5:
            break
    assert [each in puzzles() for each in met.values()] == [False, False, False, True, False]


def test_a_one_card_puzzle_shows_and_says_no_hidden_card_and_explains_its_answer(launcher):
    puppet = launcher.open(settings={"speak": True})
    puppet.choose("Learn", "Puzzles", "Next puzzle")
    ratings = []
    for is_right in (True, False):
        puzzle = at_one_card_puzzle(puppet)
        seen = {*puzzle.view.hand, *puzzle.view.plays}
        assert puppet.scene.table.focus == cursor_card(puzzle.view)
        assert {piece.card for piece in puppet.scene.table.pieces} == {None, *seen}
        said = " ".join(line["text"] for line in launcher.trace("spoken")).lower()
        if is_right:
            named = {card for hand in puzzle.deal.hands for card in hand if card_name(card).lower() in said}
            assert named and named <= seen
        card = puzzle.answer if is_right else max(puzzle.view.legal, key=puzzle.cost)
        puppet.click(puppet.corner_of(card))
        await_turn(puppet)
        assert puppet.reads("Solved at the first try" if is_right else "Tricks lost on average")
        assert puzzle.reason.say()[-12:] in puppet.scene.text
        assert puppet.folder.shared(SolvedPuzzles).by_key.get(puzzle.key) == (True if is_right else None)
        puppet.press(K_RETURN)
        at_one_card_puzzle(puppet)
        ratings.append(int(puppet.scene.table.title().split()[-1]))
    assert FIRST_RATING < ratings[0] > ratings[1]


def test_in_an_ending_the_cursor_rests_by_lot_at_each_turn(launcher):
    puppet = launcher.open(size=(480, 320))
    puppet.choose("Learn", "Puzzles", "Open hands", "Ducking", "1")
    await_turn(puppet)
    while puppet.on_turn:
        hand = puppet.session.hand
        assert puppet.scene.table.focus == cursor_card(SeatView.of(hand, hand.turn))
        puppet.press(K_RETURN)
        await_turn(puppet)


def test_the_trace_has_the_turns_the_cards_and_a_hint(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "Puzzles", "Open hands", "The finesse", "1")
    await_turn(puppet)
    puppet.choose("Hint", "Hint")
    card = puppet.scene.table.marked
    puppet.press(K_RETURN)
    assert [line["card"] for line in launcher.trace("hint", "played")][:3] == [str(card)] * 3
    assert launcher.trace("turn")[0]["seat"] == "S" and not puppet.script.slip


def test_own_cards_arrive_while_the_page_of_puzzles_is_open(launcher):
    puppet = launcher.open(thinker=Opinionated)
    puppet.choose("Learn", "Puzzles")
    records, judge = puppet.folder.records.direct, puppet.feature(SkillFeature).coach.judge
    keep_a_costly_card(puppet.folder)
    records.write(lambda db: (db.execute("UPDATE results SET cost = NULL"), db.execute("DELETE FROM judged_cards")))
    judge.on_wait()
    puppet.wait_until(lambda: judge.judged)
    puppet.wait()
    puppet.choose("Your own cards")
    assert puppet.script.costly.card.costly


def test_a_costly_card_comes_back_with_the_other_hands_hidden_until_it_is_bettered(launcher):
    puppet = launcher.open(thinker=Opinionated)
    puppet.choose("Learn", "Puzzles")
    assert "Your own cards" not in puppet.controls()
    costly = keep_a_costly_card(puppet.folder)
    puppet.press(K_ESCAPE)
    puppet.choose("Puzzles", "Your own cards", "To the table")
    await_turn(puppet)
    view = puppet.script.view
    assert puppet.reads(f"Here you played the {card_sign(costly.played)}.") == (len(choices(view)) > 2)
    assert {piece.card for piece in puppet.scene.table.pieces} == {None, *view.hand, *view.plays}

    puppet.click(puppet.corner_of(costly.played))
    await_turn(puppet)
    puppet.choose("Show me")
    await_turn(puppet)
    assert puppet.scene.table.marked == costly.better
    puppet.press(K_RETURN)
    await_turn(puppet)
    assert puppet.reads("That is better")
    puppet.press(K_RETURN)
    assert set(puppet.controls()) == {"Next puzzle", "Open hands", "Back"}
    assert list(puppet.folder.shared(SolvedPuzzles).by_key.values()) == [False]


def test_a_title_of_two_lines_is_clear_of_the_longest_name_of_trumps(launcher):
    puppet, some = launcher.open(), puzzles(Theme.FINESSE)
    puppet.choose("Learn", "Puzzles", "Open hands", "The finesse")
    puppet.choose(str([each.deal.trump for each in some].index(Suit.DIAMONDS) + 1))
    await_turn(puppet)
    puppet.draw()
    texts = {
        each.what.lines[-1]: Rect(each.pixels) for each in puppet.canvas.strokes if isinstance(each.what, TextBlock)
    }
    assert texts["are trumps"].bottom <= texts[puppet.scene.table.title().split()[-1]].top + 2
