"""A finished hand with all its cards open: what each side could expect as it went on."""

from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import Mind
from whist.engine import Hand, Seat, SeatView, Side


def expected_tricks(mind: Mind, hand: Hand) -> float:
    """North and South's, if four experts play on from the start of this trick, each seeing only its own cards."""
    if hand.over:
        return hand.won[Side.NORTH_SOUTH]
    position = Position(SeatView.of(hand, hand.turn))
    for seat in Seat:
        for suit, bit in map(position.locate, hand.held(seat)):
            position.table.held[(seat - hand.turn) % 4, suit] |= bit
    won = hand.won[hand.turn.side]
    tricks = min(max(float(mind.outlook(position.table)[0]), won), won + position.table.tricks_left)
    return round(tricks if hand.turn.side is Side.NORTH_SOUTH else 13 - tricks, 2)
