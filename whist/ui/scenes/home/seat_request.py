"""The host's answer to a phone that asks for a seat."""

from collections.abc import Mapping

from whist.phones.requests import SeatRequest
from whist.store.company import same_player
from whist.ui.menu.page import Answer, Question
from whist.ui.shell.stage import Stage
from whist.words.names import seat_name
from whist.words.phones import Asking


class SeatQuestion(Question):
    """Asks the host about one request. It opens only when asked for, and its first button changes nothing."""

    name = "seat-request"

    def __init__(self, stage: Stage, request: SeatRequest, answers: Mapping[str, Answer]) -> None:
        name, seat = request.person.shown_name, seat_name(request.seat)
        if same_player(request.person, request.holder):
            wish = Asking.OWN_SEAT(name=name, seat=seat)
        else:
            wish = Asking.OTHERS_SEAT(name=name, seat=seat, holder=request.holder.shown_name or seat)
        sentences = [wish, Asking.CHECK(number=request.number)]
        if not request.holder.is_person:
            sentences.append(Asking.OR_NEXT_DEAL())
        super().__init__(stage, Asking.HEADING(name=name), "\n".join(sentences), answers)
        self.width = 860
