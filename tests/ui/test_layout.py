"""Every scene at every size, as it is really painted."""

import pkgutil
from functools import partial
from importlib import import_module
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from tests.support import steam_deck
from tests.support.puppet import SIZES
from tools.tours import TOURS, stops
from whist import ui
from whist.ui.paint.canvas import TextBlock
from whist.ui.paint.deck import CardPose
from whist.ui.shell.scene import Scene
from whist.ui.table.layout import Zone
from whist.words.languages import LANGUAGES

LARGER = {"larger_text": True, "large_indices": True, "four_colours": True}
thorough = partial(pytest.param, marks=pytest.mark.thorough)
SCREENS = [
    pytest.param(SIZES["1280x800"], LARGER, id="1280x800-larger"),  # the tightest fit
    thorough(SIZES["portrait"], LARGER, id="portrait-larger"),
    *(thorough(size, {}, id=name) for name, size in SIZES.items() if name != "1280x800"),  # as a Steam Deck
    *(
        thorough(SIZES[name], LARGER | {"language": code}, id=f"{name}-larger-{code}")
        for name in ("1280x800", "portrait")
        for code in LANGUAGES
        if code != "en"
    ),
]
COMPANY = ("anne", "wentworth", "person", "emma")
LAID_OVER = ("deal", "game", "rubber", "notice", "drawer")  # flying cards, confetti, or a card put on top


def kind(stroke):
    return type(stroke.what) if isinstance(stroke.what, TextBlock | CardPose) else stroke.what[0]


def top_layer(canvas):
    """What is drawn above the last veil."""
    strokes = list(canvas.strokes)
    return strokes[max((n for n, stroke in enumerate(strokes) if kind(stroke) == "veil"), default=0) :]


def inked(canvas, stroke):
    picture, (x, y, _, height) = canvas.strokes[stroke], stroke.pixels
    ink = picture.get_bounding_rect(128).move(x, y)
    return ink.move_to(height=ink.height + height - picture.height)  # a tall plate is made short, and stretched


def luminance(colour):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(luminance(pygame.Color(colour)) + 0.05 for colour in (one, other))
    return lighter / darker


def ground(screen, letters, place):
    """The colour that shows between the letters."""
    spots = [(letters.width * x // 24, letters.height * y // 5) for x in range(24) for y in range(1, 5)]
    bare = [screen.get_at((place[0] + x, place[1] + y)) for x, y in spots if not letters.get_at((x, y)).a]
    return sorted(bare, key=luminance)[len(bare) // 2]


def faults_in_text(puppet, laid_over):
    canvas, screen = puppet.canvas, puppet.screen.surface
    strokes = top_layer(canvas)
    for depth, stroke in enumerate(strokes):
        if kind(stroke) is not TextBlock or stroke.alpha < 255:
            continue
        text, ink = stroke.what, inked(canvas, stroke)
        if text.style.size < 12 * canvas.unit - 0.5:
            yield f"{text.lines} has shrunk to {text.style.size / canvas.unit:.1f} points"
        plates = [Rect(each.pixels) for each in strokes[:depth] if kind(each) in ("plate", "enamel")]
        plates = [plate for plate in plates if plate.collidepoint(ink.center) and min(plate.size) > 8 * canvas.unit]
        if plates and not plates[-1].contains(ink):
            yield f"{text.lines} runs off its plate"
        above = [each for each in strokes[depth + 1 :] if kind(each) in (TextBlock, CardPose, "plate", "enamel")]
        if any(ink.colliderect(each.pixels) and ink.colliderect(inked(canvas, each)) for each in above):
            yield from [] if laid_over else [f"{text.lines} is overlapped"]
        elif (ratio := contrast(text.colour, ground(screen, canvas.strokes[stroke], stroke.pixels))) < 4.5:
            yield f"{text.lines} has a contrast of {ratio:.1f}"


def faults_in_controls(puppet):
    canvas = puppet.canvas
    controls = puppet.controls() if hasattr(puppet.scene, "bar") or hasattr(puppet.scene, "arrange") else {}
    for label, box in controls.items():
        if min(box.size) < 44 or not canvas.box.contains(box):  # a point is a pixel at 1280x800
            yield f"the control {label!r} is at {box}"
    for (one, box), (other, other_box) in combinations(controls.items(), 2):
        if box.inflate(-1, -1).colliderect(other_box):
            yield f"the controls {one!r} and {other!r} overlap"


def faults_in_cards(puppet):
    canvas, table = puppet.canvas, getattr(puppet.scene, "table", None)
    if table is None or table.moving:
        return
    shown = [card for zone in (Zone.OPEN, Zone.HAND, Zone.TURN_UP, Zone.TRICK) for card in table.cards_in(zone)]
    poses = {card: table.pose(card) for card in shown}
    for depth, card in enumerate(shown):
        pose = poses[card]
        wide, deep = (72, 160) if puppet.settings.large_indices else (56, 122)  # the index, on a card 350 tall
        for corner in ((14, 14), (wide, 14), (14, deep), (wide, deep)):
            point = pose[:2] + ((pygame.Vector2(corner) - (125, 175)) * pose.height / 350).rotate(-pose.angle)
            if any(poses[other].covers(point) for other in shown[depth + 1 :]):
                yield f"the index of {card} is covered"
        if table.piece(card).place.zone is Zone.HAND:
            if pose.height < canvas.box.height / 5:
                yield f"{card} is less than a fifth of the screen"
            if table.card_at(puppet.corner_of(card)) != card:
                yield f"a click on {card} misses it"


def faults_in_wreath(puppet):
    wreaths = [each for each in puppet.canvas.strokes if kind(each) == "sprite" and "props/laurel" in each.what]
    table = getattr(puppet.scene, "table", None)
    for wreath in wreaths if table else ():
        for chair in table.layout.chairs:
            if inked(puppet.canvas, wreath).colliderect([side * puppet.canvas.unit for side in chair.name]):
                yield "the wreath covers a name"


def faults(puppet, laid_over):
    puppet.draw()
    canvas, screen = puppet.canvas, puppet.screen.surface.get_rect()
    for stroke in canvas.strokes:
        solid = kind(stroke) in (TextBlock, CardPose, "plate", "enamel")
        if solid and not screen.contains(stroke.pixels) and not screen.contains(inked(canvas, stroke)):
            yield f"{stroke.what} leaves the screen"
    yield from faults_in_text(puppet, laid_over)
    yield from faults_in_controls(puppet)
    yield from faults_in_cards(puppet)
    yield from faults_in_wreath(puppet)


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(("size", "settings"), SCREENS)
def test_everything_is_inside_the_screen_legible_and_clear_of_everything_else(tour, size, settings):
    found = [
        f"{name}: {fault}"
        for name, puppet in stops(tour, size, speed="fast", company=COMPANY, **settings)
        for fault in faults(puppet, laid_over=name in LAID_OVER)
    ]
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.thorough
@pytest.mark.parametrize("tour", TOURS)
def test_the_steam_decks_checklist_is_met(tour):
    found = []
    for name, puppet in stops(tour, steam_deck.SCREEN, speed="fast", company=COMPANY):
        here = list(faults(puppet, laid_over=name in LAID_OVER))
        with steam_deck.in_hand(puppet):
            here += [*faults(puppet, laid_over=name in LAID_OVER), *steam_deck.faults(puppet)]
        found += [f"{name}: {fault}" for fault in here]
    assert not found, "\n".join(dict.fromkeys(found))


def kinds_of(scene):
    """Those of the game's own that have a name, as the others are only built upon."""
    found = {scene} if scene.name and scene.__module__.startswith("whist.") else set()
    return found.union(*map(kinds_of, scene.__subclasses__()))


@pytest.mark.thorough
def test_every_scene_has_a_stop_on_a_tour():
    for module in pkgutil.walk_packages(ui.__path__, "whist.ui."):
        import_module(module.name)
    seen = {type(puppet.scene) for tour in TOURS for _, puppet in stops(tour, SIZES["800x480"], speed="fast")}
    missed = sorted(scene.__name__ for scene in kinds_of(Scene) - seen)
    # Two have nothing on them, two are bases, and GameGuide is seen only as a tab of How to play.
    assert missed == ["BareRoom", "Dark", "GameGuide", "NeutralScene", "Spelling"], ", ".join(missed)
