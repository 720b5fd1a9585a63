"""What a frame that is short of time puts off always comes, and nothing that is on show goes."""

import pygame
import pytest
from pygame import K_DOWN, K_RETURN, FRect, Surface

from tests.support.stand_ins import InlineExecutor
from whist.model.settings import Settings
from whist.ui.paint.cache import PaintingThread
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.deck import CardPose
from whist.ui.paint.late import FADE, SMOOTH_TURNS, WORDS_WAIT
from whist.ui.shell.loop import OPENING


@pytest.fixture(autouse=True)
def no_thread(monkeypatch):
    monkeypatch.setattr(PaintingThread, "submit", lambda thread, make: InlineExecutor().submit(make))


@pytest.fixture
def hurried(launcher):
    """A game on a computer so slow that no frame has any time."""
    puppet = launcher.open(seed="PEMBERLEY", size=(800, 480))
    puppet.settle()
    puppet.loop.has_time = lambda: False
    return puppet


def finished(puppet):
    """The strokes once nothing is pending."""
    for _ in range(FADE + WORDS_WAIT + 52):
        puppet.loop.frame([])
        if not puppet.canvas.late.pending:
            return list(puppet.canvas.strokes)
    raise AssertionError("it never finished")


def unhurried(puppet):
    puppet.loop.has_time = None
    puppet.canvas.resize(puppet.canvas.size)
    puppet.draw(everything=True)
    return list(puppet.canvas.strokes)


def test_a_page_opens_with_less_on_it_and_ends_as_it_would_have(hurried):
    hurried.choose("Learn")
    hurried.wait_until(lambda: not hurried.scene.animating)
    hurried.draw()
    first, last = list(hurried.canvas.strokes), finished(hurried)
    assert len(first) < len(last)
    assert last == unhurried(hurried)


def test_cards_are_turned_smoothly_a_few_in_a_frame_until_none_is_rough(hurried):
    hurried.press(K_RETURN)
    hurried.wait_until(lambda: hurried.on_turn)
    hurried.settle()
    rough = []
    while not rough or hurried.canvas.late.pending:
        hurried.loop.frame([])
        rough.append(sum(isinstance(each.what, CardPose) and each.what.rough for each in hurried.canvas.strokes))
    assert max(rough) > 10 * SMOOTH_TURNS and rough[-1] == 0
    assert list(hurried.canvas.strokes) == unhurried(hurried)


def test_words_that_change_colour_do_not_blink(hurried):
    hurried.choose("Settings")
    finished(hurried)
    hurried.wait(OPENING)
    hurried.press(K_DOWN)
    shown = hurried.words
    unhurried(hurried)
    assert shown == hurried.words


def test_the_loop_rests_when_minimised_with_pictures_still_to_come(hurried):
    hurried.choose("Learn")
    hurried.draw()
    assert hurried.canvas.late.pending
    hurried.send(pygame.Event(pygame.WINDOWMINIMIZED))
    hurried.wait(60)
    assert not hurried.loop.animating


def test_a_late_picture_that_fails_is_reported_and_then_tried_again():
    canvas, outcomes = Canvas((1280, 800), Settings), [Surface((9, 9)), None]

    def frame():
        canvas.strokes = {}
        canvas.late.begin(lambda: False, is_new=True, is_page=False)
        canvas.picture("portrait", FRect(0, 0, 9, 9), lambda size: outcomes.pop().copy())
        canvas.paint(Surface(canvas.size))

    frame()
    with pytest.raises(AttributeError):
        frame()
    for _ in range(1 + FADE):
        frame()
    assert [(stroke.what, stroke.alpha) for stroke in canvas.strokes] == [("portrait", 255)]
    assert not canvas.late.pending


def test_the_title_loads_one_portion_in_a_frame_however_many_ticks_are_owed(launcher, monkeypatch):
    puppet, loaded = launcher.open(), []
    monkeypatch.setattr("whist.ui.home.flow.import_module", lambda name: loaded.append(name) or name)
    puppet.loop.frame([], ticks=9)
    assert len(loaded) == 1
