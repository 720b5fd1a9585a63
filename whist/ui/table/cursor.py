"""Where the focus goes in the large hand."""

from whist.engine import Card
from whist.ui.input.intents import JUMPS, STEPS, Intent
from whist.ui.table.layout import Zone
from whist.ui.table.picture import CardPicture


def moved(table: CardPicture, intent: Intent) -> Card | None:
    """The card that has the focus after `intent`. Every card can be reached, so that a refusal can say why."""
    cards = table.cards_in(Zone.HAND)
    focus = table.focus
    if intent.at:
        return table.card_at(intent.at) or focus
    step = (STEPS | JUMPS).get(intent.do)
    if not step or not cards:
        return focus
    if focus not in cards:
        return cards[0] if step > 0 else cards[-1]
    if intent.do in STEPS:
        return cards[(cards.index(focus) + step) % len(cards)]
    suits = list(dict.fromkeys(card.suit for card in cards))
    suit = suits[(suits.index(focus.suit) + step) % len(suits)]
    return next(card for card in cards if card.suit == suit)


def resting(table: CardPicture) -> Card | None:
    """The playable card for the focus: where it is, or else the one that can best be spared."""
    if table.focus in (table.playable or ()):
        return table.focus
    return min(table.playable or (), key=lambda card: (card.suit == table.trump, card.rank), default=None)
