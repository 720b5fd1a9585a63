from itertools import pairwise

import pygame
import pytest

from tests.support.clock import NappingClock
from tests.table.tables import sit
from whist.ai import Level, decide
from whist.clock import using
from whist.engine import Hand, Seat, SeatView
from whist.features.kiosk.commentary import rehearse
from whist.features.kiosk.matches import DEMO_COMPANY
from whist.table.narrator import listener_of, narrator_of
from whist.ui.paint.canvas import TextBlock
from whist.ui.paint.deck import CardPose
from whist.ui.paint.tween import TICKS
from whist.words.kiosk.visitor import Attract


def invitation(puppet):
    puppet.draw()
    (stroke,) = (each for each in puppet.canvas.strokes if getattr(each.what, "lines", ()) == (Attract.TOUCH(),))
    return pygame.Rect(stroke.pixels)


def test_the_first_demo_hand_is_dealt_within_five_seconds(kiosk, launcher):
    kiosk(settings={"speed": "slow"}).wait(4 * TICKS)
    assert [line["demo"] for line in launcher.trace("dealt")] == [True]


@pytest.mark.parametrize("size", [(800, 480), (480, 854)])
def test_the_loop_goes_round_with_an_invitation_that_moves_and_covers_nothing(kiosk, launcher, size):
    puppet, places = kiosk(size=size, settings={"larger_text": True}), set()
    while len(launcher.trace("dealt")) < 2:
        puppet.wait(199)
        box = invitation(puppet)
        places.add(box.topleft)
        words = [each.pixels for each in puppet.canvas.strokes if isinstance(each.what, TextBlock)]
        cards = [each.pixels for each in puppet.canvas.strokes if isinstance(each.what, CardPose)]
        assert puppet.screen.surface.get_rect().contains(box)
        assert len(box.collidelistall(words + cards)) == 1  # itself
    scenes = [line["name"] for line in launcher.trace("scene")]
    assert scenes == ["title", "deal", "play", "hand-summary", "board", "title", "deal"]
    assert len(places) > 20
    assert len(launcher.trace("played")) == 52
    assert len({line["turn_up"] for line in launcher.trace("dealt")}) == 2


def test_the_demo_shows_every_card_and_no_buttons(kiosk):
    puppet = kiosk(settings={"cards_played": True})
    puppet.wait_until(lambda: puppet.scene.name == "play")
    puppet.wait()
    assert all(piece.face_shows for piece in puppet.scene.table.pieces)
    assert not any(puppet.reads(label) for label in ("Menu", "Speed", "Cards played"))


def test_every_caption_stays_long_enough_to_read_even_at_the_fastest_speed(kiosk, launcher):
    puppet = kiosk(settings={"speed": "fast"})
    puppet.wait_until(lambda: puppet.scene.name == "deal")
    demo, shown = puppet.scene.flow, {}
    while puppet.scene.name != "hand-summary":
        if demo.remark:
            shown[demo.remark[0]] = shown.get(demo.remark[0], 0) + 1
        puppet.wait(1)
    assert len(shown) == len(launcher.trace("caption")) >= 12
    assert all(ticks / TICKS >= len(remark.words.split()) * 60 / 200 for remark, ticks in shown.items())


@pytest.mark.parametrize("seed", ["LONGBOURN", "HARTFIELD", "KELLYNCH"])
def test_a_players_caption_is_their_own_reason_in_plain_words(seed):
    session = sit(seed=seed, players=DEMO_COMPANY)
    remarks = rehearse(session, narrator_of(DEMO_COMPANY))
    for card, remark in remarks.items():
        hand = Hand.start(session.hand.deal, session.hand.plays[: session.hand.plays.index(card)])
        decision = decide(SeatView.of(hand, hand.turn), Level.BOOK)
        words = decision.reason.say(listener_of(DEMO_COMPANY))
        assert (card, remark.speaker, remark.words) == (decision.card, hand.turn, words)
        assert len(hand.legal) > 1 and remark.heading.startswith(DEMO_COMPANY[hand.turn].name)
    assert len(remarks) >= 10


@pytest.mark.parametrize("demo_sound", [False, True])
def test_the_demo_is_silent_unless_asked_and_a_visit_is_heard(kiosk, monkeypatch, demo_sound):
    heard = []

    class Overheard(pygame.mixer.Sound):
        def play(self):
            heard.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    puppet = kiosk(demo_sound=demo_sound)
    puppet.wait(5 * TICKS)
    assert bool(heard) == demo_sound
    heard.clear()
    puppet.tap(pygame.K_SPACE)
    assert heard


def test_the_demo_never_shows_the_hand_that_a_visitor_will_get(kiosk):
    puppet = kiosk()
    puppet.wait_until(lambda: puppet.scene.name == "deal")
    shown = puppet.session.hand.deal
    puppet.press(pygame.K_SPACE, pygame.K_RETURN)
    assert puppet.session.hand.deal.hands[Seat.SOUTH] not in shown.hands


def test_a_pad_that_comes_or_goes_does_not_disturb_the_demo(kiosk, launcher):
    puppet = kiosk()
    puppet.wait_until(lambda: puppet.scene.name == "deal")
    launcher.pad().unplug()
    assert puppet.scene.name == "deal"


def test_complaints_about_the_settings_go_to_the_log_and_not_over_the_demo(kiosk, launcher):
    launcher.folder.mkdir()
    (launcher.folder / "settings.toml").write_text("volume = 99\n")
    puppet = kiosk()
    puppet.wait()
    assert not puppet.reads("volume")
    assert "volume cannot be 99" in (launcher.folder / "errors.log").read_text()


def test_the_demo_runs_half_the_frames_but_only_while_its_cards_lie_still(kiosk):
    puppet, naps, frames = kiosk(), [], []
    while puppet.scene.name != "play":
        puppet.wait(TICKS)

    def nap(seconds):
        naps.append(seconds + 1e-6)
        frames.append((puppet.scene.table.moving, puppet.tick))
        if sum(naps) > 12:
            puppet.stack.quit()

    with using(NappingClock(naps, nap)):
        puppet.loop.run()
    assert {(moving, later - tick) for (moving, tick), (_, later) in pairwise(frames)} == {(True, 1), (False, 2)}
