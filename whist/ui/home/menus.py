"""The flow from the title to whatever its lines and tiles lead to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from whist.engine import Deal
from whist.features.coach.analysis import Subject
from whist.model.looks import Locked
from whist.store.folder import DataFolder
from whist.table.deals import read_deals
from whist.thinking.jobs import on_a_thread
from whist.ui.coach.review_flow import review_of
from whist.ui.home.learn import LearnPage
from whist.ui.home.reading import ReadingFile
from whist.ui.home.statistics import StatisticsPage
from whist.ui.match.flow import MatchFlow
from whist.ui.match.new_game import NewGame, OtherWay
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.spelling import CodeSpelling
from whist.ui.options import Options
from whist.ui.people.flow import PeopleFlow
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.table.parts import TableParts
from whist.ui.table.session_flow import open_settings
from whist.words.hand_records import Importing
from whist.words.new_game import Setup
from whist.words.phrase import Phrase
from whist.words.statistics import Results
from whist.words.title import TitleEntry

FileContents = tuple[tuple[Deal, ...], tuple[str, ...]]  # the deals, and notices of any that were left out


class Menus:
    """The flow behind the title. It opens the ordinary match and the title's own pages, and holds the features."""

    def __init__(
        self,
        parts: TableParts,
        folder: DataFolder,
        options: Options,
        home: Callable[[], None],
        list_features: Callable[[Menus, DataFolder, Options], Sequence[Feature]],
    ) -> None:
        self._parts = parts
        self._stage = parts.stage
        self._stack = parts.stack
        self._statistics = folder.statistics
        self._profiles = folder.profiles
        self._options = options
        self._home = home
        self.people = PeopleFlow(parts.stage, parts.stack, folder.profiles)
        self.matches = MatchFlow(
            parts, folder.match, folder.statistics, folder.exports, folder.last_played, self.people, home
        )
        self.features = list_features(self, folder, options)

    @property
    def flagged_feature(self) -> Feature:
        """The feature whose flag is on the command line."""
        return next(feature for feature in self.features if feature.key == self._options.feature_flag)

    def enter(self, entry: Phrase) -> None:
        """Go where a line of the title leads. It may be the label of a feature."""
        if self._profiles.unread:
            self._profiles.load()
        match entry:
            case TitleEntry.CONTINUE:
                self._continue()
            case TitleEntry.PLAY:
                self.matches.offer(self._options.seed, self._options.deals, game=self._options.game)
            case TitleEntry.NEW_GAME:
                self._open_new_game()
            case TitleEntry.LEARN:
                self._open_learn()
            case TitleEntry.STATISTICS:
                self._open_statistics()
            case TitleEntry.SETTINGS:
                open_settings(self._parts)
            case TitleEntry.QUIT:
                self._stack.quit()
            case _:
                feature = next(feature for feature in self.features if feature.label is entry)
                feature.open()

    def return_to(self, feature: Feature) -> None:
        """Go back to Learn, with the focus on the feature's tile."""
        self._home()
        self._open_learn(feature)

    def update(self) -> None:
        for feature in self.features:
            feature.update()

    @property
    def animating(self) -> bool:
        return any(feature.animating for feature in self.features)

    def locked_looks(self) -> Locked:
        """The rooms, tables and card backs that are still to be won, in any feature."""
        return {look: how for feature in self.features for look, how in feature.locked_looks().items()}

    def leave(self) -> bool:
        """Stop whatever is under way. Returns whether there was a match, and it is being saved."""
        for feature in self.features:
            feature.leave()
        return self.matches.leave()

    def open_glossary(self) -> None:
        """Open it at the terms that are on the screen, unless they might give a hidden hand away."""
        words = [] if self._stack.top.shows_a_secret else self._stage.canvas.words
        self._stack.open(GlossaryPage(self._stage, words))

    def watch_records(self) -> None:
        """Show the hand records that `whist replay --watch` was given."""
        subjects = [Subject.of_record(record, self._parts.thinker) for record in self._options.records]
        self._stack.show(review_of(self._parts, subjects, leave=self._home))

    def read_file(self, path: Path) -> None:
        """Offer a match with a file's deals. It is read on a thread, as a large one takes seconds."""
        if isinstance(self._stack.top, ReadingFile):
            self._stage.notices.post(Importing.ONE_AT_A_TIME(file=path.name))
            return
        reading = on_a_thread(partial(_read, path))
        self._stack.open(ReadingFile(self._stage, path.name, reading, done=lambda: self._deal_file(*reading.result())))

    def _deal_file(self, deals: tuple[Deal, ...], notices: tuple[str, ...]) -> None:
        for notice in notices:
            self._stage.notices.post(notice)
        if deals:
            self.matches.offer(deals=deals)

    def _continue(self) -> None:
        bookmark = self.matches.last_played.bookmark
        for feature in self.features:
            if bookmark and feature.key == bookmark.feature:
                feature.take_up()
                return
        self._continue_match()

    def _continue_match(self) -> None:
        for feature in self.features:
            if feature.continue_match():
                return
        self.matches.resume()

    def _open_learn(self, first: Feature | None = None) -> None:
        features = [feature for feature in self.features if feature.menu is TitleEntry.LEARN]
        for feature in features:
            feature.load_progress()
        self._stack.open(LearnPage(self._stage, features, first))

    def _open_new_game(self) -> None:
        others = [
            OtherWay(feature.label, feature.note, feature.open)
            for feature in self.features
            if feature.menu is TitleEntry.NEW_GAME
        ]
        if self.matches.file.save and self.matches.last_played.bookmark:  # Continue leads elsewhere
            others.insert(0, OtherWay(Setup.SAVED_GAME, Setup.SAVED_GAME_NOTE, self._continue_match))
        page = NewGame(
            self._stage,
            self._options.seed,
            self._options.deals,
            self.matches.offer,
            self.people.name_seat,
            self._ask_code,
            self._profiles.dressed,
            others,
            self._parts.settings.change,
        )
        self._stack.open(page)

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

        page = StatisticsPage(self._stage, ask_to_reset, lambda: self.people.choose_player(then=load))
        self._stack.open(page)
        load()


def _read(path: Path) -> FileContents:
    from whist.pbn import PbnError  # slow to load, and seldom needed

    try:
        return read_deals(path)
    except PbnError as error:
        return (), (str(error),)
