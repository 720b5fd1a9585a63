"""Classic whist's fixed players, and the margin of one deal."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from tools.yardstick.cards import PACK, RANKS, SUITS, best, rank
from tools.yardstick.program import Request, program
from tools.yardstick.table import NO_TRUMPS, SEATS, Deal, Player, View, play_out

Hands = Sequence[Sequence[str]]


def dice(view: View) -> random.Random:
    """Randomness that depends on the position alone, so that a match can be repeated."""
    return random.Random(repr(view))


def any_card(view: View, _: Hands) -> str:
    return dice(view).choice(view.legal)


def tips(view: View, _: Hands) -> str:
    """A sensible casual player: long suit, second low, third high, trumps from five, counts top cards."""
    legal, trick, trump = sorted(view.legal, key=rank), view.trick, view.trump
    seen = {card for _, card in view.plays} | set(view.hand)
    length = Counter(card[0] for card in view.hand)

    def is_master(card: str) -> bool:
        return all(card[0] + higher in seen for higher in RANKS[rank(card) + 1 :])

    if not trick:
        plain = [suit for suit in SUITS if suit != trump and length[suit]]
        suit = trump if length[trump] >= 5 or not plain else max(plain, key=length.__getitem__)
        cards = [card for card in legal if card[0] == suit]
        return cards[-1] if is_master(cards[-1]) else cards[0]

    lowest = min(legal, key=lambda card: (card[0] == trump, rank(card)))
    winners = [card for card in legal if best([*trick, card], trump) == len(trick)]
    top = best(trick, trump)
    partner_winning = top == len(trick) - 2
    partner_safe = partner_winning and (len(trick) == 3 or is_master(trick[top]))
    if not winners or partner_safe:
        return lowest
    if len(trick) == 3 or (legal[0][0] != trick[0][0] and winners[0][0] == trump):
        return winners[0]
    if len(trick) == 2 or is_master(winners[-1]):
        return winners[-1]
    return lowest


def possible_deals(view: View, rng: random.Random) -> Iterator[list[list[str]]]:
    """Layouts of the unseen cards, uniform over those that fit the voids shown and the turn-up."""
    played = {card for _, card in view.plays}
    unseen = [card for card in PACK if card not in played and card not in view.hand]
    suits_led = [view.plays[i // 4 * 4][1][0] for i in range(len(view.plays))]
    voids = {(seat, led) for (seat, card), led in zip(view.plays, suits_led, strict=True) if card[0] != led}
    counts = Counter(seat for seat, _ in view.plays)
    start = tuple(0 if seat == view.seat else 13 - counts[seat] for seat in range(4))

    def options(i: int, room: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        seats = [view.dealer] if unseen[i] == view.turn_up else range(4)
        return [
            (seat, (*room[:seat], room[seat] - 1, *room[seat + 1 :]))
            for seat in seats
            if room[seat] and (seat, unseen[i][0]) not in voids
        ]

    @cache
    def ways(i: int, room: tuple[int, ...]) -> int:
        return 1 if i == len(unseen) else sum(ways(i + 1, left) for _, left in options(i, room))

    while True:
        hands, room = [list(view.hand) if seat == view.seat else [] for seat in range(4)], start
        for i, card in enumerate(unseen):
            choices = options(i, room)
            seat, room = rng.choices(choices, [ways(i + 1, left) for _, left in choices])[0]
            hands[seat].append(card)
        yield hands


def open_card_tricks(view: View, hands: Hands) -> dict[str, int]:
    """For each legal card, the tricks still to come for the mover's side with all cards face up (DDS)."""
    from endplay.dds import solve_board
    from endplay.types import Deal as Board
    from endplay.types import Denom
    from endplay.types import Player as Seat

    trick = view.trick
    leader = (view.seat - len(trick)) % 4
    full = [list(hand) for hand in hands]
    for turn, card in enumerate(trick):
        full[(leader + turn) % 4].append(card)
    text = " ".join(".".join("".join(r for r in RANKS[::-1] if s + r in hand) for s in SUITS) for hand in full)
    deal = Board(f"N:{text}", first=Seat(leader), trump=Denom((SUITS + NO_TRUMPS).index(view.trump)))
    for card in trick:
        deal.play(card)
    return {SUITS[card.suit] + card.rank.abbr: tricks for card, tricks in solve_board(deal)}


def _pick(view: View, hands: Hands, layouts: Iterator[Hands], count: int) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    total: Counter[str] = Counter()
    for _ in range(count):
        total.update(open_card_tricks(view, next(layouts)))
    natural = tips(view, hands)
    return max(view.legal, key=lambda card: (total[card], card == natural, -rank(card)))


def sampler(count: int) -> Player:
    """The standard method of bridge programs: solve `count` possible deals exactly, play the best on average."""
    return lambda view, hands: _pick(view, hands, possible_deals(view, dice(view)), count)


def oracle(view: View, hands: Hands) -> str:
    """Cheats: sees all four hands and solves them exactly."""
    return _pick(view, hands, iter([hands]), 1)


def outsider(command: str, view: View, _: Hands) -> str:
    """The card that a program plays."""
    request: Request = {
        "seat": SEATS[view.seat],
        "dealer": SEATS[view.dealer],
        "turn_up": view.turn_up,
        "hand": view.hand,
        "plays": [card for _, card in view.plays],
    }
    if view.trump == NO_TRUMPS:
        request |= {"turn_up": None, "trump": NO_TRUMPS}
    return str(program(command)(request))


def named(name: str) -> Player:
    """`random`, `tips`, `sampler:N`, `oracle`, or else a command that speaks the bot protocol."""
    kind, _, size = name.partition(":")
    if kind == "sampler" and size.isdecimal():
        return sampler(int(size))
    fixed: dict[str, Player] = {"random": any_card, "tips": tips, "oracle": oracle}
    return fixed.get(name) or partial(outsider, name)


def margin(side_a: Sequence[str], side_b: Sequence[str], seed: str, number: int, no_trumps: bool) -> float:
    """A's tricks a hand above 6.5. The deal is played twice with the sides swapped, so its luck cancels."""
    deal = Deal.numbered(seed, number)
    if no_trumps:
        deal = replace(deal, turn_up=NO_TRUMPS)
    a, b = [named(name) for name in side_a], [named(name) for name in side_b]
    return (play_out(deal, [a[0], b[0], a[1], b[1]]) - play_out(deal, [b[0], a[0], b[1], a[1]])) / 2
