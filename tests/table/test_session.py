import subprocess
import sys

import pytest

from tests.store.samples import files_in, opened, traced
from tests.support.stand_ins import BookThinker
from tests.support.table_talk import hand
from tests.table.tables import ALONE, ANNE, KIT, Ears, finish, resume, sit, step, take_a_hint, to_a_person
from tools.simulation import play_match
from whist.ai import Level, choose
from whist.engine import PRESETS, Card, CardPlayed, Deal, DealHand, IllegalAction, Match, PlayCard, Seat, Suit, apply
from whist.features.coach.analysis import Subject
from whist.features.lessons.collection import lessons
from whist.features.lessons.script import LessonScript
from whist.store.save_format import decode, encode
from whist.store.trace import Trace
from whist.table.actions import Finish, Hint, NextHand, Play, Undo
from whist.table.events import Hinted, Reasoned, Refused, Reseated, Saved, TurnCame
from whist.table.session import Session
from whist.table.tracing import trace_session
from whist.words.refusals import Refuse

NORTH, EAST, SOUTH, WEST = Seat
HOLDINGS = "54 876 9876 QJT9", "32 QJT9 543 8765", "AKQJT98 AK AK AK", "76 5432 QJT2 432"
ALL_WINNERS = Deal(tuple(map(hand, HOLDINGS)), SOUTH, Suit.SPADES, Card.parse("SJ"))


def on_disk(folder):
    return decode(folder.match.path.read_bytes())


def test_four_book_players_play_the_match_that_the_engine_alone_would():
    match = Match(PRESETS["club"], "BATH")
    while not match.over:
        seat = match.in_play and match.hand.turn
        match, _ = apply(
            match, PlayCard(seat, choose(match.view(seat), Level.BOOK).card) if match.in_play else DealHand()
        )
    assert play_match(PRESETS["club"], [ANNE.plainly()] * 4, "BATH") == match


def test_a_whole_match_needs_no_pygame():
    program = """if True:
        import sys
        sys.modules["pygame"] = None
        from tools.simulation import Player, Rules, play_match
        assert play_match(Rules(), [Player("", "novice")] * 4, "LYME").over
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def test_resuming_after_every_card_gives_the_same_match_as_never_stopping():
    straight = sit(rules="club", deals=[ALL_WINNERS])
    resumed = resume(straight.save)
    while not straight.match.over:
        resumed = resume(decode(encode(step(resumed).save)))
        assert resumed.match == step(straight).match
    assert resumed.save == straight.save


def test_the_match_is_saved_after_the_deal_and_on_every_card(folder):
    session = sit(folder, start=False)
    for cards in range(53):
        step(session)
        assert len(on_disk(folder).hands[0].plays) == cards


def test_leaving_in_mid_trick_resumes_on_exactly_that_card(tmp_path):
    with opened(tmp_path) as folder:
        session = step(sit(folder), 6)
        session.save_now()
    with opened(tmp_path) as folder:
        assert resume(folder.match.save).match == session.match


@pytest.mark.parametrize("players", [(ANNE, ANNE, KIT, ANNE), (KIT,) * 4], ids=["a computer's lead", "a person's"])
def test_no_trick_begins_until_the_disk_has_answered(folder, players):
    session = Session(sit(players=players, deals=[ALL_WINNERS], start=False).save, BookThinker(), folder.match)
    session.start()
    session.step()
    assert session.submit(WEST, Play(session.hand.legal[0])).kind in (Refuse.SAVING, Refuse.NOT_A_PERSON)
    assert not session.hand.plays
    folder.disk.report()
    assert step(session).hand.plays


@pytest.mark.parametrize(
    ("seat", "action", "kind"),
    [
        (NORTH, Play(Card.parse("S5")), Refuse.NOT_A_PERSON),
        (WEST, Play(Card.parse("S7")), Refuse.OUT_OF_TURN),
        (WEST, Hint(), Refuse.OUT_OF_TURN),
        (SOUTH, Play(Card.parse("S5")), Refuse.NOT_HELD),
        (SOUTH, Play(Card.parse("SA")), Refuse.REVOKE),
        (SOUTH, Finish(), Refuse.NOT_CERTAIN),
        (SOUTH, Undo(), Refuse.UNDO_OPPOSED),
        (SOUTH, NextHand(), Refuse.UNFINISHED),
    ],
)
def test_an_action_is_checked_against_its_seat_and_only_that_seat_hears_the_refusal(seat, action, kind):
    session = sit(players=(ANNE, ANNE, KIT, KIT), deals=[ALL_WINNERS])
    session.submit(WEST, Play(Card.parse("D2")))
    before, theirs, others = to_a_person(session).save, Ears(session, [seat]), Ears(session, set(Seat) - {seat})
    refusal = session.submit(seat, action)
    assert (refusal.kind, session.save) == (kind, before)
    assert (theirs.events, others.events) == ([Refused(seat, action, refusal)], [])


def test_a_hint_and_a_computers_reason_reach_only_those_who_see_that_seat():
    session = sit(deals=[ALL_WINNERS])
    south, west, room = Ears(session, [SOUTH]), Ears(session, [WEST]), Ears(session)
    take_a_hint(session)
    private = [
        [(type(event), event.seat) for event in ears.events if isinstance(event, Hinted | Reasoned)]
        for ears in (south, west, room)
    ]
    assert private == [[(Hinted, SOUTH)], [(Reasoned, WEST)], []]
    assert session.save.hands[0].help == ("hint",)


def test_a_watcher_may_act_on_what_it_hears_and_all_hear_the_same_order():
    session = sit(start=False)

    def player(events, sight):
        if TurnCame(SOUTH) in events:
            session.submit(SOUTH, Play(sight.view(SOUTH).legal[0]))

    first = Ears(session)
    session.watch(player, [SOUTH])
    last = Ears(session)
    session.start()
    while not session.finished:
        session.step()
    assert first.events == last.events
    assert tuple(event.card for event in last.events if isinstance(event, CardPlayed)) == session.hand.plays


def test_a_certain_hand_is_played_out_on_request_and_not_open_to_review_before():
    session = step(sit(deals=[ALL_WINNERS]), 4)
    assert not session.submit(SOUTH, Finish())
    assert session.submit(SOUTH, Play(session.hand.legal[0])).kind is Refuse.PLAYING_OUT
    with pytest.raises(IllegalAction):
        Subject.of_session(session)
    for _ in range(48):
        session.step()
    assert Subject.of_session(session).hand.won == (13, 0)


@pytest.mark.parametrize(("players", "plays_itself"), [(ALONE, True), ((KIT, ANNE, KIT, ANNE), False)])
def test_an_only_card_plays_itself_if_asked_but_never_behind_a_curtain(players, plays_itself):
    session = sit(players=players)
    while session.hand.turn not in session.people or len(session.hand.legal) > 1:
        step(session)
    before, session.plays_only_card = session.hand, True
    session.step()
    assert len(before.tricks) < 12 and (session.hand != before) == plays_itself


def test_behind_a_curtain_the_last_trick_plays_itself():
    session = step(sit(players=[KIT] * 4), 47)
    session.step()
    assert len(session.hand.plays) == 47
    step(session)
    for _ in range(4):
        session.step()
    assert session.finished


def test_undo_goes_back_through_each_of_your_decisions_in_turn():
    session, decisions = sit(), []
    for _ in range(51):
        if session.hand.turn == SOUTH and len(session.hand.legal) > 1:
            decisions.append(session.match)
        step(session)
    assert 2 < len(decisions) < 12  # some cards were forced
    for decision in reversed(decisions):
        session.submit(SOUTH, Undo())
        assert session.match == decision
    assert session.refusal(SOUTH, Undo()).kind is Refuse.NOTHING_TO_UNDO


def test_undo_survives_a_restart_and_can_go_on_after_it(tmp_path):
    with opened(tmp_path) as folder:
        session = step(sit(folder), 29)
        session.submit(SOUTH, Undo())
    with opened(tmp_path) as folder:
        resumed, stayed = resume(folder.match.save, folder), resume(session.save)
        assert (resumed.match, resumed.save.hands[0].help) == (session.match, ("undo",))
        assert not resumed.submit(SOUTH, Undo()) and not stayed.submit(SOUTH, Undo())
        assert resumed.match == stayed.match


@pytest.mark.parametrize("steps", [0, 52, 53], ids=["before a card", "once scored", "into the last hand"])
def test_there_is_no_undo(steps):
    session = step(sit(rules="regency"), steps)
    before = session.save
    assert session.submit(SOUTH, Undo())
    assert session.save == before


def test_two_partners_may_undo():
    assert not step(sit(players=(KIT, ANNE, KIT, ANNE)), 19).submit(NORTH, Undo())


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_a_lesson_takes_only_the_right_cards_gives_no_help_and_points_the_way_after_two_wrong_ones(lesson):
    script = LessonScript(lesson, BookThinker())
    session = script.session
    ears = Ears(session, [SOUTH])
    for task in lesson.steps:
        while not script.task:
            session.step()
        assert session.submit(SOUTH, Hint()).kind is Refuse.NO_HELP
        for wrong in [card for card in session.hand.legal if card not in task.right][:1]:
            assert [session.submit(SOUTH, Play(wrong)).say() for _ in range(2)] == [task.objection(wrong)] * 2
            assert [event.instead for event in ears.events[-2:]] == [None, task.right[0]]
        assert not session.submit(SOUTH, Play(task.right[0]))
    for _ in range(3):
        session.step()
    assert session.finished


def test_a_session_with_no_hand_yet_does_not_displace_the_saved_match(folder, tmp_path):
    finish(sit(folder))
    before = files_in(tmp_path)
    sit(folder, seed="OTHER", start=False).save_now()
    assert files_in(tmp_path) == before


def test_the_trace_follows_a_hand(folder, tmp_path):
    trace, session = Trace(tmp_path / "trace"), Session(sit(start=False).save, BookThinker(), folder.match)
    trace_session(session, trace)
    for _ in range(53):
        step(session)
        folder.disk.report()
    session.start()
    trace.close()
    lines, deal = traced(tmp_path / "trace"), session.hand.deal
    plays, score = [str(card) for card in session.hand.plays], list(session.match.score)
    dealt = {"dealer": deal.dealer.letter, "turn_up": str(deal.turn_up), "demo": False, "trump": deal.trump}
    assert lines[0] == {"event": "dealt", **dealt}
    assert lines[2] == {"event": "played", "seat": deal.dealer.left.letter, "card": plays[0]}
    assert [line["card"] for line in lines if line["event"] == "played"] == plays
    assert [line["cards"] for line in lines if line["event"] == "saved"] == list(range(0, 53, 4))
    assert lines[-3] == {"event": "scored", "tricks": list(session.hand.won), "score": score}
    assert lines[-1] == {"event": "resumed", "plays": plays, "score": score}


def test_a_person_hands_over_on_their_turn_and_takes_the_seat_back_later():
    session = to_a_person(sit())
    ears, played = Ears(session, [Seat.SOUTH]), len(session.hand.plays)
    session.step()
    session.reseat([ANNE if player.is_person else player for player in ALONE])
    assert session.submit(Seat.SOUTH, Play(session.hand.legal[0])).kind is Refuse.NOT_A_PERSON
    step(session, 8)
    session.reseat(ALONE)
    to_a_person(session).step()
    assert len(session.hand.plays) >= played + 8 and session.save.hands[0].help == ("seats",)
    told = [event for event in ears.events if isinstance(event, TurnCame | Reseated)]
    assert told == [TurnCame(Seat.SOUTH), Reseated(), Reseated(), TurnCame(Seat.SOUTH)]


def test_a_finished_hand_stays_with_those_who_played_it():
    session = step(sit(rules="regency"), 52)
    session.reseat([KIT, ANNE, ANNE, ANNE])
    save = decode(encode(step(session).save))
    assert (save.players_of(0), save.players_of(1)) == (ALONE, (KIT, ANNE, ANNE, ANNE))
    assert not any(hand.help for hand in save.hands)


def test_no_trick_begins_until_the_disk_has_answered_for_the_last(folder):
    session = Session(sit(players=[KIT] * 4, start=False).save, BookThinker(), folder.match)
    ears = Ears(session)
    session.start()
    for cards in (0, 4):
        assert session.submit(session.hand.turn, Play(session.hand.legal[0])).kind is Refuse.SAVING
        folder.disk.report(wait=True)
        assert ears.events[-1] == Saved(cards)
        step(session, 4)


def test_a_phone_is_saved_with_its_player():
    on_phone = KIT._replace(phone="digest")
    session = sit(players=[on_phone, on_phone, KIT, ANNE])
    assert session.at_screen == (SOUTH,)
    assert decode(encode(session.save)).players == session.players
    assert sit(players=[on_phone, KIT, KIT, ANNE]).curtained


def test_a_stand_in_plays_for_a_person_whose_turn_comes_again_when_they_are_back():
    session = to_a_person(sit())
    ears, played = Ears(session), len(session.hand.plays)
    session.step()
    session.let_stand_in({SOUTH: ANNE})
    for _ in range(12):
        session.step()
    assert len(session.hand.plays) == played + 12 and session.save.hands[0].help == ("seats",)
    session.let_stand_in({})
    to_a_person(session).step()
    assert session.players == ALONE and ears.events.count(TurnCame(SOUTH)) == 2
