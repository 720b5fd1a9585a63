"""Find the better card: a person's own costly card comes back, on their view at the time, and the expert judges."""

from dataclasses import replace
from zlib import crc32

from whist.ai import Level
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, Seat
from whist.features.coach.past import CostlyCard
from whist.features.puzzles.script import PATIENCE
from whist.model.player import Player
from whist.model.save import SavedHand
from whist.table.actions import Action, Finish, Undo
from whist.table.deals import new_match
from whist.table.events import Hinted, Resumed, Undone
from whist.table.session import Session
from whist.table.worth import Worth, weigh_if_possible
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse


def key_of(costly: CostlyCard) -> str:
    """Its name among the puzzles solved."""
    return f"own-{crc32(str(costly.hand.saved.plays).encode()):08x}-{costly.card.play}"


class BetterCardSession(Session):
    """Only that one card is played. Whoever else was at the table keeps their cards hidden."""

    def __init__(self, costly: CostlyCard, thinker: Thinker) -> None:
        past = costly.hand
        players = [
            player._replace(phone="") if seat is past.seat else Player(player.name, player.level or Level.BOOK)
            for seat, player in zip(Seat, past.players, strict=True)
        ]
        hands = (SavedHand(past.saved.deal, costly.before.plays),)
        super().__init__(replace(new_match(past.rules, players), hands=hands, opening_score=past.score), thinker)
        self.costly, self.view, self._memory = costly, costly.view, Memory(costly.view)
        self.answer = describe(self._memory, costly.card.better).reason
        self.worth: Worth | None = None  # of the card tried, once the expert has said
        self.unaided = True
        self._misses = 0

    @property
    def tried(self) -> Card | None:
        return next(iter(self.hand.plays[self.costly.card.play :]), None)

    @property
    def finished(self) -> bool:
        return self.worth is not None

    @property
    def solved(self) -> bool:
        """By the expert's card, or by one that is not clearly worse and wins back most of what was given away."""
        worth, then = self.worth, self.costly.card
        if not worth or worth.card in self._memory.equals(then.played):
            return False
        as_good = worth.is_known and not worth.is_costly and worth.cost < then.cost / 2
        return as_good or worth.card in self._memory.equals(then.better)

    @property
    def is_undecided(self) -> bool:
        """Whether the card tried could not be valued, for want of the expert, and so is neither right nor wrong."""
        worth, then = self.worth, self.costly.card
        if not worth or worth.is_known:
            return False
        return worth.card not in (*self._memory.equals(then.played), *self._memory.equals(then.better))

    def start(self) -> None:
        self._thinker.start()
        self._tell(Resumed())

    def try_again(self, *, shown: bool = False) -> None:
        """With the answer if it is to be `shown`, or has been missed too often."""
        self._amend(plays=self.view.plays)
        if shown or not self.is_undecided:
            self._misses += 1
            self.unaided = False
        self.match, self.worth, self._turn_is_told = self.save.match, None, False
        self.hint_is_wanted = shown or self._misses >= PATIENCE
        self._tell(Undone())

    def refusal(self, seat: Seat, action: Action) -> Refusal | None:
        if isinstance(action, Undo | Finish):
            return Refusal(Refuse.NO_HELP)
        return Refusal(Refuse.OUT_OF_TURN) if self.tried else super().refusal(seat, action)

    def think(self) -> None:
        if self.tried and not self.worth:
            self.worth = weigh_if_possible(self._thinker, self.view, self.tried)

    def step(self) -> None:
        if self.tried:
            self.think()
        elif self.hint_is_wanted and self._turn_is_told:
            self.hint_is_wanted = self.unaided = False
            self._tell(Hinted(self.view.seat, self.answer))
        else:
            super().step()
