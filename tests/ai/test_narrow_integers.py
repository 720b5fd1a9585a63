"""The expert where numpy's own integer has 32 bits, as on a Raspberry Pi with a 32-bit system."""

import sys

import numpy as np

from tests.table.tables import played_out
from whist.ai import Level, decide, expert_trouble, survey
from whist.ai.expert import player
from whist.engine import PRESETS, Hand, SeatView, numbered_deal


class NarrowNumpy:
    """numpy, whose functions give 32-bit integers unless 64 bits were asked for or given to them."""

    def __getattr__(self, name):
        found = getattr(np, name)
        if not callable(found) or isinstance(found, type | np.ufunc):
            return found

        def call(*arguments, **named):
            result = found(*arguments, **named)
            given = (*arguments, *named.values())
            if any(each is np.int64 for each in given):
                return result
            if name == "unique":  # the values keep their type, and the rest are indices
                return result[0], *map(narrowed, result[1:])
            return tuple(map(narrowed, result)) if isinstance(result, tuple) else narrowed(result)

        return call


def narrowed(result):
    is_wide = isinstance(result, np.ndarray) and result.dtype == np.int64
    return result.astype(np.int32) if is_wide else result


def opinions():
    player._advice.cache_clear()
    player._groundwork.cache_clear()
    whole = played_out(numbered_deal("narrow", 0))
    hands = [Hand.start(whole.deal, whole.plays[:cards]) for cards in (4, 13, 20, 28, 36)]
    views = [SeatView.of(hand, hand.turn, (3, 2), PRESETS["short"]) for hand in hands]
    return [decide(view, Level.EXPERT, card) for view in views for card in (None, view.legal[-1])], survey(whole)


def test_the_expert_gives_the_same_cards_and_values(monkeypatch):
    assert expert_trouble() is None
    expected = opinions()
    for name, module in list(sys.modules.items()):
        if name.startswith("whist.ai.expert.") and hasattr(module, "np"):
            monkeypatch.setattr(module, "np", NarrowNumpy())
    assert opinions() == expected
