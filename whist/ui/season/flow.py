"""The flows of the Season and of a drive: from the map, through an invitation and a scene, to the table and back."""

from functools import partial

from whist.engine import Suit
from whist.features.season.attempt import Attempt
from whist.features.season.career import Career
from whist.features.season.evenings import Evening, evening_after, plain_drive
from whist.features.season.progress import rewards
from whist.features.season.seals import Seals
from whist.model.looks import Locked
from whist.store.slots import Slots
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.reference.first_rules import FirstRules
from whist.ui.season.map import SeasonMap
from whist.ui.season.pages import EveningEndPage, Maxims, Prizes, Terms
from whist.ui.season.story import Conversation, InvitationScene
from whist.ui.season.table import EveningExits, EveningTable
from whist.ui.shell.scene import Report
from whist.words.season import AtDrive, DriveTile, SeasonTile, Story
from whist.words.title import Common, TitleEntry
from whist.words.troubles import Unreadable


class EveningFlow(Feature):
    """What the Season and a drive share: the way from an evening's invitation to its closing."""

    def __init__(self, matches: MatchFlow, slots: Slots, seals: Seals) -> None:
        parts = matches.parts
        profiles = matches.people.profiles
        self.career = Career(slots, seals, parts.thinker, parts.talk, lambda: profiles.current.player)
        self._matches = matches
        self._stage = parts.stage
        self._stack = parts.stack

    def _leave_evening(self, evening: Evening) -> None:
        """Go back to where an evening is chosen."""
        raise NotImplementedError

    def _closing_buttons(self, attempt: Attempt) -> list[Button]:
        raise NotImplementedError

    def _note_place(self, evening: Evening) -> None:
        self._matches.last_played.note(self.key, evening.number)

    def _note_closed(self, attempt: Attempt) -> None:
        """Point Continue at what follows the attempt, if anything does."""
        following = evening_after(attempt.evening) if attempt.is_passed else attempt.evening
        is_the_end = attempt.is_passed and following.key == attempt.evening.key
        if is_the_end or not attempt.evening.is_in_the_story:
            self._matches.last_played.clear()
        else:
            self._note_place(following)

    def _load(self, then: Report) -> None:
        def loaded(was_read: bool) -> None:
            if was_read:
                then()
            else:
                self._matches.home()

        self._matches.leave()
        self.career.load(self._stack.unless_moved_on(loaded))

    def _unfinished_attempt(self, evening: Evening) -> Attempt | None:
        try:
            return self.career.unfinished_attempt(evening)
        except ValueError as error:
            self._stage.notices.post(Unreadable.DAMAGED_PROGRESS(cause=error))
            return None

    def _enter(self, evening: Evening) -> None:
        attempt = self._unfinished_attempt(evening)
        if attempt:
            self._resume(attempt)
        else:
            self._invite(evening)

    def _resume(self, attempt: Attempt) -> None:
        evening = attempt.evening

        def answered(may_go_on: bool) -> None:
            if may_go_on:
                self._sit_down(attempt)
            else:
                answers = {Common.BACK(): None, Story.AFRESH(): partial(self._offer, evening)}
                self._stack.open(QuestionPage(self._stage, evening.title, Story.NOT_SAVING(), answers))

        self.career.resume(evening, self._stack.unless_moved_on(answered))

    def _invite(self, evening: Evening) -> None:
        self._stage.canvas.place = evening.place
        self._matches.parts.talk.start_afresh()
        offer = partial(self._offer, evening)
        leave = partial(self._leave_evening, evening)

        def explain() -> None:
            offer()
            if evening.basics and not self._matches.people.profiles.lessons_done:
                self._stack.open(FirstRules(self._stage, Suit.SPADES, Story.TERMS_OF_ART()))

        def converse() -> None:
            self._stack.show(Conversation(self._stage, evening, explain, offer, leave))

        accept = converse if evening.scene else offer
        is_passed = self.career.seals_of(evening)[0]
        self._stack.show(InvitationScene(self._stage, evening, accept, offer, leave, is_passed=is_passed))

    def _offer(self, evening: Evening) -> None:
        """Show the terms of a new attempt."""
        attempt = self.career.new_attempt(evening)
        leave = partial(self._leave_evening, evening)
        buttons = [Button(Story.DEAL(), partial(self._sit_down, attempt))]
        if evening.maxims:
            buttons.append(Button(Story.MAXIMS(), lambda: self._stack.open(Maxims(self._stage, evening.maxims))))
        buttons.append(Button(Common.BACK(), leave))
        self._stack.show(Terms(self._stage, attempt, self.career.seals_of(evening), buttons, leave))

    def _sit_down(self, attempt: Attempt) -> None:
        evening = attempt.evening
        self.career.note_played(evening)
        self._note_place(evening)
        exits = EveningExits(
            close=partial(self._close, attempt),
            begin_afresh=partial(self._begin_afresh, evening),
            leave=partial(self._leave_evening, evening),
        )
        EveningTable(self._matches, self.career, attempt, exits).start()

    def _begin_afresh(self, evening: Evening) -> None:
        self._matches.leave()
        self.career.abandon(evening)
        self._offer(evening)

    def _close(self, attempt: Attempt) -> None:
        self._matches.leave()
        prizes = self.career.close(attempt)
        self._note_closed(attempt)
        if attempt.evening.hands:  # a game has had its own fanfare
            self._stage.audio.play("win" if attempt.is_passed else "loss")
        leave = partial(self._leave_evening, attempt.evening)
        self._stack.show(EveningEndPage(self._stage, attempt, prizes, self._closing_buttons(attempt), leave))


class SeasonFlow(EveningFlow):
    """The feature of twelve evenings, which are chosen on a map."""

    label = SeasonTile.LABEL
    note = SeasonTile.NOTE
    key = "season"

    def locked_looks(self) -> Locked:
        return self.career.seals.locked()

    def open(self) -> None:
        self._load(self._show_first_scene)

    def take_up(self) -> None:
        """Go to the evening that Continue names: to its table if it is unfinished, and else to its invitation."""

        def enter() -> None:
            bookmark = self._matches.last_played.bookmark
            self._enter(self.career.evening_to_continue(bookmark.number if bookmark else 0))

        self._load(enter)

    def begin(self) -> None:
        """Lead somebody in from the lessons."""

        def enter() -> None:
            evening = self.career.current_evening()
            self._note_place(evening)
            self._enter(evening)

        self._load(enter)

    def _show_first_scene(self) -> None:
        """The map, unless the game was quit after an evening's last card: then that evening, so that it is closed."""
        evening = self.career.current_evening()
        attempt = self._unfinished_attempt(evening)
        if attempt and attempt.is_played_out and self.career.is_saving:
            self._resume(attempt)
        else:
            self._show_map(evening)

    def _show_map(self, at: Evening) -> None:
        seals = self.career.seals.held

        def show_prizes() -> None:
            self._stack.open(Prizes(self._stage, rewards(seals)))

        unfinished = self.career.unfinished_keys
        scene = SeasonMap(self._stage, seals, unfinished, at.number - 1, self._enter, show_prizes, self._matches.home)
        self._stack.show(scene)

    def _leave_evening(self, evening: Evening) -> None:
        self._load(partial(self._show_map, evening))

    def _closing_buttons(self, attempt: Attempt) -> list[Button]:
        evening = attempt.evening
        again = Button(Story.AGAIN(), partial(self._offer, evening))
        if attempt.is_passed:
            return [Button(Story.TO_MAP(), partial(self._leave_evening, evening_after(evening))), again]
        return [again, Button(Story.TO_MAP(), partial(self._leave_evening, evening))]


class DriveFlow(EveningFlow):
    """The feature of one drive by itself, outside the story."""

    menu = TitleEntry.NEW_GAME
    key = "drive"
    label = DriveTile.LABEL
    note = DriveTile.NOTE

    def open(self) -> None:
        self._load(partial(self._enter, plain_drive()))

    def _leave_evening(self, evening: Evening) -> None:
        self._matches.home()

    def _closing_buttons(self, attempt: Attempt) -> list[Button]:
        another = Button(AtDrive.ANOTHER(), partial(self._offer, attempt.evening))
        return [another, Button(Common.DONE(), self._matches.home)]
