import pygame

from tools.tours.table import every_winner
from whist.ui.paint.canvas import TextBlock


def words_on(puppet):
    puppet.draw()
    return [" ".join(stroke.what.lines) for stroke in puppet.canvas.strokes if isinstance(stroke.what, TextBlock)]


def test_no_trumps_is_told_apart_from_trumps_to_come_and_has_no_honours(launcher):
    puppet = launcher.open(settings={"target": 10, "trumps": "rotating-with-none"})
    puppet.offer_match(deals=[every_winner()])
    assert "Trumps to come" in words_on(puppet) and "No trumps" not in words_on(puppet)
    puppet.wait_until(lambda: puppet.on_turn)
    assert "No trumps" in words_on(puppet) and "Trumps to come" not in words_on(puppet)
    puppet.press(pygame.K_f)
    puppet.finish_the_hand()
    assert not any("Honours" in words or "for honours" in words for words in words_on(puppet))
    assert launcher.trace("scored")[0]["score"] == [7, 0]
