"""The characters' looks and talk at the table."""

import pygame
import pytest

from tests.support.table_talk import cards
from whist.engine import Seat, Suit, Trick
from whist.ui.menu.speech import SpeechRow
from whist.ui.table.moods import after_trick


@pytest.mark.parametrize(
    ("played", "moods"),
    [
        ("HK HA H2 H3", "E pleased, N vexed"),
        ("H4 H9 HA H3", "S pleased"),
        ("HA S2 S3 H3", "S pleased, E vexed"),
        ("HA H2 H3 H4", "N pleased"),
    ],
)
def test_the_winner_is_pleased_and_a_beaten_honour_or_ruff_is_vexed(played, moods):
    trick = Trick(Seat.NORTH, Suit.SPADES, cards(played))
    assert ", ".join(f"{seat.letter} {mood}" for seat, mood in after_trick(trick)) == moods


@pytest.mark.parametrize("talk", [True, False])
def test_they_react_only_to_a_whole_trick_and_speak_only_on_the_summary_if_asked(launcher, talk):
    puppet = launcher.open(seed="BATH", size=(640, 400), settings={"talk": talk})
    puppet.press(pygame.K_RETURN)
    table, send, moods = puppet.scene.table, puppet.send, set()

    def watched(*events):
        send(*events)
        moods.update(table.moods)
        assert not table.moods or len(puppet.session.hand.plays) % 4 == 0

    puppet.send = watched
    puppet.finish_the_hand()
    assert len(moods) == 8
    assert bool([line for line in puppet.scene.body() if isinstance(line, SpeechRow)]) == talk
