"""A whole rubber through the real loop, with each device alone."""

import pygame
import pytest

CLUB = {"target": 5, "honours": "full", "rubber": True}


def by_keyboard(launcher):
    return lambda: launcher.puppet.press(pygame.K_RETURN)


def by_gamepad(launcher):
    pad = launcher.pad()
    return lambda: pad.press(pygame.CONTROLLER_BUTTON_A)


def by_mouse(launcher):
    def click():
        puppet = launcher.puppet
        if puppet.on_turn:
            puppet.click(puppet.corner_of(puppet.session.hand.legal[-1]))
        elif puppet.scene.name in ("deal", "play"):
            puppet.click(puppet.scene.table.layout.centre)
        else:
            puppet.choose(next(iter(puppet.controls())))

    return click


@pytest.mark.parametrize("device", [by_keyboard, by_gamepad, by_mouse])
def test_a_rubber_can_be_played_from_the_title_to_its_end(launcher, device):
    puppet = launcher.open(seed="LONGBOURN", settings=CLUB)
    go_on = device(launcher)
    for _ in range(5000):
        if puppet.scene.name == "hand-summary" and puppet.session.match.over:
            break
        go_on()

    match = puppet.session.match
    assert sum(game.winner is match.rubber.winner for game in match.games) == 2
    puppet.wait()
    assert puppet.reads("win the rubber")
    assert puppet.reads(f"worth {match.rubber.points} point")
    hands = len(match.sheet)
    assert [line["name"] for line in launcher.trace("scene")] == ["title", *["deal", "play", "hand-summary"] * hands]
    assert len(launcher.trace("played")) == 52 * hands
    assert len(launcher.trace("turn")) == 13 * hands
    assert [line["cards"] for line in launcher.trace("saved")] == list(range(0, 53, 4)) * hands
    assert [tuple(line["score"]) for line in launcher.trace("scored")] == [line.after for line in match.sheet]
    assert not launcher.trace("refused")


def test_leaving_a_finished_match_leaves_nothing_to_continue_and_counts_it_once(launcher):
    puppet = launcher.open(seed="NETHERFIELD")
    while not (puppet.session and puppet.session.match.over):
        puppet.press(pygame.K_RETURN)
        puppet.finish_the_hand()
    hands = len(puppet.session.match.sheet)

    puppet = launcher.open()
    puppet.choose("Continue")
    puppet.wait(60)
    puppet.choose("Leave")

    assert "Continue" not in puppet.controls()
    assert not list(launcher.folder.glob("match.pickle*"))
    puppet.choose("Statistics")
    totals = puppet.scene.tally.of()
    assert (totals.hands, totals.games_won + totals.games_lost) == (hands, 1)
