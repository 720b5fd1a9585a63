"""The short visit's deals and its last page, and a kiosk of the other games."""

import pygame
import pytest

from tests.support.stand_ins import InlineThinker
from tools.tours.games import play_until
from whist.engine import Seat
from whist.features.kiosk.matches import visit_players
from whist.features.kiosk.short_visit import DEALS, TRUMP, right_card, short_visit_session
from whist.games.catalogue import VARIANTS
from whist.table.actions import Play


@pytest.mark.parametrize("number", range(len(DEALS)))
def test_the_cards_that_are_lit_win_every_short_deal_and_one_of_them_is_a_trump(number):
    session = short_visit_session(number, visit_players(None, None, two_visitors=False), InlineThinker())
    session.start()
    assert session.hand.won[0] == 4 and len(session.hand.tricks) == 9
    while not session.finished:
        session.step()
        if not session.finished and session.hand.turn is Seat.SOUTH:
            session.submit(Seat.SOUTH, Play(right_card(session.match.view(Seat.SOUTH))))
    assert session.hand.won[0] >= 7
    assert any(
        trick.winner is Seat.SOUTH and trick.led != TRUMP == trick.best.suit for trick in session.hand.tricks[9:]
    )


def test_a_short_visit_ends_on_the_houses_words_uses_no_untaught_term_and_offers_another_deal(visit, launcher):
    launcher.folder.mkdir(exist_ok=True)
    (launcher.folder / "kiosk.toml").write_text("name = 'Chawton'\nclosing = 'Mind the step.'")
    puppet = visit(visit="short")
    first, read = puppet.session.hand.deal, []

    def is_over():
        if puppet.on_turn:
            read.extend(puppet.words)
        return puppet.scene.name == "hand-summary"

    play_until(puppet, is_over)
    puppet.wait(60)
    assert {"You won", "Chawton", "Mind the step."} <= set(puppet.words)
    read = " ".join([*read, *puppet.words]).lower()
    assert [term for term in ("book", "odd", "honour", "ruff", "lead", "point") if term in read] == []
    puppet.choose("Another short deal")
    assert puppet.scene.session.hand.deal != first


@pytest.mark.parametrize("game", VARIANTS)
def test_a_kiosk_shows_another_game_and_then_deals_it_to_a_visitor(kiosk, launcher, game):
    puppet = kiosk(settings={"game": game}, visit="hand")
    puppet.wait_until(lambda: puppet.scene.name == "play" and puppet.scene.table.has_tricks)
    assert len(launcher.trace("caption")) > 1
    puppet.press(pygame.K_SPACE, pygame.K_RETURN)
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    assert [(line["game"], line["demo"]) for line in launcher.trace("dealt")] == [(game, True), (game, False)]
    assert set(puppet.controls()) == {"Play again", "Leave the table"}
