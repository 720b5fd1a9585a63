"""The lines of play that follow a costly card and the expert's card, on the deal as it really lay.

Each runs to the trick where the difference shows. The first is the record. In the second, computer players play as
themselves, and the expert's instinct plays for people and for the expert. Nobody sees another's cards.
"""

from typing import NamedTuple

from whist.ai.advice import Skill
from whist.ai.characters import CAST_AND_GUESTS
from whist.engine import Card, Hand, Side
from whist.features.coach.analysis import Subject
from whist.model.player import Player
from whist.thinking.jobs import Work


class Lines(NamedTuple):
    """Three ways in which the hand ends, from one card on.

    `played` is the record. It may hold later mistakes, so the fair comparison is of `control` with `best`: the same
    players play both out, after the card played and after the expert's.
    """

    played: Hand
    control: Hand
    best: Hand

    def gain(self, side: Side) -> int:
        """The tricks that the expert's card gains on both the record and the control."""
        return self.best.won[side] - max(self.played.won[side], self.control.won[side])


def lines_from(subject: Subject, play: int, best: Card) -> Work[Lines]:
    """Work that plays the hand out from the card numbered `play`, and from `best` in its place."""
    record = subject.hand
    before = subject.before(play)
    rest_of_trick = record.plays[play + 1 : 4 * (play // 4 + 1)]
    better = before.play(best)
    if before.trick.cards and not _heads(before, best) and not _heads(before, record.plays[play]):
        better = Hand.start(record.deal, (*better.plays, *rest_of_trick))  # the others would have faced the same trick
    played = yield from _played_out(subject, record)
    control = yield from _played_out(subject, subject.before(play + 1 + len(rest_of_trick)))
    better = yield from _played_out(subject, better)
    return Lines(played, control, better)


def _heads(hand: Hand, card: Card) -> bool:
    return hand.trick.plus(card).best == card


def _played_out(subject: Subject, hand: Hand) -> Work[Hand]:
    """Each seat sees only its own cards."""
    while not hand.over:
        decision = subject.thinker.decision(subject.view(hand), _quick_manner(subject.players[hand.turn]))
        if decision:
            hand = hand.play(decision.card)
        if not decision or not hand.trick.cards:
            yield
    return hand


def _quick_manner(player: Player) -> str:
    """A computer player plays as itself. The expert's instinct, which needs no search, plays for it and for people."""
    character = CAST_AND_GUESTS.get(player.plays_as)
    skill = character.skill if character else player.level
    if not player.manner or skill == Skill.EXPERT:
        return Skill.INSTINCT
    return player.manner
