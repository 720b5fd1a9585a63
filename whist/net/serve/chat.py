"""What is said at a served table between hands."""

from collections.abc import Sequence

from whist.features.talk.talk import Talk
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import Phase
from whist.table.session import Session
from whist.words.phones import Turned
from whist.words.phrase import Wording
from whist.words.serve import SetPhrase


class TableChat:
    """The characters' remarks on the last hand, and people's set phrases. Each seat has one at most."""

    def __init__(self, host: Host, said: Sequence[int]) -> None:
        """`said` are the characters' lines that have been used, as the property gives them."""
        self.remarks: dict[int, Wording] = {}
        self._host = host
        self._talk = Talk()
        self._talk.restore(list(said))
        self._talked_of = ("", 0)  # a match, and the number of a hand in it

    @property
    def said(self) -> tuple[int, ...]:
        return tuple(self._talk.said)

    def update(self) -> None:
        host = self._host
        if host.phase is Phase.SUMMARY and host.session:
            self._talk_of_last_hand(host.session)
        elif host.phase in (Phase.PLAYING, Phase.LOBBY):
            self.remarks = {}

    def say(self, seat: int | None, phrase: str) -> None:
        """Raises Denied."""
        if seat is None:
            raise Denied(Turned.NO_SEAT)
        if phrase.upper() not in SetPhrase.__members__:
            raise Denied(Turned.GARBLED)
        if not self._host.ways_on:
            raise Denied(Turned.NO_TALKING)
        self.remarks[seat] = SetPhrase[phrase.upper()]

    def _talk_of_last_hand(self, session: Session) -> None:
        hand = (session.save.id, len(session.save.hands))
        if hand == self._talked_of:
            return
        self._talked_of = hand
        if session.is_classic:
            self.remarks = {said.seat: said.say for said in self._talk.about(session.sight(), session.players, None)}
        else:
            remarks = self._talk.about_round(session.game_sight(), session.players)
            self.remarks = {remark.seat: remark.say for remark in remarks}
