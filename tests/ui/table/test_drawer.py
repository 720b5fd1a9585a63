"""The table's tools stay out of sight until they are wanted, and notices keep clear of what is being read."""

import pygame
import pytest

from tests.support.puppet import SIZES
from whist.ui.paint.canvas import TextBlock


@pytest.fixture
def puppet(launcher, by_the_book):
    puppet = launcher.open(seed="PEMBERLEY", thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    return puppet


def point_at(puppet, point):
    puppet.send(pygame.Event(pygame.MOUSEMOTION, pos=tuple(map(round, point)), rel=(1, 1)))


def test_up_opens_the_drawer_and_down_closes_it(puppet):
    assert puppet.reads("Hint and more") and not puppet.reads("Last trick")
    puppet.press(pygame.K_UP)
    assert all(puppet.reads(label) for label in puppet.controls())
    puppet.press(pygame.K_DOWN)
    assert not puppet.reads("Last trick")


def test_a_tool_that_is_put_away_cannot_be_clicked(puppet):
    puppet.click(puppet.controls()["Menu"].center)
    assert puppet.scene.name == "play" and not puppet.scene.bar.is_open


def test_a_tap_on_the_tab_only_opens_it_and_a_tool_closes_it(puppet):
    tab = puppet.scene.table.layout.tab
    puppet.click(tab.center)
    assert min(tab.size) >= 44 and puppet.scene.bar.is_open and not puppet.scene.message
    puppet.click(puppet.controls()["Hint"].center)
    assert puppet.scene.message and not puppet.scene.bar.is_open


def test_it_stays_open_all_the_way_from_the_tab_to_the_farthest_tool(puppet):
    start = pygame.Vector2(puppet.scene.table.layout.tab.center)
    for step in range(21):
        point_at(puppet, start.lerp(puppet.controls()["Menu"].center, step / 20))
        assert puppet.scene.bar.is_open
    point_at(puppet, puppet.scene.table.layout.centre)
    assert not puppet.scene.bar.is_open


@pytest.mark.parametrize("size", ["1280x800", "portrait"])
def test_a_notice_covers_no_heading(launcher, size):
    puppet = launcher.open(size=SIZES[size])
    puppet.settle()
    for step in ("", "Settings", "Back", "New game", "Back", "Learn", "Lessons"):
        puppet.choose(*filter(None, [step]))
        puppet.stage.notices.show_only("The sound is off, and will stay so until it is turned on again.")
        puppet.wait()
        puppet.draw()
        heading, *_, notice = (
            pygame.Rect(stroke.pixels)
            for stroke in puppet.canvas.strokes
            if isinstance(stroke.what, TextBlock)
            and (stroke.what.style.size >= 30 * puppet.canvas.unit or stroke.what.lines[0].startswith("The sound"))
        )
        assert not notice.inflate(26, 24).colliderect(heading), step
