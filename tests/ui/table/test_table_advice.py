"""The table is read rightly: the hand holds still, and the panel, the counters and the hints say what is so."""

from itertools import groupby

import pygame
import pytest

from tests.ai.positions import hands_in_play, on_turn
from tests.support.puppet import SIZES
from whist.ai import book
from whist.ai.memory import Memory
from whist.ai.reasons import describe, reason_for
from whist.engine import Card, Hand, SeatView, Side, numbered_deal
from whist.ui.paint.canvas import TextBlock
from whist.ui.paint.counters import draw_counters
from whist.ui.table.layout import Zone
from whist.ui.table.painter import draw_ribbon
from whist.words.names import SIGNS, card_sign

CODE = "UJB7EW8EYX"


def turns(puppet, count):
    """Stand at each of South's turns."""
    puppet.press(pygame.K_RETURN)
    for _ in range(count):
        puppet.wait_until(lambda: puppet.on_turn)
        puppet.settle()
        yield puppet.scene.table
        puppet.play_a_card()


def test_the_suits_keep_their_places_and_their_rows_as_they_run_out(launcher):
    puppet, first, upper, counts = launcher.open(seed=CODE, size=(480, 800)), [], set(), set()
    for table in turns(puppet, 10):
        cards, split = table.cards_in(Zone.HAND), table.pieces_in(Zone.HAND)[0].place.split
        first, upper = first or cards, upper or set(cards[:split])
        assert cards == [card for card in first if card in cards]
        assert set(cards[:split]) == upper.intersection(cards)
        counts.add(len(list(groupby(cards, lambda card: card.suit))))
    assert counts >= {4, 3}


@pytest.mark.parametrize("size", [(1280, 800), (800, 1420)])
def test_each_void_is_in_the_band_of_its_suit_and_ones_own_cards_are_outlined(launcher, size):
    puppet = launcher.open(seed=CODE, size=size, settings={"cards_played": True})
    table = next(table for turn, table in enumerate(turns(puppet, 8)) if turn == 7)
    puppet.draw()
    panel = [each for each in puppet.canvas.strokes if table.layout.panel.contains(each.pixels)]
    texts = [(" ".join(each.what.lines), each.pixels) for each in panel if isinstance(each.what, TextBlock)]
    plates = [each for each in panel if not isinstance(each.what, TextBlock) and each.what[0] == "plate"]
    voids = [(words, box) for words, box in texts if words.startswith("No ")]
    assert len(voids) > 1
    for words, box in voids:
        band = [pygame.Rect(each.pixels) for each in plates if pygame.Rect(each.pixels).contains(box)][-1]
        assert [sign for sign, place in texts if sign in SIGNS.values() and band.colliderect(place)] == [words[3]]
    outlined = [each for each in plates if each.pixels[3] < 24 and "#1b1a1f" in str(each.what)]
    assert len(outlined) == len(table.cards_in(Zone.HAND))


def test_only_the_counters_that_count_are_on_show(launcher):
    canvas = launcher.open().canvas
    for score, counters in enumerate((0, 1, 2, 3, 4, 3, 4, 3, 4, 4)):
        canvas.strokes = {}
        draw_counters(canvas, (200, 200), Side.NORTH_SOUTH, score, before=9)
        assert len(canvas.strokes) == counters


def test_two_cards_of_one_suit_have_reasons_of_their_own():
    hand = Hand.start(numbered_deal(CODE, 0))
    while hand.turn.letter != "S" or hand.trick.cards:
        hand = hand.play(book.choice(Memory(on_turn(hand))))
    view = SeatView.of(hand, hand.turn)
    queen, three = (reason_for(view, Card.parse(card)).say() for card in ("DQ", "D3"))
    assert queen != three and "forces out the king" in queen


@pytest.mark.parametrize("size", ["1280x800", "portrait"])
def test_the_longest_hints_fit_two_lines_of_a_caption(launcher, size):
    puppet = launcher.open(size=SIZES[size], seed=CODE)
    layout, canvas = next(turns(puppet, 1)).layout, puppet.canvas
    hints = set()
    for memory in (Memory(on_turn(played)) for played in hands_in_play()[: 8 * 52 : 4]):
        for card in {memory.equals(card)[-1] for card in memory.view.legal}:
            hints.add(f"{card_sign(card)}  {describe(memory, card).reason.say()}")
    for hint in sorted(hints, key=len)[-3:]:
        canvas.strokes = {}
        draw_ribbon(canvas, layout, hint)
        (text,) = (each.what for each in canvas.strokes if isinstance(each.what, TextBlock))
        assert len(text.lines) == 2 and text.style.size >= 16 * canvas.unit - 0.5, hint
