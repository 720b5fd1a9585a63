"""German, knock-out and nomination whist in words, for a banner, a phone or a voice. It hides what a sight does."""

from collections.abc import Iterable, Iterator, Sequence

from whist.engine import Card, Suit
from whist.games import events
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.games.public_hand import ScoreLine
from whist.games.sight import GameSight
from whist.games.variant import seats_with_most
from whist.games.view import GameView
from whist.model.player import Player
from whist.table.events import Resumed, Undone
from whist.table.narrator import seat_title
from whist.words.events import Someone, You
from whist.words.games.narration import InGame, OnRoundTable, SomeoneInGame, YouInGame
from whist.words.names import Name, card_name, suits
from whist.words.narration import trumps_are
from whist.words.speech import Aloud, holding


class GameNarrator:
    """The teller of one table's events. A person with no name is "You" if they are the only one."""

    def __init__(self, players: Sequence[Player], you: int | None = None) -> None:
        """The seat `you` is spoken to, as on a phone."""
        self._players = players
        self.people = [seat for seat, player in enumerate(players) if player.is_person]
        self.you = you
        if you is None and len(self.people) == 1 and not players[self.people[0]].name:
            self.you = self.people[0]

    def name(self, seat: int) -> str:
        if seat == self.you:
            return Name.YOU()
        return self._players[seat].shown_name or seat_title(seat, is_classic=False)

    def names(self, seats: Iterable[int]) -> str:
        *others, last = map(self.name, seats)
        return Name.LIST(some=", ".join(others), last=last) if others else last

    def tell(self, event: events.VariantEvent) -> str:
        """One sentence for `event`."""
        match event:
            case events.DealerCut(cut):
                return self._in_any_game(cut.winner).CUT_LOWEST(name=self.name(cut.winner))
            case events.HandDealt(dealer):
                return self._in_any_game(dealer).DEAL(name=self.name(dealer))
            case events.ChooserCut(cut):
                return self._about(cut.winner).CUT_HIGHEST(name=self.name(cut.winner))
            case events.TrumpsSet(trump):
                return trumps_are(trump)
            case events.Moved(seat, move):
                return self.moved(seat, move)
            case events.TrickTaken(trick):
                return self._in_any_game(trick.winner).WIN_TRICK(name=self.name(trick.winner))
            case events.CardsDrawn(winner, taken):
                return self._about(winner).DRAW(name=self.name(winner), card=card_name(taken))
            case events.HandEnded(line):
                return self.outcome(line)
            case events.MatchEnded(winners):
                return self.victory(winners)

    def moved(self, seat: int, move: Move) -> str:
        name = self.name(seat)
        if isinstance(move, Bid):
            return self._about(seat).BID(move.tricks, name=name)
        if isinstance(move, NameTrumps):
            return self._about(seat).NAME_TRUMPS(name=name, suits=suits(move.suit))
        if isinstance(move, Knock):
            return self._about(seat).KNOCK(name=name)
        return self._in_any_game(seat).PLAY(name=name, card=card_name(move))

    def outcome(self, line: ScoreLine) -> str:
        """What mattered most in a finished hand."""
        if line.bids:
            return self._bids_made(line)
        if len(line.out) == 1:
            return self._about(line.out[0]).OUT(name=self.name(line.out[0]))
        if line.out:
            return InGame.OUT(names=self.names(line.out))
        if len(line.dogs) == 1:
            return self._about(line.dogs[0]).DOG(name=self.name(line.dogs[0]))
        if line.dogs:
            return InGame.DOGS(names=self.names(line.dogs))
        best = seats_with_most(line.tricks)
        if len(best) == 1:
            return self._about(best[0]).WIN_HAND(line.tricks[best[0]], name=self.name(best[0]))
        return InGame.MOST_TRICKS(names=self.names(best))

    def victory(self, winners: Sequence[int]) -> str:
        if len(winners) == 1:
            return self._about(winners[0]).WIN_MATCH(name=self.name(winners[0]))
        return InGame.SHARED_WIN(names=self.names(winners))

    def prompt(self, view: GameView) -> str:
        """What is asked of the person on turn."""
        seat = view.seat
        name = self.name(seat)
        led = view.public.trick.led
        if view.public.chooser is not None:
            return self._about(seat).TO_NAME_TRUMPS(name=name)
        if view.public.is_bidding:
            return self._about(seat).TO_BID(name=name)
        if Knock() in view.legal:
            return self._about(seat).TO_KNOCK(name=name)
        if led is None:
            return self._in_any_game(seat).TO_LEAD(name=name)
        if any(card.suit == led for card in view.hand):
            return self._in_any_game(seat).TO_FOLLOW(name=name, suits=suits(led))
        return self._in_any_game(seat).TO_DISCARD(name=name, suits=suits(led))

    def narrate(self, happened: Iterable[object], sight: GameSight) -> Iterator[str]:
        """What speech says of these events. How a hand ended is left to its summary."""
        for event in happened:
            if isinstance(event, Undone):
                yield Aloud.UNDONE()
            elif isinstance(event, Resumed) and sight.public.turn is not None:
                yield from self.the_score(sight)
                yield from self.the_trick(sight)
            elif isinstance(event, events.HandEnded | events.MatchEnded):
                continue
            elif isinstance(event, events.VariantEvent):
                yield self.tell(event)
                yield from _details(event)

    def the_hands(self, sight: GameSight, first: int | None, suit: Suit | None = None) -> Iterator[str]:
        """A sentence for each hand that can be seen, that of `first` first. With `suit`, only its cards are named."""
        seats = [seat for seat in sight.public.round_from(first or 0) if sight.held(seat)]
        if not seats:
            yield Aloud.NO_HAND()
        for seat in seats:
            cards = holding(sight.held(seat), [suit] if suit else tuple(Suit))
            sentence = Aloud.YOUR_HAND if seat == self.you else Aloud.HAND_OF
            yield sentence(name=self.name(seat), suits=cards)

    def the_trick(self, sight: GameSight) -> Iterator[str]:
        """The cards on the table, which is winning, and the card that is being played for."""
        trick = sight.public.trick
        for seat, card in trick.plays:
            yield self.moved(seat, card)
        yield Aloud.WINNING(card=card_name(trick.best)) if trick.plays else Aloud.NO_TRICK()
        if sight.public.face_up:
            yield InGame.FOR_THE_CARD(card=card_name(sight.public.face_up))

    def the_score(self, sight: GameSight) -> Iterator[str]:
        """The trumps, and the standing of each who is still in."""
        hand = sight.public
        if hand.chooser is None:
            yield trumps_are(hand.trump)
        for seat, size in enumerate(hand.sizes):
            bid = hand.bids[seat] if hand.bids else None
            sentence = InGame.STANDING if bid is None else InGame.STANDING_WITH_BID
            if not sight.rules.has_points:
                sentence = InGame.STANDING_IN_TRICKS
            if size:
                yield sentence(hand.won[seat], name=self.name(seat), bid=bid, score=sight.score[seat])

    def _bids_made(self, line: ScoreLine) -> str:
        if len(self.people) == 1:
            seat = self.people[0]
            about = self._about(seat)
            sentence = about.EXACT if seat in exact_bidders(line) else about.MISSED
            return sentence(name=self.name(seat))
        exact = exact_bidders(line)
        return InGame.EXACT(names=self.names(exact)) if exact else InGame.NOBODY_EXACT()

    def _about(self, seat: int) -> type[YouInGame] | type[SomeoneInGame]:
        return YouInGame if seat == self.you else SomeoneInGame

    def _in_any_game(self, seat: int) -> type[You] | type[Someone]:
        return You if seat == self.you else Someone


def exact_bidders(line: ScoreLine) -> list[int]:
    """The seats that took just the tricks that they bid."""
    return [seat for seat, bid in enumerate(line.bids) if bid == line.tricks[seat]]


def fate(line: ScoreLine, seat: int) -> str:
    """Whether that hand put the seat out, or gave it a dog's life."""
    if seat in line.out:
        return OnRoundTable.OUT()
    return OnRoundTable.DOG() if seat in line.dogs else ""


def barred_bid(view: GameView) -> int | None:
    """The one bid that the dealer may not make, while it is their turn to bid."""
    bids = [move.tricks for move in view.legal if isinstance(move, Bid)]
    barred = [tricks for tricks in range(len(view.hand) + 1) if tricks not in bids]
    return barred[0] if bids and barred else None


def _details(event: events.VariantEvent) -> Iterator[str]:
    """What the eye would take from the table besides the event's own sentence."""
    turned: Card | None = None
    if isinstance(event, events.HandDealt):
        yield InGame.CARDS_EACH(max(event.sizes))
    elif isinstance(event, events.TrumpsSet):
        turned = event.card
    elif isinstance(event, events.CardsDrawn):
        turned = event.turned
        if turned is None:
            yield InGame.STOCK_IS_GONE()
    if turned:
        yield InGame.TURNED(card=card_name(turned))
