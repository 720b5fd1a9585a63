"""The badge that shows what is trumps, and the row of them that stands for a turn-up where no card is turned."""

from pygame import FRect

from whist.engine import Suit
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, IVORY, NIGHT, PALE_GOLD, suit_ink
from whist.ui.table.picture import CardPicture
from whist.words.narration import trumps_are
from whist.words.table import OnTable

_LARGE = 132
_SMALL = 44
_GAP = 8
_QUARTERS = {Suit.SPADES: (0, -1), Suit.HEARTS: (1, 0), Suit.CLUBS: (0, 1), Suit.DIAMONDS: (-1, 0)}


def draw_badge(canvas: Canvas, disc: FRect, trump: Suit | None) -> None:
    """The suit's pip, or for no trumps all four, struck out."""
    side = disc.width
    four_colours = canvas.settings().four_colours
    canvas.plate(disc, IVORY, GOLD if trump else CRIMSON, radius=side / 2, line=3 if trump else round(side / 15))
    if trump:
        canvas.sprite(f"pips/{trump}", disc.scale_by(0.58), suit_ink(trump, four_colours))
        return
    for suit, (x, y) in _QUARTERS.items():
        place = disc.centerx + x * side * 0.25, disc.centery + y * side * 0.25
        canvas.sprite(f"pips/{suit}", around(place, side * 0.26, side * 0.26), suit_ink(suit, four_colours))
    canvas.sprite("stroke", disc.scale_by(0.86), CRIMSON)


def draw_rotation(canvas: Canvas, table: CardPicture) -> None:
    """This hand's trumps, large, in their place among those of the other hands."""
    in_turn = table.rotation
    sides = [_LARGE if trump is table.trump else _SMALL for trump in in_turn]
    row = around(table.layout.centre, sum(sides) + _GAP * (len(sides) - 1), _SMALL)
    canvas.plate(row.inflate(2 * _GAP, 2 * _GAP), NIGHT, BRASS, radius=_SMALL / 2 + _GAP, line=1)
    left = row.left
    for trump, side in zip(in_turn, sides, strict=True):
        draw_badge(canvas, around((left + side / 2, row.centery), side, side), trump)
        left += side + _GAP


def draw_trumps(canvas: Canvas, table: CardPicture, heading: str) -> None:
    """The corner of the table that says what is trumps, and under that what is being played."""
    room = table.layout.trumps
    box = around(room.center, min(room.width, 200), room.height)
    small = box.height < 150
    side = 68 if small else 96
    disc = FRect(0, box.top + (10 if small else 16), side, side).move_to(centerx=box.centerx)
    words = FRect(box.left + 6, disc.bottom + 4, box.width - 12, 48 if small else 44)
    if table.trumps_known:
        draw_badge(canvas, disc, table.trump)
        canvas.text(trumps_are(table.trump), words, 18 if table.trump else 26)
    else:
        canvas.plate(disc, "", GOLD, radius=side / 2, line=3)
        canvas.text(OnTable.TRUMPS_TO_COME(), words, 18, PALE_GOLD, italic=True)
    if not small:
        canvas.text(heading, FRect(words.left, words.bottom, words.width, 38), 14, PALE_GOLD, italic=True)
