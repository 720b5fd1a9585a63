"""Matches for the tests of the games to play."""

from hypothesis import strategies as st

from whist.engine import Card
from whist.games.catalogue import VARIANTS
from whist.games.match import VariantMatch, stacked_pack
from whist.games.moves import parse_move


def options_of(kind):
    return st.builds(kind, **{option: st.sampled_from(values) for option, values in kind.choices.items()})


ANY_RULES = st.sampled_from(list(VARIANTS.values())).flatmap(options_of)


def at_random(game, chance):
    """Each step of a whole match: the game before, the game after, and the events."""
    while not game.winners:
        after, events = game.deal() if game.turn is None else game.apply(chance.choice(game.legal))
        yield game, after, events
        game = after


def dealt(match, dealer, hands, top=""):
    """`match` with those hands dealt, one text for each seat, and with the cards `top` on the rest of the pack."""
    cards = [list(map(Card.parse, hand.split())) for hand in hands]
    return match.deal(stacked_pack(dealer, cards, list(map(Card.parse, top.split()))), dealer)[0]


def after(match, moves):
    """`moves` have commas between them."""
    for text in moves.split(", "):
        match, _ = match.apply(parse_move(text))
    return match


def first_hand(rules, seed="BATH"):
    return VariantMatch(rules, seed).deal()[0]
