"""What the review's panel says: a heading and a text for each thing that can be on show."""

from collections.abc import Collection
from typing import NamedTuple

from whist.engine import CardPlayed
from whist.features.coach.study import Study
from whist.table.narrator import listener_of, narrator_of
from whist.table.worth import Worth
from whist.ui.coach.playback import Frame
from whist.words.coach.review import CardStanding, Reviewing
from whist.words.glossary import Term
from whist.words.names import card_sign
from whist.words.phrase import numeral
from whist.words.reasons import Listener
from whist.words.table import OnTable


class Comment(NamedTuple):
    """The words of the panel."""

    heading: str
    text: str


def on_the_deal(study: Study, number: int, count: int) -> Comment:
    """Before any card is chosen, in hand `number` of `count`, from 0."""
    subject = study.subject
    heading = Reviewing.AS_DEALT()
    if count > 1:
        heading = Reviewing.ONE_AS_DEALT(count, number=numeral(number + 1))
    score = Reviewing.SCORE(score="{}–{}".format(*subject.score))
    return Comment(heading, f"{score} {Reviewing.HOW() if study.tricks else Reviewing.UNPLAYED()}")


def on_the_card(study: Study, chosen: int | None, terms: Collection[Term]) -> Comment:
    """On the card in question, or on the alternative to it at the place `chosen`."""
    choices = study.alternatives
    assert choices
    is_cut_short = study.trick == study.tricks and not study.subject.hand.over
    event = CardPlayed(choices.view.seat, choices.played)
    played = narrator_of(study.subject.players).tell(event, study.play % 4).headline
    heading = (Reviewing.RECORD_ENDS if is_cut_short else Reviewing.TRICK)(number=study.trick, played=played)
    listener = listener_of(study.subject.players, terms)
    if chosen not in (None, choices.place_of(choices.played)):
        return Comment(heading, _verdict(choices.worth_at(chosen or 0), listener))
    if study.mistake:
        return Comment(heading, study.mistake.lesson(study.subject.players))
    worth = study.worth
    if worth and worth.is_costly:
        return Comment(heading, f"{worth.say()} {OnTable.THINKING()}")
    return Comment(heading, _verdict(worth, listener))


def on_the_line(study: Study, frame: Frame) -> Comment:
    """While one of a costly card's lines is played."""
    assert study.mistake
    phrase = Reviewing.BEST_LINE if frame.is_best else Reviewing.PLAYED_LINE
    heading = phrase(card=card_sign(frame.hand.plays[study.play]), number=(len(frame.hand.plays) + 3) // 4)
    return Comment(heading, study.mistake.lesson(study.subject.players))


def _verdict(worth: Worth | None, listener: Listener) -> str:
    """A card's own reason is given only if the card is good. Beside any other stands the reason for the expert's."""
    if not worth:
        return OnTable.THINKING()
    if worth.standing is CardStanding.FORCED:
        return worth.reason.say(listener)
    if worth.standing is CardStanding.UNKNOWN:
        return worth.say()
    if worth.is_doubtful:
        return f"{worth.say()} {Reviewing.EXPERTS(card=card_sign(worth.best.card), reason=worth.best.say(listener))}"
    return f"{worth.say()} {worth.reason.say(listener)}"
