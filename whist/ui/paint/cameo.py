"""A player's likeness, in its oval frame."""

from collections.abc import Iterable

from pygame import FRect

from whist.model.cast import character_of
from whist.model.player import Player
from whist.model.profile import EMBLEMS, PORTRAITS
from whist.ui.paint.canvas import Canvas, Sprite, around
from whist.ui.paint.theme import PALE_GOLD


def expressions(player: Player, box: FRect, moods: Iterable[str], *, turned: bool) -> list[Sprite]:
    """The faces that a character may make while watching a trick: one for each mood, and one with none."""
    character = character_of(player)
    if not character:
        return []
    names = [f"cameos/{character}", *(f"moods/{character}-{mood}" for mood in moods)]
    return [Sprite(name, box, (turned, False)) for name in names]


def draw_face(
    canvas: Canvas, player: Player, initial: str, box: FRect, mood: str = "", *, turned: bool = False
) -> None:
    """A person with no portrait has a laurel, round their emblem, their initial or else a star."""
    portrait = character_of(player) or (player.cameo if player.cameo in PORTRAITS else "")
    if character_of(player) and mood:
        canvas.sprite(f"moods/{character_of(player)}-{mood}", box, flip=(turned, False))
    else:
        canvas.sprite(f"cameos/{portrait or 'guest'}", box, flip=(turned and bool(character_of(player)), False))
    middle = around((box.centerx, box.centery - box.height * 0.04), box.width / 2, box.height * 0.45)
    if portrait:
        return
    if player.cameo in EMBLEMS:
        canvas.sprite(f"pips/{player.cameo}", middle.scale_by(0.9), PALE_GOLD)
    elif initial:
        canvas.text(initial.upper(), middle, max(34, box.height * 0.38))
    else:
        canvas.sprite("star", middle, PALE_GOLD)
