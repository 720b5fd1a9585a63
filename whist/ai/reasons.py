"""One true line about any legal card, for when no maxim of the book speaks for it."""

from whist.ai.memory import Memory
from whist.engine import Card


def describe(memory: Memory, card: Card) -> str:
    if len(memory.view.hand) == 1:
        return "The last card."
    if len(memory.view.legal) == 1:
        return f"The only {card.suit.singular} left in hand must follow suit."
    if not memory.position:
        return _trump_lead(memory, card) if card.suit is memory.trump else _plain_lead(memory, card)
    if card.suit is memory.trick.led:
        return _follow(memory, card)
    return _ruff(memory, card) if card.suit is memory.trump else _discard(memory, card)


def _trump_lead(memory: Memory, card: Card) -> str:
    if not memory.plain_suits:
        return "Nothing but trumps is left to lead."
    if not memory.opponents_may_have_trumps:
        return "The opponents have no trumps left, so they cannot win a trump lead."
    if memory.is_master(card):
        return f"Draw trumps: no other hand can beat the {card.rank_word}."
    if memory.partner in memory.leaders[card.suit]:
        return "Partner has led trumps, so lead them again."
    return "Lead a trump, to draw those that could ruff the plain suits."


def _plain_lead(memory: Memory, card: Card) -> str:
    suit, held = card.suit, memory.held[card.suit]
    if not memory.unseen[suit]:
        return f"Nobody else has a {suit.singular}: only a trump can beat the {card.rank_word}."
    if memory.is_master(card):
        return f"Cash the {card.rank_word}: no other hand has a higher {suit.singular}."
    if memory.can_ruff(memory.partner, suit):
        return f"Partner has no {suit.plural} left, and may be able to ruff."
    if any(memory.can_ruff(seat, suit) for seat in memory.opponents):
        return f"An opponent has no {suit.plural} left, and must spend a trump or discard."
    if memory.opener(suit) is memory.partner:
        return f"Return {suit.plural}, the suit that partner opened."
    if len(held) == 1 and memory.trumps:
        return f"Lead the lone {suit.singular}, hoping to ruff the next round."
    if card == held[0] and len(memory.equals(card)) > 1:
        return f"Lead the {card.rank_word} from a sequence, to drive out what beats it."
    if len(held) >= 3 and len(held) == len(memory.held[memory.plain_suits[0]]):
        return f"Work on {suit.plural}: no plain suit in hand is longer."
    if len(held) == 2 and memory.trumps:
        return f"Lead from two {suit.plural}, hoping to ruff them later."
    if card != held[0]:
        return f"Lead a {suit.singular} towards partner, keeping the {held[0].rank_word} back."
    return f"Try the {card.name}, and keep the other cards for later."


def _follow(memory: Memory, card: Card) -> str:
    held, word = memory.held[card.suit], card.rank_word
    if memory.partner_is_winning:
        if not memory.beats(card):
            return f"Partner's {memory.trick.best.rank_word} is winning so far, so do not overtake it."
        if memory.beats(held[-1]) and card == held[-1]:
            return f"Even the lowest {card.suit.singular} in hand overtakes partner's card."
    if not memory.beats(held[0]):
        return f"No {card.suit.singular} in hand can win this trick, so save the higher ones."
    if memory.position == 3 and memory.beats(card):
        return f"The {word} wins the trick."
    if memory.beats(card) and memory.is_master(card):
        return f"Play the {word}: no {card.suit.singular} still out can beat it."
    if card == held[-1] and card not in memory.equals(held[0]):
        return f"{'Second hand low' if memory.position == 1 else 'Play low'}, keeping the {held[0].rank_word} back."
    if not memory.beats(card):
        return f"Let the trick go, and part with the {word}."
    if card not in memory.equals(held[0]):
        return f"Try the {word}, keeping the {held[0].rank_word} back."
    maxim = "Third hand high" if memory.position == 2 else "Cover"
    return f"{maxim}: the {word} wins or forces out a better card."


def _ruff(memory: Memory, card: Card) -> str:
    if not memory.plain_suits and (memory.partner_is_winning or not memory.beats(card)):
        return "Nothing but trumps is left to play."
    if not memory.beats(card):
        return "Throw a trump under the higher one, to keep the plain cards."
    verb = "Overruff" if memory.trick.best.suit is memory.trump else "Ruff"
    if memory.position == 3 or memory.is_master(card):
        return f"{verb} with the {card.rank_word}, which is sure to win the trick."
    if any(memory.beats(lower) for lower in memory.trumps if memory.above(lower) > memory.above(card)):
        return f"{verb} high with the {card.rank_word}, to make it harder to beat."
    return f"{verb} with the {card.rank_word}, having no {memory.trick.cards[0].suit.plural} left."


def _discard(memory: Memory, card: Card) -> str:
    if memory.partner_is_winning:
        return f"Partner is winning so far, so throw the {card.name}."
    if memory.trumps and memory.beats(memory.trumps[0]):
        return f"Keep the trumps for later, and throw the {card.name}."
    return f"Nothing in hand can win this trick, so throw the {card.name}."
