"""The habits of a character who plays to another's lead. The first two hold on lead as well."""

from whist.ai.advice import Decision, because
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card
from whist.engine.cards import ACE, KING, QUEEN, TEN
from whist.words.characters import Habitually


def forgets(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """As leader or second hand, overlooks that a card below the king has become the best of its suit."""
    held = memory.held[usual.suit]
    if not _is_early_in_suit(memory, usual) or held[0].rank >= KING or not memory.is_master(usual):
        return None
    return None if memory.is_master(held[-1]) else because(Habitually.FORGOTTEN, held[-1], held[0])


def hoards_aces(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Without trumps, as leader or second hand, keeps an ace without the king back from the first round of its suit."""
    held = memory.held[usual.suit]
    if not _is_early_in_suit(memory, usual) or usual.rank != ACE or memory.leaders[usual.suit] or len(held) == 1:
        return None
    return None if memory.trump or memory.is_master(held[1]) else because(Habitually.ACE_IN_RESERVE, held[-1])


def never_calls(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The lowest card, in place of the needlessly high one that begins a call for trumps."""
    low = memory.held[usual.suit][-1]
    if memory.trump in (None, usual.suit) or usual.suit is not memory.trick.led or memory.leaders[memory.trump]:
        return None
    needless = not memory.beats(usual) or (memory.position == 1 and usual.rank < TEN)
    return because(Habitually.NO_CALL, low) if needless and (memory.me, usual.suit) not in memory.played else None


def discards_from_length(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Throws from the longest plain suit, as there seem to be plenty."""
    if usual.suit in (memory.trump, memory.trick.led) or len(memory.plain_suits) < 2:
        return None
    longest, second = (memory.held[suit] for suit in memory.plain_suits[:2])
    return because(Habitually.PLENTY, longest[-1]) if len(longest) > len(second) else None


def ruffs_only_last(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Discards sooner than ruff while anybody is still to play."""
    low = _lowest(memory, usual)
    return because(Habitually.TIMID, low) if low.suit is not usual.suit and memory.position < 3 else None


def trusts_partner(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The lowest card whenever partner is winning so far, with however small a card."""
    if not memory.partner_is_winning:
        return None
    low = _lowest(memory, usual)
    if memory.beats(low) or _is_ruff(memory, low):
        return describe(memory, low)
    follows = low.suit is memory.trick.led
    return because(Habitually.TRUST if follows else Habitually.TRUST_AND_THROW, low, memory.trick.best)


def always_second_low(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The lowest card as second hand, sooner than win or ruff."""
    if memory.position != 1:
        return None
    low = _lowest(memory, usual)
    if low.suit is usual.suit:
        return because(Habitually.ALWAYS_LOW, low, usual)
    return because(Habitually.NO_SECOND_RUFF, low)


def always_third_high(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The best card of the suit led as third hand, over partner's, or where a smaller would do."""
    winners = [card for card in _winners(memory, cards) if card.suit is memory.trick.led]
    return because(Habitually.ALWAYS_HIGH, winners[-1]) if winners and memory.position == 2 else None


def snatches(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """While anybody is still to play, the best card that heads the trick, be it a ruff with the ace."""
    winners = _winners(memory, cards)
    if not winners or memory.partner_has_it:
        return None
    card = winners[-1]
    is_best = card in memory.equals(memory.held[card.suit][0])  # a better one may be barred, as it would be a call
    return because(Habitually.SNATCH, card) if is_best else describe(memory, card)


def always_finesses(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """As third hand, the lowest card that heads the trick, in place of a better."""
    winners = _winners(memory, cards)
    if memory.position != 2 or usual.suit is not memory.trick.led or usual not in winners[1:]:
        return None
    return because(Habitually.DEEP_FINESSE, winners[0], usual)


def never_finesses(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """As third hand, the master card in place of a lower one that the last player might beat."""
    if memory.position != 2 or usual.suit is not memory.trick.led or not memory.beats(usual):
        return None
    at_risk = memory.may_hold(memory.me.left, usual.suit, usual.rank)
    return because(Habitually.NO_FINESSE, cards[-1], usual) if at_risk and memory.is_master(cards[-1]) else None


def always_ruffs(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Ruffs any trick that an opponent is winning."""
    winners = _winners(memory, cards)
    if not winners or winners[0].suit is memory.trick.led or memory.partner_is_winning:
        return None
    return because(Habitually.EAGER_RUFF, winners[0])


def takes_command(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Plays the master card of the suit led at once, unless the trick is safe without it."""
    winners = [card for card in _winners(memory, cards) if card.suit is memory.trick.led]
    if not winners or memory.partner_has_it:
        return None
    if memory.is_master(winners[-1]):
        return because(Habitually.COMMAND, winners[-1])
    return describe(memory, winners[0]) if memory.position == 3 else None


def never_holds_up(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Without trumps, the ace takes the first round as last hand, or on a queen or king."""
    ace = cards[-1]
    best = memory.trick.best
    if memory.trump or ace != (best.suit, ACE) or memory.beats(usual) or memory.partner_is_winning:
        return None
    due = not memory.leaders[best.suit] and (memory.position == 3 or best.rank >= QUEEN)
    return because(Habitually.NO_HOLD_UP, ace) if due else None


def _is_early_in_suit(memory: Memory, card: Card) -> bool:
    """Whether `card` is a lead, or follows suit as second hand."""
    return not memory.position or (memory.position == 1 and card.suit is memory.trick.led)


def _is_ruff(memory: Memory, card: Card) -> bool:
    return card.suit is memory.trump and card.suit is not memory.trick.led


def _winners(memory: Memory, cards: list[Card]) -> list[Card]:
    return [card for card in cards if memory.beats(card)]


def _lowest(memory: Memory, usual: Card) -> Card:
    """The lowest card of the usual card's suit or, in place of a ruff, of the weakest plain suit."""
    if _is_ruff(memory, usual) and memory.plain_suits:
        return min((memory.held[suit][-1] for suit in reversed(memory.plain_suits)), key=lambda card: card.rank)
    return memory.held[usual.suit][-1]


RULES = (
    forgets,
    hoards_aces,
    never_calls,
    discards_from_length,
    ruffs_only_last,
    trusts_partner,
    always_second_low,
    always_third_high,
    snatches,
    always_finesses,
    never_finesses,
    always_ruffs,
    takes_command,
    never_holds_up,
)
