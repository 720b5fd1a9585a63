"""Rotating trumps and no-trumps, through the session to the save, the records, the trace and an export."""

from dataclasses import replace
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.samples import opened, tally_of
from tests.table.tables import ALONE, finish, resume, step, take_a_hint
from whist import pbn
from whist.engine import PRESETS, Rules, Trumps, numbered_deal, score_hand
from whist.features.coach.analysis import Analysis, Subject
from whist.store.save_format import decode, encode
from whist.table.actions import Undo
from whist.table.deals import new_match, replay_last_hand
from whist.table.tracing import trace_session

DRIVE = replace(PRESETS["regency"], trumps=Trumps.ROTATING_WITH_NONE)
ORDER = {"rotating": "HCDS", "rotating-with-none": "HCDSN"}


def trumps_of(session):
    return "".join(hand.deal.trump or "N" for hand in session.save.hands)


def at_the_hand_of_none(session):
    while len(session.save.hands) < 5:
        step(session)
    return session


@settings(max_examples=4, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(sorted(ORDER)), st.text(min_size=1, max_size=5), st.integers(0, 6))
def test_trumps_rotate_through_a_files_deals_and_the_seeds_and_through_every_save(trumps, seed, from_file):
    deals = [numbered_deal("FILE", 3 * number) for number in range(from_file)]
    session = resume(new_match(replace(DRIVE, trumps=trumps), ALONE, seed, deals))
    for _ in range(6 * 53):
        if not session.match.over and len(step(session).hand.plays) in (0, 30, 52):
            assert decode(encode(session.save)) == session.save
            session = resume(decode(encode(session.save)))
    hands = session.save.hands
    assert (ORDER[trumps] * 2).startswith(trumps_of(session))
    assert not any(hand.deal.turn_up for hand in hands)
    assert all(hand.deal.hands == deal.hands for hand, deal in zip(hands, deals, strict=False))


def test_a_hand_of_none_is_traced_hinted_undone_reviewed_and_tried_again():
    session, lines = resume(new_match(DRIVE, ALONE, "DRIVE")), []
    trace_session(session, lambda event, **fields: lines.append({"event": event, **fields}))
    take_a_hint(at_the_hand_of_none(session))
    assert [(line["trump"], line["turn_up"]) for line in lines if line["event"] == "dealt"] == [
        (trump, None) for trump in "HCDSN"
    ]
    assert lines[-1]["event"] == "hint" and "trump" not in lines[-1]["reason"]

    before = session.hand
    assert not step(session).submit(session.main_seat, Undo()) and session.hand == before
    step(session, 52 - len(before.plays))
    analysis = Analysis(Subject.of_session(session), session.main_seat)
    while not analysis.done:
        analysis.step()
    assert analysis.par in range(14)
    assert step(resume(replay_last_hand(session.save))).hand.deal == session.hand.deal


def test_a_drive_has_statistics_of_its_own_and_only_hands_with_trumps_count_as_luck(tmp_path):
    with opened(tmp_path) as folder:
        session = step(at_the_hand_of_none(resume(new_match(DRIVE, ALONE, "DRIVE"), folder)), 52)
        tally = tally_of(folder)
    assert (trumps_of(session), tally.rules) == ("HCDSN", ["10/full/rubber/rotating-with-none"])
    assert (tally.of().hands, sum(tally.trumps), tally.as_dealer) == (5, 4, 1)
    with opened(tmp_path) as folder:
        assert (tally_of(folder), folder.match.save) == (tally, session.save)


def test_an_exported_drive_replays_to_the_same_sheet():
    save = finish(resume(new_match(Rules(10, "capped", trumps=DRIVE.trumps), ALONE, "DRIVE"))).save
    hands, scores = [hand.replayed() for hand in save.hands], [line.before for line in save.sheet]
    data = pbn.write(hands, "NESW", event="", date=date(1813, 1, 28), rules=save.rules, scores=scores)
    records = pbn.parse(data)
    assert [record.hand for record in records] == hands and hands[4].deal.trump is None
    assert tuple(score_hand(r.rules, r.score, r.hand.won, r.hand.deal.honours) for r in records) == save.sheet
