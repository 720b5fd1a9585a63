"""The one rule that compares names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist.model.cast import CHARACTERS, without_namesakes
from whist.model.naming import best_match, same_name, tidy_name
from whist.model.player import Player, namesake


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anne", "ANNE"),
        ("Renée", "Renee"),
        ("O’Neil", "O'Neil"),
        ("O\u00b4Neil", "o\u02bcneil"),
        ("Zoë", "Zoe\u0308"),
        ("Mary Jane", " Mary \u00a0Jane "),
        ("Mary-Jane", "Mary Jane"),
        ("Mr Darcy", "Mr. Darcy"),
        ("Søren", "Soren"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "\u039d\u0399\u039a\u039f\u03a3"),
        ("Anne", "An\u200bne"),
    ],
)
def test_names_that_are_the_same(one, other):
    assert same_name(one, other) and best_match(other, ["Kit", one]) == 1


@pytest.mark.parametrize(
    ("one", "other"), [("Ann", "Anne"), ("Anne", "Anne B"), (".", ""), ("-", "."), ("Kit", "Kit2")]
)
def test_names_that_are_not(one, other):
    assert not same_name(one, other) and best_match(other, [one]) is None


def test_of_two_names_that_are_alike_the_closer_spelling_is_meant():
    names = ["Renée", "Renee"]
    assert [best_match(typed, names) for typed in ("Renée", "Renee", "RENEE", "rene\u0301e", "Renèe")] == [
        0,
        1,
        1,
        0,
        0,
    ]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(max_size=16))
def test_a_tidied_name_is_still_the_same_name(typed):
    assert same_name(typed, tidy_name(typed)) and tidy_name(tidy_name(typed)) == tidy_name(typed)


def test_a_character_gives_way_to_a_person_of_the_same_name():
    table = CHARACTERS["anne"], CHARACTERS["wentworth"], Player("anne elliot"), CHARACTERS["darcy"]
    assert namesake("ANNE  ELLIOT", table) == table[0] and namesake("Anne", table) is None
    assert without_namesakes(table) == (CHARACTERS["emma"], *table[1:])
