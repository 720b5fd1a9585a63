import os
from datetime import date

import pytest

from tests.store.samples import ALONE, files_in, finish, opened, saves_of, sit, step, tally_of, traced
from whist.ai.company import CHARACTERS, Player
from whist.engine import PRESETS, IllegalAction, Seat, Side, numbered_deal
from whist.session import sitting as sitting_module
from whist.session.sitting import CODE_LETTERS, Sitting, fresh_code
from whist.store.saves import decode, encode
from whist.store.trace import Trace

ANNE, PERSON = CHARACTERS["anne"], Player("Kit")


@pytest.fixture
def bureau(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)  # hundreds of saves, and no power cut
    with opened(tmp_path) as bureau:
        yield bureau


def on_disk(bureau):
    return decode(bureau.save_path.read_bytes())


def test_resuming_after_every_card_gives_the_same_match_as_never_stopping():
    straight = sit(rules="club", deals=[numbered_deal("FILE", 0)])
    resumed = Sitting(straight.save, Trace())
    while not straight.match.over:
        resumed = Sitting(decode(encode(step(resumed).save)), Trace())
        assert resumed.match == step(straight).match
    assert resumed.save == straight.save


def test_the_match_is_saved_after_the_deal_and_on_every_trick(bureau):
    sitting = sit(bureau)
    for cards in range(53):
        step(sitting)
        assert len(on_disk(bureau).hands[0].plays) == cards - cards % 4


def test_leaving_in_mid_trick_resumes_on_exactly_that_card(tmp_path):
    with opened(tmp_path) as bureau:
        sitting = step(sit(bureau), 7)
        sitting.keep()
    with opened(tmp_path) as bureau:
        assert Sitting(bureau.save, Trace()).match == sitting.match


def test_a_sitting_is_saving_until_the_disk_has_answered(bureau):
    sitting = step(sit(bureau))
    assert sitting.saving
    bureau.scribe.report()
    assert not sitting.saving


def test_an_illegal_card_changes_nothing():
    sitting = step(sit())
    before = sitting.match, sitting.save
    with pytest.raises(IllegalAction):
        sitting.play(sitting.hand.held(sitting.hand.turn.left)[0])
    assert (sitting.match, sitting.save) == before


def test_a_numbered_deal_is_the_same_for_everybody_whatever_the_rules_the_levels_the_score_or_the_play():
    one = finish(sit(rules="regency"))
    other = sit(rules="american", seed="pember-ley", players=(PERSON, ANNE, PERSON, CHARACTERS["darcy"]))
    while not other.match.over:
        other.play(other.hand.legal[-1]) if other.match.in_play else other.deal()
    assert one.match.sheet[:2] != other.match.sheet[:2]
    for sitting in (one, other):
        deals = [hand.deal for hand in sitting.save.hands]
        assert deals == [numbered_deal("PEMBERLEY", number) for number in range(len(deals))]


def test_a_fresh_code_is_ten_letters_that_cannot_be_misread():
    codes = {fresh_code() for _ in range(200)}
    assert len(codes) == 200 and {len(code) for code in codes} == {10}
    assert set("".join(codes)) == set(CODE_LETTERS) and len(set(CODE_LETTERS) - set("0O1I")) == 32


@pytest.mark.parametrize("last_dealer", range(4))
def test_a_files_deals_keep_their_dealers_and_then_the_deal_passes_left_with_fresh_cards(last_dealer, bureau):
    deals = [numbered_deal("FILE", 7), numbered_deal("FILE", last_dealer)]
    sitting, ran_out = sit(bureau, "regency", deals=deals), []
    for _ in range(4):
        ran_out.append(step(sitting, 53).ran_out)
    dealt = [hand.deal for hand in sitting.save.hands]
    assert dealt[:2] == deals and ran_out == [False, False, True, False]
    assert [deal.dealer for deal in dealt[2:]] == [deals[1].dealer.left, deals[1].dealer.partner]
    assert len(set(dealt)) == 4
    assert sum(tally_of(bureau).trumps) == 2  # a file's deals say nothing of the shuffle


def test_undo_goes_back_through_each_of_your_decisions_in_turn():
    sitting, decisions = step(sit()), []
    for _ in range(51):
        if sitting.hand.turn == Seat.SOUTH and len(sitting.hand.legal) > 1:
            decisions.append(sitting.match)
        step(sitting)
    assert 2 < len(decisions) < 12  # some cards were forced
    for decision in reversed(decisions):
        sitting.undo()
        assert sitting.match == decision
    assert not sitting.may_undo


def test_undo_survives_a_restart_and_can_go_on_after_it(tmp_path):
    with opened(tmp_path) as bureau:
        sitting = step(sit(bureau), 30)
        sitting.undo()
    with opened(tmp_path) as bureau:
        resumed = Sitting(bureau.save, Trace(), bureau)
        assert (resumed.match, resumed.save.hands[0].help) == (sitting.match, ("undo",))
        resumed.undo()
        sitting.undo()
        assert resumed.match == sitting.match


@pytest.mark.parametrize(
    ("players", "steps"),
    [(ALONE, 1), (ALONE, 53), (ALONE, 54), ((ANNE, PERSON, PERSON, ANNE), 20)],
    ids=["before a card", "once scored", "into the last hand", "against people"],
)
def test_there_is_no_undo(players, steps):
    sitting = step(sit(rules="regency", players=players), steps)
    before = sitting.save
    assert not sitting.may_undo
    with pytest.raises(IllegalAction):
        sitting.undo()
    assert sitting.save == before


def test_two_partners_may_undo():
    assert step(sit(players=(PERSON, ANNE, PERSON, ANNE)), 20).may_undo


def test_a_replay_has_the_same_deal_and_score_counts_apart_and_leaves_the_save_alone(bureau):
    sitting = finish(sit(bureau, "club"))
    saved, before = on_disk(bureau), tally_of(bureau)
    replay = sitting
    for _ in range(2):
        replay = step(replay.replay(), 53)
        assert (replay.hand, replay.match.sheet) == (sitting.hand, sitting.match.sheet[-1:])
    after = tally_of(bureau)
    assert on_disk(bureau) == bureau.save == saved
    assert (after.of(), after.trumps) == (before.of(), before.trumps)
    helped = after.of(helped=True)
    assert (helped.hands, helped.games_won + helped.games_lost) == (2, 0)


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.EAST])
def test_a_rubber_goes_into_the_statistics_from_the_persons_own_side(seat, bureau):
    players = [PERSON if place == seat else CHARACTERS["darcy"] if place == seat.left else ANNE for place in Seat]
    sitting = finish(sit(bureau, "regency", players=players))
    tally, match, side = tally_of(bureau), sitting.match, seat.side
    totals = tally.of(PRESETS["regency"].title, "expert")
    assert totals.hands == len(match.sheet)
    assert totals.odd_tricks_won == sum(line.odd_tricks[side] for line in match.sheet)
    assert totals.games_won == sum(game.winner is side for game in match.games)
    assert totals.games_lost == len(match.games) - totals.games_won
    assert totals.lurches_lost == sum(game.lurched and game.winner is not side for game in match.games)
    assert (totals.rubbers_won, totals.rubbers_lost) == ((1, 0) if match.winner is side else (0, 1))
    deals = [hand.deal for hand in sitting.save.hands]
    trumps = [sum(card.suit == deal.trump for card in deal.hands[seat]) for deal in deals]
    assert tally.trumps == [trumps.count(number) for number in range(14)]
    assert tally.as_dealer == sum(deal.dealer == seat for deal in deals)


def test_a_hint_sets_apart_its_hand_its_game_and_its_rubber_but_not_the_next_game(bureau):
    sitting = step(sit(bureau, "regency"))
    sitting.note_help("hint")
    match = finish(sitting).match
    tally = tally_of(bureau)

    def played(totals):
        return totals.hands, totals.games_won + totals.games_lost, totals.rubbers_won + totals.rubbers_lost

    assert played(tally.of(helped=True)) == (1, 1, 1)
    assert played(tally.of()) == (len(match.sheet) - 1, len(match.games) - 1, 0)


def test_a_clock_that_jumps_between_hands_changes_neither_the_match_nor_the_count(bureau, monkeypatch):
    class Jumping(date):
        days = iter([date(2026, 3, 1), date(1970, 1, 1), date(2099, 1, 1)] * 20)
        today = days.__next__

    monkeypatch.setattr(sitting_module, "date", Jumping)
    sitting = finish(sit(bureau, "club"))
    assert sitting.save.hands == saves_of("club")[-1].hands
    assert (tally_of(bureau).of().hands, tally_of(bureau).of().since) == (len(sitting.save.hands), "2026-03-01")


def test_a_sitting_with_no_hand_yet_does_not_displace_the_saved_match(bureau, tmp_path):
    step(sit(bureau))
    before = files_in(tmp_path)
    sit(bureau, seed="OTHER").keep()
    assert files_in(tmp_path) == before


def test_the_trace_follows_a_hand(bureau, tmp_path):
    trace = Trace(tmp_path / "trace")
    sitting = sit(bureau, trace=trace)
    for _ in range(53):
        step(sitting)
        bureau.scribe.report()
    Sitting(sitting.save, trace).resume()
    trace.close()
    lines, hand = traced(tmp_path / "trace"), sitting.hand
    plays = [str(card) for card in hand.plays]
    score = [sitting.match.score[side] for side in Side]
    assert lines[0] == {
        "event": "dealt",
        "dealer": hand.deal.dealer.letter,
        "turn_up": str(hand.deal.turn_up),
        "demo": False,
    }
    assert lines[2] == {"event": "played", "seat": hand.deal.dealer.left.letter, "card": plays[0]}
    assert [line["card"] for line in lines if line["event"] == "played"] == plays
    assert [line["cards"] for line in lines if line["event"] == "saved"] == list(range(0, 53, 4))
    assert lines[-3] == {"event": "scored", "tricks": list(hand.won), "score": score}
    assert lines[-1] == {"event": "resumed", "plays": plays, "score": score}
