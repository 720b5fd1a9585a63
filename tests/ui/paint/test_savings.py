"""Each saving gives the same pixels as the plain way."""

import pygame
import pytest
from pygame import FRect, Surface

from whist.assets import font_file
from whist.ui.paint import fonts, shapes
from whist.ui.paint.theme import GOLD, NAVY


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("height", [20, 96, 97, 128, 301])
@pytest.mark.parametrize("radius", [0, 10, 40])
def test_a_plate_of_bands_is_the_whole_plate(launcher, height, radius):
    canvas, banded, whole = launcher.open().canvas, Surface((200, 400)), Surface((200, 400))
    canvas.strokes = {}
    canvas.plate(FRect(10, 10, 150, height), NAVY + "c0", GOLD, radius, line=2)
    canvas.paint(banded, everything=True)
    whole.blit(shapes.plate((150, height), NAVY + "c0", GOLD, radius, 2), (10, 10))
    assert pixels(banded) == pixels(whole)


@pytest.mark.parametrize("italic", [False, True])
def test_a_resized_font_writes_as_a_new_one(launcher, italic):
    launcher.open()
    for size in range(11, 11 + 3 * fonts.SIZES_KEPT):
        new = pygame.font.Font(font_file(fonts.FAMILIES[0], italic), size)
        written = [
            face.render("Knave, AVery ço", True, GOLD) for face in (fonts.font(fonts.FontStyle(size, italic)), new)
        ]
        assert pixels(written[0]) == pixels(written[1])


@pytest.mark.parametrize("family", fonts.FAMILIES, ids=lambda family: family.name)
def test_the_italic_has_every_letter_of_the_upright(family):
    from pygame import freetype

    freetype.init()
    letters = "".join(letter for letter in map(chr, range(0x20, 0x2200)) if letter.isalpha())
    upright, italic = (freetype.Font(font_file(family, slanted), 20).get_metrics(letters) for slanted in (False, True))
    assert [letter for letter, one, other in zip(letters, upright, italic, strict=True) if one and not other] == []


def check_the_layers(puppet):
    puppet.loop.draw(everything=True)
    layered = list(puppet.canvas.strokes)
    puppet.canvas._last_layers.clear()
    puppet.loop.draw(everything=True)
    assert list(puppet.canvas.strokes) == layered


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_frame_of_repeated_layers_is_the_frame_drawn_afresh(launcher, kiosk):
    puppet = launcher.open(seed="BATH", size=(480, 320), kiosk=kiosk)
    while len(launcher.trace("played")) < 9:
        if puppet.loop.animating:
            puppet.wait(5)
        else:
            puppet.press(pygame.K_RETURN)
        check_the_layers(puppet)


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["german", "knock-out", "nomination"])
def test_so_it_is_in_the_other_games(launcher, by_the_book, game):
    puppet = launcher.open(seed="BATH", size=(480, 320), thinker=by_the_book, settings={"game": game, "speed": "fast"})
    while len(launcher.trace("scored")) < {"german": 1}.get(game, 3) and not launcher.trace("match-over"):
        for _ in range(20):
            if puppet.loop.animating:
                puppet.wait(5)
            else:
                puppet.press(pygame.K_RETURN)
            check_the_layers(puppet)
