"""Whose pad is whose, when several people play."""

from whist.ui.input.intents import KEYBOARD
from whist.ui.input.pads import Pads


class Claims:
    """Which device each seat has claimed.

    The keyboard and the pointer count as one device. A seat that nobody has claimed answers to any.
    """

    def __init__(self, pads: Pads) -> None:
        self.devices: dict[int, int] = {}
        self._pads = pads

    def allows(self, seat: int, device: int) -> bool:
        """Whether `device` may act for `seat`. If its pad is lost, any device may but another seat's pad."""
        if self.is_lost(seat):
            return device < 0 or device not in self.devices.values()
        return self.devices.get(seat) in (None, max(device, KEYBOARD))

    def used(self, seat: int, device: int) -> None:
        """Note that `device` has acted for `seat`. A pad comes back under a new id, and takes the lost one's seats."""
        if self.is_lost(seat) and device >= 0:
            lost = self.devices[seat]
            self.devices = {each: device if claimed == lost else claimed for each, claimed in self.devices.items()}

    def is_lost(self, seat: int) -> bool:
        """Whether the seat's pad has been unplugged."""
        return self.devices.get(seat, KEYBOARD) not in (KEYBOARD, *self._pads.plugged)
