"""Somebody who is alone at the screen sees a served table of classic whist from their own chair."""

import pytest

from whist.engine import Seat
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
