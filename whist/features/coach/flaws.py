"""Naming what was wrong with a costly card, from its seat's view and from how its trick went after either card."""

from typing import NamedTuple

from whist.ai.memory import Memory
from whist.engine import Card, Seat, SeatView, Trick
from whist.engine.cards import KNAVE, TEN
from whist.words.coach.mistakes import Flaw

_ENDING = 5  # cards left, from which it no longer matters whose suit is whose


class Finding(NamedTuple):
    """A flaw, with the other player and cards that its sentence names."""

    kind: Flaw
    seat: Seat | None = None
    card: Card | None = None
    other: Card | None = None


def find_flaw(view: SeatView, played: Card, best: Card, real: Trick, better: Trick) -> Finding:
    """What was wrong with `played`. `real` is its whole trick, and `better` is the trick with `best` in its place."""
    case = _Case(view, played, best, real, better)
    if not view.trick.cards:
        return case.of_rank_led() if played.suit is best.suit else case.of_suit_led()
    return case.of_lost_trick() or case.of_spent_card() or case.of_weak_card() or case.of_discard()


class _Case:
    """One costly card. Each method finds its flaw if it is of one kind."""

    def __init__(self, view: SeatView, played: Card, best: Card, real: Trick, better: Trick) -> None:
        self.memory = Memory(view)
        self.me = view.seat
        self.played = played
        self.best = best
        self.real = real
        self.better = better
        self.won = real.winner.side is view.seat.side
        self.would_win = better.winner.side is view.seat.side

    def about_winner(self, kind: Flaw, trick: Trick) -> Finding:
        return Finding(kind, trick.winner, trick.best)

    def partner_ruffs(self, trick: Trick) -> bool:
        return trick.led is not trick.trump and dict(trick.plays)[self.me.partner].suit is trick.trump

    def is_high(self, card: Card) -> bool:
        return card.rank >= KNAVE or self.memory.above(card) <= 1

    def of_lost_trick(self) -> Finding | None:
        """The expert's card wins a trick that was lost."""
        if self.won or not self.would_win:
            return None
        if self.better.winner is not self.me:
            return self.about_winner(Flaw.MISSED_FOR_PARTNER, self.real)
        if self.best.suit is not self.real.led and self.real.best.suit is not self.best.suit:
            return self.about_winner(Flaw.MISSED_RUFF, self.real)
        return self.about_winner(Flaw.MISSED_WIN, self.real)

    def of_spent_card(self) -> Finding | None:
        """The card played is a higher one than the expert's, or a trump in place of a discard."""
        memory = self.memory
        is_ruff = self.played.suit is memory.trump and self.played.suit is not self.real.led
        same_suit = self.played.suit is self.best.suit
        if not (self.played > self.best if same_suit else is_ruff):
            return None
        if not memory.beats(self.played):
            return self.about_winner(Flaw.THROWN_AWAY, memory.trick)
        if self.real.winner is not self.me and not self.won:
            return self.about_winner(Flaw.BEATEN, self.real)
        if self.better.winner is memory.partner and self.better.best in (*memory.trick.cards, *self.real.cards):
            return self.about_winner(Flaw.OVER_PARTNER, self.better)
        if self.better.winner is self.me:
            return Finding(Flaw.TOO_HIGH)
        if is_ruff:
            return Finding(Flaw.SPENT_TRUMP)
        if memory.is_master(self.played) and memory.trick.best.rank < TEN:
            return Finding(Flaw.TAKEN_TOO_SOON)
        return Finding(Flaw.HIGH_TOO_SOON)

    def of_weak_card(self) -> Finding | None:
        """The expert's card would have done more for this trick."""
        memory = self.memory
        if not memory.beats(self.best):
            return Finding(Flaw.BLOCKED) if self.played.suit is self.best.suit else None
        if self.real.winner is self.me:
            return Finding(Flaw.RISKED, self.me.left)
        if not self.won:
            if self.better.winner is self.real.winner and self.better.best != self.real.best:
                return Finding(Flaw.WON_CHEAPLY, self.real.winner, self.real.best, self.better.best)
            return Finding(Flaw.TOO_WEAK if memory.beats(self.played) else Flaw.NO_TRY)
        if memory.partner_has_it and (memory.position == 3 or not memory.can_ruff(self.me.left, self.real.best.suit)):
            return Finding(Flaw.WRONG_HAND, memory.partner)
        if memory.position == 1 and self.better.winner is self.me and self.real.best not in self.better.cards:
            return self.about_winner(Flaw.LEFT_TO_PARTNER, self.real)
        if self.better.winner is not self.me and self.played.suit is not self.best.suit:
            return None if self.is_high(self.played) else Finding(Flaw.NO_TRY)
        return Finding(Flaw.LEFT_TO_CHANCE)

    def of_discard(self) -> Finding:
        """Neither card can win, and they are of different suits."""
        memory = self.memory
        held = memory.held[self.played.suit]
        if memory.is_master(self.played) and not memory.is_master(self.best):
            return Finding(Flaw.THREW_WINNER)
        if self.is_high(self.played):
            return Finding(Flaw.THREW_HIGH)
        if self.is_high(held[0]) and 0 < memory.above(held[0]) == len(held) - 1:
            return Finding(Flaw.UNGUARDED, card=held[0])
        is_short = len(memory.held[self.best.suit]) <= min(2, len(held) - 1)
        if is_short and memory.trumps and self.best.suit is not memory.trump:
            return Finding(Flaw.KEPT_SHORT_SUIT)
        return Finding(Flaw.SHORTENED)

    def of_rank_led(self) -> Finding:
        """The right suit was led, but the wrong card of it."""
        if self.played > self.best:
            if not self.won and self.real.best.suit is self.played.suit:
                return self.about_winner(Flaw.LED_HONOUR, self.real)
            return Finding(Flaw.HIGH_TOO_SOON)
        if not self.won and self.better.winner is self.me:
            return self.about_winner(Flaw.MISSED_WIN, self.real)
        if self.partner_ruffs(self.real) and not self.partner_ruffs(self.better):
            return Finding(Flaw.FORCED_PARTNER, self.memory.partner)
        if self.memory.is_master(self.best):
            return Finding(Flaw.NOT_CASHED)
        if not self.won and self.better.winner.side is self.real.winner.side and self.better.best > self.real.best:
            return Finding(Flaw.WON_CHEAPLY, self.real.winner, self.real.best, self.better.best)
        return Finding(Flaw.LED_TOO_LOW)

    def of_suit_led(self) -> Finding:
        """The wrong suit was led. Trumps and voids matter most, and then the holdings."""
        return (
            self._of_trumps_left()
            or self._of_voids()
            or self._of_trumps()
            or self._of_holding_led()
            or self._of_better_suit()
        )

    def _of_trumps_left(self) -> Finding | None:
        """The expert would have drawn the opponents' trumps."""
        trump = self.memory.trump
        if self.best.suit is not trump or not self.memory.opponents_may_have_trumps:
            return None
        if not self._can_draw_trumps():
            return None
        if not any(seat.side is not self.me.side and card.suit is trump for seat, card in self.better.plays):
            return Finding(Flaw.RISKED_TRUMPS)
        if not self.won and self.real.best.suit is trump:
            return self.about_winner(Flaw.RUFFED_UNDRAWN, self.real)
        return Finding(Flaw.LEFT_TRUMPS)

    def _can_draw_trumps(self) -> bool:
        """Whether the trumps held are enough for that to be the point of leading one."""
        memory = self.memory
        if len(memory.trumps) >= 4 or memory.is_master(self.best):
            return True
        if self._is_lone_honour(self.played) and not memory.is_master(self.played):
            return False  # the point is then to keep that card
        return len(memory.trumps) == 3 or (len(memory.trumps) == 2 and memory.above(self.best) <= 1)

    def _is_lone_honour(self, card: Card) -> bool:
        return self.is_high(card) and len(self.memory.equals(card)) == 1

    def _of_voids(self) -> Finding | None:
        memory = self.memory
        both_ruff = all(memory.can_ruff(seat, self.played.suit) for seat in memory.opponents)
        if both_ruff and not any(memory.can_ruff(seat, self.best.suit) for seat in memory.opponents):
            return Finding(Flaw.BOTH_VOID)
        for seat in sorted(memory.opponents, key=lambda seat: seat is not self.real.winner):
            if memory.can_ruff(seat, self.played.suit) and not memory.can_ruff(seat, self.best.suit):
                return Finding(Flaw.INTO_VOID, seat)
        forced = self.better.winner
        is_forced = forced in memory.opponents and self.better.best.suit is memory.trump
        if is_forced and memory.can_ruff(forced, self.best.suit) and not memory.can_ruff(forced, self.played.suit):
            return Finding(Flaw.NO_FORCE, forced)
        partner_ruffs = memory.can_ruff(memory.partner, self.played.suit)
        gives_a_ruff = memory.can_ruff(memory.partner, self.best.suit) and self.partner_ruffs(self.better)
        if gives_a_ruff and not partner_ruffs:
            return Finding(Flaw.NO_RUFF_GIVEN, memory.partner)
        if partner_ruffs and self.real.winner is memory.partner:
            return Finding(Flaw.FORCED_PARTNER, memory.partner)
        return None

    def _of_trumps(self) -> Finding | None:
        memory = self.memory
        if self.played.suit is memory.trump:
            if self._is_lone_honour(self.played) and not self.won:
                return self.about_winner(Flaw.LED_HONOUR, self.real)
            is_lone_master = memory.is_master(self.played) and len(memory.equals(self.played)) == 1
            return Finding(Flaw.CASHED_EARLY if is_lone_master and len(memory.trumps) > 1 else Flaw.LED_TRUMPS)
        return None

    def _of_holding_led(self) -> Finding | None:
        memory = self.memory
        held = memory.held[self.played.suit]
        stands_alone = len(memory.equals(held[0])) == 1
        if not self.won and self.real.best.suit is memory.trump:
            return self.about_winner(Flaw.RUFFED, self.real)
        if memory.is_master(self.played):
            return Finding(Flaw.CASHED_EARLY) if stands_alone and memory.unseen[self.played.suit] else None
        could_cash = memory.is_master(self.best) and (memory.opponents_may_have_trumps or not memory.trumps)
        if could_cash and not self.won:
            return Finding(Flaw.NOT_CASHED)
        if self._is_lone_honour(self.played):
            if not self.won:
                return self.about_winner(Flaw.LED_HONOUR, self.real)
            is_convention = memory.partner in (memory.opener(self.played.suit), memory.opener(self.best.suit))
            return None if is_convention else Finding(Flaw.BARE_HONOUR)
        if could_cash:
            return Finding(Flaw.NOT_CASHED)
        if self.played != held[0] and self.is_high(held[0]) and stands_alone:
            return Finding(Flaw.LED_AWAY, card=held[0])
        return None

    def _of_better_suit(self) -> Finding:
        memory = self.memory
        length = len(memory.held[self.played.suit])
        better_length = len(memory.held[self.best.suit])
        opener = memory.opener(self.played.suit)
        backing = [card for card in memory.equals(self.best) if card != self.best]
        is_partners = memory.opener(self.best.suit) is memory.partner and opener is not memory.partner
        if is_partners and len(memory.view.hand) > _ENDING:
            return Finding(Flaw.NOT_RETURNED, memory.partner)
        if backing and self.is_high(self.best):
            return Finding(Flaw.NOT_SEQUENCE, card=backing[0])
        if better_length >= 4 and better_length > length:
            return Finding(Flaw.NOT_LONG_SUIT)
        if memory.trumps and self.best.suit is not memory.trump and better_length <= min(2, length - 1):
            return Finding(Flaw.KEPT_SHORT_SUIT)
        if opener in memory.opponents and memory.opener(self.best.suit) not in memory.opponents:
            return Finding(Flaw.THEIR_SUIT, opener)
        if opener is None and memory.leaders[self.best.suit]:
            return Finding(Flaw.NEW_SUIT)
        return Finding(Flaw.WRONG_SUIT)
