"""A pseudo-language with no Latin letters, compiled from the translator's template and loaded by gettext itself."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tools.catalogue import template

LETTERS = "".join(map(chr, (*range(0x430, 0x430 + 26), *range(0x410, 0x410 + 26))))
_THERE, _BACK = str.maketrans(ascii_letters, LETTERS), str.maketrans(LETTERS, ascii_letters)


def disguised(english):
    return "".join(part if part[:1] == "{" else part.translate(_THERE) for part in re.split(r"(\{\w+\})", english))


def undisguised(text):
    return text.translate(_BACK)


def compiled(catalogue):
    file = BytesIO()
    write_mo(file, catalogue)
    return GNUTranslations(BytesIO(file.getvalue()))


@cache
def pseudo_language():
    catalogue = Catalog(locale="en", charset="utf-8")
    for message in list(template())[1:]:
        said = tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
        catalogue.add(message.id, said, context=message.context)
    return compiled(catalogue)
