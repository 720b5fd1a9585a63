"""Write the template that a translator starts from: python -m tools.catalogue FILE.pot"""

import argparse
import pkgutil
from gettext import NullTranslations
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from whist import __version__, words
from whist.lessons import lessons
from whist.words import lines
from whist.words.phrase import Phrase, speaking


def phrases() -> list[Phrase]:
    for module in pkgutil.iter_modules(words.__path__):
        import_module(f"{words.__name__}.{module.name}")
    return [phrase for family in Phrase.__subclasses__() for phrase in family]


def template() -> Catalog:
    catalogue = Catalog(project="Regency Whist", version=__version__, charset="utf-8")
    for phrase in phrases():
        note = [type(phrase).__dict__.get("__doc__") or ""]
        forms = phrase.forms if phrase.forms[1:] else phrase.forms[0]
        catalogue.add(forms, context=phrase.context, auto_comments=[" ".join(each.split()) for each in note if each])

    class Listener(NullTranslations):
        def pgettext(self, context: str, message: str) -> str:
            catalogue.add(message, context=context)
            return message

    with speaking(Listener()):
        lessons()
        for file in sorted(lines.FOLDER.glob("*.toml")):
            for line in lines.lines_of(file.stem):
                line.say(count=2, suits="")
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    with parser.parse_args().file.open("wb") as file:
        write_po(file, template(), width=120)


if __name__ == "__main__":
    main()
