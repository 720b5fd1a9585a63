"""The lessons: set deals, each with a script. The scripts are nearly all words, and lie in words/lessons/."""

import tomllib
from functools import cache
from gettext import NullTranslations
from importlib.resources import files

from whist.lessons.lesson import LEARNER, Lesson, Step
from whist.lessons.reader import read_lesson
from whist.words.phrase import language

__all__ = ["LEARNER", "Lesson", "Step", "lessons"]


def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in teaching order. The file 3-scoring.toml is the third, and its key is "scoring"."""
    return _lessons(language())


@cache
def _lessons(translations: NullTranslations) -> tuple[Lesson, ...]:
    scripts = [file for file in (files("whist.words") / "lessons").iterdir() if file.name.endswith(".toml")]
    found = {file.name.removesuffix(".toml"): file.read_text(encoding="utf-8") for file in scripts}
    return tuple(
        read_lesson(name.partition("-")[2], tomllib.loads(found[name]), translations)
        for name in sorted(found, key=lambda name: int(name.partition("-")[0]))
    )
