"""The people who play here, as the running game knows them.

The records alone say what a profile is called, and whether it exists. The settings and the saves hold its id, with
a name as a label that is put right whenever the records are read. So a change is whole once the records have it.
"""

from collections.abc import Callable, Sequence
from functools import partial

from whist.model.cast import seat_players
from whist.model.naming import best_match, tidy_name
from whist.model.player import Player, main_seat_of
from whist.model.profile import MOST_PROFILES, Profile
from whist.model.settings import name_with_id
from whist.store import profile_rows
from whist.store.async_records import AsyncRecords, Change
from whist.store.callbacks import ignore
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.store.match_file import MatchFile
from whist.store.profile_ids import new_profile_id
from whist.store.settings_file import SettingsFile
from whist.words.people import People
from whist.words.troubles import Trouble


class Profiles:
    """The list of profiles, and the one in use.

    A new profile, a cameo and a lesson show at once, and are written in the background. A new name and a deletion
    show only when the records have taken them. If they cannot, nothing changes.
    """

    def __init__(self, settings: SettingsFile, match: MatchFile, records: AsyncRecords, disk: DiskQueue) -> None:
        self._settings = settings
        self._match = match
        self._records = records
        self._disk = disk
        self.everyone = [Profile(records.first_name)]  # the first may have no name. Until `load`, it has no id
        self.changes = 0  # so that whoever has read something for a profile can tell when to read it again
        self.unread = ""  # why the last `load` failed, if it did
        self._first_name_is_stored = False
        self._deleted: set[int] = set()

    def load(self, done: Callable[[], object] = ignore) -> None:
        """Read the profiles from the records, and put the names in the settings and the saved match right."""
        changes = self.changes

        def read() -> tuple[list[Profile], set[int]] | OSError:
            try:
                found = self._records.direct.profiles()
                deleted = self._records.direct.read(profile_rows.read_deleted, set[int]())
            except OSError as error:  # the player hears of it when something cannot be saved
                return error
            return _with_changes(found, self._disk.pending(Profile)), deleted

        def take(found: tuple[list[Profile], set[int]] | OSError) -> None:
            if self._disk.closed:
                return
            if isinstance(found, OSError):
                self.unread = cause_of(found)
            elif changes != self.changes:  # what was read is already out of date
                self.load(done)
                return
            else:
                self._take(*found)
            done()

        self._disk.run(read, take)

    @property
    def current(self) -> Profile:
        """Whoever plays alone: the person whom the settings seat South."""
        now = self._settings.now
        return self._profile_of(now.person(now.main_name)) or Profile(now.main_name, id=now.id_of(now.main_name))

    @property
    def lessons_done(self) -> tuple[str, ...]:
        return self._settings.now.lessons_done if self.current == self.everyone[0] else self.current.lessons

    @property
    def is_full(self) -> bool:
        return len(self.everyone) >= MOST_PROFILES

    def by_id(self, number: int) -> Profile | None:
        return next((each for each in self.everyone if number and each.id == number), None)

    def find(self, name: str) -> Profile | None:
        """The profile that somebody means by that name. None for a name that is new."""
        place = best_match(name, [each.name for each in self.everyone])
        return None if place is None else self.everyone[place]

    def named(self, name: str) -> Profile:
        """The same, but with no name it is the first, and a new name gives a profile that is not yet kept."""
        if not name:
            return self.everyone[0]
        return self.find(name) or Profile(tidy_name(name))

    def has(self, name: str) -> bool:
        return self.find(name) is not None

    def add(self, name: str, number: int = 0) -> Profile | None:
        """The profile with that name, which is begun if it is new. None if there is no room for it."""
        found = self.find(name) if name else self.everyone[0]
        if found:
            return found
        if self.is_full:
            return None
        if self._is_read and number <= 1:  # until then, the name may prove to be somebody's
            number = new_profile_id()
        profile = Profile(tidy_name(name), id=number)
        self.everyone.append(profile)
        self._write(profile)
        return profile

    def seat(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """They sit down to play. A name that is new begins a profile, and with no room its person is a guest."""
        seated = list(players)
        for seat, player in enumerate(players):
            if player.is_counted and not self._is_known(player) and not self.add(player.name, player.profile):
                self._disk.notify(People.UNCOUNTED(MOST_PROFILES, name=player.name))
                seated[seat] = player._replace(guest=True, profile=0)
        self._update_settings()
        self._store_first_name()
        return self.dressed(seated)

    def dressed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same players, each person with their profile's id, name and cameo. No profile has two seats."""
        dressed = [self.labelled(player) for player in players]
        seated = set()
        for seat in sorted(range(len(dressed)), key=lambda seat: not dressed[seat].name):  # a name has the better claim
            if dressed[seat].profile in seated:
                dressed[seat] = players[seat]._replace(guest=True, profile=0)
            elif dressed[seat].profile:
                seated.add(dressed[seat].profile)
        return tuple(dressed)

    def labelled(self, player: Player) -> Player:
        """A person as their profile now has them. One who sat down with no name keeps none."""
        if player.profile in self._deleted:
            return player._replace(guest=True, profile=0)
        profile = self._profile_of(player) if player.is_counted else None
        if not profile:
            return player
        if not player.name:
            return player._replace(profile=profile.id, cameo=profile.cameo or player.cameo)
        return player._replace(profile=profile.id, cameo=profile.cameo, name=profile.name or player.name)

    def choose(self, name: str) -> None:
        """Seat them South. If they sat elsewhere, the two change places."""
        now = self._settings.now
        chosen = self.named(name)
        names = [now.main_name if each and self.named(each) == chosen else each for each in now.names]
        names[main_seat_of(seat_players(now.company))] = chosen.name if name else ""
        self._store_names(names, now.table_names)

    def set_cameo(self, profile: Profile, cameo: str) -> None:
        self._change(profile, cameo=cameo)

    def finish_lesson(self, key: str) -> None:
        """The first profile's lessons are in the settings, where the title finds them without the records."""
        done = tuple(dict.fromkeys((*self.lessons_done, key)))
        if self.current == self.everyone[0]:
            self._settings.change(lessons_done=done)
        else:
            self._change(self.current, lessons=done)

    def rename(self, profile: Profile, name: str, done: Callable[[], object] = ignore) -> None:
        """The name must be nobody else's. `done` is called when it has worked, or the player has been told why not."""
        self._write_once(partial(profile_rows.rename_profile, profile, tidy_name(name)), done)

    def delete(self, profile: Profile, done: Callable[[], object] = ignore) -> None:
        saved = self._match.save.id if self._match.save else ""
        self._write_once(partial(profile_rows.delete_profile, profile.who, saved), done)

    def may_change(self) -> bool:
        """Not while `everyone` is only a guess, as a change would be written over the real ones. It says so."""
        if self.unread:
            self._disk.notify(Trouble.PROFILES(cause=self.unread))
        return not self.unread

    @property
    def _is_read(self) -> bool:
        return bool(self.everyone[0].id)

    def _is_known(self, player: Player) -> bool:
        return player.profile in self._deleted or self._profile_of(player) is not None

    def _profile_of(self, person: Player) -> Profile | None:
        """By their id. Failing that by their name, as for an old save, or a name that was typed into the settings."""
        if person.profile and not self._is_read:
            return None
        return self.by_id(person.profile) or (self.find(person.name) if person.name else self.everyone[0])

    def _take(self, found: list[Profile], deleted: set[int]) -> None:
        now = self._settings.now
        # The settings still name a first profile that was deleted, if the game was killed at that moment.
        firsts = {self.everyone[0].id, *(number for number in map(now.id_of, now.names) if number <= 1)}
        if firsts & deleted:
            self._settings.change(lessons_done=())
        self.unread = ""
        self.everyone = found
        self._deleted = deleted
        self._update_settings()
        if self._match.save:
            labelled = self._match.save.with_each_player(self.labelled)
            if labelled != self._match.save:
                self._match.relabel(labelled)

    def _update_settings(self) -> None:
        """Give each name in the settings its id, and the spelling that the records have."""
        if not self._is_read:
            return
        now = self._settings.now
        self._store_names(list(map(self._name_now, now.names)), list(map(self._name_now, now.table_names)))

    def _name_now(self, typed: str) -> str:
        """What a name in the settings should be: its profile's, or none if that has been deleted."""
        person = self._settings.now.person(typed)
        if person.profile and not self._is_known(person):  # it was begun while the records could not be written
            self.add(person.name, person.profile)
        if person.profile in self._deleted:
            return ""
        return self.labelled(person).name if person.profile else typed

    def _store_first_name(self) -> None:
        """Until there are records, only the settings name the first profile, and that name could be typed over."""
        if self._is_read and self.everyone[0].name and not self._first_name_is_stored:
            self._first_name_is_stored = True
            self._write(self.everyone[0])

    def _store_names(self, names: Sequence[str], table_names: Sequence[str]) -> None:
        now = self._settings.now
        ids = {name: self.named(name).id or now.id_of(name) for name in map(str.strip, (*names, *table_names)) if name}
        self._settings.note_ids(tuple(name_with_id(name, number) for name, number in ids.items() if number))
        self._settings.change(names=tuple(names), table_names=tuple(table_names))

    def _change(self, profile: Profile, *, cameo: str | None = None, lessons: tuple[str, ...] = ()) -> None:
        if not self.may_change():
            return
        old = self.by_id(profile.id) or self.add(profile.name, profile.id)
        if old:
            new = old._replace(cameo=old.cameo if cameo is None else cameo, lessons=lessons or old.lessons)
            self.everyone[self.everyone.index(old)] = new
            self._write(new)

    def _write(self, profile: Profile) -> None:
        self.changes += 1
        self._records.write(partial(profile_rows.write_profile, profile), Trouble.PROFILES, value=profile)

    def _write_once(self, change: Change, done: Callable[[], object]) -> None:
        if self.may_change():
            self.changes += 1
            self._settings.write_ids()
            self._match.write_ids()
            self._records.write_once(change, Trouble.PROFILES, People.SECOND_COPY)
        self.load(done)


def _with_changes(found: list[Profile], unwritten: list[Profile]) -> list[Profile]:
    """The records' profiles, with what has still to be written to them."""
    profiles = list(found)
    for changed in unwritten:
        ids = [each.id for each in profiles]
        if changed.id and changed.id in ids:
            profiles[ids.index(changed.id)] = changed
        elif best_match(changed.name, [each.name for each in profiles]) is None:
            profiles.append(changed)
    return profiles
