"""The name of the occasion at which a past hand was played."""

from whist.features.coach.past import PastHand
from whist.features.season.evenings import evenings, plain_drive
from whist.model.save import DAILY
from whist.model.stakes import stakes_title
from whist.words.coach.past import Past
from whist.words.names import CharacterName


def where_played(hand: PastHand) -> str:
    """Today's deals, an evening of the Season or a drive, or else the rules of an ordinary game."""
    partner = hand.players[hand.seat.partner]
    # Earlier releases kept no occasion, but Miss Tilney sits only at today's deals.
    if hand.saved.occasion == DAILY or (not partner.is_person and partner.name in CharacterName.MISS_TILNEY.forms):
        return Past.DAILY()
    for evening in *evenings(), plain_drive():
        if evening.key == hand.saved.occasion:
            return evening.title
    return stakes_title(hand.stakes)
