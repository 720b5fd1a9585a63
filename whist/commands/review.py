"""`whist replay --review`: the review of one seat, without a window. See docs/coaching.md."""

import json
import os
from collections.abc import Iterator, Sequence

from whist.ai import expert_trouble
from whist.ai.expert import ONE_THREAD
from whist.ai.situations import Situation
from whist.commands.replay import summary
from whist.commands.terminal import complain, show
from whist.engine import Card, Seat
from whist.features.coach.analysis import Alternatives, Analysis, Subject
from whist.features.coach.judge import judged_hand, judging
from whist.features.coach.mistakes import explaining
from whist.features.coach.skill import counted
from whist.pbn import Fault, Record
from whist.table.narrator import listener_of
from whist.table.worth import Worth
from whist.thinking.direct import DirectThinker
from whist.thinking.jobs import finish
from whist.words.coach.review import ReviewAccount, Reviewing
from whist.words.commands import Account, CannotRun
from whist.words.names import seat_name, side_name
from whist.words.phrase import numeral
from whist.words.reasons import Listener


def review(records: Sequence[Record | Fault], seat: Seat, as_json: bool) -> int:
    """Print the review of `seat` in every record. The status is 1 if any is faulty, or there is no expert to ask."""
    os.environ.update(ONE_THREAD)
    if trouble := expert_trouble():
        complain(CannotRun.NO_REVIEW(cause=trouble))
        return 1
    thinker = DirectThinker(complain)
    for number, record in enumerate(records, 1):
        if isinstance(record, Fault):
            if as_json:
                show(json.dumps(summary(record)))
            else:
                show(Account.FAULTY(number=number, fault=record), "")
            continue
        reviewed = SeatReview(Subject.of_record(record, thinker), seat)
        if as_json:
            show(json.dumps(summary(record) | reviewed.as_json()))
        else:
            show(Account.RECORD(number=number, line=record.line), *reviewed.as_text(), "")
        print(end="", flush=True)  # each takes seconds
    return int(any(isinstance(record, Fault) for record in records))


class SeatReview:
    """The finished review of one seat in one record, ready to print."""

    def __init__(self, subject: Subject, seat: Seat) -> None:
        self._hand = subject.hand
        self._seat = seat
        self._cards = {play: Alternatives(subject, play) for play in subject.plays_of(seat)}
        self._analysis = Analysis(subject, seat)
        for job in *self._cards.values(), self._analysis:
            job.finish()
        self._players = subject.players
        self._listener = listener_of(subject.players)
        costly = self._analysis.costly
        self._mistakes = {play: finish(explaining(subject, play, worth)) for play, worth in costly.items()}
        judged = finish(judging(subject.thinker, subject.hand, seat, subject.score, subject.rules)) or []
        self._cost = round(sum(card.cost for card in judged), 2)
        self._measure = round(sum(counted(judged_hand(judged, subject.hand.deal, seat)).values()), 2)

    def as_json(self) -> dict[str, object]:
        analysis = self._analysis
        assert analysis.par_hand
        cards = [
            {
                "trick": play // 4 + 1,
                "situation": Situation.of(self._cards[play].view),
                "played": str(worth.card),
                "best": str(worth.best.card),
                "cost": worth.cost,
                "costly": worth.is_costly,
                "alternatives": [
                    _alternative_as_json(*each, self._listener) for each in _best_first(self._cards[play])
                ],
                **self._lesson_as_json(play),
            }
            for play, worth in analysis.worths.items()
        ]
        par_plays = list(map(str, analysis.par_hand.plays))
        par = {"par": analysis.par, "par_players": analysis.par_players, "par_plays": par_plays}
        line = {"line": analysis.line, "turned": analysis.turned_at}
        return {"seat": self._seat.letter, "cost": self._cost, "measure": self._measure, **par, **line, "cards": cards}

    def _lesson_as_json(self, play: int) -> dict[str, object]:
        mistake = self._mistakes.get(play)
        if not mistake:
            return {}
        lines = {"played": mistake.played, "best": mistake.best}
        continuations = {name: [str(card) for card in line.plays[play:]] for name, line in lines.items()}
        lesson = mistake.lesson(self._players)
        return {"lesson": lesson, "forgiven": mistake.is_forgiven, "continuations": continuations}

    def _lesson_as_text(self, play: int) -> Iterator[str]:
        if mistake := self._mistakes.get(play):
            played, best = (" ".join(map(str, line.plays[play:])) for line in (mistake.played, mistake.best))
            yield f"  {mistake.lesson(self._players, str)}"
            yield f"  {ReviewAccount.LINES(played=played, best=best)}"

    def as_text(self) -> Iterator[str]:
        analysis = self._analysis
        seat = seat_name(self._seat)
        assert analysis.par_hand and analysis.par is not None
        yield ReviewAccount.HEADING(seat=seat)
        for play, played in analysis.worths.items():
            yield ""
            heading = ReviewAccount.COSTLY_CARD if played.is_costly else ReviewAccount.CARD
            yield heading(number=play // 4 + 1, card=played.card)
            yield from self._lesson_as_text(play)
            for equals, worth in _best_first(self._cards[play]):
                tricks = "" if worth.tricks is None else numeral(worth.tricks, 2)
                reason = "" if worth.is_doubtful else worth.reason.say(self._listener)
                yield f"  {' '.join(map(str, equals)):<11} {tricks:>5}  {worth.say(str)} {reason}".rstrip()
        yield ""
        if analysis.worths:
            costly = ", ".join(f"{worth.card} ({numeral(worth.cost, 2)})" for worth in analysis.costly.values())
            yield ReviewAccount.COSTLY(cards=costly) if costly else Reviewing.NONE_COSTLY()
            yield ReviewAccount.GIVEN_AWAY(tricks=numeral(self._cost, 2))
        else:
            yield Reviewing.UNPLAYED()
        yield ReviewAccount.LINE(side=side_name(self._seat.side), line=" ".join(numeral(n, 1) for n in analysis.line))
        if analysis.turned_at:
            yield ReviewAccount.TURNED(number=analysis.turned_at)
        par = Reviewing.TOOK if self._hand.over else Reviewing.EXPERT_TAKES
        yield par(analysis.par, seat=seat, taken=self._hand.won[self._seat.side])
        yield ReviewAccount.PAR_PLAYERS(players=", ".join(analysis.par_players))
        tricks = ", ".join(" ".join(map(str, trick.cards)) for trick in analysis.par_hand.tricks)
        yield ReviewAccount.PAR_LINE(tricks=tricks)


def _best_first(alternatives: Alternatives) -> list[tuple[list[Card], Worth]]:
    found = [(equals, alternatives.worth_at(place)) for place, equals in enumerate(alternatives.choices)]
    known = [(equals, worth) for equals, worth in found if worth]
    return sorted(known, key=lambda each: (not each[1].is_equal, each[1].gap))


def _alternative_as_json(equals: list[Card], worth: Worth, listener: Listener) -> dict[str, object]:
    return {
        "card": str(worth.card),
        "equals": [str(card) for card in equals if card != worth.card],
        "tricks": worth.tricks,
        "cost": worth.cost,
        "error": worth.error,
        "standing": worth.standing.name.lower(),
        "reason": worth.say(str) if worth.is_doubtful else worth.reason.say(listener),
    }
