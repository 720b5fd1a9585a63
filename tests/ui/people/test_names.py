"""Names in Greek and Cyrillic, letters that no font has, and codes as people type them."""
# ruff: noqa: RUF001

import pygame
import pytest

from whist import pbn
from whist.commands.arguments import build_parser
from whist.engine import numbered_deal
from whist.ui.paint import lettering
from whist.ui.paint.fonts import FAMILIES, FontStyle, can_show, runs
from whist.words.alphabets import ACCENTS, ALPHABETS
from whist.words.text_entry import Typing
from whist.words.title import Common

DEAL = '[Dealer "E"]\n[Deal "N:T98.T98.T987.T98 765.765.654.7654 AKQJ.AKQ.AKQ.AKQ 432.J432.J32.J32"]\n[TurnUp "S7"]\n'


@pytest.fixture
def naming(launcher):
    puppet = launcher.open(size=(640, 400))
    puppet.choose("New game", "Players", "Name South")
    return puppet


def picture(text, italic=False):
    return pygame.image.tobytes(lettering.render((text,), FontStyle(24, italic), "black", 0, False), "RGBA")


def notices(launcher):
    return [line["text"] for line in launcher.trace("notice")]


@pytest.mark.parametrize("italic", [False, True])
def test_every_letter_that_can_be_picked_has_a_shape_of_its_own(naming, italic):
    for rows in ALPHABETS:
        letters = set("".join(rows) + "".join(rows).lower())
        letters |= {letter for family in ACCENTS if family[0] in letters for letter in family}
        assert can_show("".join(letters))
        assert len({picture(letter, italic) for letter in (*letters, "?")}) == len(letters) + 1


def test_a_letter_that_no_font_has_is_drawn_as_a_question_mark_and_never_as_a_box(naming):
    for letter in "李שع🂡\u0378\ufffd\udc80\0":
        assert (can_show(letter), picture(f"Zoë {letter}")) == (False, picture("Zoë ?"))


def test_a_word_keeps_to_one_type_though_the_first_has_some_of_its_letters(naming):
    first, second = FAMILIES
    for name in ("Δήμητρα’s", "Жа\u0301нна", "Nguyễn"):
        assert runs(f"{name} leads") == [(second, name), (first, " leads")]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Жанна", "Жанна"),
        ("Ζωή", "Ζωή"),
        ("Ґалина Їжак", "Ґалина Їжак"),
        ("Андреи\u0306", "Андрей"),
        ("Mary\xa0Ann\u200e", "Mary Ann"),
    ],
)
def test_a_name_is_taken_as_it_is_typed(naming, typed, kept):
    for letter in typed:
        naming.type(letter)
    assert (naming.scene.text, list(naming.stage.notices.waiting)) == (kept, [])


def test_typing_a_letter_that_no_font_has_is_refused_in_words(naming):
    for typed in ("李明", "שרה", "😀", "♠", "\ue000"):
        naming.stage.notices.waiting.clear()
        naming.type(f"Ж{typed}")
        assert list(naming.stage.notices.waiting) == [Typing.NO_SUCH_LETTER()]
    assert naming.scene.text == "ЖЖЖЖЖ"


def test_greek_and_cyrillic_are_picked_without_a_keyboard(naming):
    naming.choose("ΑΒΓ", "Ζ", "Ω", "Η", Typing.ACCENT(), "Space")
    naming.choose("АБВ", "П", "Е", Typing.ACCENT(), "Т", "Р", "ABC", "X")
    assert naming.scene.text == "Ζωή Пётрx"


def test_such_names_are_drawn_at_the_table_and_are_still_there_next_time(launcher, by_the_book):
    options = {"size": (640, 400), "thinker": by_the_book, "seed": "ВИСТ"}
    seating = {"company": ("person", "emma", "person", "anne"), "names": ("Δήμητρα", "", "Жанна", "")}
    launcher.open(settings=seating | {"open_hands": True}, **options).press(
        pygame.K_RETURN
    )  # so that the code is shown
    puppet = launcher.open(**{**options, "seed": ""})
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    assert puppet.reads("Δήμητρα") and puppet.reads("Жанна")
    puppet.press(pygame.K_s)
    assert puppet.reads("ВИСТ")
    assert notices(launcher) == []


def test_a_name_in_the_settings_with_such_a_letter_is_explained_once_and_kept(launcher):
    launcher.folder.mkdir()
    (launcher.folder / "settings.toml").write_text('names = ["", "", "李明", ""]', encoding="utf-8")
    puppet = launcher.open(size=(640, 400))
    assert notices(launcher) == [Common.UNSHOWN()]
    puppet.choose("New game", "Players")
    assert puppet.reads("李明")
    assert (notices(launcher), puppet.settings.names[2]) == ([Common.UNSHOWN()], "李明")


def test_such_a_name_in_a_saved_match_is_explained(launcher):
    launcher.open(settings={"names": ("", "", "李明", "")}).press(pygame.K_RETURN)
    puppet = launcher.open(size=(640, 400))
    puppet.press(pygame.K_RETURN)
    puppet.draw()
    assert list(puppet.stage.notices.waiting) == [Common.UNSHOWN()]


@pytest.mark.parametrize(("name", "lacking"), [("Жанна", False), ("李明", True), ("\ue000Kit", True)])
def test_a_name_in_a_hand_record_is_drawn_or_explained(launcher, by_the_book, name, lacking):
    records = tuple(pbn.parse(f'[North "{name}"]\n{DEAL}'.encode()))
    puppet = launcher.open(size=(640, 400), records=records, thinker=by_the_book)
    assert puppet.reads(name[1:])
    assert notices(launcher) == [Common.UNSHOWN()] * lacking


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Jane’s day", "Jane's day"),
        ("Jane´s day", "Jane's day"),
        ("2027–01—28", "2027-01-28"),
        ("UJB7E‑W8EYX", "UJB7E-W8EYX"),
        ("“Emma”…", '"Emma"...'),
        ("«\u202fEmma\xa0»", '"Emma"'),
        ("ＢＡＴＨ\u3000１８１７", "BATH 1817"),
        ("\ufeffBath\u200b", "Bath"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_a_code_deals_as_its_plain_spelling_does(typed, plain):
    assert numbered_deal(build_parser().parse_args(["--seed", typed]).seed, 0) == numbered_deal(plain, 0)
    assert numbered_deal(typed, 0) != numbered_deal(plain, 0)  # the engine's own deals never change


def test_a_code_typed_in_the_game_is_made_plain_too(naming):
    naming.choose("Cancel", "Game", "Code")
    for letter in "Jane’s day–2":
        naming.type(letter)
    naming.choose("Done", "Deal")
    assert naming.session.save.hands[0].deal == numbered_deal("Jane's day-2", 0)


def test_somebody_with_no_name_is_called_by_their_seat_once(launcher):
    company = ("person", "anne", "person", "emma")
    puppet = launcher.open(seed="BATH", settings={"company": company, "names": ("", "", "Tom", "")})
    puppet.press(pygame.K_RETURN)
    puppet.wait(30)
    assert [puppet.words.count(name) for name in ("North", "Tom", "South")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("settings", "button", "question"),
    [({}, "Name South", "Who sits South?"), ({"game": "nomination"}, "Name Seat 1", "Who sits in seat 1?")],
)
def test_a_name_is_asked_for_by_the_seats_point_of_the_compass_or_its_number(launcher, settings, button, question):
    puppet = launcher.open(settings=settings)
    puppet.choose("New game", "Players", button)
    assert puppet.reads(question)
