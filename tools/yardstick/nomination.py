"""Nomination whist: its referee, its fixed players, and the margin of one deal."""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any

from tools.yardstick.cards import PACK, RANKS, best, legal, power, rank
from tools.yardstick.program import Foul, Player, Request, program


def legal_bids(request: Request) -> list[int]:
    """The dealer, who bids last, may not make the bids add up to the tricks."""
    last = len(request["bids"]) == request["players"] - 1
    return [bid for bid in range(request["cards"] + 1) if not last or bid + sum(request["bids"]) != request["cards"]]


def replay(request: Request) -> tuple[list[tuple[int, str]], list[int], list[str], int]:
    """Who played each card, each seat's tricks, the trick on the table, and the seat on turn."""
    players, plays = request["players"], request["plays"]
    leader, won = (request["dealer"] + 1) % players, [0] * players
    played: list[tuple[int, str]] = []
    for start in range(0, len(plays) + 1, players):
        trick = plays[start : start + players]
        played += [((leader + turn) % players, card) for turn, card in enumerate(trick)]
        if len(trick) == players:
            leader = (leader + best(trick, request["trump"])) % players
            won[leader] += 1
    return played, won, trick, (leader + len(trick)) % players


def bid_of(request: Request, seat: int) -> int:
    return int(request["bids"][(seat - request["dealer"] - 1) % request["players"]])


def play_out(table: Request, hands: Sequence[Sequence[str]], players: Sequence[Player]) -> list[int]:
    """Each seat's points, from the bids and cards so far in `table`: one a trick, and ten for an exact bid."""
    count, held = table["players"], [sorted(hand, key=PACK.index) for hand in hands]
    table = table | {"bids": list(table["bids"]), "plays": list(table["plays"])}
    while len(table["bids"]) < count:
        seat = (table["dealer"] + 1 + len(table["bids"])) % count
        bid = players[seat](table | {"seat": seat, "hand": held[seat]})
        if bid not in legal_bids(table):
            raise Foul(f"seat {seat} bid {bid!r}; legal bids were {legal_bids(table)}")
        table["bids"].append(bid)
    while any(held):
        _, _, trick, seat = replay(table)
        card = players[seat](table | {"seat": seat, "hand": held[seat]})
        if card not in legal(held[seat], trick):
            raise Foul(f"seat {seat} played {card!r}; legal cards were {legal(held[seat], trick)}")
        held[seat].remove(card)
        table["plays"].append(card)
    return [won + 10 * (won == bid_of(table, seat)) for seat, won in enumerate(replay(table)[1])]


def moves(request: Request) -> list[Any]:
    return (
        legal_bids(request) if len(request["bids"]) < request["players"] else legal(request["hand"], replay(request)[2])
    )


def at_random(request: Request) -> Any:
    return random.Random(str(request)).choice(moves(request))


def steady(request: Request) -> Any:
    """A sensible casual player. It bids its high cards and trumps, wins while it needs tricks, and then ducks."""
    strength = partial(power, trump=request["trump"])
    if len(request["bids"]) < request["players"]:
        worth = sum(
            0.3 + 0.7 * (rank(card) / 12) ** 2
            if card[0] == request["trump"]
            else {12: 0.7, 11: 0.35, 10: 0.1}.get(rank(card), 0)
            for card in request["hand"]
        )
        return min(legal_bids(request), key=lambda bid: abs(bid - worth))
    _, won, trick, seat = replay(request)
    cards, wants = sorted(legal(request["hand"], trick), key=strength), won[seat] != bid_of(request, seat)
    if not trick:
        return max(cards, key=rank) if wants else cards[0]
    winners = [card for card in cards if best([*trick, card], request["trump"]) == len(trick)]
    losers = [card for card in cards if card not in winners]
    if not wants:
        return losers[-1] if losers else winners[0]
    cheaply = len(trick) == request["players"] - 1 or cards[0][0] != trick[0][0]
    return (winners[0] if cheaply else winners[-1]) if winners else losers[0]


def layout(request: Request, chance: random.Random) -> list[list[str]]:
    """The cards that each seat might still hold, given the suits that it has failed to follow."""
    count, played = request["players"], replay(request)[0]
    voids = {(seat, led) for n, (seat, card) in enumerate(played) if card[0] != (led := played[n - n % count][1][0])}
    known = {request["turn_up"], *request["hand"], *request["plays"]}
    while True:
        unseen = chance.sample([card for card in PACK if card not in known], 52 - len(known))
        hands, sizes = [], [request["cards"] - sum(who == seat for who, _ in played) for seat in range(count)]
        for seat, size in enumerate(sizes):
            hand = (
                request["hand"] if seat == request["seat"] else [c for c in unseen if (seat, c[0]) not in voids][:size]
            )
            hands.append(list(hand))
            unseen = [card for card in unseen if card not in hand]
        if list(map(len, hands)) == sizes:
            return hands


def sampler(layouts: int, request: Request) -> Any:
    """Tries each move in that many layouts, played out by `steady`. It reads nothing from the bids."""
    if len(choices := moves(request)) == 1:
        return choices[0]
    chance, seat, totals = random.Random(str(request)), request["seat"], dict.fromkeys(choices, 0)
    field = "bids" if len(request["bids"]) < request["players"] else "plays"
    for _ in range(layouts):
        hands = layout(request, chance)
        for move in choices:
            rest = [[card for card in hand if card != move] for hand in hands]
            totals[move] += play_out(request | {field: [*request[field], move]}, rest, [steady] * len(hands))[seat]
    return max(totals, key=totals.__getitem__)


def open_spiel_state(request: Request, hands: Sequence[Sequence[str]]) -> Any:
    """The position in OpenSpiel's oh_hell, given the cards that each seat was dealt."""
    import pyspiel

    state = pyspiel.load_game(
        "oh_hell", {"players": request["players"], "num_tricks_fixed": request["cards"]}
    ).new_initial_state()
    dealt = [card for one_each in zip(*hands, strict=True) for card in one_each]
    number = {card: RANKS.index(card[1]) * 4 + "CDSH".index(card[0]) for card in PACK}
    for action in (
        request["cards"],
        request["dealer"],
        *map(number.get, [*dealt, request["turn_up"]]),
        *(52 + bid for bid in request["bids"]),
        *map(number.get, request["plays"]),
    ):
        state.apply_action(action)
    return state


def ismcts(simulations: int, hands: Sequence[Sequence[str]], request: Request) -> Any:
    """OpenSpiel's own player. It peeks in part: its layouts use only the cards that were really dealt."""
    import pyspiel

    if len(choices := moves(request)) == 1:
        return choices[0]
    bot = pyspiel.ISMCTSBot(
        1,
        pyspiel.RandomRolloutEvaluator(1, 1),
        10.0,
        simulations,
        -1,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,
        False,
    )
    action = bot.step(open_spiel_state(request, hands))
    return action - 52 if action >= 52 else "CDSH"[action % 4] + RANKS[action // 4]


def named(name: str, hands: Sequence[Sequence[str]]) -> Player:
    """`random`, `steady`, `sampler:N`, `ismcts:N`, or else a command that speaks the bot protocol."""
    kind, _, size = name.partition(":")
    if kind == "sampler" and size.isdecimal():
        return partial(sampler, int(size))
    if kind == "ismcts" and size.isdecimal():
        return partial(ismcts, int(size), hands)
    fixed: dict[str, Player] = {"random": at_random, "steady": steady}
    return fixed.get(name) or program(name)


def numbered(seed: str, number: int, players: int) -> tuple[Request, list[list[str]]]:
    """Hands run from seven cards down to one, and round again."""
    pack, cards = random.Random(f"{seed}/{number}").sample(PACK, 52), 7 - number % 7
    table = {
        "game": "nomination",
        "players": players,
        "dealer": number % players,
        "cards": cards,
        "trump": pack[-1][0],
        "turn_up": pack[-1],
        "bids": [],
        "plays": [],
    }
    return table, [pack[cards * seat : cards * (seat + 1)] for seat in range(players)]


def margin(a: str, b: str, seed: str, number: int, players: int) -> float:
    """A takes each seat in turn among players B. Its margin is its points, less B's in that seat."""
    table, hands = numbered(seed, number, players)
    ours, theirs, seats = named(a, hands), named(b, hands), range(players)
    with_a = [play_out(table, hands, [ours if other == seat else theirs for other in seats])[seat] for seat in seats]
    return (sum(with_a) - sum(play_out(table, hands, [theirs] * players))) / players
