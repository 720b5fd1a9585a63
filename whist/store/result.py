"""What the records keep of a finished hand's result."""

from itertools import product
from typing import NamedTuple

from whist import clock
from whist.engine import Honours, Match, Rules, Seat, Side, Trumps
from whist.engine.cards import KNAVE
from whist.engine.rules import TARGETS
from whist.engine.scoring import score_game
from whist.model.player import LEVELS, Player, same_player
from whist.model.save import Save
from whist.model.stakes import ForTricks, Stakes


class ResultRow(NamedTuple):
    """One finished hand, from the side of the person whose statistics these are."""

    match: str
    hand: int
    attempt: str  # empty, or a name for one replay of the hand
    date: str
    rules: str  # a key of STAKES, such as "5/capped/single", "7/off/single/rotating" or "tricks"
    level: str  # of the stronger opponent, or "people"
    helped: bool  # their side had a hint, an undo or a change of player in this hand, or it is a replay
    tricks: int
    trumps: int  # dealt to the person, like the honours
    honours: int
    dealer: bool
    chance: bool  # shuffled by the game, with trumps, and new to the profile, so that it counts on the fairness page
    game: int = 0  # 1 if this hand won a game, -1 if it lost one
    lurch: int = 0
    rubber: int = 0
    game_helped: bool = False  # some hand of it was helped, or the person was not on that side for all of them
    rubber_helped: bool = False
    seat: str = ""  # the person's, if it is known


def rules_key(stakes: Stakes) -> str:
    """What a hand was played for, as the records name it."""
    if isinstance(stakes, ForTricks):
        key = "tricks"
    else:
        key = f"{stakes.target}/{stakes.honours}/{'rubber' if stakes.rubber else 'single'}"
    return key if stakes.trumps is Trumps.TURNED else f"{key}/{stakes.trumps}"


RULES = {
    rules_key(rules): rules for rules in (Rules(*each) for each in product(TARGETS, Honours, (False, True), Trumps))
}
STAKES: dict[str, Stakes] = {**RULES, **{rules_key(each): each for each in map(ForTricks, Trumps)}}


def result_of(save: Save, number: int, seat: Seat, person: Player | None = None) -> ResultRow:
    """The result of a finished hand for `person`, who played it at `seat`: by default, whoever finished it there."""
    person = person or save.players_of(number)[seat]
    sheet = save.sheet
    levels = [save.players_of(number)[opponent].level for opponent in (seat.left, seat.right)]

    def sign(winner: Side) -> int:
        return 1 if winner == seat.side else -1

    def had_help(first: int) -> bool:
        """In the hands from that one to this. One that somebody else played for them is help too."""
        for earlier in range(first, number + 1):
            table = save.players_of(earlier)
            sat_there = any(same_player(person, table[each]) for each in (seat, seat.partner))
            if save.hands[earlier].helped(seat.side) or not sat_there:
                return True
        return False

    hand = save.hands[number]
    game = None if save.replay else score_game(save.rules, sheet[number].after)
    rubber = Match(save.rules, sheet=sheet[: number + 1]).rubber
    game_began = max((n for n in range(number + 1) if sheet[n].before == (0, 0)), default=0)
    trumps = [card for card in hand.deal.hands[seat] if card.suit == hand.deal.trump]
    return ResultRow(
        match=save.id,
        hand=number,
        attempt=save.replay,
        date=clock.today().isoformat(),
        rules=rules_key(save.stakes),
        level="people" if None in levels else max(map(str, levels), key=LEVELS.index),
        helped=hand.helped(seat.side) or bool(save.replay),
        tricks=sheet[number].tricks[seat.side],
        trumps=len(trumps),
        honours=sum(card.rank >= KNAVE for card in trumps),
        dealer=hand.deal.dealer == seat,
        chance=hand.shuffled and hand.deal.trump is not None,
        game=sign(game.winner) if game else 0,
        lurch=sign(game.winner) if game and game.lurched else 0,
        rubber=sign(rubber.winner) if rubber else 0,
        game_helped=had_help(game_began),
        rubber_helped=had_help(0),
        seat=seat.letter,
    )
