"""What a change of seats in mid-hand means for that hand: whose moves are whose, and who has been helped."""

from collections.abc import Sequence
from dataclasses import replace

from whist.games.game import Game
from whist.model.any_save import AnyHand
from whist.model.player import Player, are_opposed, same_player


def hand_over(hand: AnyHand, game: Game, before: Sequence[Player], after: Sequence[Player]) -> AnyHand:
    """`hand`, once the seats have gone from the players `before` to those `after`."""
    changed = [seat for seat in range(game.seats) if not same_player(before[seat], after[seat])]
    leaving = [before[seat] for seat in changed if before[seat].is_person]
    hand = replace(hand, left=tuple(dict.fromkeys((*hand.left, *leaving))))
    for seat in changed:
        if sides := _sides_helped(hand, game, before, seat, after[seat]):
            hand = hand.with_help("seats", sides)
        hand = hand.given_up(seat, before)
    return hand


def _sides_helped(hand: AnyHand, game: Game, players: Sequence[Player], seat: int, newcomer: Player) -> Sequence[int]:
    has_seen_another_hand = any(same_player(newcomer, person) for person in hand.left)
    if players[seat].is_person and newcomer.is_person and seat not in hand.movers and not has_seen_another_hand:
        return []  # they play the whole hand themselves
    if not are_opposed(players, game.side_of) and not newcomer.phone:
        return hand.sides  # one side has the table to itself, and could pick its opponents or see their cards
    return [game.side_of(seat)]
