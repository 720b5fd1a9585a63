"""The text of the files that people bring."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pbn.samples import WHIST, seeded
from whist.model.settings import Settings
from whist.pbn import parse
from whist.store import settings_format
from whist.store.limits import Unusable, read_typed_text
from whist.store.settings_format import encode
from whist.words.languages import LANGUAGES, translations
from whist.words.phrase import speaking
from whist.words.text import decode

WESTERN = "Zoë", "José", "Renée", "Müller", "Søren", "Åsa", "Núñez", "O’Neil"
CYRILLIC = "Наташа", "Ольга", "Дмитрий", "Пётр", "ВЕРА"  # noqa: RUF001
NAMES = [
    *((name, "cp1252") for name in WESTERN),
    *((name, "cp1251") for name in CYRILLIC),
    *((name, "utf-8") for name in (*WESTERN, *CYRILLIC, "Γιώργος", "田中")),
    ("Наташа", "utf-16-le"),
]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_one_name_is_enough_to_tell_the_encoding(name, encoding):
    others = WHIST.replace("Zoë", "Kit") * 8
    assert parse((others + WHIST.replace("Zoë", name)).encode(encoding))[-1].names[0] == name
    short = f'names = ["{name}", "", "", ""]\nvolume = 5\n'
    edited = encode(Settings(names=("", "", "NAME", ""))).decode().replace("NAME", name)
    kiosk = f'name = "{name}"\n'
    for text in short, edited, kiosk, kiosk + "# A line about the house.\n" * 200:
        assert decode(text.encode(encoding)) == text


@seeded
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Co"]), min_size=1))
def test_utf8_is_read_exactly_however_odd_it_looks(name):
    assert decode(f'name = "{name}"\n'.encode()) == f'name = "{name}"\n'


def test_greek_is_known_by_a_sentence():
    text = 'name = "Το σπίτι της Μαρίας"\nwelcome = "Καλώς ήρθατε στο παιχνίδι μας"\n'  # noqa: RUF001
    assert decode(text.encode("cp1253")) == text


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", ["李", "É", "🂡"])
def test_the_games_own_settings_read_back_however_odd_the_names_look(code, name):
    settings = Settings(names=(name,) * 4)
    with speaking(translations(code)):
        assert settings_format.decode(decode(encode(settings))) == (settings, [])


def test_a_file_that_is_not_text_is_refused_with_the_cause(tmp_path):
    (tmp_path / "settings.toml").write_bytes(bytes(range(255)))
    with pytest.raises(Unusable, match="not text"):
        read_typed_text(tmp_path / "settings.toml", 1000)


def test_what_the_game_ships_is_read_without_the_detector():
    program = """
import sys, whist.pbn, whist.features.lessons.collection, whist.features.season.evenings
assert whist.features.lessons.collection.lessons() and whist.features.season.evenings.evenings()
sys.exit("charset_normalizer" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
