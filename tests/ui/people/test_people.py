"""Profiles, changes of seat and changes of partner, through the window."""

import pygame

from tests.store.samples import tally_of
from tests.table.tables import resume, step
from tools.tours.table import SLAM
from whist.engine import Seat
from whist.model.profile import Profile
from whist.words.title import TitleEntry


def spell(puppet, name):
    puppet.press(*[pygame.K_BACKSPACE] * len(puppet.scene.text))
    puppet.type(name)
    puppet.press(pygame.K_RETURN)


def test_a_second_person_is_added_chosen_in_one_press_renamed_and_deleted_after_asking(launcher):
    puppet = launcher.open()
    assert "You" not in puppet.controls()
    puppet.loop.flow.menus().enter(TitleEntry.STATISTICS)
    puppet.wait()
    puppet.choose("People", "Someone new")
    spell(puppet, "Zoë")
    assert puppet.reads("Statistics: Zoë")
    puppet = launcher.open()
    puppet.settle()
    puppet.choose("Zoë", "You")
    assert puppet.folder.profiles.current == Profile(id=1)
    puppet.choose("You", "Edit", "You", "Name")
    spell(puppet, "ZOË")
    assert puppet.reads("There is already somebody called Zoë")
    puppet.choose("Done", "Edit", "Zoë", "Cameo", "Name")
    spell(puppet, "Zoé")
    puppet.choose("Delete", "Keep it")
    assert [each[:2] for each in puppet.folder.profiles.everyone] == [("", ""), ("Zoé", "rose")]
    puppet.choose("Delete", "Delete", "Back")
    assert "You" not in puppet.controls() and puppet.focused == "Play"


def test_a_lone_person_hands_over_watches_to_the_next_hand_and_takes_another_seat(launcher, by_the_book):
    puppet = launcher.open(seed="BATH", thinker=by_the_book, settings={"target": 10})
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    puppet.choose("Menu", "Change seats", "You", "Mr Collins")
    puppet.finish_the_hand()
    assert len(launcher.trace("turn")) == 1 and len(launcher.trace("played")) == 52
    puppet = launcher.open(thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    puppet.choose("Menu", "Change seats", "Anne Elliot", "You")
    puppet.play_a_card()
    assert launcher.trace("turn")[-1]["seat"] == "N" and len(puppet.session.save.hands) == 2


def test_after_a_game_partners_change_and_each_pad_goes_with_its_person(launcher):
    people = {"company": ("person", "emma", "person", "anne"), "names": ("Zoë", "", "Kit", ""), "open_hands": True}
    puppet = launcher.open(deals=(SLAM,), settings=people)
    zoe, kit = launcher.pad(), launcher.pad()
    for pad in (zoe, zoe, kit):
        pad.press(pygame.CONTROLLER_BUTTON_A)
    before = dict(puppet.scene.flow.claims.devices)
    while not puppet.session.finished:
        puppet.wait(60)
        (zoe if puppet.session.hand.turn is Seat.NORTH else kit).press(pygame.CONTROLLER_BUTTON_A)
    puppet.finish_the_hand()
    puppet.choose("Play again")
    assert puppet.reads("The evening so far") and puppet.words.count("Zoë") == 3  # at the table, in the tally, moving
    puppet.choose("Change partners")
    assert [player.name for player in puppet.session.players] == ["Anne Elliot", "Zoë", "Kit", "Emma Woodhouse"]
    assert puppet.scene.flow.claims.devices == {Seat.EAST: before[Seat.NORTH], Seat.SOUTH: before[Seat.SOUTH]}


def test_when_south_hands_over_a_guest_stays_a_guest_and_the_code_stays_hidden(launcher):
    puppet = launcher.open(seed="BATH", size=(480, 320), settings={"company": ("anne", "emma", "person", "person")})
    puppet.press(pygame.K_RETURN, pygame.K_ESCAPE)
    puppet.choose("Change seats")
    puppet.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN)
    puppet.choose("Mr Collins")
    puppet = launcher.open(size=(480, 320))
    puppet.press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert puppet.session.people == (Seat.WEST,) and puppet.reads("is saved") and not puppet.reads("BATH")
    assert step(resume(puppet.session.save, puppet.folder), 52 - len(puppet.session.hand.plays)).finished
    assert tally_of(puppet.folder).of(helped=True).hands == 0


def test_a_typed_name_is_told_whether_it_is_new_and_that_of_a_character_is_refused(launcher):
    puppet = launcher.open()
    puppet.loop.flow.menus().enter(TitleEntry.STATISTICS)
    puppet.wait()
    puppet.choose("People", "Someone new")
    spell(puppet, "mr.  woodhouse")
    assert puppet.reads("mr. woodhouse is new here")
    puppet.choose("People", "Someone new")
    spell(puppet, "MR WOODHOUSE")
    assert puppet.reads("mr. woodhouse has played here before")
    puppet.choose("People", "Someone new")
    spell(puppet, "mrs croft")
    assert puppet.reads("Mrs Croft is a character in this game")
    assert [each.name for each in puppet.folder.profiles.everyone] == ["", "mr. woodhouse"]
