"""What a card gains on the book's, for when the expert leaves the book."""

from whist.ai.memory import Memory
from whist.ai.reasons import following
from whist.ai.reasons.points import is_high, point
from whist.ai.reasons.suits import is_better_led_to, ruffer
from whist.engine import Card
from whist.words.reasons import Reason, Why


def reason(memory: Memory, card: Card, book: Card) -> Reason:
    if not memory.position:
        return point(
            _of_lead(memory, card, book) if book.suit is not card.suit else _of_rank(memory, card, book), card, book
        )
    if book.suit is memory.trick.led and following.reason(memory, book).kind is Why.BEGIN_CALL:
        return point(Why.BOOK_CALLS, card, book)
    if book.suit is card.suit:
        return point(_of_rank(memory, card, book), card, book)
    if book.suit is memory.trump:
        return point(Why.BOOK_RUFFS if memory.beats(book) else Why.BOOK_SPENDS_TRUMP, card, book)
    return point(Why.BOOK_DOES_NOT_RUFF if memory.beats(card) else _of_discard(memory, card, book), card, book)


def _of_rank(memory: Memory, card: Card, book: Card) -> Why:
    if book > card:
        return Why.BOOK_SPENDS
    if not memory.beats(card) or memory.partner_has_it:
        return Why.BOOK_KEEPS_HIGHER
    if not memory.beats(book):
        return Why.BOOK_TRUSTS if memory.partner_is_winning else Why.BOOK_LETS_IT_GO
    to_come = memory.opponents[: (2, 1, 1, 0)[memory.position]]
    beaten = any(memory.may_hold(seat, book.suit, book.rank) for seat in to_come)
    return Why.BOOK_IS_WEAKER if beaten else Why.BOOK_KEEPS_HIGHER


def _of_lead(memory: Memory, card: Card, book: Card) -> Why:
    suit, held = book.suit, memory.held[book.suit]
    if ruffer(memory, suit) is not None and ruffer(memory, card.suit) is None:
        return Why.BOOK_IS_RUFFED
    if suit is memory.trump:
        return Why.BOOK_SPENDS_TRUMP
    if memory.is_master(card) and ruffer(memory, card.suit) is None and not memory.is_master(book):
        return Why.BOOK_RISKS_THE_LEAD
    if memory.can_ruff(memory.partner, suit) and not (
        memory.is_master(book) or memory.can_ruff(memory.partner, card.suit)
    ):
        return Why.BOOK_FORCES_PARTNER
    if memory.is_master(book):
        return (
            Why.BOOK_CASHES_EARLY if card.suit is memory.trump and memory.opponents_may_have_trumps else Why.BOOK_CASHES
        )
    if is_better_led_to(memory, suit) and book != held[0]:
        return Why.BOOK_UNDERLEADS
    if not memory.leaders[suit] and memory.leaders[card.suit]:
        return Why.BOOK_OPENS
    if memory.opener(suit) in memory.opponents and memory.opener(card.suit) not in memory.opponents:
        return Why.BOOK_LEADS_THEIRS
    if is_high(memory, book) and not is_high(memory, card):
        return Why.BOOK_SPENDS_HIGH
    return Why.BOOK_CAN_WAIT


def _of_discard(memory: Memory, card: Card, book: Card) -> Why:
    held = memory.held[book.suit]
    if memory.is_master(book) and not memory.is_master(card):
        return Why.BOOK_THROWS_WINNER
    if len(held) == 1:
        return Why.BOOK_THROWS_LAST
    return Why.BOOK_WEAKENS if is_high(memory, held[0]) else Why.BOOK_SHORTENS
