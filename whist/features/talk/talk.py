"""The talk between hands. It has only a finished hand to go on, all of whose cards everybody has seen."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from whist.engine import Card, GameWon, Seat, Suit
from whist.engine.cards import ACE
from whist.features.talk.past_games import PastGame, PastGames
from whist.features.talk.round_talk import RoundRemark, true_remarks
from whist.games.public_hand import PublicHand
from whist.games.sight import GameSight
from whist.model.cast import character_of
from whist.model.player import Player, Who
from whist.table.sight import Sight
from whist.words.names import suits
from whist.words.talk import TalkLine, Topic, lines_of

Recall = Callable[[Who, Callable[[PastGames], object]], object]


class Facts(NamedTuple):
    """The values that fill the gaps in a line."""

    suit: Suit | None = None
    games: int = 0


class Said(NamedTuple):
    """One line, as spoken by the character at `seat`."""

    seat: Seat
    line: TalkLine
    facts: Facts

    def say(self) -> str:
        suit = suits(self.facts.suit) if self.facts.suit else None
        return self.line.say(count=self.facts.games, suits=suit)


class Talk:
    """A chooser of what the characters say after each hand. Every line is true, and none is said twice."""

    def __init__(self, recall: Recall | None = None) -> None:
        self._recall = recall
        self._said: set[int] = set()
        self._past_games: PastGames = Counter()
        self._last_hand: tuple[Card, ...] = ()
        self._last_lines: tuple[Said, ...] = ()
        self._last_round: PublicHand | None = None
        self._last_remarks: list[RoundRemark] = []

    @property
    def said(self) -> list[int]:
        """A checksum of each line that has been said, to be saved and later given to `restore`."""
        return sorted(self._said)

    def start_afresh(self) -> None:
        """Let every line be said again."""
        self._said.clear()

    def restore(self, said: object) -> None:
        """Count those lines as said. `said` comes from a file, and so may be anything."""
        if isinstance(said, list):
            self._said.update(checksum for checksum in said if type(checksum) is int)

    def remember(self, person: Player) -> None:
        """Look up how that person has fared with each character."""
        self._past_games = past_games = PastGames()
        if self._recall:
            self._recall(person.who, past_games.update)

    def about(self, sight: Sight, players: Sequence[Player], person: Seat | None) -> tuple[Said, ...]:
        """What is said of a finished hand, with `person` as "you". Asked again of that hand, it is the same."""
        assert sight.over, "the hand is still being played"
        if self._last_hand != sight.plays or not self._last_lines:
            self._last_hand = sight.plays
            self._last_lines = self._choose(sight, players, person)
            self._said.update(_checksum(said.line) for said in self._last_lines)
        return tuple(said for said in self._last_lines if character_of(players[said.seat]) == said.line.character)

    def about_round(self, sight: GameSight, players: Sequence[Player]) -> list[RoundRemark]:
        """The same, where each plays alone. One character speaks, as the summary may have seven rows."""
        assert sight.public.turn is None, "the hand is still being played"
        true = true_remarks(sight, players)
        if self._last_round != sight.public:
            self._last_round = sight.public
            self._last_remarks = [remark for remark in true if _checksum(remark.line) not in self._said][:1]
            self._said.update(_checksum(remark.line) for remark in self._last_remarks)
        return [remark for remark in self._last_remarks if remark in true]

    def _choose(self, sight: Sight, players: Sequence[Player], person: Seat | None) -> tuple[Said, ...]:
        """Two characters speak, on different topics, or only one at the end of a game."""
        possible = []
        for seat in Seat:
            if key := character_of(players[seat]):
                possible += self._lines_for(key, seat, sight, person)
        chosen: list[Said] = []
        for said in sorted(possible, key=lambda said: _priority(said.line, sight)):
            if all(said.seat is not other.seat and said.line.topic is not other.line.topic for other in chosen):
                chosen.append(said)
        most = 1 if _ended_a_game(sight) else 2
        return tuple(chosen[:most])

    def _lines_for(self, key: str, seat: Seat, sight: Sight, person: Seat | None) -> list[Said]:
        """The lines of that character which are true, and have not been said."""
        true = topics(sight, seat)
        if not _ended_a_game(sight):
            true |= self._history(key, seat, person)
        unsaid = [line for line in lines_of(key) if _checksum(line) not in self._said]
        return [Said(seat, line, true[Topic(line.topic)]) for line in unsaid if line.topic in true]

    def _history(self, key: str, seat: Seat, person: Seat | None) -> dict[Topic, Facts]:
        """What that character could say of their earlier games with `person`, or against them."""
        if person is None:
            return {}
        together = seat is person.partner
        won = self._past_games[PastGame(key, together, True)]
        lost = self._past_games[PastGame(key, together, False)]
        if max(won, lost) < 2:
            return {}
        if won >= lost:
            return {Topic.GOOD_PARTNERS if together else Topic.BEATEN_BY_YOU: Facts(games=won)}
        return {Topic.POOR_PARTNERS if together else Topic.BEAT_YOU: Facts(games=lost)}


def topics(sight: Sight, seat: Seat) -> dict[Topic, Facts]:
    """What the player at `seat` could truly say of the hand."""
    taken = sight.won[seat.side]
    winners = Counter(trick.winner for trick in sight.tricks)
    mine = [(trick, dict(trick.plays)[seat]) for trick in sight.tricks]
    trumps = sum(card.suit == sight.trump for _, card in mine)
    ruffs = sum(trick.winner is seat and card.suit != trick.led for trick, card in mine)
    lost = [card for trick, card in mine if card.suit == trick.led and trick.winner.side is not seat.side]
    aces = [card for card in lost if card.rank == ACE]
    games = [event.game.winner for event in sight.match.outcome if isinstance(event, GameWon)]
    holds = {
        Topic.GAME_WON: games == [seat.side],
        Topic.GAME_LOST: games == [seat.left.side],
        Topic.ACE_RUFFED: bool(aces),
        Topic.BIG_WIN: taken >= 10,
        Topic.BIG_LOSS: taken <= 3,
        Topic.NO_TRUMPS: sight.trump is None,
        Topic.PARTNER_SHONE: winners[seat.partner] >= 5 and winners[seat] <= 2 and taken > 6,
        Topic.NO_TRICK: not winners[seat],
        Topic.RUFFED: ruffs >= 2,
        Topic.MANY_TRUMPS: trumps >= 6,
        Topic.FEW_TRUMPS: trumps <= 1 and sight.trump is not None,
        Topic.NARROW_WIN: taken == 7,
        Topic.NARROW_LOSS: taken == 6,
        Topic.WON: taken > 6,
        Topic.LOST: taken <= 6,
    }
    return {topic: Facts(aces[0].suit if aces else None) for topic, true in holds.items() if true}


def _priority(line: TalkLine, sight: Sight) -> tuple[int, int]:
    """Lowest first, in the order of `Topic`. The cards stand in for chance, and move lines down so that talk varies."""
    luck = crc32(f"{' '.join(map(str, sight.plays))} {line.english}".encode())
    place = list(Topic).index(Topic(line.topic))
    if line.topic not in (Topic.GAME_WON, Topic.GAME_LOST):
        place += luck % 8
    return place, luck


def _checksum(line: TalkLine) -> int:
    return crc32(line.english.encode())


def _ended_a_game(sight: Sight) -> bool:
    return any(isinstance(event, GameWon) for event in sight.match.outcome)
