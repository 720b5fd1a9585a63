import re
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
from whist.words.glossary import Term
from whist.words.languages import translations
from whist.words.phrase import alphabetical, speaking
from whist.words.reasons import Listener, Reason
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
    for kind in Why:
        reason = Reason(kind, Card.parse("S7"), others, Seat.WEST, 3)
        with speaking(pseudo_language()):
            foreign = reason.say()
        assert not any(map(str.isascii, filter(str.isalpha, foreign)))
        assert undisguised(foreign) == reason.say()
    assert Refusal(Refuse.REVOKE, Suit.CLUBS).say() == "You must follow clubs"


def test_no_reason_has_a_word_that_only_a_card_player_knows():
    for kind in Why:
        words = Reason(kind, PACK[0], PACK[1:4], Seat.WEST, 3).say().lower()
        assert not re.search("ruff|finesse|honour|master|plain |cash|book|\\bvoid|singleton|entry|guard", words), kind


def test_a_reason_names_the_player_and_gives_the_term_only_to_somebody_who_has_learnt_it():
    reason = Reason(Why.FINESSE, Card.parse("SQ"), (Card.parse("SA"), Card.parse("SK")), Seat.WEST)
    words = "Try the queen and keep the ace, hoping that Kit does not have the king."
    assert reason.say(Listener(lambda seat: "Kit", [Term.RUFF])) == words
    assert reason.say(Listener(lambda seat: "Kit", [Term.FINESSE])) == f"Finesse. {words}"


def test_a_german_rank_has_its_article_in_the_case_that_the_sentence_needs():
    reason = Reason(Why.RUFF_HIGH, Card.parse("SJ"), (Card.parse("SK"),))
    with speaking(translations("de")):
        assert re.search("mit dem Buben .* mindestens den König", reason.say())


def test_an_accent_does_not_send_a_word_to_the_end_of_the_alphabet():
    words = ["Entame", "Équivalentes", "Fournir", "nube", "ñu", "Oca", "Überstich", "Vierthöchste"]
    assert sorted(set(words), key=alphabetical) == words


def test_every_family_of_phrases_tells_a_translator_where_it_appears():
    families = {type(phrase) for phrase in phrases()}
    assert [family.__name__ for family in families if not family.__dict__.get("__doc__")] == []
