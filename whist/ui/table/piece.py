"""One card of the table's picture."""

import math
from dataclasses import dataclass, field

from whist.engine import Card
from whist.ui.paint.canvas import Pose
from whist.ui.paint.tween import Tween, ease, ease_out, mix
from whist.ui.table.layout import LIFT, CardPlace, Layout, Zone


@dataclass(eq=False)
class Piece:
    """A card as it is drawn, at rest or in flight. A hidden card's piece does not know which card it is."""

    seat: int  # to whom it is dealt
    place: CardPlace
    card: Card | None = None  # None while it is only a back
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
        """Where it is drawn at this moment."""
        pose = layout.pose(self.place)
        if not self.flight.done:
            share = self.flight.share
            along = ease_out(share) if self.place.zone in (Zone.TRICK, Zone.FAN, Zone.TRAY) else ease(share)
            x, y, height, angle = (mix(start, end, along) for start, end in zip(self.start, pose, strict=True))
            rise = self.arc * math.sin(math.pi * along)
            pose = Pose(x, y - rise, height + rise / 2, angle)
        if not self.shake.done:
            wobble = 9 * (1 - self.shake.share) * math.sin(self.shake.share * 6 * math.pi)
            pose = pose._replace(x=pose.x + wobble)
        if self.lift:
            pose = pose._replace(y=pose.y - LIFT * self.lift)
        return pose

    def send(self, layout: Layout, place: CardPlace, up: bool, flight: Tween, arc: float) -> None:
        """Start a flight to `place`, from wherever it is now."""
        start = self.pose(layout)
        self.was_up = self.face_shows
        self.travelling = place.zone is not self.place.zone
        if self.travelling:
            self.lift = 0
        self.start = start._replace(y=start.y + LIFT * self.lift)
        self.place = place
        self.up = up
        self.flight = flight
        self.arc = arc
        self.shake = Tween()
        self.covered = False

    def forget(self) -> None:
        """Become a back at once, with no flip, as the next frame may be somebody else's turn."""
        self.card = None
        self.up = self.was_up = False
