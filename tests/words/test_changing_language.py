"""A change of language changes every word, in every mode: sentences are made when they are drawn or said."""

import pygame
import pytest

from tests.words.pseudo import pseudo_language
from tests.words.test_pseudo_language import strays
from tools.tours import TOURS, stops
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.spelling import Spelling
from whist.ui.paint.transcript import transcribe
from whist.words.hand_records import Importing
from whist.words.phrase import speaking

# These are built as they open, and must be closed before anything can change the language.
SHORT_LIVED = ("people", "evening", "phone-seat", "how-to", "terms", "closing", "board", "table-choices")
QUICK_TOURS = ("lesson", "daily")


def words_of(puppet):
    """All that the scenes would draw or say, the covered ones too."""
    for scene in puppet.stack.scenes:
        if not isinstance(scene, QuestionPage | Spelling) and scene.name not in SHORT_LIVED:
            yield from transcribe(puppet.canvas, scene.draw)
            lines, focus = scene.reading()
            yield from [*lines, focus]


@pytest.mark.parametrize(
    "tour", [tour if tour in QUICK_TOURS else pytest.param(tour, marks=pytest.mark.thorough) for tour in TOURS]
)
def test_no_english_is_left_when_the_language_changes_at_any_stop_of_a_tour(tour):
    seen, left = 0, {}
    for stop, puppet in stops(tour, (640, 400), speed="fast", company=("anne", "wentworth", "person", "emma")):
        if stop.startswith("kiosk-demo"):  # which ends as soon as somebody comes
            continue
        puppet.draw()
        with speaking(pseudo_language()):
            words = set(words_of(puppet))
        seen += len(words)
        if english := [text for text in words if strays(text)]:
            left[stop] = english
    assert seen > 15 and left == {}


def test_a_hint_and_a_notice_do_not_stay_in_the_old_language(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.press(pygame.K_h)
    puppet.wait_until(lambda: puppet.scene.message)
    puppet.press(pygame.K_m)
    hint, english = puppet.scene.message, {words for words in puppet.words if len(words.split()) > 2}
    puppet.stage.notices.post(Importing.RAN_OUT())
    assert len(puppet.stage.notices.waiting) == 2
    puppet.folder.settings.change(language="fr")
    puppet.wait()
    assert puppet.scene.message not in ("", hint) and not puppet.stage.notices.waiting
    assert english and not english & set(puppet.words)
