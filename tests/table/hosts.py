"""What a `Host` is given in tests that have no disk."""

from whist.model.profile import Profile


class MemoryStore:
    def __init__(self):
        self.save = None

    def write(self, save, done):
        self.save = save
        done(True)

    def discard(self):
        self.save = None


class ProfileNames:
    def __init__(self, names=()):
        self.everyone = [Profile(name, id=number) for number, name in enumerate(["", *names], 1)]

    def seat(self, players):
        return tuple(players)

    def labelled(self, player):
        return player
