"""The review's table. All four hands are large and open, and a card keeps its place when it has been played."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from whist.engine import Card, Hand, Seat, Side, Trick
from whist.engine.trick import tricks_won
from whist.model.hand_order import hand_order
from whist.model.player import Player
from whist.table.narrator import narrator_of
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, Point, Pose, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, NIGHT, PALE_GOLD
from whist.ui.paint.tween import ease, mix
from whist.ui.table.cards import draw_token
from whist.ui.table.layout import MARGIN, Layout
from whist.ui.table.trumps import draw_badge
from whist.words.coach.review import Reviewing
from whist.words.names import seat_name
from whist.words.narration import trumps_are

FLIGHT = 14  # ticks
_GAP = 10
_INDEX = 0.202  # the width of a large index, as a share of the card's height
_SIDE_HAND = 12 * _INDEX + 5 / 7  # the width of East's or West's cards, by their height
_TOWARDS = {Seat.NORTH: (0, -1), Seat.EAST: (1, 0), Seat.SOUTH: (0, 1), Seat.WEST: (-1, 0)}


class Regions(NamedTuple):
    """The parts of the review's screen."""

    cards: FRect
    line: FRect
    panel: FRect
    verdict: FRect
    card_height: float

    @staticmethod
    @lru_cache(maxsize=2)
    def of(layout: Layout) -> "Regions":
        screen = layout.screen
        top = layout.bar.bottom + 8
        whole = FRect(0, top, min(screen.width - 2 * MARGIN, 1480), screen.height - MARGIN - top)
        whole.centerx = screen.centerx
        if layout.upright:
            verdict = FRect(whole.left, whole.bottom - 76, whole.width, 76)
            line = FRect(whole.left, 0, whole.width, 110).move_to(bottom=verdict.top - _GAP)
            panel = FRect(whole.left, 0, whole.width, 240).move_to(bottom=line.top - _GAP)
            cards = FRect(whole.left, top, whole.width, panel.top - _GAP - top)
            cards.inflate_ip(8, 0)  # East's and West's cards lie side by side, and need a little of the margin
            return Regions(cards, line, panel, verdict, min(cards.width / 6.33, cards.height / 5.7))
        width = 0.35 * whole.width
        verdict = FRect(whole.right - width, whole.bottom - 76, width, 76)
        line = FRect(verdict.left, 0, width, 104).move_to(bottom=verdict.top - 6)
        panel = FRect(whole.left, line.top, whole.width - width - _GAP, whole.bottom - line.top)
        cards = FRect(whole.left, top, whole.width, panel.top - _GAP - top)
        return Regions(cards, line, panel, verdict, min(cards.width / 8.8, cards.height / 4))


def _layout_of(canvas: Canvas) -> Layout:
    return Layout.of(*canvas.box.size, canvas.upright, False, False, False, Seat.SOUTH)


class ReviewBoard:
    """The picture of the four hands in a review, with the trick on show in the middle."""

    def __init__(self, canvas: Canvas, hand: Hand, players: tuple[Player, ...]) -> None:
        self._canvas = canvas
        self._players = players
        self.narrator = narrator_of(players)
        self._seats = {card: seat for seat in Seat for card in hand.deal.hands[seat]}
        self._out: dict[Card, float] = {}  # how far each has gone from its place towards the middle
        self.show(hand, None)
        self.starred: Card | None = None
        self.lit: Collection[Card] = ()
        self.costly: Collection[Card] = ()

    def show(self, hand: Hand, focus: Card | None) -> None:
        """Show the trick of the card `focus` in `hand`, which is any play of the same deal."""
        self._hand = hand
        self._tricks = [trick for trick in (*hand.tricks, hand.trick) if trick.cards]
        self.focus = focus

    @property
    def layout(self) -> Layout:
        return _layout_of(self._canvas)

    @property
    def regions(self) -> Regions:
        return Regions.of(self.layout)

    @property
    def tricks(self) -> list[Trick]:
        """As far as the one on show."""
        return self._tricks[: self._hand.plays.index(self.focus) // 4 + 1] if self.focus else []

    @property
    def in_the_middle(self) -> tuple[Card, ...]:
        return self.tricks[-1].cards if self.focus else ()

    @property
    def moving(self) -> bool:
        return self._out != dict.fromkeys(self.in_the_middle, 1.0)

    def update(self, pace: float) -> None:
        step = 1.0 if self._canvas.settings().reduced_motion else pace / FLIGHT
        middle = self.in_the_middle
        going = {card: share - step for card, share in self._out.items() if card not in middle and share > step}
        self._out = going | {card: min(1.0, self._out.get(card, 0) + step) for card in middle}

    def places(self) -> dict[Card, Pose]:
        """Each card's place in its hand, the undermost first."""
        height = self.regions.card_height
        poses: dict[Card, Pose] = {}
        for seat in Seat:
            cards = hand_order(self._hand.deal.hands[seat], self._hand.deal.trump, self._canvas.settings())
            x, y = self._middle_of(seat)
            step = _INDEX * height if _TOWARDS[seat][0] else 3.1 * height / 12
            poses |= {card: Pose(x + step * (n - 6), y, height) for n, card in enumerate(cards)}
        return poses

    def _middle_of(self, seat: Seat) -> Point:
        """Where a hand lies. On an upright screen there is no room for the trick between East and West."""
        box = self.regions.cards
        height = self.regions.card_height
        across, down = _TOWARDS[seat]
        if down:
            return box.centerx, box.centery + down * (box.height - height) / 2
        x = box.centerx + across * (box.width - _SIDE_HAND * height) / 2
        return x, box.top + 1.5 * height + 58 if self._canvas.upright else box.centery + 20

    def in_trick(self, card: Card) -> Pose:
        box = self.regions.cards
        tall = self.regions.card_height
        top = box.top + (2 * tall + 58 if self._canvas.upright else tall)
        room = box.bottom - tall - top
        height = min((room - 20) / 2, tall)
        across, down = _TOWARDS[self._seats[card]]
        return Pose(box.centerx + across * (height * 5 / 7 + 3), top + room / 2 + down * (height / 2 + 2), height)

    def card_at(self, point: Point) -> Card | None:
        poses = [*self.places().items(), *((card, self.in_trick(card)) for card in self.in_the_middle)]
        return next((card for card, pose in reversed(poses) if pose.covers(point)), None)

    def draw(self, canvas: Canvas) -> None:
        draw_cloth(canvas)
        state = self.layout, self._hand, self._players, self.focus, self.starred, [*self.lit], [*self.costly]
        canvas.layer("board", state, lambda: self._draw_hands(canvas))
        places = self.places() if self.moving else {}
        for card, share in self._out.items():
            home = self.in_trick(card)
            pose = Pose(*(mix(*ends, ease(share)) for ends in zip(places.get(card, home), home, strict=True)))
            if card == self.focus and share == 1:
                canvas.halo(pose)
            canvas.card(card, pose, source=self.regions.card_height, large_indices=True)
        if self.focus and not self.moving:
            self._draw_tags(canvas, self.tricks[-1])

    def _draw_hands(self, canvas: Canvas) -> None:
        places = self.places()
        gone = {card for trick in self.tricks for card in trick.cards}
        for card, pose in places.items():
            raised = pose
            if card in self.lit:
                raised = pose._replace(y=pose.y - 10)
                canvas.halo(raised)
            canvas.card(card, raised, dim=card in gone, large_indices=True)
        for card, pose in places.items():
            side = pose.height * 0.19
            spot = pose.box.left + pose.height * 0.11, pose.y + pose.height * 0.1  # under the index
            if card == self.starred:
                draw_token(canvas, "star", around(spot, side, side), GOLD, INK)
            elif card in self.costly:
                draw_token(canvas, "down", around(spot, side, side), CRIMSON, IVORY)
        for seat in Seat:
            self._draw_name(canvas, seat)
        self._draw_trumps_and_tricks(canvas)

    def _corner(self, across: int, down: int) -> FRect:
        """The room beside North's or South's cards."""
        box = self.regions.cards
        height = self.regions.card_height
        width = min(190, (box.width - 3.82 * height) / 2 - _GAP)
        x = box.centerx + across * (1.91 * height + _GAP + width / 2)
        return around((x, box.centery + down * (box.height - height) / 2), width, height)

    def _draw_name(self, canvas: Canvas, seat: Seat) -> None:
        height = self.regions.card_height
        _, down = _TOWARDS[seat]
        if down:
            corner = self._corner(-1, down)
            face = around((corner.centerx, corner.top + 38), 58, 72)
            plate = FRect(corner.left, face.bottom + 2, corner.width, 46)
        else:
            x, y = self._middle_of(seat)
            row = around((x, y - height / 2 - 23), 2.3 * height, 30)
            face = FRect(row.left, row.top - 14, 38, 47)
            plate = FRect(row.left + 44, row.top, row.width - 44, 30)
        on_turn = self.focus is not None and self._seats[self.focus] is seat
        name = self.narrator.name(seat)
        has_initial = self._players[seat].is_person and seat is not self.narrator.you
        draw_face(canvas, self._players[seat], name[:1] if has_initial else "", face)
        canvas.plate(plate, GOLD if on_turn else NIGHT, "" if on_turn else BRASS, radius=12, line=1)
        phrase = Reviewing.SEAT_OVER_NAME if down else Reviewing.SEAT_AND_NAME
        words = phrase(seat=seat_name(seat), name=name)
        canvas.text(name if name == seat_name(seat) else words, plate.inflate(-8, -2), 16, INK if on_turn else IVORY)

    def _draw_trumps_and_tricks(self, canvas: Canvas) -> None:
        box = self._corner(1, -1)
        trump = self._hand.deal.trump
        canvas.plate(box, NIGHT, BRASS, radius=14, line=1)
        draw_badge(canvas, around((box.centerx, box.top + 40), 60, 60), trump)
        canvas.text(trumps_are(trump), FRect(box.left + 6, box.top + 74, box.width - 12, box.height - 78), 16)
        box = self._corner(1, 1)
        won = tricks_won(trick for trick in self.tricks if len(trick.cards) == 4)
        canvas.plate(box, NIGHT, BRASS, radius=14, line=1)
        for side in Side:
            half = FRect(box.left + 8, box.top + 6 + side * (box.height / 2 - 6), box.width - 16, box.height / 2 - 6)
            name = FRect(half.topleft, (half.width - 42, half.height))
            canvas.text(self.narrator.side(side).replace("-", "-\n"), name, 19, PALE_GOLD, italic=True)
            canvas.text(str(won[side]), FRect(name.topright, (42, half.height)), 28)

    def _draw_tags(self, canvas: Canvas, trick: Trick) -> None:
        for card in trick.cards:
            pose = self.in_trick(card)
            led = card == trick.cards[0]
            costly = card in self.costly
            if card == trick.best:
                draw_token(canvas, "props/crown", around(pose.box.move(-8, 8).topright, 30, 30))
            if led or costly:
                words = Reviewing.COSTLY() if costly else Reviewing.LED()
                tag = around((pose.x, pose.box.bottom - 15), pose.box.width - 4, 24)
                canvas.plate(tag, CRIMSON if costly else NAVY, GOLD, radius=12)
                canvas.text(words, tag.inflate(-8, 0), 14)
