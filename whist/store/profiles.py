"""The people who play here, as the running game knows them. A change shows at once, and is written behind."""

from collections.abc import Sequence

from whist.engine import Seat
from whist.store.company import MOST_PROFILES, Player, Profile, counted_people, host_of, seat_players
from whist.store.disk_thread import DiskThread, Job
from whist.store.limits import cause_of
from whist.store.match_file import MatchFile
from whist.store.settings_file import SettingsFile
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble


class Profiles:
    def __init__(self, settings: SettingsFile, match: MatchFile, statistics: Statistics, disk: DiskThread) -> None:
        self._settings, self._match, self._statistics, self._disk = settings, match, statistics, disk
        self.everyone = [Profile(statistics.first_name)]  # the first may have no name
        self.changes = 0  # so that whoever has read something by a name can tell when to read it again
        self.unread = ""  # why the last `load` failed, if it did

    def load(self) -> None:
        changes = self.changes

        def read() -> list[Profile] | OSError:
            try:
                return self._statistics.records.profiles()
            except OSError as error:  # the player hears of it when something cannot be saved
                return error

        def take(found: list[Profile] | OSError) -> None:
            if isinstance(found, OSError):
                self.unread = cause_of(found)
            elif changes != self.changes:
                self.load()
            else:
                self.unread = ""
                self.everyone = found + [each for each in self.everyone[1:] if not _among(found, each.name)]

        self._disk.run(read, take)

    @property
    def current(self) -> Profile:
        """Whoever plays alone: the person whom the settings seat South."""
        return self.named(self._settings.now.host_name)

    @property
    def lessons_done(self) -> tuple[str, ...]:
        return self._settings.now.lessons_done if self.current == self.everyone[0] else self.current.lessons

    @property
    def is_full(self) -> bool:
        return len(self.everyone) >= MOST_PROFILES

    def named(self, name: str) -> Profile:
        return (_among(self.everyone, name) or Profile(name)) if name else self.everyone[0]

    def has(self, name: str) -> bool:
        return bool(_among(self.everyone, name))

    def seat(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """They sit down to play, and a name that is new begins a profile."""
        for player in players:
            if player.is_person:
                self.add(player.name)
        return self.dressed(players)

    def dressed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same players, each person with their profile's cameo."""
        owners = {seat: self.named(name) for seat, name in counted_people(players).items()}
        return tuple(
            player._replace(cameo=owners[seat].cameo or player.cameo * (not player.name)) if seat in owners else player
            for seat, player in zip(Seat, players, strict=True)
        )

    def choose(self, name: str) -> None:
        """Seat them South. If they sat elsewhere, the two change places."""
        now = self._settings.now
        host = host_of(seat_players(now.company))
        names = [now.host_name if name and each.casefold() == name.casefold() else each for each in now.names]
        self._settings.change(names=(*names[:host], name, *names[host + 1 :]))

    def add(self, name: str) -> None:
        if name and not self.has(name) and not self.is_full:
            self.everyone.append(Profile(name))
            self._queue(lambda: self._statistics.records.add_profile(name))

    def change(self, old: Profile, new: Profile) -> None:
        """A new name must be nobody else's. It reaches the settings and the saved match."""
        if not self.may_change():
            return
        self.add(old.name)
        self.everyone = [new if each == old else each for each in self.everyone]
        self._queue(lambda: self._statistics.records.write_profile(old.name, new))
        if new.name != old.name:
            self._rename_in_settings(old.name, new.name)
            if old.name and (save := self._match.save) and (renamed := save.renamed(old.name, new.name)) != save:
                self._match.keep(renamed, bool)

    def finish_lesson(self, key: str) -> None:
        """The first profile's lessons are in the settings, where the title finds them without the records."""
        done = tuple(dict.fromkeys((*self.lessons_done, key)))
        if self.current == self.everyone[0]:
            self._settings.change(lessons_done=done)
        else:
            self.change(self.current, self.current._replace(lessons=done))

    def delete(self, profile: Profile) -> None:
        if not self.may_change():
            return
        if profile == self.everyone[0]:
            self.everyone[0] = Profile()
            self._settings.change(lessons_done=())
        else:
            self.everyone.remove(profile)
        saved = self._match.save.id if self._match.save else ""
        self._queue(lambda: self._statistics.records.delete_profile(profile.name, saved))
        self._rename_in_settings(profile.name, "")

    def may_change(self) -> bool:
        """Not while `everyone` is only a guess, as a change would be written over the real ones. It says so."""
        if self.unread:
            self._disk.tell(Trouble.PROFILES(cause=self.unread))
        return not self.unread

    def _rename_in_settings(self, old: str, new: str) -> None:
        names = (new if old and each.casefold() == old.casefold() else each for each in self._settings.now.names)
        self._settings.change(names=tuple(names))

    def _queue(self, change: Job) -> None:
        self.changes += 1
        self._statistics.write("profiles", change, Trouble.PROFILES)


def _among(profiles: Sequence[Profile], name: str) -> Profile | None:
    return next((each for each in profiles if each.name.casefold() == name.casefold()), None)
