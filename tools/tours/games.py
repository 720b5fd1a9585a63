"""German, knock-out and nomination whist, from New game to the end of a match."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from tests.support.puppet import Puppet
from whist.engine import Card
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.moves import Knock, Move
from whist.games.players import choose
from whist.games.view import GameView
from whist.model.cast import PERSON
from whist.model.player import Player
from whist.ui.round_table.play import resting_move
from whist.ui.table.layout import Zone
from whist.ui.table.press_guard import CURTAIN
from whist.words.games.names import variant_title


def nomination(puppet: Puppet) -> Iterator[str]:
    puppet.choose("New game", "Kind of whist")
    yield "kinds-of-whist"
    puppet.choose("Nomination whist", "Number of players", "Number of players", "Number of players")
    yield "nomination-rules"
    puppet.choose("Players")
    yield "seven-players"
    puppet.choose("Deal")
    table = puppet.scene.table
    puppet.wait_until(lambda: table.banner is not None and table.banner_time.gone > 20)
    yield "nomination-cut"
    _await_turn(puppet)
    puppet.press(pygame.K_h)
    puppet.wait_until(lambda: bool(puppet.scene.message))
    yield "bidding"
    puppet.tap(pygame.K_RETURN)
    puppet.wait(12)
    yield "a-bid"
    play_until(puppet, lambda: table.gleam.share > 0.4 and not table.gleam.done)
    yield "trick-of-seven"
    play_until(puppet, lambda: puppet.on_turn)
    puppet.press(pygame.K_l)
    yield "last-trick-of-seven"
    puppet.press(pygame.K_ESCAPE)
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    yield "nomination-summary"
    puppet.choose("Scores")
    yield "nomination-scores"
    puppet.press(pygame.K_ESCAPE)
    yield from _how_to_play(puppet, "nomination")


def german(puppet: Puppet) -> Iterator[str]:
    puppet.folder.settings.change(game="german")
    puppet.offer_match("PEMBERLEY")
    table = puppet.scene.table
    play_until(puppet, lambda: puppet.on_turn and table.has_tricks)
    puppet.settle()
    yield "german"
    play_until(
        puppet, lambda: [piece.flight.done for piece in table.pieces_in(Zone.SWEPT)] == [True] and not table.in_motion
    )
    yield "german-draw"
    yield from _how_to_play(puppet, "german")


def knock_out(puppet: Puppet) -> Iterator[str]:
    """Two people share the screen, and play until one has had a dog's life and somebody is out."""
    company = (PERSON, "emma", PERSON, "anne", "collins", "harriet", "darcy")
    names = ("Zoë", "", "Wilhelmina Mühle", "", "", "", "")
    settings = puppet.folder.settings
    settings.change(game="knock-out", game_options=("knock-out.players=5",), table_company=company, table_names=names)
    puppet.offer_match(
        dogs_code(
            settings.now.chosen_players,
            lambda match: bool(match.sheet[1].out and match.public and match.public.moves[0][0] == 2),
        )
    )
    _await_turn(puppet)
    yield "knock-out-curtain"
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    yield "knock-out-summary"
    play_until(puppet, lambda: _buttons(puppet) == 4)
    puppet.settle()
    yield "naming-trumps"
    play_until(puppet, lambda: puppet.on_turn and puppet.scene.awaited == 0 and Knock() in puppet.scene.buttons)
    puppet.wait(CURTAIN.gap)
    yield "dogs-life"
    puppet.press(pygame.K_RIGHT)
    puppet.tap(pygame.K_RETURN)
    puppet.wait(12)
    yield "a-knock"
    table = puppet.scene.table
    play_until(puppet, lambda: bool(table.leaving) and table.banner_time.gone > 80)
    yield "knocked-out"
    yield from _how_to_play(puppet, "knock-out")


def learning(puppet: Puppet) -> Iterator[str]:
    """Nomination's lesson, a hand of the game that it leads to, and that game's statistics."""
    puppet.choose("Learn", "Lessons")
    for _ in range(3):  # with larger text, the list scrolls
        if variant_title("nomination") not in puppet.controls():
            puppet.press(pygame.K_DOWN)
    puppet.choose("Nomination whist")
    yield "game-lesson-intro"
    puppet.press(pygame.K_RETURN)
    _await_turn(puppet)
    yield "game-lesson"
    puppet.press(pygame.K_RETURN)
    yield "game-lesson-objection"
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    puppet.choose("Go on")
    yield "game-lesson-moral"
    puppet.choose("Play this game")
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    puppet.choose("Leave", "Statistics")
    puppet.settle()
    yield "game-statistics"


def dogs_code(players: Sequence[Player], goes_on: Callable[[VariantMatch], bool]) -> str:
    """The first code by which seat 0 has a dog's life in the second hand, knocks, and plays on to what `goes_on` likes.

    The people play as Confirm alone does. It is looked for, as the characters' play decides it.
    """
    for code in map(str, range(1000)):
        match, _ = VariantMatch(KnockOutRules(len(players)), code).deal()
        while len(match.sheet) < 2 and not match.winners and all(0 in line.dogs for line in match.sheet[:1]):
            if match.turn is None:
                match, _ = match.deal()
            else:
                match, _ = match.apply(_move(match.view(match.turn), players[match.turn].level))
        if len(match.sheet) == 2 and not match.winners and goes_on(match):
            return code
    raise LookupError("no code gives that")


def _move(view: GameView, manner: str | None) -> Move:
    if manner:
        return choose(view, manner).move
    if Knock() in view.legal and view.seat == 0 and not view.public.tricks:
        return Knock()
    cards = [move for move in view.legal if isinstance(move, Card)]
    if not cards:
        return resting_move(view)
    return min(cards, key=lambda card: (card.suit == view.public.trump, card.rank))


def play_until(puppet: Puppet, done: Callable[[], bool]) -> None:
    """Press Confirm whenever the game waits for it, which always goes forward."""
    for _ in range(400):
        puppet.wait_until(lambda: done() or puppet.on_turn or puppet.scene.name not in ("deal", "play"))
        if done():
            return
        puppet.wait(CURTAIN.gap)
        puppet.tap(pygame.K_RETURN)
    raise TimeoutError("it never happened")


def _how_to_play(puppet: Puppet, game: str) -> Iterator[str]:
    puppet.press(pygame.K_ESCAPE)
    puppet.choose("How to play")
    yield f"how-to-play-{game}"


def _await_turn(puppet: Puppet) -> None:
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()


def _buttons(puppet: Puppet) -> int:
    return len(puppet.scene.buttons) if puppet.on_turn else 0
