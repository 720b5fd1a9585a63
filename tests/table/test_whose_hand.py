"""Help is counted by side, a hand belongs to those who played it, and a card that has been seen stays played."""

import shutil
from functools import partial

import pytest

from tests.store.samples import opened, tally_of
from tests.support.stand_ins import BookThinker
from tests.table.tables import ANNE, KIT, Ears, finish, resume, sit, step, take_a_hint, to_a_person
from whist.ai.situations import Situation
from whist.engine import Seat
from whist.features.coach import past_rows
from whist.features.coach.past import JudgedCard, SortOrder
from whist.model.cast import CHARACTERS
from whist.model.player import GUEST, Player
from whist.store.save_format import decode, encode
from whist.table.actions import Hint, Undo
from whist.table.events import TurnCame
from whist.table.session import Session, SessionOptions

NORTH, EAST, SOUTH, WEST = Seat
ZOE, MAX, COLLINS = Player("Zoë"), Player("Max"), CHARACTERS["collins"]


def on_a_phone(person):
    return person._replace(phone=f"the phone of {person.name}")


PHONES = [ANNE, on_a_phone(ZOE), on_a_phone(KIT), COLLINS]
CURTAINS = [ANNE, ZOE, KIT, COLLINS]


def counted(folder, name, figure="hands"):
    """Unaided, and helped."""
    tally = tally_of(folder, name)
    return getattr(tally.of(), figure), getattr(tally.of(helped=True), figure)


def to_the_end(session):
    return step(session, 52 - len(session.hand.plays))


def to_the_turn_of(session, seat):
    while session.hand.turn is not seat:
        step(session)
    return session


def give(session, seat, player):
    session.reseat([player if each is seat else session.players[each] for each in Seat])


@pytest.mark.parametrize("table", [PHONES, CURTAINS])
@pytest.mark.parametrize("about_one_card", [False, True])
def test_a_hint_helps_only_that_sides_hand_game_and_rubber(folder, table, about_one_card):
    session = to_the_turn_of(sit(folder, "regency", players=table), SOUTH)
    assert not session.submit(SOUTH, Hint(session.hand.legal[0] if about_one_card else None))
    while session.hint_is_wanted:
        session.step()
    match = finish(resume(folder.match.save, folder)).match
    assert (counted(folder, "Kit"), counted(folder, "Zoë")) == ((len(match.sheet) - 1, 1), (len(match.sheet), 0))
    for name, helped in ("Kit", 1), ("Zoë", 0):
        for kind in "games", "rubbers":
            assert counted(folder, name, f"{kind}_won")[1] + counted(folder, name, f"{kind}_lost")[1] == helped


def test_a_hint_helps_the_partner_too_and_each_side_may_have_one(folder):
    session = take_a_hint(to_the_turn_of(sit(folder, "regency", players=[MAX, ZOE, KIT, ANNE]), SOUTH))
    step(to_the_end(session))
    take_a_hint(to_the_turn_of(session, EAST))
    to_the_end(take_a_hint(to_the_turn_of(session, NORTH)))
    assert [counted(folder, name) for name in ("Kit", "Max", "Zoë")] == [(0, 2), (0, 2), (1, 1)]


def test_an_undo_does_not_help_the_other_side():
    session = step(to_a_person(sit()), 4)
    assert not session.submit(SOUTH, Undo())
    assert session.save.hands[0].helped(SOUTH.side) and not session.save.hands[0].helped(EAST.side)


@pytest.mark.parametrize(("cards", "theirs"), [(8, (0, 1)), (52, (0, 0))])
def test_a_stand_in_helps_only_that_side_and_a_hand_that_it_plays_whole_is_nobodys(folder, cards, theirs):
    session = sit(folder, players=PHONES)
    session.let_stand_in({EAST: ANNE})
    while len(session.hand.plays) < cards:
        session.step() if session.hand.turn is EAST else step(session)
    session.let_stand_in({})
    to_the_end(session)
    assert (counted(folder, "Kit"), counted(folder, "Zoë")) == ((1, 0), theirs)


@pytest.mark.parametrize(
    ("table", "after_cards", "seat", "newcomer", "expected"),
    [
        pytest.param(CURTAINS, 44, SOUTH, MAX, {"Kit": (0, 1), "Max": (0, 1), "Zoë": (1, 0)}, id="for two tricks"),
        pytest.param(CURTAINS, 0, SOUTH, MAX, {"Kit": (0, 0), "Max": (1, 0), "Zoë": (1, 0)}, id="before any card"),
        pytest.param(CURTAINS, 44, SOUTH, GUEST, {"Kit": (0, 1), "Zoë": (1, 0)}, id="to a guest"),
        pytest.param(CURTAINS, 44, SOUTH, ANNE, {"Kit": (0, 1), "Zoë": (1, 0)}, id="to a character"),
        pytest.param(CURTAINS, 44, NORTH, MAX, {"Kit": (0, 1), "Max": (0, 1), "Zoë": (1, 0)}, id="from a character"),
        pytest.param(PHONES, 44, SOUTH, KIT, {"Kit": (1, 0), "Zoë": (1, 0)}, id="from a phone to the screen"),
        pytest.param([ANNE, ANNE, KIT, ANNE], 44, EAST, COLLINS, {"Kit": (0, 1)}, id="an opponent is picked"),
        pytest.param([ANNE, ANNE, KIT, ANNE], 8, EAST, GUEST, {"Kit": (0, 1)}, id="an opponent's cards are seen"),
        pytest.param(
            [ANNE, ANNE, KIT, ANNE], 8, EAST, on_a_phone(ZOE), {"Kit": (1, 0), "Zoë": (0, 1)}, id="a phone joins"
        ),
    ],
)
def test_each_change_of_seat(folder, table, after_cards, seat, newcomer, expected):
    give(step(sit(folder, players=table), after_cards), seat, newcomer)
    to_the_end(resume(folder.match.save, folder))
    assert {name: counted(folder, name) for name in expected} == expected


def test_somebody_who_comes_after_the_seats_last_card_has_no_part_in_the_hand(folder):
    session = step(sit(folder, players=[KIT, ZOE, GUEST, GUEST]), 48)
    give(step(to_the_turn_of(session, session.hand.turn)), session.hand.trick.leader, MAX)
    to_the_end(session)
    assert counted(folder, "Max") == (0, 0)


def test_people_who_change_places_before_any_card_have_seen_two_hands(folder):
    session = sit(folder, players=CURTAINS)
    session.reseat([ANNE, KIT, ZOE, COLLINS])
    to_the_end(session)
    assert counted(folder, "Kit") == counted(folder, "Zoë") == (0, 1)


def test_a_restart_forgets_neither_who_has_seen_a_hand_nor_the_curtain(folder):
    give(sit(folder, players=CURTAINS), SOUTH, ANNE)
    assert resume(decode(encode(folder.match.save))).curtained
    give(sit(folder, players=CURTAINS), SOUTH, MAX)
    session = resume(decode(encode(folder.match.save)), folder)
    give(session, EAST, KIT)
    to_the_end(session)
    assert (counted(folder, "Kit"), counted(folder, "Max")) == ((0, 1), (1, 0))


def test_a_game_that_somebody_else_began_is_not_unaided(folder):
    session = step(sit(folder, "american", players=CURTAINS), 52)
    give(session, SOUTH, MAX)
    hands = len(finish(session).match.sheet)
    assert (counted(folder, "Kit"), counted(folder, "Max")) == ((1, 0), (hands - 1, 0))
    for name, games in ("Max", [0, 1]), ("Zoë", [1, 0]), ("Kit", [0, 0]):
        won, lost = counted(folder, name, "games_won"), counted(folder, name, "games_lost")
        assert [won[0] + lost[0], won[1] + lost[1]] == games


def test_each_person_has_only_their_own_judged_cards_and_neither_has_the_hand_in_their_skill(folder):
    session = step(sit(folder, players=CURTAINS), 16)
    give(session, SOUTH, MAX)
    hand, records = to_the_end(session).hand, folder.records.direct
    souths = [play for play, card in enumerate(hand.plays) if card in hand.deal.hands[SOUTH]]
    cards = [JudgedCard(play, Situation.LEAD, hand.plays[play], hand.plays[play], 1.0, True) for play in souths]
    for name, own in ("Kit", souths[:4]), ("Max", souths[4:]):
        [line] = records.read(partial(past_rows.listing, name, SortOrder.NEWEST, 0, 9), None).lines
        assert line.hand.players[SOUTH].name == name
        records.write(partial(past_rows.keep_judgement, line.hand, cards))
        assert [each.card.play for each in records.read(partial(past_rows.costly_cards, name, 50), None)] == own
        assert records.read(partial(past_rows.judged_hands, name, 9), None) == []


@pytest.mark.parametrize("table", [PHONES, CURTAINS, [ANNE, ANNE, KIT, ANNE]])
def test_after_a_kill_at_any_card_of_a_trick_every_card_stays_played(folder, tmp_path_factory, table):
    session = step(sit(folder, players=table), 4)
    for _ in range(4):
        step(session)
        with opened(shutil.copytree(folder.path, tmp_path_factory.mktemp("killed") / "data")) as after:
            assert after.match.save.hands[-1].plays == session.hand.plays


@pytest.mark.parametrize(("table", "gives_help"), [(CURTAINS, True), ([ANNE, ANNE, KIT, ANNE], False)])
def test_where_undo_is_forbidden_play_waits_until_the_disk_has_answered_for_each_card(folder, table, gives_help):
    session = Session(step(sit(players=table), 4).save, BookThinker(), folder.match, SessionOptions(gives_help))
    ears = Ears(session)
    for cards in range(5, 8):
        step(session)
        session.step()
        assert len(session.hand.plays) == cards and not isinstance(ears.events[-1], TurnCame)
        folder.disk.report(wait=True)


@pytest.mark.parametrize(
    ("table", "plays_itself"),
    [
        ([ANNE, ANNE, KIT, ANNE], True),
        (PHONES, False),
        ([ANNE, ANNE, on_a_phone(KIT), ANNE], False),
        ([ANNE, on_a_phone(ZOE), KIT, ANNE], False),
        (CURTAINS, False),
    ],
)
def test_an_only_card_does_not_play_itself_where_that_would_tell_the_others(table, plays_itself):
    session = sit(players=table)
    while session.hand.turn is not SOUTH or len(session.hand.legal) > 1:
        step(session)
    session.plays_only_card, played = True, len(session.hand.plays)
    assert played < 48
    for _ in range(2):
        session.hand.turn is SOUTH and session.step()
    assert len(session.hand.plays) == played + plays_itself
