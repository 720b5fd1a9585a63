"""Where a match's deals come from: a code, a file, or a hand to be played again."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from whist.engine import Deal, Hand, Seat, numbered_deal
from whist.engine.deals import with_trumps
from whist.engine.seats import Pair
from whist.games.classic import ClassicGame
from whist.games.game import Game, GameEvent
from whist.games.match import VariantMatch
from whist.games.variant import Variant
from whist.model.any_save import AnySave
from whist.model.player import Player
from whist.model.save import Save, SavedHand
from whist.model.stakes import ForTricks, Stakes
from whist.model.variant_save import SavedMoves, VariantSave
from whist.table.for_tricks import engine_rules
from whist.words.games.for_programs import Misuse
from whist.words.hand_records import Importing
from whist.words.phrase import numeral

CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # without 0, O, 1 and I, which are misread
MOST_DEALS = 1000  # those still to come are written with every save


def fresh_code() -> str:
    """Ten random letters, as a code for deals or as an id."""
    return "".join(CODE_LETTERS[byte % 32] for byte in os.urandom(10))


def new_match(
    stakes: Stakes,
    players: Sequence[Player],
    seed: str = "",
    deals: Sequence[Deal] = (),
    *,
    open_hands: bool = False,
    score: Pair = (0, 0),
    shuffled: bool = False,
) -> Save:
    """A match at `score`, with no hand yet. It plays any `deals` first, and then those of `seed`, or of a fresh code.

    `shuffled` says that those `deals` came by chance, so that they count on the fairness page.
    """
    imported = tuple(SavedHand(deal, shuffled=shuffled) for deal in deals) or None
    return Save(
        id=fresh_code(),
        rules=engine_rules(stakes),
        seed=seed or fresh_code(),
        players=tuple(players),
        open_hands=open_hands,
        imported=imported,
        opening_score=score,
        for_tricks=isinstance(stakes, ForTricks),
    )


def new_variant_match(rules: Variant, players: Sequence[Player], seed: str = "") -> VariantSave:
    """A match of one of the other games, with no hand yet."""
    if len(players) != rules.players:
        raise ValueError(Misuse.SEATS.format(seats=rules.players, given=len(players)))
    return VariantSave(id=fresh_code(), rules=rules, seed=seed or fresh_code(), players=tuple(players))


def variant_match_from(dealt: VariantMatch, begun: VariantMatch, players: Sequence[Player]) -> VariantSave:
    """A match that starts from `begun`, in a hand whose cards were set as in `dealt`. It cannot be stored."""
    hand = SavedMoves(dealt.seats).up_to(begun)
    return replace(new_variant_match(dealt.rules, players), hands=(hand,), set_deal=dealt)


def match_from(
    hand: Hand, stakes: Stakes, players: Sequence[Player], score: Pair = (0, 0), *, open_hands: bool = False
) -> Save:
    """A match that starts in the middle of `hand`, at `score`."""
    save = new_match(stakes, players, open_hands=open_hands, score=score)
    return replace(save, hands=(SavedHand(hand.deal, hand.plays),))


def rematch(save: AnySave) -> AnySave:
    """Another match at the same table, with what is left of a file's deals."""
    again: AnySave
    if isinstance(save, VariantSave):
        again = new_variant_match(save.rules, save.players)
    else:
        assert isinstance(save, Save)
        again = replace(new_match(save.stakes, save.players), imported=save.imported or None)
    return replace(again, open_hands=save.open_hands, others_elsewhere=save.others_elsewhere)


def replay_last_hand(save: Save) -> Save:
    """The hand just finished, again, at the same table and score."""
    again = (SavedHand(save.hands[-1].deal),)
    return replace(save, hands=(), imported=again, replay=fresh_code(), opening_score=save.sheet[-1].before)


def deal_next(save: AnySave, game: Game) -> tuple[AnySave, Game, tuple[GameEvent, ...]]:
    """The save and the game once the next hand has been dealt, and what happened."""
    if isinstance(save, Save) and isinstance(game, ClassicGame):
        classic, events = game.deal(next_deal(save))
        assert classic.match.hand
        return _with_deal(save, classic.match.hand.deal), classic, events
    return replace(save, hands=(*save.hands, SavedMoves(game.seats))), *game.deal()


def next_deal(save: Save) -> Deal | None:
    """The next deal, or None for the code's first, which the engine cuts for.

    The deal always passes left, even after a file's dealers. Where trumps rotate they take the place of any turn-up.
    A deal whose trumps are already named keeps them.
    """
    number = len(save.hands)
    trumps = save.rules.trumps
    if save.imported:
        deal = save.imported[0].deal
        return with_trumps(deal, trumps, number) if deal.turn_up else deal
    if not save.hands:
        return None
    dealer = save.hands[-1].deal.dealer.left
    deals = (numbered_deal(save.seed, number + skip) for skip in range(4))
    return with_trumps(next(deal for deal in deals if deal.dealer == dealer), trumps, number)


def _with_deal(save: Save, deal: Deal) -> Save:
    """`save`, once its next deal has been made. That is taken from the file's deals, while there are any."""
    if not save.imported:
        return replace(save, hands=(*save.hands, SavedHand(deal, shuffled=True, occasion=save.occasion)), imported=None)
    hand = SavedHand(deal, shuffled=save.imported[0].shuffled, occasion=save.occasion)
    return replace(save, hands=(*save.hands, hand), imported=save.imported[1:])


def code_to_show(save: AnySave) -> str | None:
    """The match's code, unless its deals come from a file.

    It gives away every hand, so once people have hidden cards from each other it waits for the end of the match.
    """
    if isinstance(save, Save) and save.imported is not None:
        return None
    is_secret = (save.has_secrets or save.had_secrets) and not save.is_over
    return None if is_secret else save.seed


def read_deals(path: Path) -> tuple[tuple[Deal, ...], tuple[str, ...]]:
    """The file's deals, and what the player should hear of those left out. Raises PbnError if none is usable."""
    from whist.pbn import deals_in  # slow to load, and seldom needed

    deals, faults = deals_in(path)
    notices = []
    if faults:
        left_out = Importing.OTHERS_LEFT_OUT if faults[1:] else Importing.LEFT_OUT
        notices.append(left_out(len(faults) - 1, file=path.name, fault=faults[0]))
    if len(deals) > MOST_DEALS:
        notices.append(Importing.TOO_MANY(len(deals), file=path.name, most=numeral(MOST_DEALS)))
    return tuple(deals[:MOST_DEALS]), tuple(notices)


def play_on(hand: Hand, stakes: Stakes, score: Pair, players: Sequence[Player], seat: Seat) -> Save:
    """A try at the rest of `hand` for one person at `seat`. The book plays for any other people."""
    table = [player._replace(level=player.level or "book", phone="") for player in players]
    table[seat] = players[seat]._replace(phone="") if players[seat].is_person else Player()
    return replace(match_from(hand, stakes, table, score), replay=fresh_code())
