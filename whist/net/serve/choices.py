"""What a table's maker chooses: the game, its rules, the characters and the clock.

The choices are kept as text, by key. One that is missing or unknown has its default.
"""

from collections.abc import Mapping
from dataclasses import replace

from whist.engine import PRESETS, Rules, Seat, Trumps
from whist.games.catalogue import VARIANTS
from whist.games.kinds import CLASSIC, GAMES
from whist.games.variant import Variant
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.model.stakes import option_value
from whist.net.replies import ChoiceValue, TableChoice
from whist.table.denied import Denied
from whist.table.narrator import seat_title
from whist.words.games.names import variant_title
from whist.words.games.options import ChoosingGame, OptionName
from whist.words.names import LevelName, rules_in_full
from whist.words.new_game import Setup, TrumpsName
from whist.words.phones import Turned
from whist.words.serve import AtLink

Choices = Mapping[str, str]
CLOCKS = (0, 30, 60, 120)  # seconds for a turn. 0 is no clock
USUAL_CAST = ("anne", "wentworth", "collins", "emma", "elizabeth", "darcy", "harriet")


def rules_of(choices: Choices) -> Rules | Variant:
    variant = VARIANTS.get(choices.get("game", CLASSIC))
    if variant is None:
        return replace(PRESETS[choices.get("rules", "short")], trumps=Trumps(choices.get("trumps", Trumps.TURNED)))
    possible = [(option, value) for option, values in variant.choices.items() for value in values]
    return variant(**{option: value for option, value in possible if _as_text(value) == choices.get(option)})


def cast_of(choices: Choices) -> list[Player]:
    """Who plays each seat that nobody takes."""
    rules = rules_of(choices)
    seats = len(Seat) if isinstance(rules, Rules) else rules.players
    return [CHARACTERS[_character_at(choices, seat)] for seat in range(seats)]


def seconds_a_turn(choices: Choices) -> int:
    return int(choices.get("clock", "0"))


def offered(choices: Choices, *, in_match: bool) -> list[TableChoice]:
    """What may be chosen now, in the language that is being spoken. After the deal that is only the clock."""
    clocks = [ChoiceValue(str(each), AtLink.SECONDS(each) if each else AtLink.NO_CLOCK()) for each in CLOCKS]
    clock = TableChoice("clock", AtLink.CLOCK(), str(seconds_a_turn(choices)), clocks)
    if in_match:
        return [clock]
    games = [ChoiceValue(name, variant_title(name)) for name in GAMES]
    game = TableChoice("game", ChoosingGame.KIND(), choices.get("game", CLASSIC), games)
    rules = rules_of(choices)
    options = _classic_options(choices, rules) if isinstance(rules, Rules) else _variant_options(rules)
    return [game, *options, clock, *_characters(choices)]


def with_choice(choices: Choices, key: str, value: str, *, in_match: bool) -> dict[str, str]:
    """Raises Denied unless that is on offer. A character who has another seat changes places."""
    on_offer = {choice.key: choice for choice in offered(choices, in_match=in_match)}
    if key not in on_offer or value not in [each.value for each in on_offer[key].values]:
        raise Denied(Turned.NOT_A_CHOICE)
    changed = dict(choices)
    if key.startswith("seat-"):
        for seat in range(len(USUAL_CAST)):
            if _character_at(choices, seat) == value:
                changed[f"seat-{seat}"] = on_offer[key].value
    changed[key] = value
    return changed


def _classic_options(choices: Choices, rules: Rules) -> list[TableChoice]:
    presets = [ChoiceValue(name, rules_in_full(preset)) for name, preset in PRESETS.items()]
    trumps = [ChoiceValue(str(each), TrumpsName[each.name]()) for each in Trumps]
    return [
        TableChoice("rules", Setup.RULES(), choices.get("rules", "short"), presets),
        TableChoice("trumps", Setup.TRUMPS(), str(rules.trumps), trumps),
    ]


def _variant_options(rules: Variant) -> list[TableChoice]:
    found = []
    for option, values in rules.choices.items():
        if len(values) > 1:
            labelled = [ChoiceValue(_as_text(value), option_value(option, value)) for value in values]
            found.append(TableChoice(option, OptionName[option.upper()](), _as_text(getattr(rules, option)), labelled))
    return found


def _characters(choices: Choices) -> list[TableChoice]:
    is_classic = isinstance(rules_of(choices), Rules)
    characters = [
        ChoiceValue(key, f"{character.shown_name} · {LevelName[str(character.level).upper()]()}")
        for key, character in CHARACTERS.items()
    ]
    return [
        TableChoice(f"seat-{seat}", seat_title(seat, is_classic=is_classic), _character_at(choices, seat), characters)
        for seat in range(len(cast_of(choices)))
    ]


def _as_text(value: object) -> str:
    return str(value).lower()


def _character_at(choices: Choices, seat: int) -> str:
    return choices.get(f"seat-{seat}", USUAL_CAST[seat])
