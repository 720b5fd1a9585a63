"""Signals at the table, and the convention cards."""

import pygame

from whist.ai.characters import CAST, Convention
from whist.model.cast import CHARACTERS, PERSON
from whist.ui.reference.convention_card import Mark
from whist.words.characters import manner_of
from whist.words.conventions import ConventionName
from whist.words.glossary import Meaning


def at_the_table(launcher, **settings):
    puppet = launcher.open(seed="PEMBERLEY", settings=settings)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    return puppet


def test_a_signal_leads_to_its_term_and_confirm_alone_comes_back(launcher):
    puppet = at_the_table(launcher)
    puppet.choose("Signals")
    assert puppet.reads("still has the turn-up") and puppet.focused == "Back"
    puppet.press(pygame.K_UP, pygame.K_RETURN)
    assert puppet.scene.name == "glossary" and puppet.reads(Meaning.TURN_UP())
    puppet.press(pygame.K_RETURN, pygame.K_i)
    assert puppet.on_turn
    puppet.press(pygame.K_i, pygame.K_RETURN)
    assert puppet.on_turn


def test_the_cards_at_the_table_begin_with_partners(launcher):
    puppet = at_the_table(launcher)
    puppet.choose("Signals", "Convention card")
    assert puppet.reads(manner_of("anne"))


def test_among_people_it_speaks_of_seats_and_the_hand_is_put_away(launcher):
    puppet = at_the_table(launcher, company=(PERSON,) * 4)
    puppet.wait(60)
    puppet.press(pygame.K_RETURN, pygame.K_i)
    assert puppet.scene.name == "signals" and puppet.stack.scenes[0].table.viewer is None
    assert not puppet.reads("Partner") and "Convention card" not in puppet.controls()


def test_learn_has_the_card_of_each_character_as_its_data_has_it(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "How to play", "Partners")
    puppet.press(pygame.K_DOWN)
    for key in CHARACTERS:
        marks = [placed.row for line in puppet.scene.arrange() for placed in line if isinstance(placed.row, Mark)]
        assert len(marks) == len(Convention) and puppet.reads(manner_of(key))
        assert {mark.label for mark in marks if mark.kept} == {ConventionName[c.name]() for c in CAST[key].conventions}
        puppet.press(pygame.K_RIGHT)
