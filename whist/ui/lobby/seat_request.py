"""The host's answer to a phone that asks for a seat."""

from collections.abc import Mapping

from whist.model.player import same_player
from whist.net.requests import SeatRequest
from whist.ui.menu.page import Answer, QuestionPage
from whist.ui.shell.stage import Stage
from whist.words.names import seat_name
from whist.words.phones import Asking


class SeatQuestion(QuestionPage):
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
