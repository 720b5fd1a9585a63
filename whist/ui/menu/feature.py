"""The base class of the features that the title leads to."""

from pygame import FRect

from whist.model.looks import Locked
from whist.ui.menu.tiles import Tile
from whist.ui.paint.canvas import Canvas
from whist.words.phrase import Phrase


class Feature:
    """A part of the game that the title leads to. `whist/ui/feature_list.py` lists them all.

    A subclass gives its `menu`, `label`, `note` and `open`, and under Learn `draw_picture`. The rest is optional.
    """

    menu: Phrase | None = None  # `TitleEntry.NEW_GAME` for a button, `TitleEntry.LEARN` for a tile, or the title itself
    label: Phrase
    note: Phrase
    key = ""  # its name as a command-line flag, and in the bookmark of what was played last

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        """Draw the picture on its tile."""
        raise NotImplementedError

    def open(self) -> None:
        """Show its first screen."""
        raise NotImplementedError

    def take_up(self) -> None:
        """Go back to where it was left. It was the last thing played, and Continue has been chosen."""
        self.open()

    def load_progress(self) -> None:
        """Read what `progress` needs. Its menu is about to be shown, perhaps to another profile."""

    def progress(self) -> str:
        """A few words under its label, on how far the player has come."""
        return ""

    def open_by_flag(self) -> None:
        """The game was started with its flag, and the title is about to be shown. It may show something else."""

    def continue_match(self) -> bool:
        """Take up the saved match if it is this feature's to take up, and return whether it was."""
        return False

    def locked_looks(self) -> Locked:
        """The rooms, tables and card backs that are still to be won in it."""
        return {}

    def update(self) -> None:
        """Called once a tick, whatever is on the screen."""

    @property
    def animating(self) -> bool:
        """Whether it needs the next tick though there is no input."""
        return False

    def leave(self) -> None:
        """Save and stop whatever is under way. The game is going back to the title, or closing."""

    def tile(self) -> Tile:
        return Tile(self.label(), self.open, self.note(), 23, paint=self.draw_picture, value=self.progress(), tall=200)
