"""Where an undo goes back to."""

from collections.abc import Collection

from whist.engine import Hand, Seat


def last_choice(hand: Hand, seats: Collection[Seat]) -> int | None:
    """How many cards had been played when one of `seats` last had a choice, or failing that last played."""
    plays = [play for trick in (*hand.tricks, hand.trick) for play in trick.plays]
    theirs = [index for index, (seat, _) in enumerate(plays) if seat in seats]
    for index in reversed(theirs):
        seat, _ = plays[index]
        is_lead = index % 4 == 0
        led = None if is_lead else hand.plays[index - index % 4].suit
        held = [card for card in hand.deal.hands[seat] if card not in hand.plays[:index]]
        if sum(card.suit == led for card in held) != 1 and len(held) > 1:
            return index
    return theirs[-1] if theirs else None
