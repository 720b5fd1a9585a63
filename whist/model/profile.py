"""A person whose results are kept, and the limits and pictures of profiles."""

from __future__ import annotations

from typing import NamedTuple

from whist.model.player import Player, Who

NAME_LENGTH = 16
MOST_PROFILES = 100
PORTRAITS = ("rose", "beau", "bonnet", "hussar", "pearls", "traveller", "dowager", "squire")
EMBLEMS = ("S", "H", "D", "C")
CAMEOS = ("", *PORTRAITS, *EMBLEMS)  # with none, a person is shown by their initial


class Profile(NamedTuple):
    """A person whose results are kept. The id says who they are, and the name is only their label."""

    name: str = ""
    cameo: str = ""
    lessons: tuple[str, ...] = ()  # the keys of those finished
    id: int = 0  # 0 until the records have been read

    @property
    def who(self) -> Who:
        return self.id or self.name

    @property
    def player(self) -> Player:
        return Player(self.name, cameo=self.cameo, profile=self.id)
