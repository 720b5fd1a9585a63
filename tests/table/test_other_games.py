"""German, knock-out and nomination whist through the session, the saves, the records and the host, with no window."""

import pickle
import random
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import ANY_RULES
from tests.store.samples import opened, spoil, tally_of
from tests.support.stand_ins import BookThinker
from tests.table.tables import ANNE, KIT, resume
from whist.engine import PACK, PRESETS, Card, Suit
from whist.games.events import MatchEnded
from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.moves import Bid, Knock, NameTrumps
from whist.games.nomination.rules import NominationRules
from whist.model.player import Player
from whist.store.limits import Unusable
from whist.store.save_format import decode, encode
from whist.table.actions import Finish, Hint, NextHand, Play, Undo
from whist.table.deals import new_variant_match
from whist.table.events import MoveHinted, Private, Skipped
from whist.table.host import Host
from whist.table.host_events import Phase
from whist.table.tally import tally
from whist.table.tracing import trace_session
from whist.table.way_on import WayOn
from whist.words.refusals import Refuse

ZOE = Player("Zoë")
EACH_GAME = pytest.mark.parametrize(
    "rules", [GermanRules(target=10), KnockOutRules(5), NominationRules(3)], ids=lambda r: r.name
)


def action_for(move):
    return Play(move) if isinstance(move, Card) else move


def sit(rules, folder=None, people=(KIT,), seed="BATH"):
    session = resume(new_variant_match(rules, [*people, *[ANNE] * (rules.players - len(people))], seed), folder)
    session.start()
    return session


def go_on(session, pick=0):
    """One deal or move. A person's move depends on the position alone."""
    before = session.game
    if before.turn is None:
        assert not session.submit(session.main_seat, NextHand())
    else:
        session.step()
        if session.game == before:
            assert not session.submit(before.turn, action_for(before.legal[pick % len(before.legal)]))
    return session


def until(session, is_there):
    while not is_there(session.game):
        go_on(session)
    return session


def totals(folder, who):
    found = tally_of(folder, who)
    both = {(game, helped): found.of_game(game, helped=helped) for game in found.games for helped in (False, True)}
    return {key: each for key, each in both.items() if each.hands}


ACTIONS = [
    *map(Play, PACK),
    *map(Bid, range(-1, 9)),
    *map(NameTrumps, Suit),
    Knock(),
    Hint(),
    Undo(),
    Finish(),
    NextHand(),
]


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(ANY_RULES, st.integers(1, 2), st.integers(0, 999).map(random.Random))
def test_any_actions_from_any_seat_keep_the_save_and_the_game_as_one_and_tell_nobody_too_much(rules, people, chance):
    def check(seat, events, sight):
        assert all(event.seat == seat for event in events if isinstance(event, Private))
        assert [view.seat for view in sight.views if view] == [seat]

    session = sit(rules, people=(KIT, ZOE)[:people], seed=str(chance.random()))
    for seat in range(rules.players):
        session.watch_game(partial(check, seat), [seat])
    for _ in range(120):
        before, seat = session.save, chance.randrange(people + 1) % rules.players
        if refusal := session.submit(seat, chance.choice(ACTIONS)):
            assert session.save == before and refusal.say()
        if not session.game.winners:
            go_on(session, chance.randrange(8))
        if chance.random() < 0.1:
            saved = decode(encode(session.save))
            assert (saved, saved.game, saved.is_over) == (session.save, session.game, bool(session.game.winners))


@EACH_GAME
def test_a_match_resumes_on_the_very_move_and_each_hand_is_counted_once(tmp_path, rules):
    straight = until(sit(rules), lambda game: game.winners).game
    with opened(tmp_path) as folder:
        session = sit(rules, folder)
    while not session.game.winners:
        with opened(tmp_path) as folder:
            assert folder.match.save.game == session.game
            session = resume(folder.match.save, folder)
            for _ in range(17):
                if not session.game.winners:
                    go_on(session)
    assert session.game == straight
    with opened(tmp_path) as folder:
        [(key, found)] = totals(folder, "Kit").items()
        dealt_in = [line for line in straight.sheet if line.sizes[0]]
        assert (key, found.hands, found.points) == ((rules.name, False), len(dealt_in), straight.score[0])
        assert (found.matches_won, found.matches_lost) == ((1, 0) if 0 in straight.winners else (0, 1))
        assert found.exact_bids == sum(line.bids[:1] == line.tricks[:1] for line in dealt_in)
        folder.statistics.reset("Kit")
    with opened(tmp_path) as folder:
        assert totals(folder, "Kit") == {}


def test_a_hint_for_a_bid_reaches_and_helps_only_that_seat(folder):
    session = until(sit(NominationRules(3), folder, (KIT, ZOE)), lambda game: game.turn == 0)
    heard = {0: [], 1: []}
    for seat, events in heard.items():
        session.watch_game(lambda happened, _, events=events: events.extend(happened), [seat])
    assert not session.submit(0, Hint())
    while session.hint_is_wanted:
        session.step()
    [hint] = [event for event in heard[0] if isinstance(event, MoveHinted)]
    assert hint.move in session.game.legal and hint not in heard[1]
    until(session, lambda game: game.sheet)
    assert [list(totals(folder, name)) for name in ("Kit", "Zoë")] == [[("nomination", True)], [("nomination", False)]]


def test_undo_takes_back_a_lone_persons_bid_and_nothing_between_opponents():
    session = until(sit(NominationRules(3)), lambda game: game.turn == 0)
    before = session.game
    assert session.submit(0, Undo()).kind is Refuse.NOTHING_TO_UNDO
    assert not go_on(session).submit(0, Undo())
    assert session.game == before and session.save.hands[0].helped(0)
    opposed = until(sit(NominationRules(3), people=(KIT, ZOE)), lambda game: game.public.plays)
    assert opposed.submit(0, Undo()).kind is Refuse.UNDO_OPPOSED


def test_each_wrong_kind_of_move_is_refused_with_its_cause():
    session = until(sit(NominationRules(3), people=(KIT, ZOE, Player("Max"))), lambda game: len(game.moves) == 2)
    dealer = session.game.turn
    wrong = Play(session.game.held(dealer)[0]), Bid(7), Bid(8)
    assert [session.submit(dealer, each).kind for each in wrong] == [
        Refuse.BID_FIRST,
        Refuse.BARRED_BID,
        Refuse.IMPOSSIBLE_BID,
    ]
    assert go_on(session).submit(session.game.turn, Bid(1)).kind is Refuse.PLAY_A_CARD


@EACH_GAME
def test_the_trace_has_seats_as_numbers_and_ends_with_the_winners(rules):
    lines = []
    session = resume(new_variant_match(rules, [KIT, *[ANNE] * (rules.players - 1)], "BATH"))
    trace_session(session, lambda event, **fields: lines.append({"event": event, **fields}))
    session.start()
    game = until(session, lambda game: game.winners).game
    dealt, scored = ([line for line in lines if line["event"] == name] for name in ("dealt", "scored"))
    assert [(line["game"], line["players"], line["cards"], line["dealer"]) for line in dealt] == [
        (rules.name, rules.players, max(line.sizes), line.dealer) for line in game.sheet
    ]
    assert dealt[0]["trump"] == dealt[0]["turn_up"][0] == game.sheet[0].trump
    assert [(line["tricks"], line["score"]) for line in scored] == [(line.tricks, line.score) for line in game.sheet]
    bids = [(line["seat"], line["bid"]) for line in lines if line["event"] == "bid"]
    assert sorted(bids) == sorted(each for line in game.sheet for each in enumerate(line.bids))
    assert lines[-1] == {"event": "match-over", "winners": game.winners}


@EACH_GAME
def test_a_damaged_save_is_refused_or_is_a_legal_match(rules):
    data = encode(until(sit(rules), lambda game: game.sheet and game.turn is not None and game.public.plays).save)
    plain = pickle.loads(data)
    plain["hands"][0]["moves"].pop()
    with pytest.raises(Unusable, match="a hand is missing"):
        decode(pickle.dumps(plain))
    for seed in range(60):
        with suppress(Unusable):
            assert decode(spoil(data, seed)).game.public


def host_of(folder, rules):
    host = Host(folder.settings.now, BookThinker(), folder.match, folder.profiles, lambda: 0.0)
    host.open_lobby()
    host.set_rules(rules)
    return host


def play_a_hand(host, folder):
    while host.phase is Phase.PLAYING:
        folder.disk.report(wait=True)
        if host.awaited is None:
            host.step()
        else:
            assert not host.submit(host.awaited, action_for(host.session.game.legal[0]))


def test_a_host_seats_seven_plays_two_matches_and_keeps_the_tally(folder):
    host = host_of(folder, PRESETS["short"])
    host.requests.sit_or_ask("one", 3, "Kit")
    host.set_rules(GermanRules())
    assert host.seating.seat_of("one") == 0 and len(host.seating.players) == 2
    host.set_rules(NominationRules(7))
    host.requests.sit_or_ask("two", 6, "Zoë")
    assert len({player.name for player in host.seating.players}) == 7 and host.seating.seat_title(6) == "Seat 7"
    host.deal("BATH")
    for _ in range(2):
        for _ in range(7):
            play_a_hand(host, folder)
            save = host.session.save
            host.go_on(host.way_from_summary)
        assert host.ways_on == (WayOn.DEAL_AGAIN,)
        host.go_on(WayOn.DEAL_AGAIN)
    assert [games for _, games, _, _ in tally(save)] == [2] * 7 and host.session.players == save.players
    host.back_to_lobby()
    assert len(host.seating.players) == 7


@pytest.mark.parametrize("way", [WayOn.WATCH, WayOn.SKIP_TO_END])
def test_the_last_person_to_be_knocked_out_may_watch_or_skip_to_the_end(folder, way):
    host, heard = host_of(folder, KnockOutRules(7, dogs_life=False)), []
    host.deal("BATH")
    host.session.listen(heard.extend)
    play_a_hand(host, folder)
    while host.ways_on == (WayOn.NEXT_HAND,):
        host.go_on(WayOn.NEXT_HAND)
        play_a_hand(host, folder)
    assert host.ways_on == (WayOn.WATCH, WayOn.SKIP_TO_END)
    while way in host.ways_on:
        host.go_on(way)
        play_a_hand(host, folder)
    assert host.ways_on == (WayOn.PLAY_AGAIN,) and (Skipped() in heard) == (way is WayOn.SKIP_TO_END)
    assert MatchEnded(host.session.game.winners) in heard
    assert totals(folder, "")["knock-out", False].matches_lost == 1 and folder.match.save.is_over


def test_a_real_save_of_version_three_opens_whole_and_plays_on(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "saves" / "3" / "nomination.pickle", tmp_path / "match.pickle")
    with opened(tmp_path) as folder:
        save = folder.match.save
        assert (save.rules, [len(hand.moves) for hand in save.hands]) == (NominationRules(3, up_again=True), [24, 5])
        assert len(until(resume(save), lambda game: game.winners).game.sheet) == 13
