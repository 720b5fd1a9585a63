"""The records' queries about past hands and judged cards."""

from collections.abc import Sequence
from contextlib import suppress

from whist.ai.situations import Situation, strength
from whist.engine import Card, Seat
from whist.features.coach.past import CostlyCard, DateSpan, JudgedCard, JudgedHand, Listed, Listing, PastHand, SortOrder
from whist.model.player import Who
from whist.store.database import Connection
from whist.store.profile_rows import find_profile
from whist.store.result import STAKES
from whist.store.stored_hand import hand_from_json, players_from_json
from whist.words.text import printable

BACKLOG = 1000  # only so many of the latest results are ever judged, as each takes the worker a second or two
_UNREADABLE = ValueError, TypeError, LookupError, AttributeError, RecursionError  # of one row alone
_WITH_CARDS = "results JOIN hands USING (match, attempt, hand)"
_THEIRS = "profile = ? AND cleared = 0"
_WAITING = "id > (SELECT max(id) FROM results) - ? AND cost IS NULL AND NOT cleared"
_AFTER = f"FROM results WHERE {_THEIRS} AND date > ? || '~'"  # past every date that begins so
_ORDERS = {  # each has an index of its own
    SortOrder.NEWEST: (_THEIRS, "date DESC, id DESC"),
    SortOrder.COSTLIEST: (f"{_THEIRS} AND cost >= 0", "cost DESC, id DESC"),
    SortOrder.MARKED: (f"{_THEIRS} AND marked = 1", "date DESC, id DESC"),
}


def past_hand(db: Connection, result: int) -> PastHand | None:
    """None if its cards were not kept, or cannot be read."""
    columns = "date, seat, rules, seats, cards, profile"
    row = db.execute(f"SELECT {columns} FROM {_WITH_CARDS} WHERE id = ?", [result]).fetchone()
    with suppress(*_UNREADABLE):
        date, seat, rules, seats, cards, profile = row
        players = players_from_json(seats)
        saved = hand_from_json(cards)
        if saved.result:
            return _as_theirs(db, PastHand(result, str(date), Seat.parse(seat), STAKES[rules], players, saved), profile)
    return None


def _as_theirs(db: Connection, hand: PastHand, profile: int) -> PastHand:
    """`hand` with that profile's person in their seat, and everybody under the name that they have now."""
    players = list(hand.players)
    not_theirs = set()
    played_by = hand.saved.who_played(hand.players) if hand.saved.others else []
    for play, (seat, player) in enumerate(played_by):
        if seat is hand.seat and player.is_counted and find_profile(db, player.who) == profile:
            players[seat] = player
        elif seat is hand.seat:
            not_theirs.add(play)
    for seat, player in zip(Seat, players, strict=True):
        owner = profile if seat is hand.seat else player.profile
        row = db.execute("SELECT name FROM profiles WHERE id = ? AND name != ''", [owner]).fetchone()
        if player.name and row:
            players[seat] = player._replace(name=printable(str(row[0])))
    return hand._replace(players=tuple(players), not_theirs=frozenset(not_theirs))


def unjudged(db: Connection) -> PastHand | None:
    """Anybody's, the newest first."""
    results = db.execute(f"SELECT id FROM {_WITH_CARDS} WHERE {_WAITING} ORDER BY id DESC", [BACKLOG]).fetchall()
    return next(filter(None, (past_hand(db, result) for (result,) in results)), None)


def keep_judgement(hand: PastHand, cards: Sequence[JudgedCard], db: Connection) -> None:
    """Store the expert's judgement of a hand's cards."""
    if past_hand(db, hand.id) != hand:  # it was taken out meanwhile, and its number may have been given to another
        return
    cards = [card for card in cards if hand.own(card.play)]
    rows = [
        (hand.id, card.play, card.situation, str(card.played), str(card.better), card.cost, card.costly)
        for card in cards
    ]
    db.executemany("INSERT OR REPLACE INTO judged_cards VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    cost = round(sum(card.cost for card in cards), 2)
    dealt = strength(hand.saved.deal, hand.seat)
    db.execute("UPDATE results SET cost = ?, strength = ? WHERE id = ?", [cost, dealt, hand.id])


def costly_cards(who: Who, most: int, db: Connection) -> list[CostlyCard]:
    """The newest hand's first. Those of a replay are left out."""
    columns = "id, play, situation, played, better, judged_cards.cost"
    query = f"""SELECT {columns} FROM results CROSS JOIN judged_cards ON result = id
        WHERE {_THEIRS} AND attempt = '' AND costly ORDER BY date DESC, id DESC, play LIMIT ?"""
    found = []
    for result, play, situation, played, better, cost in db.execute(query, [find_profile(db, who), most]).fetchall():
        hand = past_hand(db, result)
        if hand and not _may_be_anothers(hand):
            with suppress(*_UNREADABLE):
                card = JudgedCard(play, Situation(situation), Card.parse(played), Card.parse(better), float(cost), True)
                costly = CostlyCard(hand, card)
                if costly.before.turn is hand.seat and {card.played, card.better} <= {*costly.before.legal}:
                    found.append(costly)
    return found


def judged_hands(who: Who, most: int, db: Connection) -> list[JudgedHand]:
    """The latest that were played without help, in the order played."""
    latest = f"""SELECT id, date, strength FROM results INDEXED BY results_by_date
        WHERE {_THEIRS} AND cost >= 0 AND NOT helped ORDER BY date DESC, id DESC LIMIT ?"""
    query = f"""SELECT id, date, strength, situation, total(cost)
        FROM ({latest}) LEFT JOIN judged_cards ON result = id GROUP BY id, situation ORDER BY date, id"""
    hands: dict[int, JudgedHand] = {}
    for result, date, dealt, situation, cost in db.execute(query, [find_profile(db, who), most]):
        costs = hands.setdefault(result, JudgedHand(str(date), {}, _sound(dealt) or 0.0)).costs
        if situation in tuple(Situation):
            costs[Situation(situation)] = _sound(cost) or 0.0
    return list(hands.values())


def waiting_hands(who: Who, db: Connection, *, helped_too: bool = False) -> int:
    """How many of that profile's hands the expert has still to judge."""
    # The plus keeps SQLite to the latest results, which are far fewer than all of a profile's.
    query = f"SELECT count(*) FROM {_WITH_CARDS} WHERE {_WAITING} AND +profile = ? AND (? OR NOT helped)"
    (count,) = db.execute(query, [BACKLOG, find_profile(db, who), helped_too]).fetchone()
    return int(count)


def listing(who: Who, order: SortOrder, start: int, count: int, db: Connection) -> Listing:
    """`count` lines from the place `start`, or from the last if there are not so many."""
    which, by = _ORDERS[order]
    profile = find_profile(db, who)
    (total,) = db.execute(f"SELECT count(*) FROM results WHERE {which}", [profile]).fetchone()
    start = max(0, min(start, total - 1))
    page = f"SELECT id FROM results WHERE {which} ORDER BY {by} LIMIT ? OFFSET ?"  # skips through the index alone
    columns = "id, date, CAST(tricks AS INTEGER), helped, marked, cost"
    rows = db.execute(f"SELECT {columns} FROM results WHERE id IN ({page}) ORDER BY {by}", [profile, count, start])
    lines = (
        Listed(result, str(date), tricks, bool(helped), bool(marked), _sound(cost), past_hand(db, result))
        for result, date, tricks, helped, marked, cost in rows.fetchall()
    )
    waiting = waiting_hands(who, db, helped_too=True) if order is SortOrder.COSTLIEST else 0
    return Listing(total, start, tuple(lines), waiting)


def next_place(who: Who, date: str, span: DateSpan, way: int, db: Connection) -> int:
    """Where in the list by date the next day or month with a hand begins: down the list if `way` is 1, else up it."""
    profile = find_profile(db, who)
    here = date[:span]
    if way > 0:
        (date,) = db.execute(f"SELECT max(date) FROM results WHERE {_THEIRS} AND date < ?", [profile, here]).fetchone()
    else:
        (date,) = db.execute(f"SELECT min(date) {_AFTER}", [profile, here]).fetchone()
    (place,) = db.execute(f"SELECT count(*) {_AFTER}", [profile, str(date or here)[:span]]).fetchone()
    return int(place)


def mark(result: int, marked: bool, db: Connection) -> None:
    db.execute("UPDATE results SET marked = ? WHERE id = ?", [marked, result])


def _may_be_anothers(hand: PastHand) -> bool:
    """Whether a seat changed hands, and the hand does not say who played each card."""
    return "seats" in hand.saved.help and hand.saved.helped(hand.seat.side) and not hand.saved.others


def _sound(figure: object) -> float | None:
    """SQLite lets any column hold anything."""
    return figure if isinstance(figure, float) and 0 <= figure < 200 else None
