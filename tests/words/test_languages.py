"""The translations are whole, and the window and each phone speak the one that is asked for."""

import pygame
import pytest
from babel.messages import Catalog

from tests.net.rooms import Party
from tools import catalogue
from whist.assets import SPRITES
from whist.cli import main
from whist.engine import Card
from whist.ui.paint.canvas import Pose
from whist.ui.paint.fonts import can_show
from whist.words.languages import FOLDER, LANGUAGES, first_known, translations
from whist.words.letters import outlines, relettering
from whist.words.names import rank_sign
from whist.words.phrase import ENGLISH, language, numeral, speaking

OTHERS = [code for code in LANGUAGES if code != "en"]
COURTS = [Card.parse(f"S{rank}") for rank in "KQJ"]


@pytest.mark.parametrize("code", OTHERS)
def test_every_sentence_is_translated_with_its_places_and_compiled(code):
    whole, compiled = catalogue.read(code), translations(code)
    assert list(catalogue.faults(whole)) == []
    for message in list(whole)[1:]:
        if message.pluralizable:
            assert tuple(compiled.npgettext(message.context, *message.id, count) for count in (1, 2)) == message.string
        else:
            assert compiled.pgettext(message.context, message.id) == message.string
    assert can_show(
        "".join({*(FOLDER / f"{code}.po").read_text(encoding="utf-8")} - {"\n", *"♠♥♦♣"})
    )  # suits are drawn


@pytest.mark.parametrize(
    ("english", "said", "sound"),
    [
        ("Play {card}", "Spielen Sie {card}", True),
        ("Play {card}", "", False),
        ("Play {card}", "Spielen Sie", False),
        ("Play {card}", "Spielen Sie {Karte}", False),
        ("Play {card}", "Spielen Sie {card", False),
        (("{count} trick", "{count} tricks"), ("ein Stich", "{count} Stiche"), True),
        (("{count} trick", "{count} tricks"), ("{count} Stich", "Stiche"), False),
        (("{count} trick", "{count} tricks"), ("{count} Stich", ""), False),
    ],
)
def test_a_missing_sentence_or_a_wrong_place_is_a_fault(english, said, sound):
    german = Catalog(locale="de")
    german.add(english, said, context="Some.PHRASE")
    assert (list(catalogue.faults(german)) == []) == sound


@pytest.mark.parametrize(
    ("environment", "setting", "word"),
    [
        ({"LANG": "de_AT.UTF-8"}, "system", "Einstellungen"),
        ({"LANG": "de_DE", "LC_ALL": "es_MX"}, "system", "Ajustes"),
        ({"LANGUAGE": "cy:fr", "LANG": "de_DE"}, "system", "Réglages"),
        ({"LANG": "C"}, "system", "Settings"),
        ({"LANG": "ja_JP"}, "system", "Settings"),
        ({"LANG": "de_DE"}, "fr", "Réglages"),
    ],
)
def test_the_window_follows_the_system_until_it_is_told_otherwise(launcher, monkeypatch, environment, setting, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert word in launcher.open(size=(480, 320), settings={"language": setting}).controls()
    launcher.close()
    assert language() is ENGLISH


def test_a_language_chosen_in_settings_shows_at_once_and_is_kept(launcher):
    puppet = launcher.open(size=(480, 320))
    puppet.choose("Settings", "Screen and sound", "Language", "Language")
    assert puppet.reads("Réglages")
    assert "Réglages" in launcher.open(size=(480, 320)).controls()


def test_a_command_is_in_english_unless_it_is_given_the_flag(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "de")
    for flags in ([], ["--language", "de_DE"]):
        assert main(["statistics", "--data-dir", str(tmp_path), *flags]) == 0
        assert ("Unaided" in capsys.readouterr().out) == (not flags)
    with pytest.raises(SystemExit, match="2"):
        main(["--language", "klingon"])
    assert "only en, fr, de, es" in capsys.readouterr().err


@pytest.mark.parametrize(("code", "letters"), [("en", "KQJ"), ("fr", "RDV"), ("de", "KDB"), ("es", "KQJ")])
def test_the_courts_bear_the_letters_of_that_countrys_packs(code, letters):
    with speaking(translations(code)):
        assert "".join(map(rank_sign, COURTS)) == letters
        swaps = dict(relettering(SPRITES))
    for card, letter in zip(COURTS, letters, strict=True):
        english = outlines(SPRITES)[str(card)[1]]
        assert swaps.get(english, english) == outlines(SPRITES)[letter]
        assert all(english in (SPRITES / f"cards/{deck}/{card}.svg").read_text() for deck in ("standard", "large"))


@pytest.mark.parametrize(("code", "written"), [("en", "1,234.5"), ("fr", "1\xa0234,5"), ("de", "1.234,5")])
def test_a_number_has_the_languages_own_marks(code, written):
    with speaking(translations(code)):
        assert numeral(1234.5, 1) == written


def test_a_court_is_drawn_afresh_when_the_language_changes(launcher):
    canvas, pictures = launcher.open(size=(480, 320)).canvas, set()
    for code in ("en", "fr", "es"):
        with speaking(translations(code)):
            canvas.strokes = {}
            canvas.card(COURTS[0], Pose(200, 200, 200))
        pictures |= {pygame.image.tobytes(picture, "RGBA") for picture in canvas.strokes.values()}
    assert len(pictures) == 2


def test_the_first_language_that_the_game_has_is_taken():
    assert (first_known(["pt-BR", " FR-ca", "en"]), first_known(["", "frisian"])) == ("fr", "")


def test_each_phone_has_its_own_language_whatever_the_windows():
    party = Party()
    phones = [
        party.call(languages=tags).sit(seat, seat)
        for seat, tags in zip("NESW", ("fr-CA,en", "ja,de", "en", ""), strict=True)
    ]
    party.deal()
    words = [phone.heard[0] for phone in phones]
    assert [each["words"]["language"] for each in words] == ["fr", "de", "en", "en"]
    assert [len(each["letters"]) for each in words] == [3, 2, 0, 0]
    assert len({phone.table["play"]["trumps"] for phone in phones}) == 3
