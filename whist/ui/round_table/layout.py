"""Where everything lies on a table for two to seven, in points, for any shape of screen."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from whist.ui.paint.canvas import Point, Pose, around
from whist.ui.table.layout import MARGIN, PACK, PILED, SMALL, TURN_UP, CardPlace, Layout, Zone

CHAIR_HEIGHT = 150
BUTTON = 68
_GAP = 10
_LEAST_STEP = 17  # between open cards, or they go in two rows
_SIDE_REACH = 560  # from the middle to a side chair, on the widest screens
# By the number of other players: how many sit along the top, and how many down each side.
_WIDE = {1: (1, 0), 2: (2, 0), 3: (1, 1), 4: (2, 1), 5: (3, 1), 6: (4, 1)}
_UPRIGHT = _WIDE | {6: (2, 2)}


class RoundChair(NamedTuple):
    """One player's part of the table."""

    box: FRect
    card: Point  # where their card lies in a trick
    fan_room: float  # the width for the cards in their hand

    @property
    def cameo(self) -> FRect:
        return FRect(self.box.left + 8, self.box.top, 64, 80)

    @property
    def fan(self) -> Point:
        return self.cameo.right + 6 + self.fan_room / 2, self.cameo.centery

    @property
    def name(self) -> FRect:
        return FRect(self.box.left, self.box.top + 82, self.box.width, 25)

    @property
    def figures(self) -> FRect:
        return FRect(self.box.left, self.box.top + 108, self.box.width, 42)


class RoundLayout(Layout):
    """The boxes of a round table. The seat `nearest` is at the bottom, and the others follow it clockwise.

    The hand, the prompt and the drawer are where classic whist has them.
    """

    open_height = 68

    def __init__(
        self, size: Point, upright: bool, seats: int, nearest: int, no_hand: bool, has_stock: bool, headroom: int = 0
    ) -> None:
        super().__init__(*size, upright, panel=False, south_is_large=False, no_hand=no_hand)
        self.large_indices = seats > 4
        self._has_stock = has_stock
        width = self.screen.width
        along_top, each_side = (_UPRIGHT if upright else _WIDE)[seats - 1]
        chair_width = 196 if upright else 236
        top = headroom + (48 if upright else 38)

        own = FRect(MARGIN + 6, 0, chair_width - 10, CHAIR_HEIGHT).move_to(bottom=self.screen.bottom - MARGIN - 10)
        floor = self.ribbon.top + 22
        if upright:
            own = own.move_to(bottom=self.ribbon.top - 8)
            self.trumps = FRect(0, 0, 200, 136).move_to(midright=(width - MARGIN, own.centery))
        elif no_hand:
            own = own.inflate(130, 0).move_to(midbottom=(self.screen.centerx, self.ribbon.top - 8))
        if upright or no_hand:
            floor = own.top - 4
        self.arena = FRect(MARGIN, top + CHAIR_HEIGHT + 10, width - 2 * MARGIN, 0)
        self.arena.height = floor - self.arena.top
        self.centre = self.arena.center
        self.inlay = self._inlay()
        self.trick_height = min(200, self.arena.height / 2 - 3)
        if each_side:  # the trick must fit between the chairs
            columns = 3 if upright else along_top + 2
            between = min(self.arena.width - 12, 2 * _SIDE_REACH + chair_width) - 2 * chair_width
            self.trick_height = min(self.trick_height, 150 if upright else 200, between / columns / 0.78)

        left = self._side_chairs(each_side, along_top, chair_width, -1)
        right = self._side_chairs(each_side, along_top, chair_width, 1)
        own_card = self.centre[0], self.arena.bottom - self.trick_height / 2
        if not (upright and each_side):
            own_card = self.centre[0], self.centre[1] + self.trick_height / 2 + 3
        own_chair = RoundChair(own, own_card, own.width - 80)
        clockwise = [own_chair, *reversed(left), *self._top_chairs(along_top, each_side, chair_width, top), *right]
        self.seats = [clockwise[(seat - nearest) % seats] for seat in range(seats)]

    @staticmethod
    @lru_cache(maxsize=4)
    def round(
        size: Point, upright: bool, seats: int, nearest: int, no_hand: bool, has_stock: bool, headroom: int = 0
    ) -> RoundLayout:
        return RoundLayout(size, upright, seats, nearest, no_hand, has_stock, headroom)

    @property
    def undealt(self) -> Pose:
        """Where the rest of the pack lies: large if it is a stock to draw from, and else beside the trumps."""
        if self._has_stock:
            return Pose(self.centre[0] - (250 if self.upright else 330), self.centre[1] - 20, self.trick_height)
        if self.upright:
            return Pose(self.trumps.left - 60, self.trumps.centery, TURN_UP)
        return Pose(self.trumps.centerx - 16, self.trumps.top - 47, TURN_UP)

    @property
    def notice(self) -> FRect:
        return FRect(0, 0, min(420, self.arena.width), 150).move_to(midtop=self.arena.midtop)

    @property
    def laurel_width(self) -> float:
        return 480

    @property
    def plaque_centre(self) -> Point:
        """Upright, it is wider than the room between the side chairs, and so goes above them."""
        return (self.centre[0], self.arena.top + 72) if self.upright else super().plaque_centre

    def crown_is_above(self, seat: int) -> bool:
        return self.seats[seat].box.bottom > self.arena.top  # or it would touch the figures of a chair at the top

    def buttons(self, count: int) -> list[FRect]:
        """The boxes of so many bids or suits, in the empty middle of the table."""
        across = min(count, 4) if self.upright else count
        step = BUTTON + _GAP
        lines = -(-count // across)
        bottom = min(self.arena.bottom - 8, self.ribbon.top - 4) - BUTTON / 2  # clear of two lines of words
        boxes = []
        for number in range(count):
            line, along = divmod(number, across)
            in_line = min(across, count - line * across)
            centre = self.centre[0] + (along - (in_line - 1) / 2) * step, bottom - (lines - 1 - line) * step
            boxes.append(around(centre, BUTTON, BUTTON))
        return boxes

    @property
    def knock_button(self) -> FRect:
        """Beside a dog's one card."""
        card = self.pose(CardPlace(Zone.HAND, 0, 0, 1))
        return FRect(0, 0, 190, BUTTON).move_to(midleft=(card.box.right + 24, card.y))

    def _top_chairs(self, count: int, each_side: int, width: float, top: float) -> list[RoundChair]:
        """From the left."""
        size = self.trick_height
        y = self.arena.top + size / 2 if self.upright and each_side else self.centre[1] - size / 2 - 3
        width += 130 if count == 1 else 0  # room for thirteen open cards
        step = min(width + 120, (self.arena.width - 16) / count)
        chairs = []
        for number in range(count):
            from_middle = number - (count - 1) / 2
            box = FRect(0, top, width, CHAIR_HEIGHT).move_to(centerx=self.centre[0] + from_middle * step)
            chairs.append(RoundChair(box, (self.centre[0] + from_middle * 0.78 * size, y), width - 80))
        return chairs

    def _side_chairs(self, count: int, along_top: int, width: float, outward: int) -> list[RoundChair]:
        """From the top."""
        reach = 0.78 * self.trick_height * (1 if self.upright else (along_top + 1) / 2)
        x = self.centre[0] + outward * min(self.arena.width / 2 - width / 2 - 6, _SIDE_REACH)
        chairs = []
        for number in range(count):
            y = self.centre[1]
            if not self.upright:
                y = min(y, self.undealt.box.top - CHAIR_HEIGHT / 2 - _GAP)
            if count > 1:
                y = self.arena.bottom - CHAIR_HEIGHT / 2 - (count - 1 - number) * (CHAIR_HEIGHT + 4)
            box = around((x, y), width, CHAIR_HEIGHT)
            chairs.append(RoundChair(box, (self.centre[0] + outward * reach, y), width - 80))
        return chairs

    def _pose(self, place: CardPlace) -> Pose:
        zone, seat, order, among, _ = place
        chair = self.seats[seat]
        from_middle = order - (among - 1) / 2
        match zone:
            case Zone.PILE:
                return Pose(*chair.cameo.center, PILED)
            case Zone.FAN:
                x, y = chair.fan
                step = min(11, (chair.fan_room - 70) / max(1, among - 1))
                return Pose(x + step * from_middle, y + 0.2 * from_middle**2, SMALL - 8, -2.6 * from_middle)
            case Zone.OPEN:
                return self._open_pose(chair, place)
            case Zone.TURN_UP:  # `among` is 1 for the card that is face up
                pile = self.undealt
                if among:
                    return pile._replace(x=pile.x + 0.3 * pile.height, angle=-4)
                return pile._replace(x=pile.x - order // 6 * 0.7, y=pile.y - order // 6 * 1.4)
            case Zone.CUT:
                return Pose(*chair.card, PACK)
            case Zone.TRICK:
                return Pose(*chair.card, self.trick_height, (1, -2, -1, 2)[seat % 4])
            case Zone.SWEPT:
                return Pose(*chair.card, self.trick_height, (3 * order - 6) * among)
        return super()._pose(place._replace(seat=0))

    def _open_pose(self, chair: RoundChair, place: CardPlace) -> Pose:
        x, y = chair.fan
        room = chair.fan_room - self.open_height * 5 / 7
        is_cramped = room < _LEAST_STEP * (place.among - 1)
        longest = (place.among + 1) // 2 if is_cramped else place.among
        row, along = divmod(place.order, longest)
        from_middle = along - (longest - 1) / 2
        y += 6 + 34 * (row - 1) if is_cramped else 0
        return Pose(x + min(22, room / max(1, longest - 1)) * from_middle, y, self.open_height)
