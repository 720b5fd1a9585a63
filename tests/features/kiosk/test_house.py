"""kiosk.toml, as operators write it."""

import shutil
from datetime import datetime
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist.cli import main
from whist.features.kiosk.hours import ALWAYS, is_open
from whist.features.kiosk.house import House, read_house
from whist.ui.paint.lettering import lacks_letters
from whist.words.languages import translations
from whist.words.phrase import speaking

ROOT = Path(__file__).parents[3]
GOOD = 'name = "Chawton"\nloudest = 4\n'


def read(folder, text, encoding="utf-8"):
    (folder / "kiosk.toml").write_bytes(text.encode(encoding))
    return read_house(folder, lacks_letters)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_has_no_mistake_however_it_is_saved(tmp_path, encoding):
    text = (ROOT / "docs/kiosk.toml").read_text(encoding="utf-8").replace("\n", "\r\n")
    house, mistakes = read(tmp_path, text, encoding)
    assert not mistakes
    assert (house.name(), house.visit, house.loudest, len(house.panel)) == ("Netherfield House", "short", 6, 2)
    assert house.panel[1].heading["fr"] == "Le salon de thé" and not house.pin
    with speaking(translations("de")):
        assert house.welcome().startswith("After dinner")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("nonsense", "line 2"),
        ('welcome = "unclosed', "line 2"),
        ('welcome = """unclosed', "line 2"),
        ('languages = ["en", "fr"', "line 2"),
        ('languages = ["en",', "line 2"),
        ("colour = 3", "colour"),
        ("visit = 'long'", "short, hand or game"),
        ("languages = ['en', 'xx']", "en, fr, de, es"),
        ("hours = '25-26'", "14:00-17:00"),
        ("hours = '10-14, 13-17'", "hours cannot be"),
        ("welcome = 'Hello 李明 🙂'", "welcome is left out, as the game's type has no 李 明 🙂"),
        (f"welcome = '{'x' * 241}'", "240"),
        ("logo = 'missing.png'", "missing.png"),
        ("logo = 'kiosk.toml'", "not a PNG, JPEG"),
        ("logo = '.'", "not an ordinary file"),
        ("panel = 3", "[[panel]]"),
        ("heading = 'Tea'", "belongs below a line [[panel]]"),
        ("welcome = '" + r"a\n" * 6 + "'", "more than 5 lines"),
        ('welcome = "unclosed\n# pin = "181301"', "closing its quotes"),
    ],
)
def test_a_bad_line_is_named_and_spoils_no_other(tmp_path, line, named):
    house, [mistake] = read(tmp_path, GOOD.replace("\n", f"\n{line}\n", 1))
    assert house == read(tmp_path, GOOD)[0] != House() and named in mistake and "123" not in mistake
    assert "line 2" in mistake


@pytest.mark.parametrize("key", ["name", "welcome", "logo", "hours", "monday"])
def test_a_key_of_the_house_inside_a_panel_is_named_and_changes_nothing(tmp_path, key):
    start = "name = 'Hall'\n[[panel]]\ntext = 'Tea'\n"
    house, [mistake] = read(tmp_path, f"{start}{key} = '10-4'")
    assert house == read(tmp_path, start)[0]
    assert mistake.startswith(f"line 4: {key} is left out") and "heading, text and picture" in mistake


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('"""\nOne\ntwo.\n\nThree.\n"""', "One two.\n\nThree."),
        ("'''\n  One.\n  \n\n\n  Two.'''  # ours", "One.\n\nTwo."),
        ('"One.\n\nTwo."', "One.\n\nTwo."),
        ("“““One.\n\nJane’s two.”””", "One.\n\nJane’s two."),
        (r'"One.\nTwo."', "One.\nTwo."),
        (r"“One.\n\nTwo.”", "One.\n\nTwo."),
        ('"""Teas:\n- green\n- black"""', "Teas:\n- green\n- black"),
        ('"""\nAce = high\n[1813]\n# 1"""', "Ace = high [1813] # 1"),
        ('"""One \\\n   two."""', "One two."),
    ],
)
def test_a_text_keeps_its_paragraphs_and_lists(tmp_path, typed, shown):
    house, mistakes = read(tmp_path, f"[[panel]]\ntext = {typed}\nheading = 'Tea'")
    assert (house.panel[0].text(), house.panel[0].heading(), mistakes) == (shown, "Tea", [])


def test_an_unclosed_long_text_does_not_swallow_the_next_panel(tmp_path):
    house, [mistake] = read(tmp_path, '[[panel]]\ntext = """One.\n[[panel]]\ntext = """\nTwo."""')
    assert [panel.text() for panel in house.panel] == ["Two."] and "line 2" in mistake


def test_a_text_in_no_language_stands_in_for_those_that_are_missing(tmp_path):
    house, mistakes = read(tmp_path, "welcome.fr = 'Salut'\nwelcome = 'Hello'")
    assert (house.welcome(), house.welcome["fr"], mistakes) == ("Hello", "Salut", [])


def test_a_windows_path_is_not_read_as_escapes(tmp_path):
    (tmp_path / "art").mkdir()
    pygame.image.save(pygame.Surface((4, 3)), file := tmp_path / "art" / "new.png")
    assert read(tmp_path, r'logo = "art\new.png"') == (House(logo=file), [])


@pytest.mark.parametrize("line", ["pin = 123", "pin = '123abc'", 'pin = "1234', "PIN: 1234", "pin_code = 1234"])
def test_a_pin_that_cannot_be_read_is_named_but_not_shown_and_locks_the_kiosk(tmp_path, line):
    house, [mistake, locked] = read(tmp_path, GOOD + line)
    assert (house.name(), house.pin, house.pin_is_unreadable) == ("Chawton", "", True)
    assert "line 3" in mistake and "123" not in mistake and "no chord works" in locked


@pytest.mark.parametrize("line", ["# pin = 1813", 'pin = ""  # none', "Pin money"])
def test_a_file_that_sets_no_pin_locks_nothing_whatever_its_mistakes(tmp_path, line):
    assert not read(tmp_path, f"nonsense\n{line}")[0].pin_is_unreadable


def test_a_line_of_wide_spaces_is_blank(tmp_path):
    assert read(tmp_path, "\u2003\n" + GOOD.replace("\n", "\n\u2002\n")) == read(tmp_path, GOOD)


def test_a_backslash_in_a_long_text_is_a_backslash(tmp_path):
    house, mistakes = read(tmp_path, 'welcome = """\nCome in.\nC:\\Whist\nSit down."""')
    assert (house.welcome(), mistakes) == ("Come in. C:\\Whist Sit down.", [])


def test_what_an_unclosed_text_hid_is_held_to_the_limits(tmp_path):
    house, [too_long, unclosed] = read(tmp_path, 'name = """\nloudest = ' + "1" * 5000)
    assert house == House() and "100" in too_long and "line 1" in unclosed


def test_missing_or_curly_quotes_are_understood(tmp_path):
    house, mistakes = read(tmp_path, "Name = “Chawton House”\npin = 0813\nvisit = Short\nhours = 9.30 – 17")
    assert (mistakes, house.name(), house.pin, house.visit, house.hours[0]) == (
        [],
        "Chawton House",
        "0813",
        "short",
        ((570, 1020),),
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("languages = [“en”, “fr”]", "languages = ['en', 'fr']"),
        ("languages = French, Deutsch", "languages = ['fr', 'de']"),
        ("name = 'Jane's House'  # ours", 'name = "Jane\'s House"'),
        ('name = "The "Great" House”', "name = 'The \"Great\" House'"),
        ("[kiosk]\nname = 1813", "name = '1813'"),
        ("name = 'Karten\xadzimmer'", "name = 'Kartenzimmer'"),
        ("[welcome]\nEnglish = 'Hello'\nfr = 'Salut'", "welcome = {en = 'Hello', fr = 'Salut'}"),
        ("[[panel]]\n[panel.text]\nen = 'a'\n[Panel 2]\ntext = b", "panel = [{text.en = 'a'}, {text = 'b'}]"),
        ("[hours]\ndaily = '10-5'\nname = 'Hall'", "name = 'Hall'\nhours = '10-17'"),
        ("[welcome]\nen = 'Hello'\npin = 1813", "pin = 1813\nwelcome.en = 'Hello'"),
        ("[security]\npin = 1813", "pin = '1813'"),
        ("hours = '10-5'\nmonday = closed", "[hours]\ndaily = '10-17'\nmonday = 'closed'"),
        ("name = Room #3  # upstairs", "name = 'Room #3'"),
        ("[panel]\ntext = 'a'\n[[panels]]\ntext = 'b'\npin = 1813", "pin = 1813\npanel = [{text = 'a'}, {text = 'b'}]"),
        ("[hours]\nMon = 'closed'\nloudest = 3", "loudest = 3\nhours.monday = 'closed'"),
        *((f"hours = '{span}'", "hours = '10:00-17:00'") for span in ("10am to 5 p.m.", "10-5", "10h-17h00")),
        ("hours = '6pm-2'", "hours = '18:00-02:00'"),
        ("hours = '6-2'", "hours = '06:00-14:00'"),
        *((f"hours = '{span}'", "hours = '14:00-17:00'") for span in ("2-5", "2-5pm", "2pm-5")),
        *(
            (f"hours = {day}", "hours = '10:00-13:00, 14:00-17:00'")
            for day in ("10-1 and 2-5", "['10-13', '14-17']", "'10h-13h / 14h-17h'")
        ),
    ],
)
def test_a_slip_whose_meaning_is_plain_is_understood(tmp_path, typed, meant):
    assert (
        read(tmp_path, typed) == read(tmp_path, meant) == (read_house(tmp_path, lacks_letters)[0], []) != (House(), [])
    )


@pytest.mark.parametrize(
    ("typed", "kept", "named"),
    [
        ("[hours]\ndaily = '10-17'\nmonday = 'shut'", "hours = '10-17'", "hours.monday cannot be 'shut'"),
        ("[hours]\ndaily = '10-17'\nholidays = 'closed'", "hours = '10-17'", "hours.holidays"),
        ("name.en = 'Hall'\nname.it = 'Sala'", "name.en = 'Hall'", "name.it"),
        ("name.en = 'Холл ♠'\nname.fr = 'Salle ☕'", "name.en = 'Холл ♠'", "name.fr is left out"),
        (f"name.en = 'Hall'\nname.de = '{'x' * 61}'", "name.en = 'Hall'", "name.de cannot be"),
        ("visit = 'short'\nvisit = 'hand'", "visit = 'hand'", "visit is set twice"),
    ],
)
def test_a_bad_line_in_a_table_spoils_no_other(tmp_path, typed, kept, named):
    house, [mistake] = read(tmp_path, typed)
    assert house == read(tmp_path, kept)[0] and named in mistake


@pytest.mark.parametrize("kind", ["png", "jpg"])
def test_a_picture_must_be_whole_and_not_huge(tmp_path, kind, monkeypatch):
    pygame.image.save(pygame.Surface((40, 30)), file := tmp_path / f"logo.{kind}")
    assert read(tmp_path, f"logo = '{file.name}'") == (House(logo=file), [])
    with monkeypatch.context() as patch:
        patch.setattr(f"whist.features.kiosk.pictures.{'MOST_JPEG_PIXELS' if kind == 'jpg' else 'MOST_PIXELS'}", 1199)
        assert "40 by 30" in read_house(tmp_path, lacks_letters)[1][0]
    file.write_bytes(file.read_bytes()[:-20])
    assert read_house(tmp_path, lacks_letters)[0] == House()


def test_a_picture_whose_pixels_are_corrupt_is_named(tmp_path):
    pygame.image.save(pygame.Surface((40, 30)), file := tmp_path / "logo.png")
    head, mark, pixels = file.read_bytes().partition(b"IDAT")
    file.write_bytes(head + mark + b"spoilt" + pixels[6:])
    house, [mistake] = read(tmp_path, "logo = 'logo.png'")
    assert house == House() and "logo.png" in mistake


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("Mon 09:59", False),
        ("Mon 10:00", True),
        ("Mon 13:00", False),
        ("Mon 14:00", True),
        ("Mon 17:00", False),
        ("Tue 12:00", False),
        ("Sat 23:00", True),
        ("Sun 01:59", True),
        ("Sun 02:00", False),
    ],
)
def test_opening_hours(tmp_path, when, expected):
    house, _ = read(tmp_path, '[hours]\ndaily = "10-13, 14-17"\nTuesday = "closed"\nsaturday = "18:00-02:00"')
    now = datetime.fromisoformat(f"2027-02-0{['Mon', 'Tue', '', '', '', 'Sat', 'Sun'].index(when[:3]) + 1}T{when[4:]}")
    assert is_open(house.hours, now) == expected and is_open(ALWAYS, now)


PIECES = [*"name panel hours logo pin [[panel]] [hours] en".split(), '"""', *'="[]{}.1\n \\']  # noqa: SIM905


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_file_gives_a_house(tmp_path_factory, text):
    house, _ = read(tmp_path_factory.getbasetemp(), text)
    assert 0 <= house.loudest <= 10 and all(isinstance(panel.text(), str) for panel in house.panel)


def test_check_kiosk_names_each_mistake(tmp_path, capsys):
    for text, status, words in (
        (GOOD, 0, "no mistakes"),
        ("loudest = 11\nlogo = 'x\x1b.png'", 1, "loudest cannot be 11"),
    ):
        read(tmp_path, text)
        assert main(["check-kiosk", "--data-dir", str(tmp_path)]) == status
        out = capsys.readouterr().out
        assert words in out and "\x1b" not in out


def test_the_released_record_is_in_the_statistics_with_blanks_and_no_cell_is_a_formula(tmp_path, capsys):
    record = Path(shutil.copy(ROOT / "tests/saves/1/kiosk.json", tmp_path))
    record.write_text(record.read_text().replace('"2026-02-28"', '"=1+1": 5, "2026-02-28"'))
    assert main(["statistics", "--kiosk", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out.split() == [
        "date,hands,visits,finished,minutes",
        "2026-02-28,1,,,",
        "2026-03-01,2,,,",
    ]
