"""The lessons: set deals, each with a script. The scripts are nearly all words, and lie in words/lessons/."""

import tomllib
from collections.abc import Collection
from functools import cache
from importlib.resources import files

from whist.features.lessons.lesson import Lesson
from whist.features.lessons.reader import read_lesson
from whist.words.glossary import Term, terms_in

FIRST_LESSONS = 3  # so many are enough to begin the Season


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in teaching order. The file 3-scoring.toml is the third, and its key is "scoring"."""
    scripts = [file for file in (files("whist.words") / "lessons").iterdir() if file.name.endswith(".toml")]
    found = {file.name.removesuffix(".toml"): file.read_text(encoding="utf-8") for file in scripts}
    return tuple(
        read_lesson(name.partition("-")[2], tomllib.loads(found[name]))
        for name in sorted(found, key=lambda name: int(name.partition("-")[0]))
    )


def terms_taught(keys: Collection[str]) -> list[Term]:
    """The terms that those lessons explain as they open or close. Hints use no others."""
    return terms_in(text for lesson in lessons() if lesson.key in keys for text in (lesson.intro, lesson.moral))


def number_of(lesson: Lesson) -> int:
    """Its place in the teaching order, from 1."""
    return [each.key for each in lessons()].index(lesson.key) + 1


def lesson_after(lesson: Lesson) -> Lesson | None:
    later = lessons()[number_of(lesson) :]
    return later[0] if later else None
