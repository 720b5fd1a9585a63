"""The lessons: set deals, each with a script, kept as the TOML files beside this one."""

import tomllib
from functools import cache
from importlib.resources import files

from whist.lessons.lesson import LEARNER, Lesson, Step
from whist.lessons.reader import read_lesson

__all__ = ["LEARNER", "Lesson", "Step", "lessons"]


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in teaching order. The file 3-scoring.toml is the third, and its key is "scoring"."""
    found = {file.name.removesuffix(".toml"): file for file in files(__name__).iterdir() if file.name.endswith(".toml")}
    return tuple(
        read_lesson(name.partition("-")[2], tomllib.loads(found[name].read_text(encoding="utf-8")))
        for name in sorted(found, key=lambda name: int(name.partition("-")[0]))
    )
