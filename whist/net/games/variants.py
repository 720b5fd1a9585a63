"""German, knock-out and nomination whist on the wire."""

from collections.abc import Iterator, Sequence

from whist.engine import Card
from whist.games import events
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.games.public_hand import ScoreLine, TableTrick
from whist.games.sight import GameSight
from whist.games.view import GameView
from whist.model.hand_order import hand_order
from whist.model.player import Player
from whist.model.settings import Settings
from whist.model.stakes import option_value
from whist.net.replies import GuideTopic, ScoreBoard, SheetView
from whist.net.table_data import EventData, MovesData, PlayData, SightData, TrickData
from whist.table.events import Happening
from whist.table.game_narrator import GameNarrator, barred_bid, fate
from whist.words.games.narration import InGame, OnRoundTable
from whist.words.games.options import OptionName, OptionNote, game_note
from whist.words.how_to_play import HelpTab, RulesTopics
from whist.words.names import trump_sign
from whist.words.narration import trumps_are
from whist.words.phones import Guide, OnPhone
from whist.words.refusals import Refusal, Refuse
from whist.words.table import Sheet


def variant_events(event: Happening, sight: GameSight) -> Iterator[EventData]:
    """Nothing for an event that is not these games' own, nor for a cut, whose cards could be taken for a leak."""
    match event:
        case events.HandDealt(dealer):
            yield EventData("dealt", seat=int(dealer))
        case events.TrumpsSet(trump, card):
            yield EventData("trumps", suit=str(trump) if trump else None, card=str(card) if card else None)
        case events.Moved(seat, move):
            yield _move_data(int(seat), move)
        case events.TrickTaken(trick):
            yield EventData("trick-won", seat=int(trick.winner))
        case events.CardsDrawn(winner, taken, turned):
            yield EventData("drew", seat=int(winner), card=str(taken))
            for seat in sight.public.round_from(winner)[1:]:
                view = sight.views[seat]
                yield EventData("drew", seat=seat, card=str(view.drawn[-1]) if view else None)
            if turned:
                yield EventData("turned-up", card=str(turned))
        case events.HandEnded(line):
            yield EventData("scored")
            yield from (EventData("out", seat=seat) for seat in line.out)
        case events.MatchEnded():
            yield EventData("match-over")


class VariantView:
    """The `WireGame` of the games in which each plays alone."""

    def __init__(self, sight: GameSight, you: int | None, players: Sequence[Player], settings: Settings) -> None:
        self._sight = sight
        self._hand = sight.public
        self._you = you
        self._settings = settings
        self._narrator = GameNarrator(players, you)
        self._narrator.you = you  # a watcher is not spoken to as the only person
        self._narrator.people = [] if you is None else [you]
        self._seats = range(self._hand.seats)

    def sight(self) -> SightData:
        hand = self._hand
        face_up = hand.face_up if hand.shown else hand.turn_up
        return SightData(
            dealer=int(hand.dealer),
            turn=hand.turn,
            trump=str(hand.trump) if hand.trump else None,
            face_up=str(face_up) if face_up else None,
            stock=hand.stock,
            hand=self._own_cards(),
            counts=list(hand.held),
            trick=_trick_data(hand.trick),
            tricks=[_trick_data(trick) for trick in hand.tricks],
            won=list(hand.won),
            bids=list(hand.bids),
            out=[seat for line in self._sight.sheet for seat in line.out],
            sides=[[seat] for seat in self._seats],
            score=list(self._sight.score),
            winners=list(self._sight.winners),
        )

    def moves(self) -> MovesData:
        legal = self._own_view.legal
        return MovesData(
            cards=[str(move) for move in legal if isinstance(move, Card)],
            bids=[move.tricks for move in legal if isinstance(move, Bid)],
            trumps=[str(move.suit) for move in legal if isinstance(move, NameTrumps)],
            knock=Knock() in legal,
        )

    def prompt(self) -> str:
        prompt = self._narrator.prompt(self._own_view)
        barred = barred_bid(self._own_view)
        return prompt if barred is None else f"{prompt} {InGame.NO_BID_OF(barred, total=max(self._hand.sizes))}"

    def why_not(self) -> str:
        led = self._hand.trick.led
        return Refusal(Refuse.REVOKE, led).say() if led else self.prompt()

    def last_move(self) -> str:
        return self._narrator.moved(*self._hand.moves[-1]) if self._hand.moves else ""

    def trick_won(self) -> str:
        return self._narrator.tell(events.TrickTaken(self._hand.tricks[-1], counts=True))

    def trumps(self) -> str:
        return trumps_are(self._hand.trump) if self._hand.chooser is None else ""

    def boards(self) -> list[ScoreBoard]:
        return []

    def caption(self) -> str:
        hand = self._hand
        if self._you is not None and not hand.sizes[self._you]:
            return OnRoundTable.WATCHING()
        if hand.bids:
            return OnRoundTable.BIDS_SO_FAR(sum(bid or 0 for bid in hand.bids), total=max(hand.sizes))
        if hand.stock:
            return OnRoundTable.NOT_COUNTED()
        return InGame.CARDS_EACH(max(hand.sizes))

    def tags(self) -> list[str]:
        return [self._tag(seat) for seat in self._seats]

    def summary(self) -> SheetView:
        line = self._sight.sheet[-1]
        order = line.score if self._sight.rules.has_points else line.tricks
        seats = sorted((seat for seat in self._seats if line.sizes[seat]), key=lambda seat: -order[seat])
        rows = [[self._narrator.name(seat), *self._figures(line, seat).values()] for seat in seats]
        winners = self._sight.winners
        headline = self._narrator.victory(winners) if winners else self._narrator.outcome(line)
        return SheetView(headline, list(self._figures(line, 0)), rows, total=False, lines=[])

    def score_sheet(self) -> SheetView:
        rows = [
            [f"{max(line.sizes)} {trump_sign(line.trump)}", *(self._entry(line, seat) for seat in self._seats)]
            for line in self._sight.sheet
        ]
        names = [self._narrator.name(seat) for seat in self._seats]
        key = [OnRoundTable.SHEET_KEY()] if self._hand.bids else []
        return SheetView(Sheet.HEADING(), names, rows, total=False, lines=key)

    def guide(self) -> list[GuideTopic]:
        rules = self._sight.rules
        game = rules.name.upper().replace("-", "_")
        trumps = f"{self.trumps()}." if self.trumps() else ""
        topics = [
            GuideTopic(Guide.AIM(), game_note(rules.name)),
            GuideTopic(HelpTab.RULES(), Guide[game]()),
            GuideTopic(RulesTopics.TRICK(), RulesTopics.TRICK_TEXT()),
            GuideTopic(RulesTopics.WINNER(), f"{RulesTopics.WINNER_TEXT()} {trumps}"),
        ]
        for option in rules.choices:
            if option != "players":
                heading = f"{OptionName[option.upper()]()} · {option_value(option, getattr(rules, option))}"
                topics.append(GuideTopic(heading, OptionNote[option.upper()]()))
        return topics

    @property
    def _own_view(self) -> GameView:
        view = None if self._you is None else self._sight.views[self._you]
        assert view, "a watcher has no moves"
        return view

    def _own_cards(self) -> list[str]:
        if self._you is None:
            return []
        held = self._sight.held(self._you)
        played = [move for seat, move in self._hand.moves if seat == self._you and isinstance(move, Card)]
        in_order = hand_order([*held, *played], self._hand.trump, self._settings)  # so that no suit moves
        return [str(card) for card in in_order if card in held]

    def _tag(self, seat: int) -> str:
        hand = self._hand
        if not hand.sizes[seat]:
            return OnRoundTable.OUT()
        if seat in hand.trick.knocks:
            return OnRoundTable.KNOCKED()
        if seat in hand.dogs and hand.held[seat]:
            return OnRoundTable.DOG()
        score = self._sight.score[seat]
        if hand.bids:
            return f"{hand.won[seat]}/{'?' if hand.bids[seat] is None else hand.bids[seat]} · {score}"
        tricks = OnPhone.TRICKS(hand.won[seat])
        return f"{tricks} · {OnPhone.POINTS(score)}" if self._sight.rules.has_points else tricks

    def _figures(self, line: ScoreLine, seat: int) -> dict[str, str]:
        """That seat's row of the summary, by the columns' headings."""
        figures = {OnRoundTable.BID(): str(line.bids[seat])} if line.bids else {}
        figures[OnRoundTable.TRICKS()] = str(line.tricks[seat])
        if not self._sight.rules.has_points:
            return figures | {"": fate(line, seat)}
        return figures | {OnRoundTable.POINTS(): str(line.points[seat]), OnRoundTable.SCORE(): str(line.score[seat])}

    def _entry(self, line: ScoreLine, seat: int) -> str:
        """That seat's cell of the score sheet."""
        tricks = f"{line.tricks[seat]}/{line.bids[seat]}" if line.bids else str(line.tricks[seat])
        if self._sight.rules.has_points:
            return f"{tricks} · {line.score[seat]}"
        return (fate(line, seat) or tricks) if line.sizes[seat] else ""


def _move_data(seat: int, move: Move) -> EventData:
    match move:
        case Bid(tricks):
            return EventData("bid", seat=seat, number=tricks)
        case NameTrumps(suit):
            return EventData("trumps", seat=seat, suit=str(suit))
        case Knock():
            return EventData("knocked", seat=seat)
    return EventData("played", seat=seat, card=str(move))


def _trick_data(trick: TableTrick) -> TrickData:
    plays = [PlayData(int(seat), str(card)) for seat, card in trick.plays]
    return TrickData(plays, int(trick.winner) if plays else None)
