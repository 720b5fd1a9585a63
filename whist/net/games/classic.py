"""Classic whist on the wire."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from whist.engine import (
    CardPlayed,
    Dealt,
    GameWon,
    HandScored,
    Honours,
    Seat,
    Side,
    Trick,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.engine.cards import KNAVE
from whist.model.hand_order import hand_order
from whist.model.settings import Settings
from whist.net.replies import GuideTopic, ScoreBoard, SheetView
from whist.net.table_data import EventData, MovesData, PlayData, SightData, TrickData
from whist.table.events import Happening
from whist.table.sight import Sight
from whist.words.how_to_play import RulesTopics, ScoringTopics
from whist.words.names import Name, card_sign, seat_name
from whist.words.narration import Narrator, had_honours, trumps_are
from whist.words.phones import Guide, OnPhone
from whist.words.refusals import Refusal, Refuse
from whist.words.table import OnTable, Sheet, Summary

CARDS_UNTIL_TURN_UP_IS_TAKEN = 3
_SEATS_OF = {side: [int(seat) for seat in Seat if seat.side is side] for side in Side}


def classic_events(event: Happening, sight: Sight) -> Iterator[EventData]:
    """Nothing for an event that is not classic whist's own, nor for the cut, whose cards could be taken for a leak."""
    match event:
        case Dealt(dealer):
            yield EventData("dealt", seat=int(dealer))
        case TrumpTurned(trump, card):
            yield EventData("trumps", suit=str(trump) if trump else None, card=str(card) if card else None)
        case CardPlayed(seat, card):
            yield EventData("played", seat=int(seat), card=str(card))
        case TurnUpTaken(seat, card):
            yield EventData("turn-up-taken", seat=int(seat), card=str(card))
        case TrickWon(trick):
            yield EventData("trick-won", seat=int(trick.winner))
        case HandScored():
            yield EventData("scored")
        case GameWon():
            yield EventData("game-won")
            if sight.match.over:
                yield EventData("match-over")


class ClassicView:
    """The `WireGame` of classic whist."""

    def __init__(self, sight: Sight, you: Seat | None, name_at: Callable[[Seat], str], settings: Settings) -> None:
        self._sight = sight
        self._match = sight.match
        self._you = you
        self._name_at = name_at
        self._settings = settings
        self._narrator = Narrator(name_at, [] if you is None else [you], you)
        self._sides = tuple(Side) if you is None else (you.side, you.side.other)

    def sight(self) -> SightData:
        sight = self._sight
        hand = []
        if self._you is not None:
            held = sight.held(self._you)
            as_dealt = hand_order(sight.dealt(self._you), sight.trump, self._settings)  # so that no suit moves
            hand = [str(card) for card in as_dealt if card in held]
        tricks = [_trick_data(trick) for trick in sight.tricks]
        winners = [trick.winner for trick in tricks]
        lies_face_up = sight.turn_up and len(sight.plays) < CARDS_UNTIL_TURN_UP_IS_TAKEN
        return SightData(
            dealer=int(sight.dealer),
            turn=None if sight.over else int(sight.trick.turn),
            trump=str(sight.trump) if sight.trump else None,
            face_up=str(sight.turn_up) if lies_face_up else None,
            hand=hand,
            counts=[len(cards) for cards in sight.hands],
            trick=_trick_data(sight.trick),
            tricks=tricks,
            won=[winners.count(seat) for seat in Seat],
            sides=[_SEATS_OF[side] for side in Side],
            score=list(sight.score),
            winners=[] if self._match.winner is None else _SEATS_OF[self._match.winner],
        )

    def moves(self) -> MovesData:
        assert self._you is not None
        return MovesData(cards=[str(card) for card in self._sight.trick.legal(self._sight.held(self._you))])

    def prompt(self) -> str:
        assert self._you is not None
        can_follow = any(card.suit == self._sight.trick.led for card in self._sight.held(self._you))
        return self._narrator.prompt(self._sight.trick, can_follow)

    def why_not(self) -> str:
        led = self._sight.trick.led
        return Refusal(Refuse.REVOKE, led).say() if led else ""

    def last_move(self) -> str:
        plays = [play for trick in (*self._sight.tricks[-1:], self._sight.trick) for play in trick.plays]
        return self._narrator.tell(CardPlayed(*plays[-1])).headline if plays else ""

    def trick_won(self) -> str:
        return self._narrator.tell(TrickWon(self._sight.tricks[-1])).headline

    def trumps(self) -> str:
        return trumps_are(self._sight.trump)

    def boards(self) -> list[ScoreBoard]:
        won = self._sight.won
        return [self._board(side, won[side]) for side in self._sides]

    def caption(self) -> str:
        return ""

    def tags(self) -> list[str]:
        partner = None if self._you is None else self._you.partner
        return [OnTable.PARTNER() if seat is partner else "" for seat in Seat]

    def summary(self) -> SheetView:
        match = self._match
        result = match.sheet[-1]
        rows = []
        if any(result.before):
            rows.append(self._row(OnPhone.BROUGHT_FORWARD(), result.before))
        rows.append(self._row(Summary.TRICKS(), result.tricks))
        rows.append(self._row(Summary.TRICK_POINTS(), result.odd_tricks))
        if had_honours(result):
            rows.append([Summary.HONOURS(), *map(self._honours_of, self._sides)])
            rows.append(self._row(Summary.HONOUR_POINTS(), result.honours))
        rows.append(self._row(Summary.SCORE(), result.after))
        lines = [self._narrator.account(event, match) for event in match.outcome]
        if match.rules.rubber and not match.over:
            lines.append(self._rubber_standing())
        headline = self._narrator.tell(match.outcome[-1]).headline
        return SheetView(headline, self._side_names(), rows, total=True, lines=[line for line in lines if line])

    def score_sheet(self) -> SheetView:
        results = enumerate(self._match.sheet, 1)
        rows = [self._row(OnPhone.HAND_NUMBER(number=number), result.after) for number, result in results]
        lines = [self._rubber_standing()] if self._match.rules.rubber else []
        return SheetView(Sheet.HEADING(), self._side_names(), rows, total=False, lines=lines)

    def guide(self) -> list[GuideTopic]:
        rules = self._match.rules
        if self._you is None:
            who = Guide.PAIRS(one=self._members(Side.NORTH_SOUTH), other=self._members(Side.EAST_WEST))
        else:
            partner = self._name_at(self._you.partner)
            who = Guide.YOU_ARE(seat=seat_name(self._you), partner=partner, others=self._members(self._sides[1]))
        topics = [
            GuideTopic(RulesTopics.SIDES(), who),
            GuideTopic(Guide.AIM(), Guide.AIM_TEXT(target=rules.target)),
            GuideTopic(RulesTopics.TRICK(), RulesTopics.TRICK_TEXT()),
            GuideTopic(RulesTopics.WINNER(), f"{RulesTopics.WINNER_TEXT()} {self.trumps()}."),
            GuideTopic(ScoringTopics.BOOK(), ScoringTopics.BOOK_TEXT()),
        ]
        if rules.honours is not Honours.OFF:
            topics.append(GuideTopic(ScoringTopics.HONOURS(), ScoringTopics.HONOURS_TEXT()))
        if rules.rubber:
            topics.append(GuideTopic(ScoringTopics.GAME(), ScoringTopics.GAME_TEXT()))
        return topics

    def _board(self, side: Side, won: int) -> ScoreBoard:
        rules = self._match.rules
        name = self._narrator.side(side)
        score = self._sight.score[side]
        return ScoreBoard(
            name=name,
            members=self._members(side),
            score=score,
            target=OnTable.OF_TARGET(target=rules.target),
            won=won,
            tricks=OnPhone.TRICKS(won),
            games=OnTable.GAMES(self._games_won(side)) if rules.rubber else "",
            label=OnPhone.SIDE(won, side=name, score=score, target=rules.target),
        )

    def _members(self, side: Side) -> str:
        first, second = (self._name_at(Seat(seat)) for seat in _SEATS_OF[side])
        return Name.LIST(some=first, last=second)

    def _games_won(self, side: Side) -> int:
        return sum(game.winner is side for game in self._match.games)

    def _rubber_standing(self) -> str:
        one, other = self._side_names()
        games = [self._games_won(side) for side in self._sides]
        return OnPhone.RUBBER(one=one, first=games[0], other=other, second=games[1])

    def _side_names(self) -> list[str]:
        return [self._narrator.side(side) for side in self._sides]

    def _row(self, label: str, figures: tuple[int, int]) -> list[str]:
        return [label, *(str(figures[side]) for side in self._sides)]

    def _honours_of(self, side: Side) -> str:
        sight = self._sight
        cards = [card for trick in sight.tricks for seat, card in trick.plays if seat.side is side]
        honours = [card for card in sorted(cards, reverse=True) if card.suit == sight.trump and card.rank >= KNAVE]
        return " ".join(map(card_sign, honours)) or Summary.NO_HONOURS()


@lru_cache(maxsize=32)  # each seat is sent the same tricks
def _trick_data(trick: Trick) -> TrickData:
    plays = [PlayData(int(seat), str(card)) for seat, card in trick.plays]
    return TrickData(plays, int(trick.winner) if plays else None)
