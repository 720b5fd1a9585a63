"""Every way of being in the game, as a table. Each row plays a little, and stops wherever there are tools to try."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

import pygame

from tests.support.nearby import SERVER, nearby
from tools.tours import games, kiosk, season
from tools.tours.phones import Caller
from tools.tours.puzzles import await_turn, keep_a_costly_card, play_to_win
from tools.tours.table import SLAM
from whist import pbn
from whist.ai import Level, choose
from whist.engine import Hand, numbered_deal
from whist.features.season.drive import Drive
from whist.features.season.evenings import evenings
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.games.catalogue import VARIANTS
from whist.model.cast import CHARACTERS, EVERYBODY, PERSON
from whist.table.actions import Play
from whist.ui.home.reading import ReadingFile
from whist.ui.join.ways_in import MakingTable

ENTER = pygame.K_RETURN
GUESTS = [key for key in EVERYBODY if key not in CHARACTERS]


class Mode(NamedTuple):
    stops: Callable  # a generator, which is given the puppet
    opens: str = ""  # the pages and kinds of table that it must reach, besides those that other modes answer for
    options: dict = {}  # noqa: RUF012
    phones: str = ""  # the seats that phones take, if it can be played with them
    opens_with_phones: str = ""


def play_until(puppet, done):
    """Everybody plays the book's card as soon as they may, at the screen or on a phone."""

    def play():
        session = puppet.session
        if puppet.scene.name == "play" and puppet.scene.director.busy:
            puppet.scene.director.hurry()
        elif not done() and is_a_persons_turn(puppet):
            session.submit(session.hand.turn, Play(choose(puppet.view, Level.BOOK).card))
        return done()

    puppet.wait_until(play)


def is_a_persons_turn(puppet):
    return puppet.on_turn or getattr(puppet.scene, "awaited_phone", None) is not None


def a_hand(puppet):
    """The start, a person's turn with a few tricks played, and the summary."""
    yield
    puppet.wait_until(lambda: puppet.scene.name == "play")
    tricks = min(12, len(puppet.session.hand.tricks) + 3)
    play_until(puppet, lambda: is_a_persons_turn(puppet) and len(puppet.session.hand.tricks) >= tricks)
    yield
    to_the_summary(puppet)
    yield


def to_the_summary(puppet):
    play_until(puppet, lambda: puppet.scene.name not in ("deal", "play"))
    puppet.settle()


def to_the_table(puppet):
    """By Confirm alone, stopping at each page on the way."""
    for _ in range(20):
        if puppet.scene.name in ("deal", "play"):
            return
        yield
        puppet.wait(45)
        puppet.press(ENTER)
    raise AssertionError(f"Confirm does not lead on from {puppet.scene.name}")


def sit_down(puppet, phones):
    """Phones take those seats, if there are any, and the match is dealt."""
    if phones:
        puppet.choose("New game", "With phones")
        for seat in phones:
            Caller(puppet.phones.room).sit(seat, f"Guest {seat}")
        puppet.wait()
        yield
    puppet.tap(ENTER)
    puppet.wait_until(lambda: puppet.scene.name == "deal")


def at_home(puppet, phones):
    keep_a_costly_card(puppet.folder)
    puppet.folder.last_played.note("season", 1)
    puppet.loop.flow.home()
    yield
    puppet.stack.open(ReadingFile(puppet.stage, "hands.pbn", Future(), print))  # a real file would be read too soon
    yield


def match(puppet, phones):
    yield from sit_down(puppet, phones)
    yield from a_hand(puppet)


def another_game(puppet, phones):
    """The start, a person's turn, and the summary, in a game where each plays alone."""
    puppet.press(ENTER)
    yield
    games.play_until(puppet, lambda: puppet.on_turn and puppet.scene.table.has_tricks)
    yield
    games.play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.settle()
    yield


def choosing_a_game_for_phones(puppet, phones):
    puppet.choose("New game", "With phones")
    yield


def a_latecomer(puppet, phones):
    """In mid-hand one phone drops, and another asks for a character's seat."""
    puppet.choose("New game", "With phones")
    first = Caller(puppet.phones.room).sit("N", "Zoë")
    puppet.press(ENTER)
    play_until(puppet, lambda: is_a_persons_turn(puppet) and len(puppet.session.hand.tricks) >= 2)
    first.drop()
    Caller(puppet.phones.room).sit("W", "Kit")
    puppet.wait(240)
    yield


def by_a_link(puppet, phones):
    """The way in, the lobby, a person's turn, and the summary, at a served table."""
    with nearby(puppet):
        puppet.choose("New game", "By a link")
        yield
        puppet.stack.open(MakingTable(puppet.stage, "whist.example", Future(), print))  # the real one is soon gone
        yield
        puppet.press(pygame.K_ESCAPE)
        puppet.choose("Make a table")
        puppet.wait_until(lambda: puppet.scene.name == "link-lobby")
        puppet.wait()
        puppet.press(ENTER)
        yield
        puppet.wait(45)
        puppet.press(ENTER)
        games.play_until(puppet, lambda: puppet.on_turn and puppet.scene.table.has_tricks)
        yield
        games.play_until(puppet, lambda: puppet.scene.name == "hand-summary")
        puppet.settle()
        yield


def between_games(puppet, phones):
    yield from sit_down(puppet, phones)
    to_the_summary(puppet)
    yield
    puppet.choose("Play again")
    yield
    puppet.choose("Change partners")
    yield


def from_the_review(tool, puppet, phones):
    list(sit_down(puppet, phones))
    to_the_summary(puppet)
    puppet.choose("Review")
    puppet.settle()
    if tool not in puppet.controls():
        puppet.choose("More")
    puppet.choose(tool)
    yield from a_hand(puppet)


def past_hand(puppet, phones):
    keep_a_costly_card(puppet.folder)
    puppet.choose("Learn", "Past hands", "1", "Replay")
    yield from a_hand(puppet)


def watching(puppet, phones):
    puppet.settle()
    yield


def lesson(puppet, phones):
    puppet.choose("Learn", "Lessons", "1. Tricks")
    yield from to_the_table(puppet)
    await_turn(puppet)
    yield


def game_lesson(puppet, phones):
    puppet.choose("Learn", "Lessons", "Knock-out whist", "Begin")
    await_turn(puppet)
    yield


def puzzle(puppet, phones):
    puppet.choose("Learn", "Puzzles", "Open hands", "The finesse", "1")
    await_turn(puppet)
    yield
    play_to_win(puppet)
    yield


def one_card_puzzle(puppet, phones):
    puppet.choose("Learn", "Puzzles", "Next puzzle")
    yield from to_the_table(puppet)
    await_turn(puppet)
    yield
    puppet.session.submit(puppet.session.hand.turn, Play(puppet.script.puzzle.answer))
    await_turn(puppet)
    yield


def own_card(puppet, phones):
    costly = keep_a_costly_card(puppet.folder)
    puppet.choose("Learn", "Puzzles", "Your own cards")
    yield from to_the_table(puppet)
    await_turn(puppet)
    yield
    puppet.session.submit(puppet.session.hand.turn, Play(costly.better))
    await_turn(puppet)
    yield


def todays_deals(puppet, phones):
    puppet.choose("Today's deals")
    yield from to_the_table(puppet)
    yield from a_hand(puppet)


def an_evening(number, puppet, phones):
    puppet.folder.shared(Seals).add(seal(each, 0) for each in evenings()[: number - 1])
    puppet.choose("The Season")
    yield from to_the_table(puppet)
    yield from a_hand(puppet)


def an_evenings_end(puppet, phones):
    season.take_up(puppet, 1, hands=5)
    yield
    puppet.choose("Close the evening")
    yield


def a_drive(guest, puppet, phones):
    draws = ((str(number), Drive.drawn((PERSON, *EVERYBODY), str(number))) for number in count())
    code = next(code for code, drive in draws if guest in drive.tables[drive.table_of(PERSON)])
    with patch("whist.features.season.career.fresh_code", lambda: code):
        puppet.choose("New game", "A drive")
        yield from to_the_table(puppet)
    assert EVERYBODY[guest] in puppet.session.players
    yield from a_hand(puppet)


def at_the_kiosk(tour, puppet, phones):
    yield from tour(puppet)


def out_of_hours(puppet, phones):
    with patch("whist.ui.kiosk.attract.is_open", lambda hours, now: False):
        puppet.wait()
        yield


def _records():
    hand = Hand.start(numbered_deal("WATCHED", 0))
    while not hand.over:
        hand = hand.play(hand.legal[0])
    names = [EVERYBODY[key].name for key in GUESTS] + ["Kit", "Mr Darcy"]
    return tuple(pbn.parse(pbn.write([hand, hand], names, event="Watched", date=date(1813, 1, 28))))


def _seated(*company, **settings):
    return {"settings": {"company": company, **settings}}


_AT_ANY_TABLE = "deal play pause last-trick scores hand-summary review review-more"
_WITH_PHONES = "lobby phone-seat"
_CAST = list(CHARACTERS)
_NAMES = ("Zoë", "Papa", "Kit", "")
MODES = {
    "home": Mode(
        at_home,
        "title new-game spelling statistics people profile question settings arcade-buttons reading"
        " learn lessons how-to-play game-guide puzzles puzzle-themes puzzle-list skill past-hands past-hand",
    ),
    # Each character partners the person once, and opposes them from either side.
    **{
        f"match with {partner}": Mode(
            match,
            f"MatchTable SavedMatchFlow HostedFlow TableFlow {_AT_ANY_TABLE}"
            " signals convention-card glossary change-seats",
            _seated(partner, _CAST[place - 3], PERSON, _CAST[place - 6]),
            phones="W",
        )
        for place, partner in enumerate(_CAST)
    },
    "no trumps": Mode(match, "", {"deals": (season.evenings()[6].deal("BATH", 0),)}, phones="S"),
    "partners": Mode(match, "", _seated(PERSON, "emma", PERSON, "anne", names=_NAMES), phones="N"),
    "sofa": Mode(match, "", _seated(*[PERSON] * 4, names=_NAMES), phones="NE", opens_with_phones=_WITH_PHONES),
    "open hands": Mode(match, "", _seated(*[PERSON] * 4, names=_NAMES, open_hands=True), phones="NESW"),
    "between games": Mode(between_games, "evening", _seated(*[PERSON] * 4) | {"deals": (SLAM,)}, phones="NE"),
    **{
        f"{game} for {people}": Mode(
            another_game,
            "RoundMatchTable RoundFlow deal play pause last-trick scores hand-summary change-seats",
            {"settings": {"game": game, "table_company": (*[PERSON] * people, *_CAST)[:7]}},
        )
        for game in VARIANTS
        for people in (1, 2)
    },
    "lobby of seven": Mode(
        choosing_a_game_for_phones,
        "kind-of-whist",
        {"settings": {"game": "nomination", "game_options": ("nomination.players=7",)}},
    ),
    "by a link": Mode(
        by_a_link,
        "JoinedFlow JoinedTable by-a-link making-table link-lobby table-choices",
        {"settings": {"server": SERVER}},
    ),
    "german by a link": Mode(by_a_link, "JoinedRoundTable", {"settings": {"server": SERVER, "game": "german"}}),
    "latecomer": Mode(a_latecomer, "seat-request"),
    "replay": Mode(partial(from_the_review, "Replay the deal"), "ReplayTable", phones="N"),
    "playing on": Mode(partial(from_the_review, "Play on"), "SideTable", phones="E"),
    "past hand": Mode(past_hand, "SideTable"),
    "game lesson": Mode(game_lesson, "GameLessonTable"),
    "watching": Mode(watching, "review review-more", {"records": _records()}),
    "lesson": Mode(lesson, "LessonTable lesson-page"),
    "puzzle": Mode(puzzle, "PuzzleTable puzzle-over"),
    "one-card puzzle": Mode(one_card_puzzle, "OneCardTable puzzle-over"),
    "own card": Mode(own_card, "BetterCardTable so-far"),
    "today's deals": Mode(todays_deals, "DailyTable daily calendar daily-deal"),
    **{
        f"evening {each.number}": Mode(
            partial(an_evening, each.number),
            "EveningTable season prizes invitation conversation terms" + (" maxims" if each.maxims else ""),
        )
        for each in evenings()
    },
    "evening's end": Mode(an_evenings_end, "closing"),
    **{f"drive with {guest}": Mode(partial(a_drive, guest), "standings") for guest in GUESTS},
    "kiosk": Mode(
        partial(at_the_kiosk, kiosk.tour),
        "DemoTable VisitorFlow KioskTable WholeHandsTable board welcome how-to still-there initials",
        {"kiosk": True},
    ),
    "house": Mode(partial(at_the_kiosk, kiosk.house), "ShortVisitTable room seats panel pin operator", {"kiosk": True}),
    "kiosk of nomination": Mode(
        partial(at_the_kiosk, kiosk.another_game),
        "RoundDemoTable RoundVisitTable",
        {"kiosk": True, "settings": {"game": "nomination"}},
    ),
    "out of hours": Mode(out_of_hours, "closed", {"kiosk": True}),
}
