"""How to play the other games says what their options really do."""

from itertools import product

import pytest

from whist.engine import Trumps
from whist.games.catalogue import VARIANTS
from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.nomination.rules import NominationRules
from whist.ui.reference.game_guide import paragraphs


def text_of(rules):
    return " ".join(text for _, text in paragraphs(rules))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_choice_of_options_has_its_own_text(variant):
    options = {name: values for name, values in variant.choices.items() if name != "players"}
    choices = [dict(zip(options, values, strict=True)) for values in product(*options.values())]
    assert len({text_of(variant(**choice)) for choice in choices}) == len(choices)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (GermanRules(target=10), "The first to 10 points wins", "one hand"),
        (GermanRules(target=1), "A match is one hand", "points wins"),
        (KnockOutRules(), "dog's life", "no second chance"),
        (KnockOutRules(dogs_life=False), "no second chance", "dog's life"),
        (NominationRules(), "may not make the bids add up", "up again"),
        (NominationRules(misses_score=False), "A missed bid scores nothing", "only its tricks"),
        (NominationRules(trumps=Trumps.ROTATING), "take turns", "fifth hand"),
    ],
)
def test_the_text_follows_the_options(rules, said, unsaid):
    assert said in text_of(rules)
    assert unsaid not in text_of(rules)
