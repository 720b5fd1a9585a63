"""The sprites, as SDL rasterises them, and the two backdrops."""

import re
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from tools.art.catalogue import BITMAPS, drawings
from tools.art.sheet import render
from whist.assets import SPRITES
from whist.model.looks import BACKS, ROOMS, TABLES
from whist.ui.paint import cloth, room
from whist.ui.table.layout import MARGIN

IVORY = (251, 246, 233)
GOLD = (220, 171, 69)
PALE_GOLD = (243, 216, 145)


@cache
def svg(name):
    return (SPRITES / f"{name}.svg").read_text()


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def suit_ink(name):
    """Where the game's ink shows on a card, found by printing it in a colour that no art uses."""
    card = render(svg(name).replace("currentColor", "#ff00ff"), (250, 350))
    return pygame.mask.from_threshold(card, "#ff00ff", (90, 120, 90, 255))


def contrast(light, surface):
    """The worst contrast between a light text colour and any pixel."""

    def luminance(colours):
        shares = np.asarray(colours) / 255
        return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)

    return (luminance(light) + 0.05) / (luminance(pixels(surface).max(axis=(0, 1))) + 0.05)


def test_the_committed_drawings_equal_a_rebuild():
    committed = {file.relative_to(SPRITES).as_posix(): file.read_text() for file in SPRITES.rglob("*.svg")}
    rebuilt = drawings()
    assert [name for name in committed | rebuilt if committed.get(name) != rebuilt.get(name)] == []


@pytest.mark.parametrize("name", BITMAPS)
def test_a_bitmap_shows_its_drawing(name):
    drawing, size = BITMAPS[name]
    difference = pixels(pygame.image.load(SPRITES / f"{name}.png")) - pixels(render(svg(drawing), size))
    assert np.abs(difference).mean() < 0.05


def test_no_drawing_uses_what_sdl_silently_ignores():
    tags = {tag for file in SPRITES.rglob("*.svg") for tag in re.findall(r"<(\w+)", file.read_text())}
    assert tags <= {"svg", "g", "path", "rect", "defs", "linearGradient", "radialGradient", "stop"}


@pytest.mark.parametrize(("deck", "corner"), [("standard", (58, 125)), ("large", (78, 165))])
def test_every_index_fills_its_corner_and_stays_inside_it(deck, corner):
    box = pygame.Rect((0, 0), corner)
    for suit, rank in zip("SHDC" * 4, "23456789TJQKA", strict=False):
        marks = suit_ink(f"cards/{deck}/{suit}{rank}").get_bounding_rects()
        first, *others = [mark for mark in marks if mark.colliderect(box) and mark.centerx < box.right]
        index = first.unionall(others)
        assert box.contains(index), suit + rank
        assert index.height > 0.8 * box.height, suit + rank


@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_shows_that_many_separate_pips(suit):
    for count, rank in enumerate("23456789T", start=2):
        marks = suit_ink(f"cards/standard/{suit}{rank}").get_bounding_rects()
        assert sum(58 < mark.centerx < 192 and mark.height > 20 for mark in marks) == count, rank


@pytest.mark.parametrize(
    ("pattern", "count", "part"),
    [
        ("cards/standard/?[JQK]", 12, (20, 4, 28, 30)),
        ("cameos/*", 20, (8, 8, 34, 46)),
        ("backs/*", len(BACKS), (0, 0, 50, 60)),
    ],
)
def test_pictures_can_be_told_apart_when_small(pattern, count, part):
    files = sorted(SPRITES.glob(f"{pattern}.svg"))
    small = {file.stem: pixels(render(file.read_text(), (50, 70)).subsurface(part)) for file in files}
    assert len(small) == count
    for one, other in combinations(small, 2):
        assert np.abs(small[one] - small[other]).mean() > 20, (one, other)


@pytest.mark.parametrize("name", TABLES)
def test_pale_gold_text_reads_on_every_cloth(name):
    table = cloth.paint(name, (1280, 800))
    inside = table.get_rect().inflate(-2 * MARGIN, -2 * MARGIN)
    assert contrast(PALE_GOLD, table.subsurface(inside)) >= 4.5


def test_no_two_rooms_or_tables_are_alike():
    size = 120, 120
    rooms = [room.paint(name, size, pygame.Rect((0, 0), size)) for name in ROOMS]
    for pictures in (rooms, [cloth.paint(name, size) for name in TABLES]):
        assert all(np.abs(pixels(one) - pixels(other)).mean() > 8 for one, other in combinations(pictures, 2))


@pytest.mark.parametrize("size", [(800, 480), (540, 960), (1920, 1080)])
def test_ivory_text_reads_anywhere_inside_the_brass_line(size):
    table, rim = cloth.paint("baize", size), round(min(size) * 0.018)
    assert table.size == size
    assert contrast(IVORY, table.subsurface(table.get_rect().inflate(-2 * rim, -2 * rim))) >= 4.5
    brass, green = table.get_at((rim - 1, size[1] // 2)), table.get_at((rim, size[1] // 2))
    assert brass.r > brass.g and green.g > green.r


@pytest.mark.parametrize(
    ("name", "size", "stage", "menu"),
    [
        *((name, (800, 480), (336, 0, 464, 480), (0, 0, 320, 480)) for name in ROOMS),
        *((name, (540, 960), (0, 0, 540, 480), (0, 500, 540, 460)) for name in ROOMS),
        ("salon", (2048, 1152), (860, 0, 1188, 1152), (0, 0, 820, 1152)),
    ],
)
def test_a_room_is_lit_on_its_stage_and_dark_behind_the_menu(name, size, stage, menu):
    picture = room.paint(name, size, pygame.Rect(stage))
    assert picture.size == size and not picture.get_flags() & pygame.SRCALPHA
    assert contrast(GOLD, picture.subsurface(menu)) >= 4.5
    assert max(pygame.transform.average_color(picture, stage)[:3]) > 50


def test_the_backdrops_survive_a_window_shrunk_to_nothing():
    assert cloth.paint("baize", (1, 1)).size == room.paint("salon", (1, 1), pygame.Rect(0, 0, 0, 1)).size == (1, 1)
