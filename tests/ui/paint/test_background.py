"""What a frame that is short of time puts off always comes, and nothing that is on show goes."""

from concurrent.futures import Future

import pygame
import pytest
from pygame import K_DOWN, K_RETURN, FRect, Surface

from tests.support.stand_ins import InlineExecutor
from whist.model.settings import Settings
from whist.ui.paint import background
from whist.ui.paint.background import FADE, MOST_TEXT_DELAY, BackgroundPainter
from whist.ui.paint.cache import PictureCache
from whist.ui.paint.canvas import Canvas
from whist.ui.shell.loop import OPENING


@pytest.fixture(autouse=True)
def no_thread(monkeypatch):
    monkeypatch.setattr(background, "ThreadPoolExecutor", lambda *_: InlineExecutor())


def square():
    return Surface((10, 10))


@pytest.fixture
def hurried(launcher):
    """A game on a computer so slow that no frame has any time."""
    puppet = launcher.open(seed="PEMBERLEY", size=(800, 480))
    puppet.settle()
    puppet.loop.has_time = lambda: False
    return puppet


def finished(puppet):
    """The strokes once nothing is pending."""
    for _ in range(FADE + MOST_TEXT_DELAY + 9):
        puppet.loop.frame([])
        if not puppet.canvas.painter.pending:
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


def test_a_dealt_table_ends_as_it_would_have(hurried):
    hurried.press(K_RETURN)
    hurried.draw()
    assert hurried.canvas.painter.pending
    hurried.wait_until(lambda: hurried.on_turn and not hurried.scene.animating)
    assert finished(hurried) == unhurried(hurried)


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
    assert hurried.canvas.painter.pending
    hurried.send(pygame.Event(pygame.WINDOWMINIMIZED))
    hurried.wait(60)
    assert not hurried.loop.animating


def test_a_late_picture_that_fails_is_reported_and_then_tried_again():
    canvas, outcomes = Canvas((1280, 800), Settings), [Surface((9, 9)), None]

    def frame():
        canvas.strokes = {}
        canvas.painter.begin_frame(lambda: False, is_new=True, is_page=False)
        canvas.picture("portrait", FRect(0, 0, 9, 9), lambda size: outcomes.pop().copy())
        canvas.paint(Surface(canvas.size))

    frame()
    with pytest.raises(AttributeError):
        frame()
    for _ in range(1 + FADE):
        frame()
    assert [(stroke.what, stroke.alpha) for stroke in canvas.strokes] == [("portrait", 255)]
    assert not canvas.painter.pending


def test_nothing_is_late_in_the_midst_of_play():
    painter = BackgroundPainter()
    painter.begin_frame(lambda: False, is_new=False, is_page=False)
    assert painter.opacity(PictureCache(0), "king", square, is_large=True) == 1
    assert not painter.delays_text()


class SlowThread:
    """It does a job only when it is told to."""

    def __init__(self):
        self.queue = []

    def submit(self, make):
        self.queue.append((Future(), make))
        return self.queue[-1][0]

    def do_one(self):
        while self.queue:
            future, make = self.queue.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(make())
                break


@pytest.mark.painting_threads
def test_a_late_picture_goes_ahead_of_the_expected_ones_and_each_is_made_once(monkeypatch):
    thread, made, cache = SlowThread(), [], PictureCache(1000)
    monkeypatch.setattr(background, "ThreadPoolExecutor", lambda *_: thread)
    painter = BackgroundPainter()

    def maker(name):
        return lambda: made.append(name) or square()

    def frame(*names):
        painter.begin_frame(lambda: False, is_new=True, is_page=False)
        shown = [painter.opacity(cache, name, maker(name)) for name in names]
        painter.end_frame()
        thread.do_one()
        return shown

    painter.expect({name: maker(name) for name in ("king", "queen", "knave")})
    frame()
    assert [frame("room")[0] for _ in range(FADE + 3)] == [0, 0.2, 0.4, 0.6, 0.8, 1, 1, 1]
    assert frame("king", "queen", "knave") == [1, 1, 1]
    assert made == ["king", "room", "queen", "knave"]
