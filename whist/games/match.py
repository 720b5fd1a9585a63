"""A match of German, knock-out or nomination whist, as a state machine. The rules come from its `Variant`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whist.engine import PACK, Card, IllegalAction
from whist.engine.deals import shuffled_pack
from whist.games import events
from whist.games.cut import cut_pack
from whist.games.events import VariantEvent
from whist.games.moves import Move
from whist.games.public_hand import PublicHand, Sheet
from whist.games.variant import Variant
from whist.games.view import GameView
from whist.words.games.for_programs import Misuse

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class VariantMatch:
    """A `Game` in which each plays alone. `hands`, `undealt`, `drawn` and `seed` are hidden, and the rest is public."""

    rules: Variant
    seed: str = ""
    sheet: Sheet = ()
    public: PublicHand | None = None  # the hand being played, or just scored
    hands: Hands = ()  # the cards that each seat holds, sorted
    undealt: tuple[Card, ...] = ()  # the rest of the pack from the top, which is the stock where there is one
    drawn: Hands = ()  # the cards that each seat has taken face down from the stock

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def seats(self) -> int:
        return self.rules.players

    @property
    def turn(self) -> int | None:
        return self.public.turn if self.public else None

    @property
    def legal(self) -> tuple[Move, ...]:
        return () if self.turn is None else self.view(self.turn).legal

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        return self.public.moves if self.public else ()

    @property
    def is_mid_trick(self) -> bool:
        return bool(self.public and self.public.trick.plays)

    @property
    def score(self) -> tuple[int, ...]:
        return self.sheet[-1].score if self.sheet else (0,) * self.seats

    @property
    def winners(self) -> tuple[int, ...]:
        return self.rules.winners(self.sheet) if self.sheet else ()

    def side_of(self, seat: int) -> int:
        return seat

    def held(self, seat: int) -> tuple[Card, ...]:
        return self.hands[seat] if self.hands else ()

    def view(self, seat: int) -> GameView:
        if self.public is None:
            raise IllegalAction(Misuse.NOT_DEALT.format(seat=seat))
        return GameView(self.rules, self.public, seat, self.hands[seat], self.drawn[seat], self.sheet)

    def deal(
        self, pack: Sequence[Card] | None = None, dealer: int | None = None
    ) -> tuple[VariantMatch, tuple[VariantEvent, ...]]:
        """Deal the next hand, a card at a time from the dealer's left. A lesson may set the `pack` and the `dealer`."""
        if self.winners or self.turn is not None:
            raise IllegalAction(Misuse.MATCH_IS_OVER if self.winners else Misuse.MID_HAND)
        if pack is None:
            pack = shuffled_pack(f"{self.name}/deal/{len(self.sheet)}", self.seed)
        if sorted(pack) != sorted(PACK):
            raise ValueError(Misuse.PACK)
        sizes = self.rules.sizes(self.sheet)
        happened: list[VariantEvent] = []
        if dealer is None and not self.sheet:
            cut = cut_pack(range(self.seats), f"{self.name}/cut", self.seed, highest=False)
            happened.append(events.DealerCut(cut))
            dealer = cut.winner
        elif dealer is None:
            dealer = self._next_dealer(sizes)
        happened.append(events.HandDealt(dealer, sizes))

        public = PublicHand.dealt(dealer, sizes)
        hands = _share_out(pack, public)
        undealt = tuple(pack[sum(sizes) :])
        public = self.rules.opening(public, self.sheet, undealt)
        if choosers := self.rules.choosers(self.sheet):
            cut = cut_pack(choosers, f"{self.name}/trumps/{len(self.sheet)}", self.seed, highest=True)
            public = replace(public, chooser=cut.winner)
            if cut.rounds:
                happened.append(events.ChooserCut(cut))
        else:
            happened.append(events.TrumpsSet(public.trump, public.turn_up))
        return replace(self, public=public, hands=hands, undealt=undealt, drawn=((),) * self.seats), tuple(happened)

    def apply(self, move: Move) -> tuple[VariantMatch, tuple[VariantEvent, ...]]:
        seat = self.turn
        if self.public is None or seat is None:
            raise IllegalAction(Misuse.NO_HAND.format(move=move))
        if move not in self.legal:
            raise IllegalAction(Misuse.MOVE.format(move=move, seat=seat, legal=", ".join(map(str, self.legal))))
        public = self.public.after(move)
        hands = tuple(tuple(card for card in hand if card != move) for hand in self.hands)
        match = replace(self, public=public, hands=hands)
        happened: list[VariantEvent] = [events.Moved(seat, move)]
        if len(public.tricks) > len(self.public.tricks):
            happened.append(events.TrickTaken(public.tricks[-1], counts=len(public.tricks) > public.uncounted))
            if public.stock:
                match, drawn = match._draw(public)
                happened.append(drawn)
        if match.turn is None:
            match = replace(match, sheet=(*self.sheet, self.rules.scored(public, self.sheet)))
            happened.append(events.HandEnded(match.sheet[-1]))
        if match.winners:
            happened.append(events.MatchEnded(match.winners))
        return match, tuple(happened)

    def _next_dealer(self, sizes: tuple[int, ...]) -> int:
        """The deal passes left, over any seat that is out."""
        seats = [(self.sheet[-1].dealer + step) % self.seats for step in range(1, self.seats + 1)]
        return next(seat for seat in seats if sizes[seat])

    def _draw(self, public: PublicHand) -> tuple[VariantMatch, events.CardsDrawn]:
        """The trick's winner takes the face-up card, and each other seat in turn the next, unseen."""
        winner = public.tricks[-1].winner
        taken = dict(zip(public.round_from(winner), self.undealt, strict=False))
        hands = tuple(tuple(sorted((*hand, taken[seat]))) for seat, hand in enumerate(self.hands))
        drawn = tuple(cards if seat == winner else (*cards, taken[seat]) for seat, cards in enumerate(self.drawn))
        undealt = self.undealt[self.seats :]
        turned = undealt[0] if undealt else None
        match = replace(self, public=public.after_draw(turned), hands=hands, undealt=undealt, drawn=drawn)
        return match, events.CardsDrawn(winner, taken[winner], turned)


def stacked_pack(dealer: int, hands: Sequence[Sequence[Card]], top: Sequence[Card] = ()) -> list[Card]:
    """A pack from which `dealer` deals just those hands, and then has the cards `top` on the rest."""
    left = [list(hand) for hand in hands]
    order = dealing_order(PublicHand.dealt(dealer, tuple(map(len, hands))))
    pack = [*(left[seat].pop() for seat in order), *top]
    return pack + [card for card in PACK if card not in pack]


def dealing_order(hand: PublicHand) -> list[int]:
    """The seat that gets each card from the top of the pack."""
    seats = hand.round_from(hand.dealer + 1)
    return [seat for round_number in range(max(hand.sizes)) for seat in seats if hand.sizes[seat] > round_number]


def _share_out(pack: Sequence[Card], hand: PublicHand) -> Hands:
    dealt = list(zip(dealing_order(hand), pack, strict=False))
    return tuple(tuple(sorted(card for owner, card in dealt if owner == seat)) for seat in range(hand.seats))
