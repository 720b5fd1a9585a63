"""The table: a match, its great moments, a sofa and a lesson."""

from __future__ import annotations

from collections.abc import Iterator

import pygame

from tests.support.puppet import Puppet
from whist.ai import Level
from whist.engine import PACK, Deal, Seat, Suit
from whist.engine.cards import KNAVE
from whist.model.cast import PERSON
from whist.model.profile import Profile
from whist.ui.table.layout import Zone

_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (PACK[first : first + 13] for first in range(0, 52, 13))
SLAM = Deal((_HEARTS, _DIAMONDS, _SPADES, _CLUBS), Seat.SOUTH, Suit.SPADES, _SPADES[-1])


def match(puppet: Puppet) -> Iterator[str]:
    puppet.press(pygame.K_RETURN)
    table = puppet.scene.table
    yield _at_banner(puppet, "plain", "cut")
    puppet.wait_until(lambda: len(table.pieces_in(Zone.FAN)) > 20)
    yield "deal"
    yield _at_banner(puppet, "trumps", "turn-up")
    _await_turn(puppet)
    yield "play"
    puppet.play_a_card()
    puppet.wait_until(lambda: table.gleam.share > 0.4 and not table.gleam.done)
    yield "trick"
    while not puppet.on_turn or len(table.playable) == len(table.cards_in(Zone.HAND)):
        puppet.play_a_card()
        _await_turn(puppet)
    puppet.click(puppet.corner_of(next(card for card in table.cards_in(Zone.HAND) if card not in table.playable)))
    puppet.settle()
    yield "refusal"
    puppet.press(pygame.K_h, pygame.K_c)
    yield "hint"
    puppet.press(pygame.K_UP)
    yield "drawer"
    puppet.press(pygame.K_DOWN)
    puppet.draw()
    for key, name in ((pygame.K_g, "glossary"), (pygame.K_l, "last-trick"), (pygame.K_ESCAPE, "pause")):
        puppet.press(key)
        yield name
        puppet.press(pygame.K_ESCAPE)
    puppet.press(pygame.K_c, pygame.K_i, pygame.K_UP)
    yield "signals"
    puppet.choose("Convention card")
    puppet.press(pygame.K_RIGHT, pygame.K_DOWN)
    yield "convention-card"
    puppet.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    puppet.finish_the_hand(Level.NOVICE)
    yield "hand-summary"
    puppet.choose("Scores")
    yield "scores"
    puppet.choose("Back", "Review")
    puppet.wait_until(lambda: puppet.scene.study.analysis.line)
    puppet.wait_until(lambda: not puppet.scene.board.moving)
    yield "review"
    puppet.settle()
    yield "review-costly"
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.scene.playback.frame.is_best)
    puppet.wait(20)
    yield "review-best-line"
    while puppet.scene.study.play:
        puppet.press(pygame.K_LEFT)
    puppet.press(pygame.K_DOWN, pygame.K_DOWN)
    puppet.settle()
    yield "review-lead"
    puppet.press(pygame.K_RETURN)
    _await_turn(puppet)
    yield "playing-on"
    puppet.choose("Menu", "Back to the review", "More")
    yield "review-more"
    puppet.choose("Watch par")
    yield "par"


def moments(puppet: Puppet) -> Iterator[str]:
    """South is dealt every trump, twice."""
    puppet.folder.settings.override(
        target=10, honours="full", rubber=True, company=("anne", "wentworth", PERSON, "emma")
    )
    puppet.offer_match(deals=[SLAM, SLAM])
    _await_turn(puppet)
    yield "finish"
    puppet.press(pygame.K_f)
    for kind in ("slam", "game", "lurch"):
        yield _at_banner(puppet, kind, kind)
    puppet.finish_the_hand()
    yield "game-summary"
    puppet.press(pygame.K_RETURN)
    _await_turn(puppet)
    puppet.press(pygame.K_f)
    yield _at_banner(puppet, "rubber", "rubber")
    puppet.finish_the_hand()
    yield "rubber-summary"
    puppet.press(pygame.K_s)
    yield "rubber-scores"


def drive(puppet: Puppet) -> Iterator[str]:
    """Rotating trumps, and a hand of none."""
    puppet.folder.settings.override(
        target=10, honours="capped", trumps="rotating-with-none", company=("anne", "wentworth", PERSON, "emma")
    )
    puppet.choose("New game")
    yield "new-game-drive"
    puppet.choose("Deal")
    yield _at_banner(puppet, "trumps", "rotating-dealt")
    puppet.offer_match(deals=[every_winner()])
    puppet.choose("Start afresh")
    yield _at_banner(puppet, "trumps", "no-trumps-dealt")
    _await_turn(puppet)
    puppet.press(pygame.K_c, pygame.K_h)
    puppet.settle()
    yield "no-trumps"
    puppet.press(pygame.K_s)
    yield "drive-scores"


def sofa(puppet: Puppet) -> Iterator[str]:
    puppet.folder.settings.override(company=(PERSON,) * 4, names=("Zoë", "Wilhelmina Mühle", "Papa", "Inès"))
    puppet.choose("New game", "Players")
    yield "new-game-sofa"
    puppet.choose("Deal")
    for _ in range(2):
        puppet.play_a_card()
    _await_turn(puppet)
    yield "curtain"
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    yield "sofa"
    puppet.wait(30)
    puppet.choose("Menu", "Seats and pads", "This is mine")
    yield "seats"
    puppet.folder.settings.override(open_hands=True)
    puppet.offer_match("PEMBERLEY")
    puppet.choose("Start afresh")
    _await_turn(puppet)
    yield "open-hands"


def evening(puppet: Puppet) -> Iterator[str]:
    """South is dealt every trump, and so a game takes one hand."""
    profiles = puppet.folder.profiles
    for name, cameo in (("Zoë", "rose"), ("Papa", "squire"), ("Wilhelmina Mühle", "dowager"), ("Kit", "")):
        profiles.set_cameo(Profile(name), cameo)
    puppet.folder.settings.override(company=(PERSON,) * 4, names=("Zoë", "Wilhelmina Mühle", "Papa", ""))
    puppet.folder.settings.override(open_hands=True)
    puppet.settle()
    yield "title-badge"
    puppet.choose("Papa")
    yield "people"
    puppet.choose("Edit", "Zoë")
    yield "profile"
    puppet.choose("Done", "Back")
    puppet.offer_match(deals=[SLAM])
    _await_turn(puppet)
    puppet.choose("Menu", "Change seats")
    yield "change-seats"
    puppet.choose("West")
    yield "take-a-seat"
    puppet.choose("Emma Woodhouse")
    puppet.play_a_card()
    puppet.play_a_card()
    _await_turn(puppet)
    puppet.press(pygame.K_f)
    puppet.finish_the_hand()
    puppet.choose("Play again")
    yield "evening"


def lesson(puppet: Puppet) -> Iterator[str]:
    puppet.choose("Learn", "Lessons", "1. Tricks")
    for picture in ("suits", "ranks", "trick"):
        yield f"lesson-{picture}"
        puppet.press(pygame.K_RETURN)
    yield "lesson-intro"
    puppet.press(pygame.K_RETURN)
    _await_turn(puppet)
    yield "lesson"
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    yield "lesson-objection"
    while step := puppet.script.task:
        puppet.click(puppet.corner_of(step.right[0]))
        puppet.settle()
    yield "lesson-moral"


def every_winner() -> Deal:
    """There are no trumps, and South is on lead with the thirteen best cards."""
    south = tuple(card for card in PACK if card.rank > KNAVE or card == (Suit.SPADES, KNAVE))
    others = tuple(card for card in PACK if card not in south)
    return Deal((others[::3], others[1::3], south, others[2::3]), Seat.EAST, None, None)


def _await_turn(puppet: Puppet) -> None:
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()


def _at_banner(puppet: Puppet, kind: str, name: str) -> str:
    table = puppet.scene.table
    puppet.wait_until(lambda: table.banner and table.banner.kind == kind and table.banner_time.share > 0.4)
    return name
