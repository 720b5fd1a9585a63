"""Somebody who is alone at the screen sees a served table of classic whist from their own chair."""

import pygame
import pytest

from whist.engine import Seat
from whist.ui.paint.canvas import TextBlock
from whist.ui.table.layout import CardPlace, Layout, Zone


@pytest.mark.parametrize("size", [(1280, 800), (800, 1420)])
@pytest.mark.parametrize("nearest", Seat)
def test_every_card_and_chair_lies_where_south_would_see_it(nearest, size):
    plain, turned = (Layout(*size, size[1] > size[0], False, True, False, seat) for seat in (Seat.SOUTH, nearest))
    for places_on in range(4):
        usual, seat = Seat.SOUTH.after(places_on), nearest.after(places_on)
        assert turned.chairs[seat] == plain.chairs[usual]
        assert turned.boards[seat.side] == plain.boards[usual.side]
        assert turned.crown_is_above(seat) == plain.crown_is_above(usual)
        for zone in Zone:
            assert turned.pose(CardPlace(zone, seat, 1, 3)) == plain.pose(CardPlace(zone, usual, 1, 3))
    assert (turned.notice, turned.laurel_width) == (plain.notice, plain.laurel_width)


def test_a_lone_player_in_west_has_the_near_chair_and_their_partner_opposite(evening):
    puppet = evening.begin()
    puppet.choose("West")
    evening.maker.say("deal")
    evening.play_until(lambda: puppet.on_turn)
    puppet.draw()
    texts = [each for each in puppet.canvas.strokes if isinstance(each.what, TextBlock)]
    written = {each.what.lines[0]: pygame.Rect(each.pixels) for each in texts}
    assert written["Papa"].y < written["North"].y < written["Guest"].y
    assert written["North"].x < written["South"].x and written["We"].x < written["They"].x
    assert written["Partner"].y < written["Papa"].y


@pytest.mark.thorough
def test_the_figures_of_a_lone_player_in_west_are_in_the_first_column(evening):
    puppet = evening.begin()
    puppet.choose("West")
    evening.maker.say("deal")
    evening.to_summary()
    theirs, ours = evening.host.session.match.sheet[0].tricks
    words = puppet.words
    assert words[words.index("Tricks") + 1 :][:2] == [str(ours), str(theirs)]
    puppet.choose("Scores")
    words = puppet.words
    assert words[words.index("Honours") + 1 :][:2] == ["We", "They"] and f"{ours}–{theirs}" in words
