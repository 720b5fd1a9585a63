"""The flow among the profiles: choosing who plays or takes a seat, and adding, editing and deleting a person."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.model.candidates import candidates, sits_elsewhere
from whist.model.cast import character_named
from whist.model.player import Player
from whist.model.profile import MOST_PROFILES, Profile
from whist.store.profiles import Profiles
from whist.table.company import Company
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.menu.spelling import NameSpelling
from whist.ui.people.pages import ChoosePlayerPage, ProfilePage
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.names import Name
from whist.words.people import People

Chosen = Callable[[Player], object]


class PeopleFlow:
    """The flow that leads through the pages about people. It is used wherever a person has to be chosen or named."""

    def __init__(self, stage: Stage, stack: SceneStack, profiles: Profiles) -> None:
        self._stage = stage
        self._stack = stack
        self.profiles = profiles

    @property
    def have_names(self) -> bool:
        return any(profile.name for profile in self.profiles.everyone)

    def choose_player(self, then: Callable[[], object] = lambda: None) -> None:
        """Ask who plays alone, learns and is counted from now on. `then` is called after each change."""

        def chosen(player: Player) -> None:
            self.profiles.choose(player.name)
            then()

        edit = Button(People.EDIT(), partial(self._choose_whom_to_edit, then))
        self._offer(People.WHO(), self._everyone, chosen, self.profiles.current.name, [edit])

    def name_seat(self, seat: int, company: Company, done: Chosen) -> None:
        """Ask which person sits at `seat`.

        Until somebody has a name there is nobody to choose among, so one is typed. At the main seat, it becomes the
        first profile's.
        """
        if self.have_names:
            self.fill_seat(seat, company, done, characters=False)
            return

        def typed(name: str) -> None:
            if not name:
                done(Player())
            elif seat != company.main_seat:
                self._welcome(name, done)
            else:
                self._rename_first(name, done)

        self._stack.open(NameSpelling(self._stage, company.question(seat), company.players[seat].name, typed))

    def name_first_person(self, heading: str, done: Chosen) -> None:
        """Ask for the first profile's name. If none is typed, nothing changes."""

        def typed(name: str) -> None:
            if name:
                self._rename_first(name, done)

        self._stack.open(NameSpelling(self._stage, heading, "", typed))

    def _rename_first(self, name: str, done: Chosen) -> None:
        if self._check_name(name):
            self.profiles.rename(self.profiles.everyone[0], name, lambda: done(self.profiles.named(name).player))

    def fill_seat(self, seat: int, company: Company, done: Chosen, *, characters: bool = True) -> None:
        """Ask who takes `seat`, of all who are not at the table already."""
        table = [self.profiles.labelled(player) for player in company.players]

        def offered() -> list[Player]:
            return candidates(seat, table, self.profiles.everyone, characters=characters, is_classic=company.is_classic)

        def chosen(player: Player) -> None:
            if sits_elsewhere(player, seat, table):  # a name that was typed may be theirs
                self._stage.notices.show_only(People.SEATED(name=player.name))
            else:
                done(player)

        self._offer(company.question(seat), offered, chosen, company.players[seat].name)

    def _check_name(self, name: str) -> bool:
        """Whether a person may have that name. A character's is refused with a word, as the two might meet."""
        character = character_named(name)
        if character:
            self._stage.notices.show_only(People.CHARACTER(name=character))
        return character is None

    def _welcome(self, name: str, done: Chosen) -> None:
        """Find or begin the profile for a name that was typed, and tell the person which it was."""
        if not name or not self._check_name(name):
            return
        greeting = People.RETURNING if self.profiles.has(name) else People.NEW_PROFILE
        profile = self.profiles.add(name)
        if profile:
            self._stage.notices.show_only(greeting(name=profile.name))
            done(profile.player)
        else:
            self._stage.notices.show_only(People.FULL(MOST_PROFILES))

    def _everyone(self) -> list[Player]:
        return [profile.player for profile in self.profiles.everyone]

    def _offer(
        self, heading: str, offered: Callable[[], list[Player]], done: Chosen, first: str, more: Sequence[Button] = ()
    ) -> None:
        """Open a page of players to choose among, with a button for somebody new."""

        def chosen(player: Player) -> None:
            page.close()
            done(player)

        def ask_for_name() -> None:
            if self.profiles.is_full:
                self._stage.notices.show_only(People.FULL(MOST_PROFILES))
            else:
                self._stack.open(NameSpelling(self._stage, People.ASK_NAME(), "", partial(self._welcome, done=chosen)))

        page = ChoosePlayerPage(
            self._stage, heading, offered, chosen, [Button(People.NEW(), ask_for_name), *more], first
        )
        self._stack.open(page)

    def _choose_whom_to_edit(self, then: Callable[[], object]) -> None:
        def edit(player: Player) -> None:
            page.close()
            self._edit(self.profiles.named(player.name), then)

        first = self.profiles.current.name
        page = ChoosePlayerPage(self._stage, People.WHOM_TO_EDIT(), self._everyone, edit, first=first)
        if self.profiles.may_change():
            self._stack.open(page)

    def _edit(self, profile: Profile, then: Callable[[], object]) -> None:
        def refresh() -> None:
            page.profile = self.profiles.by_id(profile.id) or page.profile
            then()

        def set_cameo(cameo: str) -> None:
            self.profiles.set_cameo(page.profile, cameo)
            refresh()

        def rename(name: str) -> None:
            if not name:
                return
            holder = self.profiles.find(name)
            if holder and holder.id != profile.id:
                self._stage.notices.show_only(People.TAKEN(name=holder.name))
            elif self._check_name(name):
                self.profiles.rename(page.profile, name, refresh)

        def ask_for_name() -> None:
            self._stack.open(NameSpelling(self._stage, People.ASK_NAME(), page.profile.name, rename))

        def delete() -> None:
            page.close()
            self.profiles.delete(page.profile, then)

        def ask_to_delete() -> None:
            warning = People.DELETE_WARNING(name=page.profile.name or Name.YOU())
            answers = {People.KEEP(): None, People.DELETE(): delete}
            self._stack.open(QuestionPage(self._stage, People.ASK_DELETE(), warning, answers))

        page = ProfilePage(self._stage, profile, set_cameo, ask_for_name, ask_to_delete)
        self._stack.open(page)
