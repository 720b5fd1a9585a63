"""The lessons: set deals, each with a script. The scripts are nearly all words, and lie in words/lessons/."""

import tomllib
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from whist.features.lessons.lesson import Lesson
from whist.features.lessons.reader import read_lesson
from whist.words.glossary import Term, terms_in

FIRST_LESSONS = 3  # so many are enough to begin the Season


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in teaching order."""
    return tuple(read_lesson(key, tomllib.loads(file.read_text(encoding="utf-8"))) for key, file in scripts().items())


@cache
def scripts() -> dict[str, Traversable]:
    """Each lesson's file by its key, in teaching order. 3-scoring.toml is the third, and its key is "scoring"."""
    found = [file for file in (files("whist.words") / "lessons").iterdir() if file.name.endswith(".toml")]
    found.sort(key=lambda file: int(file.name.partition("-")[0]))
    return {file.name.removesuffix(".toml").partition("-")[2]: file for file in found}


def terms_taught(keys: Collection[str]) -> list[Term]:
    """The terms that those lessons explain as they open or close. Hints use no others."""
    return terms_in(text for lesson in lessons() if lesson.key in keys for text in (lesson.intro, lesson.moral))


def number_of(lesson: Lesson) -> int:
    """Its place in the teaching order, from 1."""
    return [each.key for each in lessons()].index(lesson.key) + 1


def lesson_after(lesson: Lesson) -> Lesson | None:
    later = lessons()[number_of(lesson) :]
    return later[0] if later else None
