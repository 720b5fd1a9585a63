"""Who plays at the kiosk and with which deals, in a visit and in the demo."""

from collections.abc import Sequence

from whist.ai import Level
from whist.engine import Deal, Rules, numbered_deal
from whist.features.kiosk.contest import Contest
from whist.games.variant import Variant
from whist.model.cast import CHARACTERS, PERSON, seat_players, table_players, with_flags
from whist.model.player import Player
from whist.model.save import Save
from whist.model.variant_save import VariantSave
from whist.table.deals import fresh_code, new_match, new_variant_match
from whist.table.session import Session

GENTLE_COMPANY = ("elizabeth", "collins", PERSON, "harriet")
# They play by the book, whose reasons are the maxims that a beginner is taught.
DEMO_COMPANY = tuple(CHARACTERS[key].plainly(Level.BOOK) for key in ("darcy", "wentworth", "elizabeth", "emma"))
GENTLE_OPPONENTS = ("collins", "harriet", "mrs-bennet", "emma", "wentworth", "anne", "darcy")


def visit_players(partner: str | None, opponents: str | None, *, two_visitors: bool) -> tuple[Player, ...]:
    """One visitor at South, or two as partners, whoever the owner's settings seat. The levels are the flags'."""
    company, plain = with_flags(GENTLE_COMPANY, partner, opponents)
    if two_visitors:
        company = (PERSON, *company[1:])
    return seat_players(company, plain=plain)


def first_match(rules: Rules, players: Sequence[Player], seed: str, deals: Sequence[Deal]) -> tuple[Save, Contest]:
    """Every visit begins at the first deal of the operator's seed or file."""
    save = new_match(rules, players, seed, deals, open_hands=True)
    return save, Contest(seed, len(deals), is_first_match=True)


def later_match(
    rules: Rules, players: Sequence[Player], seed: str, deals: Sequence[Deal], number: int
) -> tuple[Save, Contest]:
    """Playing again brings other deals than the operator's, and other ones for each `number`."""
    other_seed = f"{seed}/{number}" if seed else ""
    save = new_match(rules, players, other_seed, open_hands=True)
    return save, Contest(seed, len(deals), is_first_match=False)


def is_played_out(kind: str, session: Session) -> bool:
    """After a hand: whether the visit has come to the result that its `kind` promised. A knock-out is one."""
    return kind != "game" or bool(session.game.winners) or session.people_are_out


def demo_match(rules: Rules, seed: str, number: int) -> Save:
    """It never has the seed's own deals, which would show a visitor every card that they are about to play."""
    deal = numbered_deal(f"{seed or fresh_code()}/demo/{number}", 0)
    return new_match(rules, DEMO_COMPANY, deals=[deal])


def round_visit_players(rules: Variant, opponents: str | None, *, two_visitors: bool) -> tuple[Player, ...]:
    """In the other games: one visitor or two, and the gentlest characters. The level is the flag's."""
    company = (PERSON, *([PERSON] if two_visitors else []), *GENTLE_OPPONENTS)[: rules.players]
    return table_players(company, [""] * rules.players, "", opponents)


def round_demo_match(rules: Variant, seed: str, number: int) -> VariantSave:
    players = [CHARACTERS[key].plainly(Level.BOOK) for key in reversed(GENTLE_OPPONENTS)]
    return new_variant_match(rules, players[: rules.players], f"{seed or fresh_code()}/demo/{number}")
