"""The talk between hands where each plays alone. It has only the score sheet to go on, which everybody sees."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from whist.games.sight import GameSight
from whist.games.variant import seats_with_most
from whist.model.cast import character_of
from whist.model.player import Player
from whist.words.games.talk import RoundTopic, round_lines
from whist.words.talk import TalkLine

_NEWS = (RoundTopic.MATCH_WON, RoundTopic.MATCH_LOST, RoundTopic.KNOCKED_OUT, RoundTopic.DOGS_LIFE)


class RoundRemark(NamedTuple):
    """One line, as spoken by the character at `seat`."""

    seat: int
    line: TalkLine

    def say(self) -> str:
        return self.line.say()


def round_topic(sight: GameSight, seat: int) -> RoundTopic | None:
    """What the player at `seat` has to say of the hand just scored, if anything."""
    line = sight.sheet[-1]
    tricks = line.tricks[seat]
    if not line.sizes[seat]:
        return None
    if sight.winners:
        return RoundTopic.MATCH_WON if seat in sight.winners else RoundTopic.MATCH_LOST
    if seat in line.out:
        return RoundTopic.KNOCKED_OUT
    if seat in line.dogs:
        return RoundTopic.DOGS_LIFE
    if line.bids and (bid := line.bids[seat]) is not None:
        if tricks == bid:
            return RoundTopic.EXACT_BID
        return RoundTopic.OVER_BID if tricks > bid else RoundTopic.SHORT_OF_BID
    if seats_with_most(line.tricks) == (seat,):
        return RoundTopic.MOST_TRICKS
    if sight.rules.has_points and not line.points[seat]:
        return RoundTopic.OUTPLAYED
    return None


def true_remarks(sight: GameSight, players: Sequence[Player]) -> list[RoundRemark]:
    """All that the characters could truly say. The greatest news is first, and the cards stand in for chance."""
    moves = " ".join(str(move) for _, move in sight.public.moves)

    def priority(remark: RoundRemark) -> tuple[int, int]:
        topic = remark.line.topic
        return _NEWS.index(topic) if topic in _NEWS else len(_NEWS), crc32(f"{moves} {remark.line.english}".encode())

    remarks = []
    for seat, player in enumerate(players):
        wanted = character_of(player), round_topic(sight, seat)
        remarks += [RoundRemark(seat, line) for line in round_lines() if (line.character, line.topic) == wanted]
    return sorted(remarks, key=priority)
