"""The ways among the profiles: choosing who plays or takes a seat, and adding, editing and deleting a person."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import Seat
from whist.model.cast import CHARACTERS, character_named
from whist.model.player import GUEST, Player, main_seat_of, namesake, same_player
from whist.model.profile import MOST_PROFILES, Profile
from whist.store.profiles import Profiles
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.menu.spelling import NameSpelling
from whist.ui.people.pages import Candidates, Faces, ProfilePage
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.names import Name, seat_name
from whist.words.pages import Setup
from whist.words.people import People

Chosen = Callable[[Player], object]


class PeopleFlow:
    def __init__(self, stage: Stage, stack: SceneStack, profiles: Profiles) -> None:
        self._stage, self._stack, self.profiles = stage, stack, profiles

    @property
    def have_names(self) -> bool:
        return any(profile.name for profile in self.profiles.everyone)

    def choose_player(self, then: Callable[[], object] = bool) -> None:
        """Who plays alone, learns and is counted from now on."""

        def chosen(player: Player) -> None:
            self.profiles.choose(player.name)
            then()

        edit = Button(People.EDIT(), partial(self._choose_whom_to_edit, then))
        self._offer(
            People.WHO(), self._everyone, chosen, self.profiles.current.name, self._stage.settings.players, [edit]
        )

    def name_seat(self, seat: Seat, players: Sequence[Player], done: Chosen) -> None:
        """Until somebody has a name there is nobody to choose among, and the host's name is the first profile's."""
        if self.have_names:
            self.fill_seat(seat, players, done, characters=False)
            return

        def spelt(name: str) -> None:
            if not name:
                done(Player())
            elif self._is_a_character(name):
                return
            elif seat is main_seat_of(players):
                self.profiles.rename(self.profiles.everyone[0], name, partial(first_is_named, name))
            elif profile := self._welcome(name):
                done(profile.player)

        def first_is_named(name: str) -> None:
            done(self.profiles.named(name).player)

        self._stack.open(NameSpelling(self._stage, Setup.ASK_NAME(seat=seat_name(seat)), players[seat].name, spelt))

    def fill_seat(self, seat: Seat, players: Sequence[Player], done: Chosen, *, characters: bool = True) -> None:
        """With anybody who is not at the table already."""
        others = [self.profiles.labelled(each) for each in (*players[:seat], *players[seat + 1 :])]

        def is_seated(player: Player) -> bool:
            if not player.name:
                return False
            if namesake(player.name, [each for each in others if not (each.is_person and player.is_person)]):
                return True
            return any(same_player(player, each) for each in others if each.name)

        def candidates() -> Candidates:
            first_is_seated = any(each.is_counted and not each.name for each in others)
            hosting = main_seat_of([*players[:seat], Player(), *players[seat + 1 :]]) is seat and not first_is_seated
            people = {player: name for player, name in self._everyone().items() if player.name or hosting}
            found = people | ({} if hosting else {GUEST: People.GUEST()})
            found |= {player: player.shown_name for player in CHARACTERS.values() if characters}
            return {player: name for player, name in found.items() if not is_seated(player)}

        def chosen(player: Player) -> None:
            if is_seated(player):
                self._stage.notices.show_only(People.SEATED(name=player.name))
            else:
                done(player)

        self._offer(Setup.ASK_NAME(seat=seat_name(seat)), candidates, chosen, players[seat].name, players)

    def _is_a_character(self, name: str) -> bool:
        """Whether a character has the name, in which case it says so. They might meet at any table."""
        character = character_named(name)
        if character:
            self._stage.notices.show_only(People.CHARACTER(name=character))
        return character is not None

    def _welcome(self, name: str) -> Profile | None:
        """The profile for a name that was typed. The person is told whether it is new."""
        told = People.RETURNING if self.profiles.has(name) else People.NEW_PROFILE
        profile = self.profiles.add(name)
        self._stage.notices.show_only(told(name=profile.name) if profile else People.FULL(MOST_PROFILES))
        return profile

    def _everyone(self) -> Candidates:
        return {profile.player: profile.player.shown_name or Name.YOU() for profile in self.profiles.everyone}

    def _offer(
        self,
        heading: str,
        candidates: Callable[[], Candidates],
        done: Chosen,
        first: str,
        table: Sequence[Player],
        more: Sequence[Button] = (),
    ) -> None:
        def chosen(player: Player) -> None:
            page.close()
            done(player)

        def spelt(name: str) -> None:
            if name and not self._is_a_character(name) and (profile := self._welcome(name)):
                chosen(profile.player)

        def welcome() -> None:
            if self.profiles.is_full:
                self._stage.notices.show_only(People.FULL(MOST_PROFILES))
            else:
                self._stack.open(NameSpelling(self._stage, People.ASK_NAME(), "", spelt))

        page = Faces(self._stage, heading, candidates, chosen, [Button(People.NEW(), welcome), *more], first)
        self._stack.open(page)

    def _choose_whom_to_edit(self, then: Callable[[], object]) -> None:
        def edit(player: Player) -> None:
            page.close()
            self._edit(self.profiles.named(player.name), then)

        page = Faces(self._stage, People.WHOM_TO_EDIT(), self._everyone, edit, first=self.profiles.current.name)
        if self.profiles.may_change():
            self._stack.open(page)

    def _edit(self, profile: Profile, then: Callable[[], object]) -> None:
        def show() -> None:
            page.profile = self.profiles.by_id(profile.id) or page.profile
            then()

        def set_cameo(cameo: str) -> None:
            self.profiles.set_cameo(page.profile, cameo)
            show()

        def renamed(name: str) -> None:
            holder = self.profiles.find(name)
            if name and holder and holder.id != profile.id:
                self._stage.notices.show_only(People.TAKEN(name=holder.name))
            elif name and not self._is_a_character(name):
                self.profiles.rename(page.profile, name, show)

        def rename() -> None:
            self._stack.open(NameSpelling(self._stage, People.ASK_NAME(), page.profile.name, renamed))

        def delete() -> None:
            page.close()
            self.profiles.delete(page.profile, then)

        def ask_to_delete() -> None:
            warning = People.DELETE_WARNING(name=page.profile.name or Name.YOU())
            answers = {People.KEEP(): None, People.DELETE(): delete}
            self._stack.open(QuestionPage(self._stage, People.ASK_DELETE(), warning, answers))

        page = ProfilePage(self._stage, profile, set_cameo, rename, ask_to_delete)
        self._stack.open(page)
