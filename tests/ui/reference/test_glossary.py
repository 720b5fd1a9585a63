"""The glossary, from where its words are used."""

import pygame
import pytest

from tests.words.pseudo import pseudo_language
from whist.engine import Card, Seat
from whist.words.glossary import Meaning, Term, Written, terms_in
from whist.words.phrase import speaking
from whist.words.reasons import Reason
from whist.words.why import Why

FINESSE = Reason(Why.FINESSE, Card.parse("SQ"), (Card.parse("SA"), Card.parse("SK")), Seat.WEST)


def test_every_term_is_written_and_explained_and_found_by_its_own_name():
    assert Term.__members__.keys() == Written.__members__.keys() == Meaning.__members__.keys()
    assert [term for term in Term if term not in terms_in([term()])] == []


def test_terms_are_found_as_whole_words_in_any_language():
    assert terms_in(["Partner parts with a parcel."]) == []
    assert terms_in(["West might overruff.", FINESSE.say()]) == [Term.RUFF, Term.FINESSE]
    with speaking(pseudo_language()):
        assert terms_in([FINESSE.say()]) == [Term.FINESSE]


@pytest.fixture
def puppet(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    puppet.scene._message = FINESSE.say
    puppet.draw()
    return puppet


def test_one_key_explains_the_hint_and_confirm_goes_back_to_it(puppet):
    puppet.press(pygame.K_g)
    assert puppet.focused == "Finesse" and puppet.reads(Meaning.FINESSE())
    puppet.press(pygame.K_RETURN)
    assert puppet.on_turn and puppet.reads(FINESSE.say())


def test_a_pointer_reaches_it_by_the_menu_and_reads_any_term(puppet):
    puppet.choose("Menu", "Glossary")
    assert puppet.reads(Meaning.FINESSE())
    puppet.choose("Tenace")
    assert puppet.reads(Meaning.TENACE())


def test_it_is_under_learn_from_a_to_z(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "Glossary")
    assert puppet.reads(Meaning.BOOK())
    puppet.press(pygame.K_RIGHT)
    assert puppet.reads(Meaning.CALL())
