"""Find the better card: a person's own costly card comes back, on their view at the time, and the expert judges."""

from zlib import crc32

from whist.ai import Level
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card
from whist.features.coach.past import CostlyCard
from whist.features.puzzles.script import PATIENCE
from whist.model.player import Player
from whist.table.actions import Action, Finish, Undo
from whist.table.deals import match_from
from whist.table.events import Hinted
from whist.table.script import Script
from whist.table.session import Session
from whist.table.worth import Worth, choices, weigh_if_possible
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse


def key_of(costly: CostlyCard) -> str:
    """Its name among the puzzles solved."""
    return f"own-{crc32(str(costly.hand.saved.plays).encode()):08x}-{costly.card.play}"


class BetterCardScript(Script):
    """A costly card being tried again in its own `session`. Only that card is played, and other hands stay hidden."""

    def __init__(self, costly: CostlyCard, thinker: Thinker) -> None:
        past = costly.hand
        players = [Player(player.name, player.level or Level.BOOK) for player in past.players]
        players[past.seat] = past.players[past.seat]._replace(phone="")
        self.session = Session(match_from(costly.before, past.stakes, players, past.score), thinker, script=self)
        self.costly = costly
        self.view = costly.view
        self._memory = Memory(costly.view)
        self.answer = describe(self._memory, costly.card.better).reason
        self.worth: Worth | None = None  # of the card tried, once the expert has said
        self.unaided = True
        self._misses = 0
        self._answer_is_due = False
        thinker.start()

    @property
    def tried(self) -> Card | None:
        return next(iter(self.session.hand.plays[self.costly.card.play :]), None)

    @property
    def may_name_the_old_card(self) -> bool:
        """With only two cards to choose from, to name the one that was played would give away the other."""
        return len(choices(self.view)) > 2

    @property
    def solved(self) -> bool:
        """By the expert's card, or by one that is not clearly worse and wins back most of what was given away."""
        worth = self.worth
        then = self.costly.card
        if not worth or worth.card in self._memory.equals(then.played):
            return False
        as_good = worth.is_known and not worth.is_costly and worth.cost < then.cost / 2
        return as_good or worth.card in self._memory.equals(then.better)

    @property
    def is_undecided(self) -> bool:
        """Whether the card tried could not be valued, for want of the expert, and so is neither right nor wrong."""
        worth = self.worth
        then = self.costly.card
        if not worth or worth.is_known:
            return False
        return worth.card not in (*self._memory.equals(then.played), *self._memory.equals(then.better))

    def try_again(self, *, shown: bool = False) -> None:
        """With the answer if it is to be `shown`, or has been missed too often."""
        if shown or not self.is_undecided:
            self._misses += 1
            self.unaided = False
        self.worth = None
        self._answer_is_due = shown or self._misses >= PATIENCE
        self.session.rewind(len(self.view.plays))

    def is_over(self) -> bool:
        return self.worth is not None

    def think(self) -> None:
        if self.tried and not self.worth:
            self.worth = weigh_if_possible(self.session.thinker, self.view, self.tried)
            if self.worth and not self.solved and not self.is_undecided:
                self.unaided = False

    def is_ready(self) -> bool:
        return self.tried is None

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        if isinstance(action, Undo | Finish):
            return Refusal(Refuse.NO_HELP)
        return Refusal(Refuse.OUT_OF_TURN) if self.tried else usual

    def hint(self, *, asked: bool) -> Hinted | None:
        if not asked and not self._answer_is_due:
            return None
        self._answer_is_due = False
        self.unaided = False
        return Hinted(self.view.seat, self.answer)
