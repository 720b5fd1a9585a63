"""The Season: from the map, through an invitation and a scene, to the table and back. And a drive by itself."""

from functools import partial

from pygame import FRect

from whist.engine import Suit
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import Evening, evenings, plain_drive
from whist.features.season.progress import reached, rewards, seal, seals_of
from whist.features.season.seals import Seals
from whist.model.looks import Locked
from whist.store.slots import SlotData, Slots, SlotStore
from whist.table.deals import fresh_code
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas
from whist.ui.reference.first_rules import FirstRules
from whist.ui.season.map import SeasonMap
from whist.ui.season.pages import Closing, Maxims, Prizes, Terms
from whist.ui.season.story import Conversation, InvitationScene, draw_guests
from whist.ui.season.table import EveningMode, Hosting
from whist.ui.shell.scene import Report
from whist.words.season import AtDrive, Story
from whist.words.title import Common, TitleEntry, TitleNote
from whist.words.troubles import Unreadable

_SLOT = "evening/"  # each has its own, so that none displaces another
_LAST = _SLOT + "last"


class SeasonFlow(Feature):
    menu = TitleEntry.MORE
    label = TitleEntry.SEASON
    note = TitleNote.SEASON
    flag = "season"

    def __init__(self, matches: MatchFlow, slots: Slots, seals: Seals) -> None:
        self._matches, self._slots, self._seals = matches, slots, seals
        self._stage, self._stack = matches.parts.stage, matches.parts.stack
        self._left: dict[str, SlotData] = {}  # unfinished, by the evening's key
        self._last = ""  # the key of the one last played

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite("season/rosings", box.inflate(-12, -10))

    def locked_looks(self) -> Locked:
        return self._seals.locked()

    def open(self) -> None:
        """The map, at the evening last played if it is unfinished, or at another that is, or at the next to be won.

        If the game was quit after that evening's last card, it opens there. Nothing else leaves one unclosed, and so
        Confirm never has more than one closing and one story between it and a deal.
        """

        def show() -> None:
            left = [each for each in evenings() if each.key in self._left]
            last = max(reversed(left), key=lambda each: each.key == self._last, default=None)
            if last and (attempt := self._unfinished(last)) and attempt.is_played_out and self._slots.is_saving:
                self._enter(last)
            else:
                self._show_map(last or evenings()[reached(self._seals.held)])

        self._load(show)

    def _load(self, then: Report) -> None:
        asked_from = self._stack.top

        def loaded(found: dict[str, SlotData] | None) -> None:
            if self._stack.top is not asked_from:
                return
            if found is None:
                self._matches.home()
            else:
                self._left = {slot.removeprefix(_SLOT): data for slot, data in found.items() if data.save}
                self._last = str(found.get(_LAST, SlotData({})).state.get("evening"))
                then()

        self._matches.leave()
        self._seals.load(lambda read: self._slots.load(_SLOT, loaded) if read else loaded(None))

    def _show_map(self, at: Evening) -> None:
        stage, seals = self._stage, self._seals.held

        def prizes() -> None:
            self._stack.open(Prizes(stage, rewards(seals)))

        self._stack.show(SeasonMap(stage, seals, self._left, at.number - 1, self._enter, prizes, self._matches.home))

    def _unfinished(self, evening: Evening) -> Attempt | None:
        if (left := self._left.get(evening.key)) and left.save:
            attempt = self._attempt_at(evening)
            try:
                attempt.take_up(left.state, left.save)
            except ValueError as error:
                self._stage.notices.post(Unreadable.DAMAGED_PROGRESS(cause=error))
                del self._left[evening.key]
            else:
                return attempt
        return None

    def _enter(self, evening: Evening) -> None:
        if attempt := self._unfinished(evening):
            self._take_up(attempt)
        else:
            self._invite(evening)

    def _take_up(self, attempt: Attempt) -> None:
        """Go on with an unfinished try, but only if it can be saved. Otherwise its cards could be rehearsed."""
        evening, asked_from = attempt.evening, self._stack.top
        left = self._left[evening.key]

        def written(safe: bool) -> None:
            if self._stack.top is not asked_from:
                return
            if safe:
                self._matches.parts.talk.take_up(left.state.get("said"))
                self._sit_down(attempt)
            else:
                answers = {Common.BACK(): None, Story.AFRESH(): partial(self._offer, evening)}
                self._stack.open(QuestionPage(self._stage, evening.title, Story.NOT_SAVING(), answers))

        self._slots.put(_SLOT + evening.key, left, written)

    def _invite(self, evening: Evening) -> None:
        stage, is_passed = self._stage, seal(evening, 0) in self._seals.held
        stage.canvas.place = evening.place
        self._matches.parts.talk.new_evening()
        terms, leave = partial(self._offer, evening), partial(self._leave, evening)

        def explain() -> None:
            terms()
            if evening.basics:
                self._stack.open(FirstRules(stage, Suit.SPADES, Story.TERMS_OF_ART()))

        def converse() -> None:
            self._stack.show(Conversation(stage, evening, explain, terms, leave))

        accept = converse if evening.scene else terms
        self._stack.show(InvitationScene(stage, evening, accept, terms, leave, is_passed=is_passed))

    def _offer(self, evening: Evening) -> None:
        attempt, leave = self._attempt_at(evening), partial(self._leave, evening)
        buttons = [
            Button(Story.DEAL(), partial(self._sit_down, attempt)),
            *[Button(Story.MAXIMS(), lambda: self._stack.open(Maxims(self._stage, evening.maxims)))]
            * bool(evening.maxims),
            Button(Common.BACK(), leave),
        ]
        self._stack.show(Terms(self._stage, attempt, seals_of(evening, self._seals.held), buttons, leave))

    def _attempt_at(self, evening: Evening) -> Attempt:
        talk = self._matches.parts.talk
        slot = SlotStore(self._slots, _SLOT + evening.key, lambda _: attempt.state | {"said": talk.said})
        newcomer = self._matches.people.profiles.current.player
        attempt: Attempt = Attempt(evening, fresh_code(), newcomer, self._matches.parts.thinker, slot)
        return attempt

    def _sit_down(self, attempt: Attempt) -> None:
        evening = attempt.evening

        def afresh() -> None:
            self._forget(evening)
            self._offer(evening)

        if evening.is_in_the_story:
            self._slots.put(_LAST, SlotData({"evening": evening.key}))
        held, leave = seals_of(evening, self._seals.held), partial(self._leave, evening)
        hosting = Hosting(held, lambda: self._slots.is_saving, partial(self._close, attempt), afresh, leave)
        EveningMode(self._matches, attempt, hosting).start()

    def _close(self, attempt: Attempt) -> None:
        evening, before = attempt.evening, rewards(self._seals.held)
        self._seals.add(seal(evening, goal) for goal, met in enumerate(attempt.met) if met)
        self._forget(evening)
        prizes = [prize for prize in rewards(self._seals.held) if prize not in before]
        again = Button(Story.AGAIN() if evening.is_in_the_story else AtDrive.ANOTHER(), partial(self._offer, evening))
        leave = partial(self._leave, evening)
        if not evening.is_in_the_story:
            buttons = [again, Button(Common.DONE(), leave)]
        elif attempt.met[0]:
            onward = evenings()[: evening.number + 1][-1]
            buttons = [Button(Story.TO_MAP(), partial(self._leave, onward)), again]
        else:
            buttons = [again, Button(Story.TO_MAP(), leave)]
        if evening.hands:  # a game has had its own cadence
            self._stage.audio.play("win" if attempt.met[0] else "loss")
        self._stack.show(Closing(self._stage, attempt, prizes, buttons, leave))

    def _forget(self, evening: Evening) -> None:
        self._matches.leave()
        self._slots.put(_SLOT + evening.key, SlotData({}))

    def _leave(self, evening: Evening) -> None:
        if evening.is_in_the_story:
            self._load(partial(self._show_map, evening))
        else:
            self._matches.home()


class DriveFlow(SeasonFlow):
    label = TitleEntry.DRIVE
    note = TitleNote.DRIVE
    flag = ""

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_guests(canvas, box)

    def open(self) -> None:
        self._load(partial(self._enter, plain_drive()))
