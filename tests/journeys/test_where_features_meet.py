"""Opens every tool and page in every mode, with and without phones, speech and a change of language.

`modes.py` has the table of modes. `DOORS` says where each tool and button leads.
"""

import re
import threading
from contextlib import contextmanager
from importlib import import_module
from itertools import cycle, product
from pkgutil import walk_packages

import pygame
import pytest

import whist.ui
from tests.journeys.modes import MODES
from tests.support.stand_ins import BookThinker
from tools.tours import kiosk
from whist.ui.menu.menu import Menu
from whist.ui.menu.rows import Button
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.shell.scene import Scene
from whist.ui.table.session_flow import SessionFlow

STAYS = "stays"  # it is pressed, and opens nothing
LEAVES = "leaves"  # it is not pressed, as it leads out of the mode or on to one that has a row of its own

_AT_THE_TABLE = {
    "Menu": "pause",
    "Last trick": "last-trick so-far",
    "Scores": "scores daily terms standings",
    "Signals": "signals",
    "Hint|Undo|Cards played|Speed: .*": STAYS,
    "The rest are yours.*|Skip to the end|Solution|Play it out": LEAVES,
}
# For each scene, the English labels of its controls, as patterns, and the pages that each may open.
# A scene that serves two ends is told apart by the label that led to it.
DOORS = {
    "deal": _AT_THE_TABLE,
    "play": _AT_THE_TABLE,
    "pause": {
        "How to play": "how-to-play",
        "Settings": "settings",
        "Change seats": "change-seats",
        "Seats and pads": "seats",
        "Phones": "lobby",
        "Link and seats": "link-lobby",
        "Answer .*": "seat-request",
        "The evening’s goals": "terms",
        "Begin afresh": "question",
        "Resume|Back to .*|Leave .*|Quit the game|Start again|Another puzzle": LEAVES,
    },
    "hand-summary": {
        "Review.*": "review",
        "Scores": "scores",
        "Say…": "phone-seat",
        "Standings": "daily standings",
        "Next .*|Play again|Leave.*|Back to .*|Close the evening|Play on for mastery": LEAVES,
        "Skip to the end|Sign the board|Another short deal|Play a whole hand": LEAVES,
    },
    "review": {
        ".*Show me|Next costly card": STAYS,
        "More": "review-more",
        "Back|Play on": LEAVES,
    },
    "review-more": {
        "Glossary": "glossary",
        "Back|Review .*|Watch par|Replay the deal|Earlier hand|Later hand": LEAVES,
    },
    "title": {
        "New game": "new-game",
        "Learn": "learn",
        "Statistics": "statistics",
        "Settings": "settings",
    },
    "new-game": {"Code": "spelling", "Name .*": "spelling people"},
    "learn": {
        "Lessons": "lessons",
        "How to play": "how-to-play",
        "Puzzles": "puzzles",
        "Your skill": "skill",
        "Past hands": "past-hands",
    },
    "puzzles": {"Open hands": "puzzle-themes"},
    "puzzle-themes": {"The finesse": "puzzle-list"},
    "past-hands": {"1": "past-hand"},
    "past-hand": {"Review": "review", "Export|Mark": STAYS},
    "statistics": {"People": "people", "Reset": "question"},
    "people": {"Edit": "people"},
    "people by Edit": {"You": "profile"},
    "settings": {"Arcade buttons": "arcade-buttons", "Server": "spelling"},
    "signals": {"Convention card": "convention-card", "Glossary": "glossary"},
    "scores": {"Export .*": STAYS},
    "change-seats": {"West|Seat 2": "people"},
    "lobby": {"North|West": "phone-seat people seat-request", "Kind of whist": "kind-of-whist"},
    "by-a-link": {"Join a table": "spelling"},
    "link-lobby": {"More": "table-choices", "North|Seat 2": "phone-seat", "Copy the link": STAYS},
    "table-choices": {"Change the link": "question"},
    "daily": {"Calendar": "calendar", r"Deal \d: .*": "daily-deal"},
    "daily-deal": {"Review .*": "review"},
    "season": {"Prizes": "prizes"},
    "terms": {"The maxims": "maxims"},
}
CLOSES_ITS_PAGE = {"Phones", "Link and seats"}  # and so is pressed last
LISTED_IN_FULL = {"deal", "play", "pause", "hand-summary", "review"}  # a control that DOORS lacks fails the test


def controls(scene):
    """What each button or tool does, by its label, whether or not it is scrolled into sight."""
    if isinstance(scene, Menu):
        return {row.label: row.action for line in scene.arrange() for row, _ in line if isinstance(row, Button)}
    if not hasattr(scene, "bar") or not getattr(getattr(scene, "flow", None), "has_buttons", True):
        return {}
    return {tool.label: tool.use for tool, _ in scene.bar.placed()}


class Visitor:
    """Tries every door from wherever a mode has stopped, and comes back there."""

    def __init__(self, puppet, language):
        self.puppet, self.language = puppet, language
        self.reached = set()  # the names of pages, and of kinds of table
        self._explored = set()

    def look_round(self):
        self._explored &= {("settings", "Settings"), ("how-to-play", "How to play")}  # these are the same everywhere
        self._explore(by="")

    def _explore(self, by):
        scene = self.puppet.scene
        self._look()
        if (scene.name, by) in self._explored:
            return
        self._explored.add((scene.name, by))
        tried = set()
        for tab in scene.tabs if getattr(scene, "tab", None) else [None]:
            if tab:
                self.puppet.choose(tab())
                self._look()
            found = controls(scene)
            for label in sorted(found.keys() - tried, key=lambda label: (label in CLOSES_ITS_PAGE, label)):
                self._try(scene, by, label, found[label])
            tried |= found.keys()

    def _try(self, scene, by, label, press):
        doors = DOORS.get(f"{scene.name} by {by}", DOORS.get(scene.name, {}))
        leads = next((leads for pattern, leads in doors.items() if re.fullmatch(pattern, label)), None)
        assert leads or scene.name not in LISTED_IN_FULL, f"DOORS lacks {label!r} in {scene.name!r}"
        if leads in (None, LEAVES) or self.puppet.scene is not scene:  # the game may have moved on by itself
            return
        press()
        self._draw()
        if self.puppet.scene is not scene:
            assert self.puppet.scene.name in leads.split(), f"{label!r} in {scene.name!r}"
            self._explore(by=label)
            self._go_back_to(scene)
        if self.language and self.puppet.scene is scene:
            with self._in_the_other_language():
                press()
                self._draw()
            self._go_back_to(scene)

    def _go_back_to(self, scene):
        for _ in range(3):
            if scene in self.puppet.stack.scenes[:-1]:
                self.puppet.tap(pygame.K_ESCAPE)
        assert scene not in self.puppet.stack.scenes[:-1], f"Esc does not close {self.puppet.scene.name!r}"

    def _look(self):
        for scene in self.puppet.stack.scenes:
            self.reached |= {scene.name, *(kind.__name__ for kind in type(getattr(scene, "flow", None)).__mro__)}
            if isinstance(scene, HowToPlay) and scene.tab in scene._pages:
                self.reached.add(scene._pages[scene.tab].name)
        self._draw()
        if self.language:
            with self._in_the_other_language():
                self._draw()

    def _draw(self):
        self.puppet.send()
        self.puppet.draw()

    @contextmanager
    def _in_the_other_language(self):
        self._speak(self.language)
        yield
        self._speak("en")

    def _speak(self, language):
        self.puppet.folder.settings.override(language=language)
        self.puppet.send()


# Those that are not `thorough`: a mode, and whether with phones, speech and a change of language.
SAMPLE = {
    ("home", False, True, True),
    ("sofa", True, True, False),
    ("match with harriet", False, False, True),
    ("puzzle", False, False, True),
    ("one-card puzzle", False, True, True),
    ("nomination for 2", False, True, True),
    ("today's deals", False, False, False),
    ("evening 7", False, True, False),
    ("drive with miss-bates", False, False, False),
}


def cases():
    for (name, mode), other_language in zip(MODES.items(), cycle(["fr", "de", "es"]), strict=False):
        for phones, speech, language in product({False, bool(mode.phones)}, (False, True), ("", other_language)):
            words = [name, "phones" if phones else "", "speech" if speech else "", language]
            marks = () if (name, phones, speech, bool(language)) in SAMPLE else pytest.mark.thorough
            yield pytest.param(name, phones, speech, language, id=", ".join(filter(None, words)), marks=marks)


def open_for(name, launcher, *, speech=False, **options):
    if name == "house":
        launcher.folder.mkdir()
        kiosk.furnish(launcher.folder)
    options = {"seed": "PEMBERLEY", "size": (512, 320), "thinker": BookThinker, **MODES[name].options, **options}
    return launcher.open(**options | {"settings": {"speak": speech, **options.get("settings", {})}})


@pytest.mark.parametrize(("name", "phones", "speech", "language"), list(cases()))
def test_every_tool_and_page_opens(launcher, name, phones, speech, language):
    mode, puppet = MODES[name], open_for(name, launcher, speech=speech)
    visitor = Visitor(puppet, language)
    for _ in mode.stops(puppet, mode.phones if phones else ""):
        visitor.look_round()
    assert set(mode.opens.split()) - visitor.reached == set()
    assert not phones or set(mode.opens_with_phones.split()) - visitor.reached == set()
    assert bool(launcher.trace("spoken")) == (speech and name != "out of hours")
    assert not launcher.trace("error") and not (launcher.folder / "errors.log").exists()


@pytest.mark.painting_threads
@pytest.mark.parametrize(
    "name",
    [
        "puzzle",
        *(
            pytest.param(name, marks=pytest.mark.thorough)
            for name in ("home", "match with anne", "sofa", "replay", "today's deals", "evening 5", "house")
        ),
    ],
)
def test_they_open_with_the_painting_threads_on(launcher, name):
    """No frame has time to spare, so every picture that can be is left to a thread."""
    puppet = open_for(name, launcher, draws=True)
    puppet.loop.has_time = lambda: False
    visitor = Visitor(puppet, "fr")
    for _ in MODES[name].stops(puppet, ""):
        visitor.look_round()
    assert set(MODES[name].opens.split()) - visitor.reached == set()
    assert any(thread.name.startswith("painter") for thread in threading.enumerate())


@pytest.mark.painting_threads
def test_the_threads_paint_the_same_pictures_as_the_frame_would(launcher, tmp_path):
    def pictures(folder, has_time):
        launcher.folder = tmp_path / folder
        puppet = open_for("match with anne", launcher, draws=bool(has_time))
        puppet.loop.has_time = has_time
        for key in (pygame.K_RETURN, pygame.K_ESCAPE):
            puppet.press(key)
            puppet.settle()
            puppet.draw()
            yield pygame.image.tobytes(puppet.screen.surface, "RGB")

    assert list(pictures("late", lambda: False)) == list(pictures("at once", None))


def kinds_of(base):
    return {each for kind in base.__subclasses__() for each in {kind, *kinds_of(kind)}}


def test_no_page_or_kind_of_table_is_missing_from_the_tables():
    for module in walk_packages(whist.ui.__path__, "whist.ui."):
        if module.name != "whist.ui.shell.speech_output":  # it has no page, and needs the extra `speech`
            import_module(module.name)
    pages = {kind.name for kind in kinds_of(Scene) if kind.name and kind.__module__.startswith("whist.")}
    tables = {kind.__name__ for kind in kinds_of(SessionFlow) if kind.__module__.startswith("whist.")}
    assert pages | tables == {
        name for mode in MODES.values() for name in f"{mode.opens} {mode.opens_with_phones}".split()
    }
