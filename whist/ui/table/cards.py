"""Draws the cards of a `CardPicture`, at rest and in flight, with their halos and badges."""

import math
from functools import partial
from itertools import groupby

from pygame import FRect

from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import GOLD, INK, NAVY, PALE_GOLD
from whist.ui.table.layout import PACK, Layout, Zone
from whist.ui.table.picture import CardPicture
from whist.ui.table.piece import Piece


def draw_cards(canvas: Canvas, table: CardPicture) -> None:
    if table.in_motion or not table.gleam.done:
        _draw_cards(canvas, table)
    else:
        pieces = [(piece.card, piece.place, piece.up, piece.lift, piece.covered) for piece in table.pieces]
        state = table.layout, table.playable, table.focus, table.marked, table.best_card, pieces
        canvas.layer("cards", state, partial(_draw_cards, canvas, table))


def _draw_cards(canvas: Canvas, table: CardPicture) -> None:
    layout = table.layout
    pieces = sorted((piece for piece in table.pieces if not piece.covered), key=_depth)
    best = table.best_card
    gleaming = None if table.gleam.done else best
    lit = {gleaming, table.focus, table.marked} - {None}

    def gleams(piece: Piece) -> bool:
        return gleaming is not None and piece.card == gleaming

    def draw(run: list[Piece]) -> None:
        for piece in run:
            _draw_card(canvas, table, layout, piece, lit=piece.card in lit, gleams=gleams(piece))

    def is_still(piece: Piece) -> bool:
        return piece not in table.in_motion and not gleams(piece)

    # Most of the pack lies still, and need not be worked out again for every frame.
    for still, group in groupby(pieces, is_still):
        run = list(group)
        if still:
            state = layout, table.playable, lit, [(piece.card, piece.place, piece.up, piece.lift) for piece in run]
            canvas.layer(run[0], state, partial(draw, run))
        else:
            draw(run)
    if table.marked:
        pose = table.pose(table.marked)
        down = 0.07 if table.settings().large_indices else -0.04
        under_index = pose.box.left + pose.height * 0.11, pose.y + pose.height * down
        draw_token(canvas, "star", around(under_index, pose.height * 0.16, pose.height * 0.16), GOLD, INK)
    if best:
        box = table.pose(best).box.inflate(-6, -14)
        corner = box.topright if layout.crown_is_above(table.piece(best).place.seat) else box.move(0, -12).bottomleft
        draw_token(canvas, "props/crown", around(corner, 38, 38))


def _depth(piece: Piece) -> tuple[int, ...]:
    """The key that sorts pieces from the bottom up. Cards in the air lie over all the rest."""
    zone, seat, order = piece.place[:3]
    aloft = piece.travelling and zone not in (Zone.HAND, Zone.OPEN) and 0 < piece.flight.gone < piece.flight.ticks
    if zone <= Zone.OPEN and not aloft:
        return aloft, zone, seat, order
    return aloft, zone, order, seat


def _draw_card(canvas: Canvas, table: CardPicture, layout: Layout, piece: Piece, *, lit: bool, gleams: bool) -> None:
    card = piece.card
    home = layout.pose(piece.place)
    flying = not piece.flight.done
    fading = flying and table.settings().reduced_motion
    pose = home if fading else piece.pose(layout)
    if gleams:
        with canvas.faded(math.sin(math.pi * table.gleam.share) * 1.4):
            canvas.glow(around(pose[:2], home.height * 1.9, home.height * 2.1), PALE_GOLD)
    if lit:
        canvas.halo(home._replace(x=pose.x, y=pose.y))

    dim = piece.place.zone is Zone.HAND and table.playable is not None and card not in table.playable
    face_shows = piece.up if fading else piece.face_shows
    face = card if face_shows else None
    # A card in flight is scaled from the size at which it will land, unless it is only passing through this one.
    passing = flying and (home.height < 0.6 * piece.start.height or (piece.up and not face and not fading))
    source = layout.source(PACK if passing else home.height, face=face is not None)
    if fading:
        with canvas.faded(0.3 + piece.flight.share if piece.travelling else 1):
            canvas.card(face, pose, source=source, dim=dim, large_indices=layout.large_indices)
    else:
        moving = flying and piece.travelling
        large = layout.large_indices
        canvas.card(face, pose, source=source, turned=piece.turned, dim=dim, moving=moving, large_indices=large)


def draw_token(canvas: Canvas, name: str, box: FRect, ground: str = NAVY, ink: str = GOLD) -> None:
    """A round badge with the sprite `name` on it."""
    canvas.enamel(box, ground, ink, radius=box.width / 2, line=2)
    canvas.sprite(name, box.scale_by(0.68), ink)
