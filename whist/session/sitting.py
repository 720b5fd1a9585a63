"""One match being played: who sits where, the cards so far, saving and undo."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from whist.ai.company import LEVELS, Player
from whist.engine import (
    Card,
    Deal,
    DealHand,
    Event,
    GameWon,
    Hand,
    HandScored,
    IllegalAction,
    Match,
    PlayCard,
    Rules,
    Seat,
    SeatView,
    Side,
    TrickWon,
    apply,
    numbered_deal,
)
from whist.engine.cards import KNAVE
from whist.engine.seats import Pair
from whist.store.bureau import Bureau
from whist.store.saves import Save, SavedHand
from whist.store.tally import Entry
from whist.store.trace import Trace

CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # without 0, O, 1 and I, which are misread


def fresh_code() -> str:
    return "".join(CODE_LETTERS[byte % 32] for byte in os.urandom(10))


def new_match(
    rules: Rules, players: Sequence[Player], seed: str = "", deals: Sequence[Deal] = (), *, open_hands: bool = False
) -> Save:
    imported = tuple(map(SavedHand, deals)) or None
    return Save(fresh_code(), rules, seed or fresh_code(), tuple(players), open_hands, imported=imported)


def match_of(save: Save, opening_score: Pair = (0, 0)) -> Match:
    """Finished hands keep their stored results; the last one is replayed through the engine."""
    sheet = tuple(hand.result for hand in save.hands if hand.result)
    return Match(save.rules, save.seed, sheet, save.hands[-1].replayed() if save.hands else None, opening_score)


class Sitting:
    def __init__(
        self, save: Save, trace: Trace, bureau: Bureau | None = None, *, attempt: str = "", score: Pair = (0, 0)
    ) -> None:
        """With no `bureau` nothing is kept. An `attempt` is a replay: counted apart, and never saved."""
        self.save = save
        self.match = match_of(save, score)
        self.players = save.players
        self.people = tuple(seat for seat in Seat if save.players[seat].is_person)
        self.ran_out = False  # the deal just made was the first after a file's last
        self._trace = trace
        self._bureau = bureau
        self._attempt = attempt

    @property
    def hand(self) -> Hand:
        assert self.match.hand, "no hand has been dealt"
        return self.match.hand

    @property
    def view(self) -> SeatView:
        """What the seat on turn may know."""
        return self.match.view(self.hand.turn)

    @property
    def host(self) -> Seat:
        """The seat whose side is "we", and whose statistics are kept."""
        return self.people[0] if self.people and Seat.SOUTH not in self.people else Seat.SOUTH

    @property
    def people_are_opposed(self) -> bool:
        return len({seat.side for seat in self.people}) == 2

    @property
    def saving(self) -> bool:
        return self._bureau is not None and self._bureau.scribe.busy

    def deal(self) -> tuple[Event, ...]:
        imported = self.save.imported
        self.ran_out = imported == ()
        self.match, events = apply(self.match, DealHand(imported[0].deal if imported else self._shuffled_deal()))
        hands = (*self.save.hands, SavedHand(self.hand.deal))
        self.save = replace(self.save, hands=hands, imported=imported[1:] if imported else None)
        deal = self.hand.deal
        turn_up = deal.turn_up and str(deal.turn_up)
        self._trace("dealt", dealer=deal.dealer.letter, turn_up=turn_up, demo=not self.people)
        self.keep()
        return events

    def resume(self) -> None:
        self._trace("resumed", plays=[str(card) for card in self.hand.plays], score=self.match.score)

    def play(self, card: Card) -> tuple[Event, ...]:
        """Play `card` for the seat on turn. Raises IllegalAction."""
        seat = self.hand.turn
        self.match, events = apply(self.match, PlayCard(seat, card))
        self._trace("played", seat=seat.letter, card=str(card))
        result = next((event.result for event in events if isinstance(event, HandScored)), None)
        self._amend(replace(self.save.hands[-1], plays=self.hand.plays, result=result))
        if result:
            self._trace("scored", tricks=result.tricks, score=result.after)
            if self._bureau:  # before the save: a kill between the two repeats the entry, which is then ignored
                self._bureau.count(self._entry(events))
        if any(isinstance(event, TrickWon) for event in events):
            self.keep()
        return events

    def note_help(self, kind: str) -> None:
        hand = self.save.hands[-1]
        self._amend(replace(hand, help=tuple(sorted({*hand.help, kind}))))
        self.keep()

    @property
    def may_undo(self) -> bool:
        return self.match.in_play and not self.people_are_opposed and self._last_decision() is not None

    def undo(self) -> None:
        """Go back to the last card that a person had to choose. Raises IllegalAction unless `may_undo`."""
        if not self.may_undo:
            raise IllegalAction("cannot undo: there is no card that may be taken back")
        self._amend(replace(self.save.hands[-1], plays=self.hand.plays[: self._last_decision()]))
        self.match = replace(self.match, hand=self.save.hands[-1].replayed())
        self._trace("undone", plays=[str(card) for card in self.hand.plays])
        self.note_help("undo")

    def replay(self) -> Sitting:
        """The last hand again, at the same table and score."""
        save = replace(self.save, hands=(), imported=(SavedHand(self.hand.deal),))
        return Sitting(save, self._trace, self._bureau, attempt=fresh_code(), score=self.match.sheet[-1].before)

    def keep(self) -> None:
        if self._bureau and not self._attempt and self.save.hands:
            cards = len(self.hand.plays)
            self._bureau.keep(self.save, lambda: self._trace("saved", cards=cards))

    def _amend(self, hand: SavedHand) -> None:
        self.save = replace(self.save, hands=(*self.save.hands[:-1], hand))

    def _shuffled_deal(self) -> Deal | None:
        """None for the seed's next deal, unless a file's dealers have put that out of turn."""
        number = len(self.match.sheet)
        if not self.match.hand or numbered_deal(self.save.seed, number).dealer == self.hand.deal.dealer.left:
            return None
        deals = (numbered_deal(self.save.seed, number + skip) for skip in range(1, 4))
        return next(deal for deal in deals if deal.dealer == self.hand.deal.dealer.left)

    def _last_decision(self) -> int | None:
        """Where a person last had a choice of cards, or failing that last played."""
        plays = [play for trick in (*self.hand.tricks, self.hand.trick) for play in trick.plays]
        theirs = [index for index, (seat, _) in enumerate(plays) if seat in self.people]
        for index in reversed(theirs):
            seat, led = plays[index][0], plays[index - index % 4][1].suit if index % 4 else None
            held = [card for card in self.hand.deal.hands[seat] if card not in self.hand.plays[:index]]
            if sum(card.suit == led for card in held) != 1 and len(held) > 1:
                return index
        return theirs[-1] if theirs else None

    def _entry(self, events: tuple[Event, ...]) -> Entry:
        seat, deal, hands = self.host, self.hand.deal, self.save.hands
        game = None if self._attempt else next((event.game for event in events if isinstance(event, GameWon)), None)
        rubber = self.match.rubber
        game_began = max((n for n, line in enumerate(self.match.sheet) if line.before == (0, 0)), default=0)
        levels = [self.players[opponent].level for opponent in (seat.left, seat.right)]
        trumps = [card for card in deal.hands[seat] if card.suit == deal.trump]

        def sign(winner: Side) -> int:
            return 1 if winner == seat.side else -1

        return Entry(
            match=self.save.id,
            hand=len(hands) - 1,
            attempt=self._attempt,
            date=date.today().isoformat(),
            rules=self.match.rules.title,
            level="people" if None in levels else max(map(str, levels), key=LEVELS.index),
            helped=bool(hands[-1].help or self._attempt),
            tricks=self.hand.won[seat.side],
            trumps=len(trumps),
            honours=sum(card.rank >= KNAVE for card in trumps),
            dealer=deal.dealer == seat,
            chance=not self._attempt and self.save.imported is None,
            game=sign(game.winner) if game else 0,
            lurch=sign(game.winner) if game and game.lurched else 0,
            rubber=sign(rubber.winner) if rubber else 0,
            game_helped=any(hand.help for hand in hands[game_began:]),
            rubber_helped=any(hand.help for hand in hands),
        )
