"""What a change of seats in mid-hand means for that hand: whose cards are whose, and who has been helped."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Seat, Side
from whist.model.player import Player, are_opposed, same_player
from whist.model.save import SavedHand


def hand_over(hand: SavedHand, before: Sequence[Player], after: Sequence[Player]) -> SavedHand:
    """`hand`, once the seats have gone from the players `before` to those `after`."""
    changed = [seat for seat in Seat if not same_player(before[seat], after[seat])]
    leaving = [before[seat] for seat in changed if before[seat].is_person]
    hand = replace(hand, left=tuple(dict.fromkeys((*hand.left, *leaving))))
    for seat in changed:
        if sides := _sides_helped(hand, before, seat, after[seat]):
            hand = hand.with_help("seats", sides)
        hand = hand.given_up(seat, before)
    return hand


def _sides_helped(hand: SavedHand, players: Sequence[Player], seat: Seat, newcomer: Player) -> list[Side]:
    seat_has_played = any(card in hand.plays for card in hand.deal.hands[seat])
    has_seen_another_hand = any(same_player(newcomer, person) for person in hand.left)
    if players[seat].is_person and newcomer.is_person and not seat_has_played and not has_seen_another_hand:
        return []  # they play the whole hand themselves
    if not are_opposed(players) and not newcomer.phone:
        return list(Side)  # one side has the table to itself, and could pick its opponents or see their cards
    return [seat.side]
