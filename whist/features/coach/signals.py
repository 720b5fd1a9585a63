"""Inferences about each hand from the cards played. One is dropped once later cards disprove or exhaust it.

With one person at the table their hand is used too: holding the ace, they are told that the king was led from the
queen. With more, only the played cards are. No inference is drawn from a convention that the character does not play.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from whist.ai import Level
from whist.ai.characters import CAST_AND_GUESTS, Convention
from whist.ai.memory import Memory
from whist.engine import Card, Seat, SeatView, Suit, Trick
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN
from whist.model.player import Player
from whist.words.coach.signals import Signal, Told


def conventions_of(player: Player) -> Collection[Convention]:
    """The conventions that `player` keeps. A person is taken to keep all, and a plain novice only returns a suit."""
    if player.plays_as:
        return CAST_AND_GUESTS[player.plays_as].conventions
    return (Convention.RETURNS_SUIT,) if player.level == Level.NOVICE else tuple(Convention)


def signals(view: SeatView, players: Sequence[Player], *, public: bool) -> list[Signal]:
    """What the play has shown of the other three hands or, if `public`, of all four with no use of `view.hand`.

    Nothing is read into the play of somebody whose conventions give it no meaning.
    """
    memory = Memory(replace(view, hand=()) if public else view)
    seats = [view.seat.partner, view.seat.left, view.seat.right]
    found: list[Signal] = []
    if public:
        seats.append(view.seat)
    else:
        found += [each._replace(kind=Told.OWN_CALL) for each in _call(memory, view.seat)]
    for seat in seats:
        plays = conventions_of(players[seat])
        if Convention.CALL_FOR_TRUMPS in plays:
            found += _call(memory, seat)
        found += _first_lead(memory, seat, players[seat])
        certain = list(_certainties(memory, seat, seats))
        known = [card for each in certain for card in _cards_held(memory, each)]
        for trick in (*view.tricks, view.trick):
            found += _follow(memory, seat, trick, plays, known)
        found += certain
    latest = {(each.kind, each.seat, each.suits or each.cards[0].suit): each for each in found}
    return list(latest.values())


def _call(memory: Memory, seat: Seat) -> Iterator[Signal]:
    if seat in memory.callers and seat.partner not in memory.leaders[memory.trump] and memory.unseen[memory.trump]:
        rounds = (cards for (who, _), cards in memory.played.items() if who is seat and len(cards) > 1)
        high, low, *_ = next(cards for cards in rounds if (seat, cards[0]) in memory.signals and cards[1] < cards[0])
        yield Signal(Told.CALL, seat, (high, low))


def _first_lead(memory: Memory, seat: Seat, player: Player) -> Iterator[Signal]:
    """Only an early first lead in a new suit is conventional. Later ones go by what has been seen."""
    tricks = (*memory.view.tricks, memory.trick)
    number = next((number for number, trick in enumerate(tricks[:5]) if trick.leader is seat and trick.cards), None)
    if number is None:
        return
    card = tricks[number].cards[0]
    suit = card.suit
    played = memory.played[seat, card.suit]
    plays = conventions_of(player)
    if Convention.LONG_SUIT_LEAD not in plays:
        return
    if any(trick.led is suit for trick in tricks[:number]) or not memory.may_hold(seat, suit):
        return
    could_hold = [Card(suit, rank) for rank in memory.unseen[suit] if _may_hold(memory, seat, Card(suit, rank))]
    began_with = [*played, *could_hold]
    if suit is memory.trump:  # an expert leads them from fewer as often as not
        unasked = seat.partner not in memory.callers and player.level != Level.EXPERT
        if Convention.TRUMPS_FROM_FIVE in plays and unasked and len(played) < 5 <= len(began_with):
            yield Signal(Told.LONG_TRUMPS, seat, (card,))
    elif card.rank < TEN:
        if len(played) < 4 and sum(other > card for other in began_with) >= 3:
            yield Signal(Told.FOURTH_BEST, seat, (card,))
    elif card.rank == KING and not any(other.rank in (ACE, QUEEN) for other in played):
        beside = [other for other in could_hold if other.rank in (ACE, QUEEN)]
        if len(beside) == 2:
            yield Signal(Told.KING_LEAD, seat, (card,))
        elif beside:
            yield Signal(Told.KING_FROM, seat, (card, *beside))
    elif card.rank == QUEEN and not number and Card(suit, KNAVE) in could_hold:
        yield Signal(Told.QUEEN_LEAD, seat, (card,))


def _follow(
    memory: Memory, seat: Seat, trick: Trick, plays: Collection[Convention], known: Collection[Card]
) -> Iterator[Signal]:
    """No card is denied that the seat is `known` to hold."""
    turn = next((turn for turn, (who, _) in enumerate(trick.plays) if who is seat), 0)
    if turn < 2:
        return
    card = trick.cards[turn]
    before = trick._replace(cards=trick.cards[:turn])
    best = before.best
    heads = before.plus(card).winner is seat
    since = _played_since(memory.view, seat, card)
    if card.suit is not trick.led or best.suit is not trick.led:
        gave_up = turn == 3 and before.winner is not seat.partner and best.suit is not memory.trump
        disproved = any(later.suit is memory.trump for later in (*since, *known))
        if gave_up and not heads and not disproved and memory.may_hold(seat, memory.trump):
            yield Signal(Told.DID_NOT_RUFF, seat, (best,))
    elif heads:
        lower = Card(card.suit, card.rank - 1)
        if card.rank >= QUEEN and lower > best and _may_hold(memory, seat, lower) and lower not in known:
            yield Signal(Told.CHEAPEST, seat, (card, lower))
    elif before.winner is not seat.partner and memory.may_hold(seat, best.suit, best.rank):
        may_hold_up = memory.trump is None and Convention.HOLD_UP in plays
        would_win = not may_hold_up if turn == 3 else Convention.THIRD_HAND_HIGH in plays
        if would_win and not any(later.suit is best.suit and later > best for later in (*since, *known)):
            yield Signal(Told.COULD_NOT_BEAT, seat, (best,))


def _certainties(memory: Memory, seat: Seat, unseen_hands: list[Seat]) -> Iterator[Signal]:
    view = memory.view
    if voids := tuple(suit for suit in Suit if (seat, suit) in memory.voids):
        yield Signal(Told.VOIDS if voids[1:] else Told.VOID, seat, suits=voids)
    for suit in Suit:
        if memory.unseen[suit] and [each for each in unseen_hands if (each, suit) not in memory.voids] == [seat]:
            yield Signal(Told.HAS_THE_REST, seat, suits=(suit,), number=len(memory.unseen[suit]))
    if seat is view.dealer and view.turn_up and view.turn_up not in view.plays:
        yield Signal(Told.TURN_UP, seat, (view.turn_up,))


def _cards_held(memory: Memory, certainty: Signal) -> Sequence[Card]:
    if certainty.kind is Told.HAS_THE_REST:
        return [Card(suit, rank) for suit in certainty.suits for rank in memory.unseen[suit]]
    return certainty.cards


def _may_hold(memory: Memory, seat: Seat, card: Card) -> bool:
    is_dealers = card == memory.view.turn_up and seat is not memory.view.dealer
    return card.rank in memory.unseen[card.suit] and (seat, card.suit) not in memory.voids and not is_dealers


def _played_since(view: SeatView, seat: Seat, card: Card) -> list[Card]:
    theirs = [each for trick in (*view.tricks, view.trick) for who, each in trick.plays if who is seat]
    return theirs[theirs.index(card) + 1 :]
