"""What a player of German whist can work out about the other's hand."""

from whist.engine import PACK, Card
from whist.engine.cards import KNAVE, QUEEN
from whist.games.computer.position import SeatPosition, beats, strength
from whist.games.public_hand import TableTrick
from whist.games.view import GameView

IMPOSSIBLE = 1e-12
UNLIKELY = 0.12

Odds = dict[Card, float]  # how likely one unknown card is to be each card, beside any other


class Knowledge:
    """A position, with the cards that the other is known to hold and what their play suggests about the rest."""

    def __init__(self, view: GameView) -> None:
        public = view.public
        assert public.trump
        self.position = SeatPosition(view)
        self.trump = public.trump
        self.face_up = public.face_up
        self.stock = public.stock
        self.lead = self.position.best  # the other's card, if they have led
        self._public = public
        played = set(public.plays)
        taken = zip(public.shown, public.tricks, strict=False)
        self.theirs = {card for card, trick in taken if trick.winner != view.seat} - played
        self._left = [card for card in PACK if card not in played or card == self.lead]
        known = {*played, *view.hand, *self.theirs, self.face_up}
        self.hidden = [card for card in PACK if card not in known]  # in their hand or in the stock
        if not self.stock:
            self.theirs.update(self.hidden)

    def height(self, card: Card) -> float:
        """From 0 for a two to 1 for an ace. A card moves up as those above it are played."""
        return 1 - sum(other.suit == card.suit and other.rank > card.rank for other in self._left) / 12

    def unknown_cards(self) -> list[Odds]:
        """The odds for each of the other's cards that was not seen. Their play says nothing of a card drawn since."""
        public = self._public
        unknown = [dict.fromkeys(PACK, 1.0) for _ in range(13)]
        for trick, face_up in zip((*public.tricks, public.trick), public.shown, strict=False):
            for seat, card in trick.plays:
                if seat != self.position.seat:
                    if card not in public.shown:
                        unknown.remove(max(unknown, key=lambda odds: odds[card] / sum(odds.values())))
                    for other in PACK:
                        factor = self._chance_of_holding(other, card, trick, face_up)
                        for odds in unknown if factor < 1 else ():
                            odds[other] *= factor
            if len(trick.plays) == 2 and trick.winner == self.position.seat:
                unknown.append(dict.fromkeys(PACK, 1.0))
        return unknown

    def _chance_of_holding(self, other: Card, played: Card, trick: TableTrick, face_up: Card) -> float:
        """How much less likely it is that they held `other`, as they played what they did."""
        lead = trick.cards[0]
        is_tempting = face_up.suit == self.trump or face_up.rank >= QUEEN
        is_lower = strength(other, self.trump) < strength(played, self.trump)
        if played == lead:
            is_idle = face_up.suit != self.trump and face_up.rank < KNAVE and played.rank < KNAVE
            return 2 * UNLIKELY if is_idle and is_lower else 1
        if (other.suit == lead.suit) != (played.suit == lead.suit):
            return IMPOSSIBLE if other.suit == lead.suit else 1
        wins = beats(played, lead, self.trump)
        if beats(other, lead, self.trump) == wins:
            return UNLIKELY if is_lower else 1  # a cheaper card would have done as well
        if wins:
            return 1 if is_tempting or face_up.rank == KNAVE else UNLIKELY  # they would rather have lost
        is_worth_it = strength(other, self.trump) <= strength(face_up, self.trump)
        return UNLIKELY if is_tempting and is_worth_it else 1
