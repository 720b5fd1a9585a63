from itertools import product
from string import Formatter

import pytest
from babel.messages import Catalog

from tests.words.pseudo import compiled, pseudo_language, undisguised
from tools.catalogue import phrases, template
from whist.engine import PACK, Card, Seat, Side, Suit
from whist.model.cast import CHARACTERS
from whist.store.result import RULES
from whist.words import events, names
from whist.words.coach.review import Reviewing
from whist.words.phrase import speaking
from whist.words.reasons import NOT_FOR_NEWCOMERS, Plainly, Reason
from whist.words.refusals import Refusal, Refuse
from whist.words.why import Why


def places(text):
    return [(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None]


def test_every_place_is_a_plain_name_and_a_plural_has_the_places_of_its_singular():
    for phrase in phrases():
        assert all(name.isidentifier() and not spec and not how for name, spec, how in places(phrase.forms[0])), phrase
        assert len(phrase.forms) <= 2 and places(phrase.forms[0]) == places(phrase.forms[-1]), phrase


def test_no_two_phrases_share_a_context_and_the_template_has_the_lessons_too():
    assert len({phrase.context for phrase in phrases()}) == len(phrases())
    assert template().get("Follow suit, and win with the highest card", "Lesson.tricks")


def test_a_language_with_three_plurals_gets_each():
    polish = Catalog(locale="pl", charset="utf-8")
    polish.add(Reviewing.PAR.forms, ("{count} lewa", "{count} lewy", "{count} lew"), context="Reviewing.PAR")
    with speaking(compiled(polish)):
        assert [Reviewing.PAR(count) for count in (1, 3, 7)] == ["1 lewa", "3 lewy", "7 lew"]
    assert [Reviewing.PAR(count) for count in (1, 1000)] == ["Par: 1 trick", "Par: 1,000 tricks"]


def test_a_name_with_braces_stays_text():
    assert events.Someone.DEAL(name="{count} {0}") == "{count} {0} deals"


def test_the_english_names_are_the_engines_own():
    assert [names.card_name(card) for card in PACK] == [card.name for card in PACK]
    assert [*map(names.seat_name, Seat), *map(names.side_name, Side)] == [each.label for each in (*Seat, *Side)]
    assert all(character.shown_name == character.name for character in CHARACTERS.values())
    for rules in RULES.values():
        assert (names.rules_title(rules), names.rules_summary(rules)) == (rules.title, rules.summary)
        assert rules.summary.lower() in names.rules_in_full(rules).lower()


@pytest.mark.parametrize("families", [(events.You, events.Someone), (events.We, events.They, events.Pair)])
def test_each_kind_of_subject_has_every_sentence(families):
    assert len({tuple(family.__members__) for family in families}) == 1


def test_one_reason_or_refusal_can_be_told_in_two_languages():
    others = tuple(map(Card.parse, ("HK", "HJ", "HT")))
    for kind, plainly in product(Why, (False, True)):
        reason = Reason(kind, Card.parse("S7"), others, Seat.WEST, 3)
        with speaking(pseudo_language()):
            foreign = reason.say(plainly=plainly)
        assert not any(map(str.isascii, filter(str.isalpha, foreign)))
        assert undisguised(foreign) == reason.say(plainly=plainly)
    assert Refusal(Refuse.REVOKE, Suit.CLUBS).say() == "You must follow clubs"


def test_a_newcomer_is_told_no_word_that_only_a_card_player_knows():
    assert Plainly.__members__.keys() <= Why.__members__.keys()
    for kind in set(Why) - NOT_FOR_NEWCOMERS:
        words = Reason(kind, PACK[0], PACK[1:4], Seat.WEST, 3).say(plainly=True).lower()
        assert not any(jargon in words for jargon in ("ruff", "finesse", "honour", "master", "plain ", "cash")), kind


def test_every_family_of_phrases_tells_a_translator_where_it_appears():
    families = {type(phrase) for phrase in phrases()}
    assert [family.__name__ for family in families if not family.__dict__.get("__doc__")] == []
