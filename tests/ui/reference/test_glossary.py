"""The glossary, from where its words are used."""

from functools import partial

import pygame
import pytest

from tests.words.pseudo import pseudo_language
from whist.engine import Card, Seat
from whist.words.glossary import Meaning, Term, Written, terms_in
from whist.words.languages import translations
from whist.words.phrase import speaking
from whist.words.reasons import Listener, Reason
from whist.words.table import Paused
from whist.words.title import Common
from whist.words.why import Why

TRY_QUEEN = Reason(Why.FINESSE, Card.parse("SQ"), (Card.parse("SA"), Card.parse("SK")), Seat.WEST)
FINESSE = partial(TRY_QUEEN.say, Listener(terms=[Term.FINESSE]))


def test_every_term_is_written_and_explained_and_found_by_its_own_name():
    assert Term.__members__.keys() == Written.__members__.keys() == Meaning.__members__.keys()
    assert [term for term in Term if term not in terms_in([term()])] == []


@pytest.mark.parametrize("code", ["en", "fr", "de", "es"])
def test_no_word_for_finding_ones_way_is_taken_for_a_term(code):
    with speaking(translations(code)):
        assert terms_in(label() for label in (Common.BACK, Common.DONE, Common.CANCEL, Paused.RESUME)) == []


def test_terms_are_found_as_whole_words_in_any_language():
    assert terms_in(["Partner parts with a parcel."]) == []
    assert terms_in(["West might overruff.", FINESSE()])[:2] == [Term.RUFF, Term.FINESSE]
    with speaking(pseudo_language()):
        assert terms_in([FINESSE()]) == [Term.FINESSE]


@pytest.fixture
def puppet(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    puppet.scene._message = FINESSE
    puppet.draw()
    return puppet


def test_one_key_explains_the_hint_and_confirm_goes_back_to_it(puppet):
    puppet.press(pygame.K_g)
    assert puppet.focused == "Finesse" and puppet.reads(Meaning.FINESSE())
    puppet.press(pygame.K_RETURN)
    assert puppet.on_turn and puppet.reads(FINESSE())


def test_a_pointer_reaches_it_by_the_menu_and_reads_any_term(puppet):
    puppet.choose("Menu", "How to play", "Glossary")
    assert puppet.reads(Meaning.FINESSE())
    puppet.choose("Tenace")
    assert puppet.reads(Meaning.TENACE())


def test_it_is_under_learn_from_a_to_z(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "How to play", "Glossary")
    assert puppet.reads(Meaning.BOOK())
    puppet.choose("Book")
    puppet.press(pygame.K_RIGHT)
    assert puppet.reads(Meaning.CALL())
