"""The one list of the kinds of whist."""

from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.nomination.rules import NominationRules
from whist.games.variant import Variant

CLASSIC = "classic"
VARIANTS: dict[str, type[Variant]] = {rules.name: rules for rules in (GermanRules, KnockOutRules, NominationRules)}
GAMES = (CLASSIC, *VARIANTS)
MOST_SEATS = max(max(rules.choices["players"]) for rules in VARIANTS.values())
