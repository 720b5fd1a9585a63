"""The layouts that the expert imagines, as cards that a test can look at."""

from whist.ai.expert.mind import WEIGHTS, Mind

MIND = Mind.load(WEIGHTS)


def layouts_as_cards(position, tables):
    """Each layout, as the cards that every seat still holds."""
    for held in tables.held.transpose(2, 0, 1).tolist():
        yield {
            position.view.seat.after(turn): [
                position.card(suit, 1 << place) for suit in range(4) for place in range(13) if masks[suit] >> place & 1
            ]
            for turn, masks in enumerate(held)
        }
