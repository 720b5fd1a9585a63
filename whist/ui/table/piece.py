"""One card on the table, at rest or on its way."""

import math
from dataclasses import dataclass, field

from whist.engine import Card, Seat
from whist.ui.paint.canvas import Pose
from whist.ui.paint.tween import Tween, ease, ease_out, mix
from whist.ui.table.layout import LIFT, CardPlace, Layout, Zone


@dataclass(eq=False)
class Piece:
    seat: Seat  # to whom it is dealt
    place: CardPlace
    card: Card | None = None  # None while it is only a back: the table is not told which card that is
    up: bool = False
    start: Pose = Pose(0, 0, 0)  # noqa: RUF009 (a tuple)
    was_up: bool = False
    travelling: bool = False  # between zones, and so above the rest
    arc: float = 0
    flight: Tween = field(default_factory=Tween)
    shake: Tween = field(default_factory=Tween)
    lift: float = 0
    covered: bool = False  # squared under another card, until it next moves

    @property
    def face_shows(self) -> bool:
        return self.up if self.flight.share >= 0.5 else self.was_up

    @property
    def turned(self) -> float:
        """The share of its width that shows."""
        return 1 if self.up == self.was_up else abs(math.cos(math.pi * ease(self.flight.share)))

    def pose(self, layout: Layout) -> Pose:
        pose = layout.pose(self.place)
        if not self.flight.done:
            share = self.flight.share
            along = ease_out(share) if self.place.zone in (Zone.TRICK, Zone.FAN, Zone.TRAY) else ease(share)
            x, y, height, angle = (mix(start, end, along) for start, end in zip(self.start, pose, strict=True))
            rise = self.arc * math.sin(math.pi * along)
            pose = Pose(x, y - rise, height + rise / 2, angle)
        wobble = 0 if self.shake.done else 9 * (1 - self.shake.share) * math.sin(self.shake.share * 6 * math.pi)
        return pose._replace(x=pose.x + wobble, y=pose.y - LIFT * self.lift) if wobble or self.lift else pose

    def send(self, layout: Layout, place: CardPlace, up: bool, flight: Tween, arc: float) -> None:
        start, self.was_up = self.pose(layout), self.face_shows
        self.travelling = place.zone is not self.place.zone
        self.lift = 0 if self.travelling else self.lift
        self.start = start._replace(y=start.y + LIFT * self.lift)
        self.place, self.up, self.flight, self.arc, self.shake, self.covered = place, up, flight, arc, Tween(), False

    def forget(self) -> None:
        """Out of sight at once: the next frame may be somebody else's turn."""
        self.card, self.up, self.was_up = None, False, False
