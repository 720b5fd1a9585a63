"""The three levels at nomination whist, and the reasons for a bid or a card."""

from whist.ai.advice import Level
from whist.engine import Card
from whist.engine.cards import KING
from whist.games.computer.position import SeatPosition
from whist.games.computer.reasons import MoveReason, Sentence, for_tricks
from whist.games.moves import Bid, Move
from whist.games.nomination import book
from whist.games.nomination.contract import Contract
from whist.games.view import GameView
from whist.words.games.reasons import ForBid, ForCard, ForContract
from whist.words.phrase import Phrase


def move(view: GameView, level: Level) -> Move:
    contract = Contract(view)
    is_bidding = view.public.is_bidding
    if level is Level.NOVICE:
        return Bid(book.novice_bid(contract)) if is_bidding else book.novice_card(contract)
    if level is Level.BOOK:
        return Bid(book.book_bid(contract)) if is_bidding else book.book_card(contract)
    from whist.games.nomination import expert  # and numpy with it

    return Bid(expert.expert_bid(contract)) if is_bidding else expert.expert_card(contract)


def reason(view: GameView, move: Move) -> MoveReason:
    contract = Contract(view)
    if isinstance(move, Bid):
        return _for_bid(contract, move.tricks, contract.rules.barred_bid(view.public))
    assert isinstance(move, Card)
    position = contract.position
    if len(position.legal) == 1:
        return MoveReason(ForCard.ONLY)
    if contract.need == 0:
        state = ForContract.MADE if contract.bids[view.seat] else ForContract.NONE_BID
        return MoveReason(state, _for_losing(position, move))
    if not 0 < contract.need <= len(position.hand):
        state = ForContract.MISSED if contract.rules.misses_score else ForContract.MISSED_FOR_NOTHING
        return MoveReason(state, for_tricks(position, move))
    return MoveReason(Sentence(ForContract.NEED, contract.need), _for_needing(contract, move))


def _for_bid(contract: Contract, bid: int, barred: int | None) -> MoveReason:
    position = contract.position
    trumps = sum(card.suit == position.trump for card in position.hand)
    high = sum(card.suit != position.trump and card.rank >= KING for card in position.hand)
    sentences: list[Sentence | Phrase] = []
    if position.trump is None:
        sentences.append(Sentence(ForBid.HIGH, high) if high else ForBid.NO_HIGH)
    else:
        sentences.append(Sentence(ForBid.TRUMPS, trumps) if trumps else ForBid.NO_TRUMPS)
        sentences.append(Sentence(ForBid.OTHER_HIGH, high) if high else ForBid.NO_OTHER_HIGH)
    if bid > trumps + high:
        sentences.append(ForBid.ON_LEAD if position.seat == position.leader else ForBid.LOWER_MAY_WIN)
    elif bid < trumps + high and sum(each or 0 for each in contract.bids) >= contract.cards:
        sentences.append(ForBid.ALL_CLAIMED)
    elif _sure_tricks(contract) <= bid < trumps + high:
        sentences.append(ForBid.NOT_ALL_SURE if bid else ForBid.NONE_SURE)
    if barred is not None and abs(barred - bid) == 1:
        sentences.append(Sentence(ForBid.BARRED, barred))
    sentences.append(Sentence(ForBid.AIM, bid) if bid else ForBid.AIM_AT_NONE)
    return MoveReason(*sentences)


def _sure_tricks(contract: Contract) -> int:
    """The top trumps. Without trumps, the top cards of whoever leads first."""
    position = contract.position
    if position.trump is None and position.seat == position.leader:
        return sum(not position.higher(card) for card in position.hand)
    return contract.sure_tricks


def _for_losing(position: SeatPosition, card: Card) -> Sentence | Phrase:
    if card in position.losers:
        return ForContract.HIGHEST_LOSER if card == position.losers[-1] else ForContract.LOSER
    if position.is_unbeatable(card):
        is_forced = all(position.is_unbeatable(each) for each in position.legal)
        return ForContract.MUST_WIN if is_forced else ForCard.SURE
    if position.trick:
        return ForContract.MAY_BE_BEATEN
    higher = len(position.higher(card))
    return Sentence(ForContract.LOW_LEAD, higher) if higher else ForContract.MAY_BE_TRUMPED


def _for_needing(contract: Contract, card: Card) -> Sentence | Phrase:
    position = contract.position
    has_one_to_spare = contract.need < len(position.hand)
    if has_one_to_spare and card in position.losers and card != position.losers[0]:
        return ForContract.ONE_TOO_MANY
    return for_tricks(position, card)
