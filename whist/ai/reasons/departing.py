"""The sentence that compares a card with the book's, for when the expert leaves the book."""

from whist.ai.memory import Memory
from whist.ai.reasons import following
from whist.ai.reasons.points import is_high, point
from whist.ai.reasons.suits import is_better_led_to, ruffer
from whist.engine import Card
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card, book: Card) -> Reason:
    """What `card` gains over the book's card, `book`."""
    if not memory.position and book.suit is not card.suit:
        return point(_drawback(memory, card, book) or _purpose(memory, card, book), card, book)
    if book.suit is memory.trick.led and following.reason(memory, book).kind is Why.BEGIN_CALL:
        return point(Why.BOOK_CALLS, card, book)
    if book.suit is card.suit:
        return point(_of_rank(memory, card, book), card, book)
    if book.suit is memory.trump:
        return point(Why.BOOK_RUFFS if memory.beats(book) else Why.BOOK_SPENDS_TRUMP, card, book)
    if memory.beats(card):
        return point(Why.BOOK_DOES_NOT_RUFF, card, book)
    return point(_of_discard(memory, card, book), card, book)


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


def _drawback(memory: Memory, card: Card, book: Card) -> Why | None:
    """What may go wrong with the book's lead, and not with `card` of another suit."""
    suit = book.suit
    held = memory.held[book.suit]
    if ruffer(memory, suit) is not None and ruffer(memory, card.suit) is None:
        return Why.BOOK_IS_RUFFED
    if suit is memory.trump:
        return Why.BOOK_SPENDS_TRUMP
    if memory.is_master(card) and ruffer(memory, card.suit) is None and not memory.is_master(book):
        return Why.BOOK_RISKS_THE_LEAD
    forces_partner = memory.can_ruff(memory.partner, suit) and not memory.is_master(book)
    if forces_partner and not memory.can_ruff(memory.partner, card.suit):
        return Why.BOOK_FORCES_PARTNER
    if memory.is_master(book):
        draws_trumps = card.suit is memory.trump and memory.opponents_may_have_trumps
        return Why.BOOK_CASHES_EARLY if draws_trumps else Why.BOOK_CASHES
    if is_better_led_to(memory, suit) and book != held[0]:
        return Why.BOOK_UNDERLEADS
    if not memory.leaders[suit] and memory.leaders[card.suit]:
        return Why.BOOK_OPENS
    if memory.opener(suit) in memory.opponents and memory.opener(card.suit) not in memory.opponents:
        return Why.BOOK_LEADS_THEIRS
    return Why.BOOK_SPENDS_HIGH if is_high(memory, book) and not is_high(memory, card) else None


def _purpose(memory: Memory, card: Card, book: Card) -> Why:
    """What leading `card` does that the book's plain loser does not."""
    own = memory.held[card.suit]
    held = memory.held[book.suit]
    partner = memory.partner
    if card.suit is memory.trump and memory.opponents_may_have_trumps:
        return Why.BOOK_LEAVES_TRUMPS
    if memory.is_master(card) and any(memory.may_hold(seat, book.suit, book.rank) for seat in memory.opponents):
        return Why.BOOK_MAY_LOSE
    is_partners = memory.opener(card.suit) is partner and memory.opener(book.suit) is not partner
    if is_partners and memory.may_hold(partner, card.suit):
        return Why.BOOK_NEGLECTS_PARTNER
    if _nears_a_ruff(memory, card, book) and not memory.can_ruff(partner, book.suit):
        return Why.BOOK_IS_FAR_FROM_RUFF
    if _is_under_high_card(memory, book) and not _is_under_high_card(memory, card):
        return Why.BOOK_LEADS_AWAY
    if len(own) > max(2, len(held)) and card.suit is not memory.trump and not memory.is_master(held[0]):
        return Why.BOOK_IS_SHORTER
    if memory.above(book) > memory.above(card):
        return Why.BOOK_LEADS_WEAKER
    return Why.BOOK_BREAKS_LENGTH if len(held) > len(own) else Why.BOOK_IS_NO_WEAKER


def _nears_a_ruff(memory: Memory, card: Card, book: Card) -> bool:
    if card.suit is memory.trump or not memory.unseen[card.suit]:
        return False
    length = len(memory.held[card.suit])
    is_short = length < min(3, len(memory.held[book.suit])) and len(memory.view.hand) > length + 1
    return memory.can_ruff(memory.partner, card.suit) or (is_short and bool(memory.trumps))


def _is_under_high_card(memory: Memory, card: Card) -> bool:
    top = memory.held[card.suit][0]
    return is_high(memory, top) and top not in memory.equals(card)


def _of_discard(memory: Memory, card: Card, book: Card) -> Why:
    held = memory.held[book.suit]
    if memory.is_master(book) and not memory.is_master(card):
        return Why.BOOK_THROWS_WINNER
    if len(held) == 1:
        return Why.BOOK_THROWS_LAST
    return Why.BOOK_WEAKENS if is_high(memory, held[0]) else Why.BOOK_SHORTENS
