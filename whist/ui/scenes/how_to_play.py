"""The rules, the scoring, the controls, four tips and some questions."""

from __future__ import annotations

from pygame import FRect

from whist.engine import Side, Suit
from whist.ui.input.intents import KEYBOARD, POINTER, Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Cells, Picture, Topic
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import BAIZE, BRASS, SEPIA
from whist.ui.table.counters import draw_counters
from whist.ui.table.examples import examples, illustrate

_TOPICS = {
    "Rules": {
        "Two against two": "You and the player opposite are partners. Everybody gets thirteen cards, and the aim is "
        "to win more tricks than the other pair.",
        "Trumps": "The dealer's last card is turned face up. Its suit is trumps for the hand, and the dealer takes "
        "the card up during the first trick.",
        "A trick": "The player to the dealer's left leads any card, and the others play one each, clockwise. You must "
        "follow the suit led if you can. If you cannot, play anything.",
        "Who wins it": "The highest trump, or if there is none the highest card of the suit led. Aces are high. The "
        "winner leads to the next trick.",
    },
    "Scoring": {
        "Book and odd tricks": "A side's first six tricks are its book, and score nothing. Each trick after that is "
        "an odd trick, and scores a point.",
        "Honours": "The ace, king, queen and knave of trumps. Three score 2 points, and all four score 4. Tricks "
        "count first. Full honours can win the game; capped ones stop a point short.",
        "Game and rubber": "A game is to 5, 7, 9 or 10 points. To 5, it is a treble if the losers have nothing, and "
        "a double if they have 1 or 2. In a longer game, losers without 5 are lurched, which makes it a double. A "
        "rubber is the best of three games.",
        "The counters": "Up to four lie in a row. One below a row counts three, one above it counts five, and an "
        "upright line is nine.",
    },
    "Tips": {
        "Lead your longest plain suit": "Once the other hands have run out of it, even your small cards win tricks.",
        "Second hand low, third hand high": "Playing second, keep your high cards: your partner plays last. Playing "
        "third, you are your side's last chance, so play high.",
        "Lead trumps from five": "With five or more, draw the opponents' trumps, so that they cannot trump your "
        "winners.",
        "Remember the cards played": "Count the trumps first, then notice when a king has become the best card left. "
        "The Cards played panel will do it for you while you learn.",
    },
    "Questions": {
        "How does whist differ from bridge?": "There is no bidding and no dummy. Chance picks the trumps, all four "
        "hands stay hidden, and every trick past the sixth scores.",
        "Is my game saved?": "Yes: after every trick, and whenever you leave. Continue takes it up on the same card.",
        "Can the computer see my cards?": "No. Each player knows its own cards, the turn-up, the cards played and the "
        "score. The deals come from the match's code alone, however well or badly you are doing.",
        "Why can I not play this card?": "You hold a card of the suit that was led, and must play one of those.",
    },
}
_KIOSK_ANSWERS = {"Is my game saved?": "Not at this table: it is cleared for the next visitor when you leave."}
_JOBS = {
    Do.CONFIRM: "Play the card, or hurry the table",
    Do.BACK: "Go back, or pause",
    Do.LAST_TRICK: "See the last trick",
    Do.SCORES: "See the score sheet",
    Do.HINT: "Ask for a hint",
}


class HowToPlay(Page):
    name = "how-to-play"
    heading = "How to play"
    tabs = ("Rules", "Scoring", "Controls", "Tips", "Questions")
    width = 1000
    least_height = 764

    def body(self) -> list[Line]:
        if self.tab == "Controls":
            return [Cells(cells, (3, 2)) for cells in self._controls()]
        answers = _KIOSK_ANSWERS if self.app.options.kiosk else {}
        topics = [Topic(heading, answers.get(heading, text)) for heading, text in _TOPICS[self.tab].items()]
        pictures = {"Rules": [Picture(118, _draw_examples)], "Scoring": [Picture(78, _draw_scores)]}
        return [*topics, *pictures.get(self.tab, [])]

    def _controls(self) -> list[tuple[str, str]]:
        device, cap = self.app.input.device, self.app.input.cap
        if device == POINTER:
            return [
                ("Play a card", "Click or tap it"),
                ("Hurry the table", "Click or tap the baize"),
                ("Last trick, scores, hint and undo", "The buttons at the top"),
                ("Pause", "Menu, or the right button"),
                ("Scroll a page", "The wheel, or its arrows"),
            ]
        jobs = [(job, cap(do)) for do, job in _JOBS.items()]
        buttons = ("Reach the row of buttons", key("up"))
        if device != KEYBOARD:
            jump = [] if self.app.input.pads.is_encoder(device) else [("Jump a suit", "Either shoulder")]
            return [("Choose a card", f"{key('d-pad')} or the stick"), *jump, *jobs, buttons]
        controls = [
            ("Choose a card", f"{key('left')} {key('right')} or {key('Tab')}"),
            *jobs,
            ("Undo, or show the cards played", f"{cap(Do.UNDO)}  {cap(Do.CARDS_PLAYED)}"),
            ("Faster, slower", f"{key('+')}  {key('-')}"),
            buttons,
        ]
        return controls if self.app.options.kiosk else [*controls, ("Fullscreen, mute", f"{key('F11')}  {key('M')}")]


def _draw_examples(canvas: Canvas, box: FRect) -> None:
    captions = "The highest heart wins", "Spades are trumps", "Seven tricks score a point"
    for number, (trick, caption) in enumerate(zip(examples(Suit.SPADES), captions, strict=True)):
        x = box.left + box.width * (number + 0.5) / 3
        illustrate(canvas, around((x, box.top + 54), box.width / 3, min(76, box.width / 9)), trick)
        canvas.text(caption, around((x, box.bottom - 12), box.width / 3, 24), 16, SEPIA, italic=True)


def _draw_scores(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, BAIZE, BRASS)
    scores = (2, 6, 7, 9) if canvas.upright else (2, 5, 6, 7, 9)
    for number, score in enumerate(scores):
        x = box.left + box.width * (number + 0.5) / len(scores)
        canvas.text(str(score), around((x - 62, box.centery), 26, 44), 26)
        draw_counters(canvas, (x + 12, box.centery), Side.NORTH_SOUTH, score)
