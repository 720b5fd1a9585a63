"""The game is stopped dead before, in the middle of and after each kind of thing that it does to the disk."""

import os
import shutil
from dataclasses import replace
from random import Random

from tests.store.samples import finish, opened, sit, step, tally_of
from whist.session.sitting import Sitting


class Killed(BaseException):
    pass


class Fuse:
    """Lets so many renames and syncs through. A sync that is stopped has written only part of its last line."""

    def __init__(self, monkeypatch):
        self.left = -1
        rename = os.replace
        monkeypatch.setattr(os, "replace", lambda *paths: (self._burn(), rename(*paths)))
        monkeypatch.setattr(os, "fsync", self._burn)

    def _burn(self, file=None):
        self.left -= 1
        if self.left == 0:
            if file and os.path.isfile(file) and (size := os.fstat(file).st_size) % 2:  # noqa: PTH113
                os.ftruncate(file, size - 30)
            raise Killed


class Witness:
    """Stands where the trace does, and remembers how far the game has said that it is safe."""

    sitting, safe = None, (0, 0)

    def __call__(self, event, cards=0, **fields):
        if event == "saved":
            self.safe = len(self.sitting.save.hands), cards


def test_kills_at_random_moments_lose_no_finished_trick_and_count_each_hand_once(tmp_path, monkeypatch):
    fuse, random, witness, kills = Fuse(monkeypatch), Random(15), Witness(), 0
    with opened(tmp_path / "calm") as bureau:
        calm = finish(sit(bureau, "regency"))
        statistics = tally_of(bureau)
    start = replace(calm.save, hands=())

    while not (witness.sitting and witness.sitting.match.over and fuse.left > 0):
        with opened(tmp_path / str(kills)) as bureau:
            assert bureau.notices == []
            save = bureau.save or start
            assert (len(save.hands), len(save.hands[-1].plays) if save.hands else 0) >= witness.safe
            sitting = witness.sitting = Sitting(save, witness, bureau)
            fuse.left = random.randint(1, 12)
            try:
                while not sitting.match.over:
                    step(sitting)
                    bureau.scribe.report()
            except Killed:
                kills += 1
                shutil.copytree(bureau.folder, tmp_path / str(kills))  # as it stands, before closing tidies up

    fuse.left = -1
    with opened(tmp_path / str(kills)) as bureau:
        assert bureau.save == calm.save
        assert replace(tally_of(bureau), read_to=statistics.read_to) == statistics
    assert kills >= 100
