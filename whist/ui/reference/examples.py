"""Three small pictures that explain the game: following suit, trumping, and seven tricks."""

from pygame import FRect

from whist.engine import Card, Seat, Suit, Trick
from whist.engine.cards import ACE, KING
from whist.engine.scoring import BOOK
from whist.ui.paint.canvas import Canvas, Pose, around


def examples(trump: Suit) -> tuple[Trick, Trick, None]:
    """What `illustrate` takes for each of the three pictures."""
    led = Suit.SPADES if trump in (Suit.HEARTS, Suit.DIAMONDS) else Suit.HEARTS
    followed = tuple(Card(led, rank) for rank in (5, 3, KING, 9))
    trumped = Card(led, ACE), Card(led, 4), Card(led, 7), Card(trump, 2)
    return Trick(Seat.SOUTH, trump, followed), Trick(Seat.SOUTH, trump, trumped), None


def illustrate(canvas: Canvas, box: FRect, trick: Trick | None) -> None:
    """A trick with its winner crowned, or with None seven tricks in a row."""
    cards = trick.cards if trick else (None,) * (BOOK + 1)
    step = 0.7 if trick else 0.3
    for place, card in enumerate(cards):
        pose = Pose(box.centerx + (place - (len(cards) - 1) / 2) * step * box.height, box.centery, box.height * 0.92)
        if trick and card == trick.best:
            canvas.halo(pose)
        canvas.card(card, pose)
        if trick and card == trick.best:
            canvas.sprite("props/crown", around((pose.x, pose.box.top - 4), 32, 26))


def draw_fan(canvas: Canvas, box: FRect, cards: str) -> None:
    """A small fan of `cards`, which are written as in "SA HK"."""
    names = cards.split()
    for place, name in enumerate(names):
        turn = place - (len(names) - 1) / 2
        x = box.centerx + turn * box.height * 0.2
        y = box.centery + (turn**2 - 1) * box.height * 0.02
        canvas.card(Card.parse(name), Pose(x, y, box.height * 0.72, -turn * 9))
