"""The records' rows for German, knock-out and nomination whist: one for each person in each finished hand."""

from collections import defaultdict
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from whist import clock
from whist.model.player import LEVELS, Player, same_player
from whist.model.variant_save import VariantSave
from whist.store.profile_rows import profile_id
from whist.store.totals import ProfileTotals, VariantTotals, heading


class VariantResult(NamedTuple):
    """One finished hand, for one person."""

    match: str
    hand: int
    date: str
    game: str
    players: int
    level: str  # of the strongest opponent, or "people"
    moves: str  # of the whole hand, to tell whether a match that went back has ended it another way
    helped: bool
    tricks: int
    points: int
    bid: int | None
    outcome: int  # 1 if this hand won them the match, alone or not, and -1 if it lost it
    match_helped: bool


def follow_match(save: VariantSave, db: Connection) -> None:
    """Count the match's finished hands, and take out any that it no longer has."""
    counted = db.execute("SELECT DISTINCT hand, moves FROM variant_results WHERE match = ?", [save.id]).fetchall()
    for number, moves in counted:
        if number not in range(len(save.sheet)) or moves != _moves_of(save, number):
            db.execute("DELETE FROM variant_results WHERE match = ? AND hand = ?", [save.id, number])
    add_missing_hands(save, db)


def add_missing_hands(save: VariantSave, db: Connection) -> None:
    """A hand counts for each person who made a move in it, and once for a profile."""
    columns = "profile", *VariantResult._fields
    insert = f"INSERT OR IGNORE INTO variant_results ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    counted = {number for (number,) in db.execute("SELECT hand FROM variant_results WHERE match = ?", [save.id])}
    for number in sorted(set(range(len(save.sheet))) - counted):
        last_first = reversed(save.hands[number].who_played(save.players_of(number)))
        for seat, player in dict.fromkeys(last_first):
            profile = profile_id(db, player.who, player.name) if player.is_counted else None
            if profile:
                db.execute(insert, [profile, *_result_of(save, number, seat, player)])


def with_other_games(totals: ProfileTotals, profile: int, db: Connection) -> ProfileTotals:
    """`totals`, with those of the other games. Those are not stored, but added up from their rows."""
    query = """
        SELECT game, level, helped, tricks, points, bid, outcome, match_helped FROM variant_results
        WHERE profile = ? AND NOT cleared AND typeof(tricks) = 'integer' AND typeof(points) = 'integer' ORDER BY id
    """
    games: dict[str, VariantTotals] = defaultdict(VariantTotals)
    for game, level, helped, tricks, points, bid, outcome, match_helped in db.execute(query, [profile]):
        for against in ("", level):
            _count_hand(games[heading(game, against, helped)], tricks, points, bid)
            if outcome:
                _count_match(games[heading(game, against, match_helped)], has_won=outcome == 1)
    return replace(totals, other_games=dict(games))


def _count_hand(totals: VariantTotals, tricks: int, points: int, bid: int | None) -> None:
    totals.hands += 1
    totals.tricks += tricks
    totals.points += points
    if bid is not None:
        totals.bids += 1
        totals.exact_bids += bid == tricks


def _count_match(totals: VariantTotals, *, has_won: bool) -> None:
    if has_won:
        totals.matches_won += 1
        totals.streak += 1
        totals.best_streak = max(totals.best_streak, totals.streak)
    else:
        totals.matches_lost += 1
        totals.streak = 0


def _result_of(save: VariantSave, number: int, seat: int, person: Player) -> VariantResult:
    line = save.sheet[number]
    winners = save.rules.winners(save.sheet[: number + 1])
    outcome = 0
    if seat in winners:
        outcome = 1
    elif winners or seat in line.out:
        outcome = -1
    levels = [player.level for other, player in enumerate(save.players_of(number)) if other != seat]
    # A hand that somebody else played for them is help too.
    match_helped = any(
        save.hands[earlier].helped(seat) or not same_player(person, save.players_of(earlier)[seat])
        for earlier in range(number + 1)
    )
    return VariantResult(
        match=save.id,
        hand=number,
        date=clock.today().isoformat(),
        game=save.rules.name,
        players=save.rules.players,
        level="people" if None in levels else max(map(str, levels), key=LEVELS.index),
        moves=_moves_of(save, number),
        helped=save.hands[number].helped(seat),
        tricks=line.tricks[seat],
        points=line.points[seat],
        bid=line.bids[seat] if line.bids else None,
        outcome=outcome,
        match_helped=match_helped,
    )


def _moves_of(save: VariantSave, number: int) -> str:
    return ",".join(str(move) for _, move in save.hands[number].moves)
