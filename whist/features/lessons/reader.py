"""The reader of a lesson's TOML file.

`hands` gives each seat's spades, hearts, diamonds and clubs, with a dash for a void. `opening` is the tricks
already played. Each `step` is a trick: `trick` has its cards in the order played, with "?" for the learner's.
`wrong` holds the objections, each under the cards or the suit letters that it answers, or under "other".
Each `show` is a page before the first trick, with its `cards` and `words`.
"""

from typing import Any

from whist.engine import Card, Deal, Seat, Suit
from whist.features.lessons.lesson import Illustration, Lesson, Step
from whist.words.phrase import Passage


def read_lesson(key: str, data: dict[str, Any]) -> Lesson:
    def passage(english: str) -> Passage:
        return Passage(f"Lesson.{key}", " ".join(english.split()))

    def read_step(step: dict[str, Any]) -> Step:
        objections = {name: passage(text) for names, text in step["wrong"].items() for name in names.split()}
        passages = {name: passage(step[name]) for name in ("prompt", "praise")}
        return Step(_cards(step["right"]), passages, objections)

    turn_up = Card.parse(data["turn_up"])
    hands = tuple(_hand(data["hands"][seat.letter]) for seat in Seat)
    return Lesson(
        key=key,
        passages={name: passage(data[name]) for name in ("title", "summary", "intro", "moral")},
        picture=data["picture"],
        illustrations=tuple(
            Illustration(_cards(each["cards"]), passage(each["words"])) for each in data.get("show", ())
        ),
        deal=Deal(hands, Seat.parse(data["dealer"]), turn_up.suit, turn_up),
        opening=_cards(*data.get("opening", ())),
        steps=tuple(read_step(step) for step in data["step"]),
        script=_cards(*(step["trick"].replace("?", "") for step in data["step"])),
    )


def _hand(text: str) -> tuple[Card, ...]:
    suits = zip(Suit, text.split(), strict=True)
    return tuple(Card.parse(suit + rank) for suit, ranks in suits for rank in ranks.strip("-"))


def _cards(*texts: str) -> tuple[Card, ...]:
    return tuple(Card.parse(word) for text in texts for word in text.split())
