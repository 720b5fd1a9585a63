"""Where each line of the title leads, and a file that is dropped or named."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from whist.engine import Deal
from whist.features.coach.analysis import Subject
from whist.features.lessons.collection import Lesson
from whist.model.player import CHARACTERS
from whist.store.folder import DataFolder
from whist.table.deals import read_deals
from whist.ui.coach.flow import CoachFlow
from whist.ui.coach.review_flow import review_of
from whist.ui.daily.flow import DailyFlow
from whist.ui.home.learn import Learn, Way, lessons_progress
from whist.ui.home.reading import ReadingFile
from whist.ui.home.statistics import StatisticsPage
from whist.ui.home.way_tiles import ways
from whist.ui.home.ways import Ways
from whist.ui.lessons.page import Lessons
from whist.ui.lessons.table import LessonTable
from whist.ui.match.flow import MatchFlow
from whist.ui.match.new_game import NewGame
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.spelling import CodeSpelling
from whist.ui.options import Options
from whist.ui.people.flow import PeopleFlow
from whist.ui.puzzles.flow import PuzzlesFlow
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.season.flow import SeasonFlow
from whist.ui.table.flow import open_settings
from whist.ui.table.parts import TableParts
from whist.words.hand_records import Importing
from whist.words.learn import Learning
from whist.words.pages import Setup
from whist.words.statistics import Results
from whist.words.title import TitleEntry

if TYPE_CHECKING:
    from whist.ui.lobby.flow import LobbyFlow

Found = tuple[tuple[Deal, ...], tuple[str, ...]]


class Menus:
    def __init__(self, parts: TableParts, folder: DataFolder, options: Options, home: Callable[[], None]) -> None:
        self._parts, self._stage, self._stack = parts, parts.stage, parts.stack
        self._statistics, self._options, self._home = folder.statistics, options, home
        self._profiles, self.people = folder.profiles, PeopleFlow(parts.stage, parts.stack, folder.profiles)
        self.matches = MatchFlow(parts, folder.match, folder.statistics, folder.exports, self.people, home)
        self._solved = folder.puzzles
        self.puzzles = PuzzlesFlow(parts, folder, self._back_from_puzzles, lambda: self.coaching.judge.judged)
        self.daily = DailyFlow(self.matches, folder.slots)
        self.season = SeasonFlow(self.matches, folder.slots, folder.seals)
        self.coaching = CoachFlow(parts, folder, self._begin_lesson, self.puzzles.open)
        self._folder = folder
        self.phones: LobbyFlow | None = None

    def enter(self, entry: TitleEntry) -> None:
        stage, stack, seed, deals = self._stage, self._stack, self._options.seed, self._options.deals
        if self._profiles.unread:
            self._profiles.load()
        match entry:
            case TitleEntry.CONTINUE if self.matches.file.save and self.matches.file.save.has_phones:
                self.turn_on_phones().resume()
            case TitleEntry.CONTINUE:
                self.matches.resume()
            case TitleEntry.PLAY:
                self.matches.offer(seed, deals)
            case TitleEntry.PHONES:
                self.turn_on_phones().open(continues=False)
            case TitleEntry.NEW_GAME:
                stack.open(
                    NewGame(
                        stage,
                        seed,
                        deals,
                        self.matches.offer,
                        self.people.name_seat,
                        self._ask_code,
                        self._profiles.dressed,
                    )
                )
            case TitleEntry.MORE:
                stack.open(Ways(stage, lambda: ways(self.enter)))
            case TitleEntry.DAILY:
                self.daily.open()
            case TitleEntry.SEASON:
                self.season.open()
            case TitleEntry.DRIVE:
                self.season.open_drive()
            case TitleEntry.LEARN:
                self._learn()
            case TitleEntry.STATISTICS:
                self._open_statistics()
            case TitleEntry.SETTINGS:
                open_settings(self._parts)
            case TitleEntry.QUIT:
                stack.quit()

    def turn_on_phones(self) -> LobbyFlow:
        from whist.ui.lobby.flow import LobbyFlow  # they cost nothing until they are asked for

        self.phones = LobbyFlow(self.matches, self._folder.phones, self._options)
        return self.phones

    def leave(self) -> bool:
        """Whatever is under way. Returns whether there was a match, and it is being saved."""
        phones, self.phones = self.phones, None
        if phones:
            phones.close()
        self.daily.leave()
        return self.matches.leave()

    def watch_records(self) -> None:
        subjects = [Subject.of_record(record, self._parts.thinker) for record in self._options.records]
        self._stack.show(review_of(self._parts, subjects, leave=self._home))

    def read_file(self, path: Path) -> None:
        """A large file takes seconds, so it is read on a thread, and the player may give up on it."""
        if isinstance(self._stack.top, ReadingFile):
            self._stage.notices.post(Importing.ONE_AT_A_TIME(file=path.name))
            return
        found: Future[Found] = Future()
        Thread(target=copy_context().run, args=[_read, path, found], daemon=True).start()
        self._stack.open(ReadingFile(self._stage, path.name, found, done=lambda: self._deal_file(*found.result())))

    def _deal_file(self, deals: tuple[Deal, ...], notices: tuple[str, ...]) -> None:
        for notice in notices:
            self._stage.notices.post(notice)
        if deals:
            self.matches.offer(deals=deals)

    def _learn(self, first: Learning = Learning.LESSONS) -> None:
        stage, stack = self._stage, self._stack
        self._solved.load()
        ways = {
            Learning.LESSONS: Way(self._open_lessons, lambda: lessons_progress(self._profiles.lessons_done)),
            Learning.HOW_TO_PLAY: Way(lambda: stack.open(HowToPlay(stage))),
            Learning.PUZZLES: Way(self.puzzles.open, self.puzzles.progress),
            Learning.CONVENTIONS: Way(lambda: stack.open(ConventionCard(stage, list(CHARACTERS.values())))),
            Learning.GLOSSARY: Way(lambda: stack.open(GlossaryPage(stage))),
            Learning.SKILL: Way(self.coaching.open_skill),
            Learning.PAST_HANDS: Way(self.coaching.open_past_hands),
        }
        stack.open(Learn(stage, ways, first))

    def _back_from_puzzles(self) -> None:
        self._home()
        self._learn(Learning.PUZZLES)

    def _open_lessons(self) -> None:
        self._stack.open(Lessons(self._stage, self._profiles.lessons_done, self._begin_lesson))

    def _begin_lesson(self, lesson: Lesson) -> None:
        def leave() -> None:
            self._home()
            self._learn()
            self._open_lessons()

        def play_a_game() -> None:
            self._home()
            self.matches.offer()

        LessonTable(self._parts, lesson, self._profiles.finish_lesson, leave, play_a_game).start()

    def _ask_code(self, code: str, done: Callable[[str], object]) -> None:
        self._stack.open(CodeSpelling(self._stage, Setup.ASK_CODE(), code, done))

    def _open_statistics(self) -> None:
        def load() -> None:
            page.show(None)
            page.player = self._profiles.current.player
            self._statistics.load(page.show, page.player.who)

        def reset() -> None:
            self._statistics.reset(page.player.who)
            load()

        def ask_to_reset() -> None:
            answers = {Results.KEEP(): None, Results.RESET(): reset}
            self._stack.open(QuestionPage(self._stage, Results.ASK_RESET(), Results.RESET_WARNING(), answers))

        more = {Learning.SKILL: self.coaching.open_skill, Learning.PAST_HANDS: self.coaching.open_past_hands}
        page = StatisticsPage(self._stage, ask_to_reset, lambda: self.people.choose_player(then=load), more)
        self._stack.open(page)
        load()


def _read(path: Path, found: Future[Found]) -> None:
    from whist.pbn import PbnError  # slow to load, and seldom needed

    try:
        found.set_result(read_deals(path))
    except PbnError as error:
        found.set_result(((), (str(error),)))
    except Exception as bug:  # raised again on the main thread, where it is logged
        found.set_exception(bug)
