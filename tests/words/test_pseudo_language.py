"""Every sentence comes from words/. In a language with no Latin letters, any that shows has come from elsewhere."""

import ast
import re
from pathlib import Path

import pygame
import pytest

from tests.support.puppet import Puppet
from tests.words.pseudo import pseudo_language, undisguised
from tools.tours import TOURS, stops
from whist.ui.paint import lettering, shapes
from whist.ui.paint.canvas import Canvas
from whist.ui.table.scenes.play import PlayScene
from whist.words.phrase import speaking

PACKAGE = Path(__file__).parents[2] / "whist"
# Names, codes and keys.
TYPED = "Zoë Dashwood|Wilhelmina Mühle|Zoë|Papa|Guest|Kit|Inès|PEMBERLEY|[2-9A-Z]{5}-[2-9A-Z]{5}|F11|ABC"
TYPED += "|English|Français|Deutsch|Español"  # each language by its own name
TYPED += r"|127\.0\.0\.1:\d+/\w+"  # and the lobby's address
TYPED += r"|(https://)?whist\.example(/table)?/?|#[\w-]{22}|\b[0-9a-f]{8}\b"  # a link, and its hash


def strays(text):
    text = re.sub(lettering.key("(.*?)"), lambda cap: "" if shapes.is_icon(cap[1]) else f" {cap[1]} ", text)
    return re.findall(r"[A-Za-z]{2,}|(?<=\w)[A-Za-z]|[A-Za-z](?=\w)", re.sub(TYPED, "", text))


@pytest.fixture
def written(monkeypatch):
    """All that is written on the screen, in the pseudo-language. The puppet still asks for buttons in English."""
    texts, write, controls = set(), Canvas.text, Puppet.controls
    monkeypatch.setattr(
        Canvas, "text", lambda canvas, words, *rest, **more: (texts.add(words), write(canvas, words, *rest, **more))
    )
    monkeypatch.setattr(
        Puppet, "controls", lambda puppet: {undisguised(label): box for label, box in controls(puppet).items()}
    )
    with speaking(pseudo_language()):
        yield texts


@pytest.mark.parametrize(
    "tour", [tour if tour in ("home", "match") else pytest.param(tour, marks=pytest.mark.thorough) for tour in TOURS]
)
def test_nothing_on_any_tour_is_left_in_english(tour, written):
    for _, puppet in stops(tour, (640, 400), speed="fast", company=("anne", "wentworth", "person", "emma")):
        puppet.draw()
        rows = [placed.row for line in getattr(puppet.scene, "arrange", list)() for placed in line]
        written.update(getattr(row, "note", "") for row in rows)
    assert len(written) > 15
    assert [text for text in written if strays(text)] == []


def test_a_sentence_from_elsewhere_is_found(written, launcher, monkeypatch):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    monkeypatch.setattr(PlayScene, "message", "Your lead")
    puppet.tap(pygame.K_RIGHT)
    puppet.draw()
    assert [text for text in written if strays(text)] == ["Your lead"]


def sentences_in(source):
    """Strings of two words or more, other than documentation, assertions, markup and SQL."""
    tree = ast.parse(source)
    asides = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert) or (type(node) is ast.Expr and type(node.value) is ast.Constant)
    ]
    unseen = {inner for node in asides for inner in ast.walk(node)}
    strings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in unseen]
    prose = [each for each in strings if isinstance(each, str) and re.search(r"(?:^|\s)[A-Za-z][a-z]+ [a-z]{2,}", each)]
    return [each for each in prose if not re.search(r'[<>]|="|\b(SELECT|INSERT|UPDATE|DELETE|WHERE)\b|\(\?', each)]


def test_no_sentence_lies_in_the_code_even_where_no_tour_goes():
    # The engine, the players' own errors and the bot protocol speak to programs, in English.
    for_programs = ("engine", "ai", "words", "bot.py")
    files = [file for file in PACKAGE.rglob("*.py") if not set(file.relative_to(PACKAGE).parts) & set(for_programs)]
    found = {file.name: sentences_in(file.read_text(encoding="utf-8")) for file in files}
    assert {name: sentences for name, sentences in found.items() if sentences} == {}
    assert sentences_in('draw(f"Your lead, {name}")') == ["Your lead, "]


def test_the_screen_does_not_use_the_engines_english():
    labels = re.compile(
        r"\b(seat|side|dealer|winner|leader)\.label|\.(plural|singular|rank_word)\b|rules\.(title|summary)"
    )
    assert [
        file.name for file in (PACKAGE / "ui").rglob("*.py") if labels.search(file.read_text(encoding="utf-8"))
    ] == []
