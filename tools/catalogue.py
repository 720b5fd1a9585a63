"""Bring each language's PO file up to date, compile it, and list what is wrong in it: python -m tools.catalogue"""

import pkgutil
import sys
from collections.abc import Iterator
from functools import cache
from gettext import NullTranslations
from importlib import import_module
from io import BytesIO
from string import Formatter

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from whist import __version__, words
from whist.features.lessons.collection import lessons
from whist.features.lessons.game_lesson import game_lessons
from whist.features.season.evenings import evenings, plain_drive
from whist.words import talk
from whist.words.games.talk import round_lines
from whist.words.languages import FOLDER, LANGUAGES
from whist.words.phrase import Passage, Phrase, speaking
from whist.words.ranks import CASES


def phrases() -> list[Phrase]:
    """Every phrase of the game."""
    for module in pkgutil.walk_packages(words.__path__, f"{words.__name__}."):
        import_module(module.name)
    return [phrase for family in Phrase.__subclasses__() for phrase in family]


def _passages() -> Iterator[Passage]:
    """All the text of the lessons and of the Season's evenings."""
    for lesson in lessons():
        yield from lesson.passages.values()
        yield from (illustration.words for illustration in lesson.illustrations)
        for step in lesson.steps:
            yield from (*step.passages.values(), *step.objections.values())
    for game_lesson in game_lessons():
        yield from game_lesson.passages.values()
        for task in game_lesson.steps:
            yield from (task.prompt, task.praise, task.wrong)
    for evening in (*evenings(), plain_drive()):
        yield from evening.passages.values()
        yield from (speech.passage for speech in (*evening.scene, *evening.closings.values()))


@cache
def template() -> Catalog:
    """A catalogue of every English sentence, with no translations."""
    catalogue = Catalog(project="Regency Whist", version=__version__, charset="utf-8")
    for phrase in phrases():
        note = [type(phrase).__dict__.get("__doc__") or ""]
        forms = phrase.forms if phrase.forms[1:] else phrase.forms[0]
        catalogue.add(forms, context=phrase.context, auto_comments=[" ".join(each.split()) for each in note if each])

    class Listener(NullTranslations):
        """A language that adds whatever is said in it to the catalogue."""

        def pgettext(self, context: str, message: str) -> str:
            catalogue.add(message, context=context)
            return message

    with speaking(Listener()):
        for passage in _passages():
            passage()
        for file in sorted(talk.FOLDER.glob("*.toml")):
            for line in talk.lines_of(file.stem):
                line.say(count=2, suits="")
        for line in round_lines():
            line.say()
    return catalogue


def read(code: str) -> Catalog:
    """A language's PO file, brought up to date: it has every sentence of the game, and no other."""
    file = FOLDER / f"{code}.po"
    old = read_po(BytesIO(file.read_bytes()), locale=code) if file.exists() else Catalog(locale=code)
    catalogue = Catalog(locale=code, header_comment=old.header_comment, fuzzy=False)
    catalogue.mime_headers = old.mime_headers
    for message in list(template())[1:]:
        known = old.get(message.id, message.context)
        said = known.string if known and known.id == message.id and not known.fuzzy else None
        catalogue.add(message.id, said, context=message.context, auto_comments=message.auto_comments)
    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    """A sentence that is missing, or whose places are not the English ones. A singular need not give its count."""
    for message in list(catalogue)[1:]:
        english = _forms(message.id)
        said = _forms(message.string)
        wanted = set().union(*map(_places, english))
        optional = {"count"} if english[1:] else set()
        if not said or not all(said) or len(said) != (catalogue.num_plurals if english[1:] else 1):
            yield f"{message.context}: no translation of {english[0]!r}"
        elif not all(_places(english[0]) - optional <= _places(each) <= wanted | optional for each in said):
            yield f"{message.context}: {said[0]!r} should have the places {sorted(wanted)}"
        elif "count" in wanted - _places(said[-1]):
            yield f"{message.context}: {said[-1]!r} does not give its count"


def write(catalogue: Catalog) -> None:
    with (FOLDER / f"{catalogue.locale}.po").open("wb") as source:
        write_po(source, catalogue, width=120)
    with (FOLDER / f"{catalogue.locale}.mo").open("wb") as compiled:
        write_mo(compiled, catalogue)


def _forms(text: object) -> tuple[str, ...]:
    if isinstance(text, tuple | list):
        return tuple(text)
    return (str(text),) if text else ()


def _places(text: str) -> set[str]:
    try:
        found = [(place, spec or "") for _, place, spec, _ in Formatter().parse(text) if place is not None]
    except ValueError:
        return {"a stray brace"}
    return {place if spec in CASES else place + spec for place, spec in found}


def main() -> None:
    found = []
    for code in LANGUAGES.keys() - {"en"}:
        catalogue = read(code)
        write(catalogue)
        found += [f"{code}.po: {fault}" for fault in faults(catalogue)]
    sys.exit("\n".join(sorted(found)) or None)


if __name__ == "__main__":
    main()
