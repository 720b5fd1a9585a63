"""The records follow the match, and take in version 1's statistics."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from tests.store.samples import ENTRY, files_in, full_disk, notices_of, opened, spoil, tally_of, write_journal
from tests.support.stand_ins import BookThinker
from tests.table.tables import ANNE, KIT, Prompt, finish, resume, saves_of, sit, step, take_a_hint
from whist.engine import Seat, numbered_deal
from whist.model.cast import CHARACTERS
from whist.store import migration
from whist.store.records import Records
from whist.store.totals import ProfileTotals
from whist.table.actions import NextHand, Play, Undo
from whist.table.deals import replay_last_hand
from whist.table.session import Session

RESET = {"version": 1, "reset": True}


def hand(number=0, **values):
    return ENTRY._replace(hand=number, **values)


def query(path, sql):
    with closing(sqlite3.connect(path / "records.sqlite")) as db, db:
        return db.execute(sql).fetchall()


def results(tally):
    both = tally.of(), tally.of(helped=True)
    return [
        sum(getattr(totals, name) for totals in both) for name in ("hands", "odd_tricks_won", "games_won", "games_lost")
    ]


def results_of(match):
    won = sum(game.winner is Seat.SOUTH.side for game in match.games)
    return [len(match.sheet), sum(line.odd_tricks[0] for line in match.sheet), won, len(match.games) - won]


def finish_otherwise(session):
    while not session.match.over:
        if session.match.in_play and session.hand.turn in session.people:
            session.submit(session.hand.turn, Play(session.hand.legal[-1]))
        else:
            step(session)
    return session


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.EAST])
def test_a_rubber_is_counted_from_the_persons_own_side(seat, folder):
    players = [KIT if place == seat else CHARACTERS["darcy"] if place == seat.left else ANNE for place in Seat]
    session = finish(sit(folder, "regency", players=players))
    tally, match, side = tally_of(folder, "Kit"), session.match, seat.side
    totals = tally.of("10/full/rubber", "expert")
    assert totals.hands == len(match.sheet)
    assert totals.odd_tricks_won == sum(line.odd_tricks[side] for line in match.sheet)
    assert totals.games_won == sum(game.winner is side for game in match.games)
    assert totals.games_lost == len(match.games) - totals.games_won
    assert totals.lurches_lost == sum(game.lurched and game.winner is not side for game in match.games)
    assert (totals.rubbers_won, totals.rubbers_lost) == ((1, 0) if match.winner is side else (0, 1))
    deals = [hand.deal for hand in session.save.hands]
    trumps = [sum(card.suit == deal.trump for card in deal.hands[seat]) for deal in deals]
    assert tally.trumps == [trumps.count(number) for number in range(14)]
    assert tally.as_dealer == sum(deal.dealer == seat for deal in deals)


def test_each_finished_hands_cards_are_kept(folder):
    session = finish(sit(folder))
    kept = [json.loads(cards) for (cards,) in query(folder.path, "SELECT cards FROM hands ORDER BY hand")]
    assert [each["plays"] for each in kept] == [list(map(str, hand.plays)) for hand in session.save.hands]
    assert kept[0]["hands"][0].split() == list(map(str, numbered_deal("PEMBERLEY", 0).hands[0]))


def test_a_result_is_not_counted_without_its_cards(folder):
    session = step(sit(folder, "regency"), 60)
    query(folder.path, "CREATE TRIGGER jam BEFORE INSERT ON hands BEGIN SELECT zeroblob(2000000000); END")
    step(session, 52)
    assert query(folder.path, "SELECT count(*) FROM results") == [(1,)]
    query(folder.path, "DROP TRIGGER jam")
    step(session, 4)
    assert tally_of(folder).of().hands == 2


def test_a_hint_sets_apart_its_hand_its_game_and_its_rubber_but_not_the_next_game(folder):
    match, tally = finish(take_a_hint(sit(folder, "regency"))).match, tally_of(folder)

    def played(totals):
        return totals.hands, totals.games_won + totals.games_lost, totals.rubbers_won + totals.rubbers_lost

    assert played(tally.of(helped=True)) == (1, 1, 1)
    assert played(tally.of()) == (len(match.sheet) - 1, len(match.games) - 1, 0)


def test_a_replay_has_the_same_deal_and_score_counts_apart_and_leaves_the_save_alone(folder):
    session = finish(sit(folder, "club"))
    saved, before = folder.match.path.read_bytes(), tally_of(folder)
    for _ in range(2):
        replay = step(
            Session(replay_last_hand(session.save), BookThinker(), Prompt(folder.statistics, folder.disk)), 53
        )
        assert replay.hand.deal == session.hand.deal and replay.match.sheet[0].before == session.match.sheet[-1].before
    after = tally_of(folder)
    assert (folder.match.path.read_bytes(), folder.match.save) == (saved, session.save)
    assert (after.of(), after.trumps) == (before.of(), before.trumps)
    helped = after.of(helped=True)
    assert (helped.hands, helped.games_won + helped.games_lost) == (2, 0)


def test_a_clock_that_jumps_between_hands_changes_neither_the_match_nor_the_count(folder, clock):
    session = step(sit(folder, "club"), 51)
    moments = datetime(2099, 1, 1), datetime(2026, 3, 1), datetime(1970, 1, 1)
    clock.now = lambda: moments[len(session.save.hands) % 3]
    assert finish(session).save.hands == saves_of("club")[-1].hands
    assert (tally_of(folder).of().hands, tally_of(folder).of().since) == (len(session.save.hands), "2026-03-01")


def test_a_game_finished_while_saves_fail_and_then_finished_another_way_is_counted_once(tmp_path):
    with opened(tmp_path) as folder:
        session = step(sit(folder, "american"), 60)
        (tmp_path / "match.pickle.tmp").mkdir()  # saves fail, while the records could still be written
        first = finish(session).match
    (tmp_path / "match.pickle.tmp").rmdir()
    with opened(tmp_path) as folder:
        assert results(tally_of(folder)) == results_of(folder.match.save.match)
        second = finish_otherwise(resume(folder.match.save, folder)).match
        assert results(tally_of(folder)) == results_of(second) != results_of(first)


def test_a_match_that_goes_back_to_its_backup_takes_its_results_with_it(tmp_path):
    with opened(tmp_path) as folder:
        first = step(sit(folder, "regency"), 52).hand
    (tmp_path / "match.pickle").write_bytes(b"damaged")
    with opened(tmp_path) as folder:
        session = resume(folder.match.save, folder)
        while not session.submit(Seat.SOUTH, Undo()):
            assert tally_of(folder) == ProfileTotals()
        assert results(tally_of(finish_otherwise(session) and folder)) == results_of(session.match)
        assert session.save.hands[0].plays != first.plays


@pytest.mark.parametrize("leave", ["another match", "discard"])
def test_hands_that_no_save_ever_held_are_counted_once_their_match_is_given_up(folder, leave):
    with full_disk():
        match = finish(sit(folder)).match
    sit(folder, seed="OTHER") if leave == "another match" else folder.match.discard()
    assert results(tally_of(folder)) == results_of(match)


def test_a_hand_that_was_saved_and_not_counted_is_counted_at_the_next_start(tmp_path, monkeypatch):
    with opened(tmp_path) as folder, monkeypatch.context() as killed:
        killed.setattr(Records, "follow", lambda records, save: None)
        step(sit(folder), 52)
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 1


def test_a_reset_lets_no_earlier_hand_count_again(tmp_path):
    with opened(tmp_path) as folder:
        step(sit(folder, "regency"), 60)
        folder.statistics.reset()
    with opened(tmp_path) as folder:
        assert tally_of(folder) == ProfileTotals()
        step(resume(folder.match.save, folder), 52)
        assert tally_of(folder).of().hands == 1


def test_opening_reads_no_hand_and_spoilt_totals_are_made_again(folder, monkeypatch):
    finish(sit(folder))
    right, [(kept,)] = tally_of(folder), query(folder.path, "SELECT totals FROM profiles")
    with monkeypatch.context() as patch:
        patch.setattr(ProfileTotals, "count", None)
        assert tally_of(folder) == right
    for seed in range(20):
        query(folder.path, f"UPDATE profiles SET totals = x'{spoil(kept, seed).hex()}'")
        assert tally_of(folder) == right


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda file: file.write_bytes(b"no database"), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:5000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff")), "damaged"),
        (lambda file: query(file.parent, "DROP TABLE profiles"), "damaged"),
        (lambda file: query(file.parent, "DELETE FROM profiles"), "damaged"),
        (lambda file: query(file.parent, "PRAGMA user_version = 0"), "damaged"),
        (lambda file: query(file.parent, "PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_damaged_or_newer_file_is_set_aside_with_a_message_and_play_goes_on(tmp_path, harm, words):
    write_journal(tmp_path, hand(0))
    with opened(tmp_path) as folder:
        step(sit(folder, "regency"), 60)
    harm(tmp_path / "records.sqlite")
    harmed = (tmp_path / "records.sqlite").read_bytes()
    with opened(tmp_path) as folder:
        [notice] = notices_of(folder)
        assert words in notice and "records.sqlite.set-aside" in notice
        step(resume(folder.match.save, folder), 52)
        assert tally_of(folder).of().hands == 3  # the journal's, and the saved match's two
    assert files_in(tmp_path)["records.sqlite.set-aside"] == harmed


def test_a_file_with_spoilt_bytes_is_used_or_set_aside(tmp_path):
    with opened(tmp_path / "whole") as folder:
        step(sit(folder, "regency"), 104)
    data = (tmp_path / "whole" / "records.sqlite").read_bytes()
    written = [place for place, byte in enumerate(data) if byte]
    for place in written[:: len(written) // 60]:
        path = shutil.copytree(tmp_path / "whole", tmp_path / str(place))
        (path / "records.sqlite").write_bytes(data[:place] + b"\xfe\x01" + data[place + 2 :])
        with opened(path) as folder:
            step(resume(folder.match.save, folder))
            assert tally_of(folder).of().hands >= 1 or notices_of(folder)


def test_version_one_moves_in_once_with_its_resets_and_stays_where_it_was(tmp_path):
    write_journal(
        tmp_path, hand(0), RESET, hand(1), RESET, hand(1), hand(2, tricks=9), hand(2), hand(0, attempt="AGAIN")
    )
    before = files_in(tmp_path)
    for _ in range(2):
        with opened(tmp_path) as folder:
            assert (tally_of(folder).of("5/capped/single").chart, notices_of(folder)) == ([3, 4], [])
    assert files_in(tmp_path).items() >= before.items()


@pytest.mark.parametrize(
    "wrong",
    [
        {"tricks": 14},
        {"trumps": -1},
        {"tricks": 7.0},
        {"rules": 5},
        {"hand": "9"},
        {"hand": 10**30},
        {"match": "\udcff"},
    ],
    ids=ascii,
)
def test_a_torn_or_impossible_line_is_passed_over(tmp_path, wrong):
    write_journal(
        tmp_path, hand(0), hand(9)._asdict() | wrong, "[]", "\0\0", "[" * 100_000, '{"version":1,"mat', hand(1)
    )
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 2


def test_a_line_without_a_field_that_has_a_default_still_counts_and_one_of_a_newer_version_is_named(tmp_path):
    bare = {name: value for name, value in hand(0)._asdict().items() if name not in ENTRY._field_defaults}
    write_journal(tmp_path, bare, hand(1)._asdict() | {"version": 2})
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 1
        assert "1 line of statistics.jsonl is from a newer version" in notices_of(folder)[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_journal_that_an_editor_has_saved_reads_the_same(tmp_path, encoding):
    write_journal(tmp_path, hand(0), hand(1))
    file = tmp_path / "statistics.jsonl"
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 2


def test_a_journal_that_cannot_be_read_is_named_and_moves_in_once_it_can_be(tmp_path, monkeypatch):
    write_journal(tmp_path, *map(hand, range(10)))
    with monkeypatch.context() as patch:
        patch.setattr(migration, "LARGEST_JOURNAL", 1000)
        with opened(tmp_path) as folder:
            step(sit(folder), 52)
            [notice] = notices_of(folder)
    assert "statistics.jsonl" in notice and "limit of 1 kB" in notice
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 11


def test_version_one_is_shown_even_from_a_full_disk(tmp_path):
    write_journal(tmp_path, hand(0), hand(1))
    with full_disk(), opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each life is a fork")
def test_the_move_may_be_killed_at_any_moment(tmp_path):
    write_journal(tmp_path, *map(hand, range(100)), RESET, *map(hand, range(100, 400)))
    program = """if True:
        import itertools, os, pathlib, sqlite3, sys
        from whist.store.records import Records
        connect = sqlite3.connect
        for life in itertools.count(1):
            if not os.fork():
                left = itertools.count(life * life, -1)
                def doomed(*arguments, **named):
                    db = connect(*arguments, **named)
                    db.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the file
                    db.set_trace_callback(lambda statement: next(left) or os._exit(9))
                    return db
                sqlite3.connect = doomed
                Records(pathlib.Path(sys.argv[1]), print).all_totals()
                os._exit(0)
            if not os.wait()[1]:
                sys.exit(print(life))
    """
    lives = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, check=True).stdout
    with opened(tmp_path) as folder:
        assert (tally_of(folder).of().hands, notices_of(folder)) == (300, [])
    assert int(lives) > 20


def test_only_shuffled_deals_count_towards_fairness(folder):
    session = step(sit(folder, "regency", deals=[numbered_deal("FILE", 0)]), 52)
    session.submit(Seat.SOUTH, NextHand())
    step(session, 52)
    assert (tally_of(folder).of().hands, sum(tally_of(folder).trumps)) == (2, 1)


def test_a_hand_that_version_one_counted_and_never_saved_goes_once_the_match_is_played_on(tmp_path):
    save = saves_of()[40]
    write_journal(tmp_path, hand(0, match=save.id), hand(1, match=save.id))
    with opened(tmp_path) as folder:
        step(resume(save, folder), 4)
        assert tally_of(folder) == ProfileTotals()


def test_a_finished_match_is_not_discarded_while_its_hands_are_uncounted(tmp_path):
    with full_disk(20_000), opened(tmp_path) as folder:  # room for a save, and not for a database
        match = finish(sit(folder)).match
        folder.match.discard()
    with opened(tmp_path) as folder:
        assert results(tally_of(folder)) == results_of(match)


def test_a_second_copy_leaves_records_that_it_cannot_use_where_they_are(tmp_path):
    with opened(tmp_path) as first:
        step(sit(first), 52)
        query(tmp_path, "PRAGMA user_version = 99")
        with opened(tmp_path) as second:
            assert tally_of(second).of().hands == 1 and "newer version" in notices_of(second)[-1]
    assert "records.sqlite.set-aside" not in files_in(tmp_path)
