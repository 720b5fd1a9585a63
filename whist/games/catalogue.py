"""The rules of each kind of whist in which each plays alone. `kinds` lists their names too."""

from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.nomination.rules import NominationRules
from whist.games.variant import Variant

VARIANTS: dict[str, type[Variant]] = {rules.name: rules for rules in (GermanRules, KnockOutRules, NominationRules)}
