"""The host's answer to the phones that ask for a seat."""

from collections.abc import Mapping
from functools import partial

from whist.model.player import same_player
from whist.table.host import Host
from whist.table.seat_requests import SeatRequest
from whist.ui.menu.page import Answer, QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.shell.stage import Stage
from whist.ui.table.parts import TableParts
from whist.words.phones import Asking


class SeatQuestion(QuestionPage):
    """A page that asks the host about one request."""

    name = "seat-request"

    def __init__(self, stage: Stage, request: SeatRequest, seat: str, answers: Mapping[str, Answer]) -> None:
        name = request.person.shown_name
        if same_player(request.person, request.holder):
            wish = Asking.OWN_SEAT(name=name, seat=seat)
        else:
            wish = Asking.OTHERS_SEAT(name=name, seat=seat, holder=request.holder.shown_name or seat)
        sentences = [wish, Asking.CHECK(number=request.number)]
        if not request.holder.is_person:
            sentences.append(Asking.OR_NEXT_DEAL())
        super().__init__(stage, Asking.HEADING(name=name), "\n".join(sentences), answers)
        self.width = 860


class SeatRequestFlow:
    """Leads the host through the waiting requests, one question each.

    No question opens by itself, and its first button changes nothing, so a press meant for a card gives no seat away.
    """

    def __init__(self, parts: TableParts, host: Host) -> None:
        self._stage = parts.stage
        self._stack = parts.stack
        self._requests = host.requests
        self._seating = host.seating

    def buttons(self, seat: int | None = None) -> list[Button]:
        """The button that opens the oldest request, for that seat or for any. There is none if nobody is asking."""
        for request in self._requests.waiting:
            if seat in (None, request.seat):
                label = Asking.ANSWER(name=request.person.name)
                return [Button(label, partial(self._ask, request), Asking.ANSWER_NOTE())]
        return []

    def _ask(self, request: SeatRequest) -> None:
        answers: dict[str, Answer] = {
            Asking.LATER(): None,
            Asking.AGREE(): partial(self._grant, request),
            Asking.REFUSE(): partial(self._decline, [request]),
        }
        if len(self._requests.waiting) > 1:
            answers[Asking.REFUSE_ALL()] = partial(self._decline, self._requests.waiting)
        self._stack.open(SeatQuestion(self._stage, request, self._seating.seat_title(request.seat), answers))

    def _grant(self, request: SeatRequest) -> None:
        if not self._requests.grant(request):
            self._stage.notices.show_only(Asking.LAPSED(name=request.person.name))
        self._ask_about_the_next()

    def _decline(self, requests: list[SeatRequest]) -> None:
        for request in requests:
            self._requests.decline(request)
        self._ask_about_the_next()

    def _ask_about_the_next(self) -> None:
        if self._requests.waiting:
            self._ask(self._requests.waiting[0])
