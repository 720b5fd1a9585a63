import datetime
import re
from dataclasses import replace

import pytest

from tests.pbn.samples import BRIDGE, played
from whist.ai import Level
from whist.ai.characters import CAST_AND_GUESTS
from whist.engine import PRESETS, Seat, Trumps
from whist.pbn import parse, write
from whist.pbn.stakes import PLAYERS

NAMES = ('Mr "Odious" Collins', "Zoë Brontë", "back\\slash\\", "Łucja 茶 {;}")
HANDS = [played(number, cards) for number, cards in enumerate([52, 52, 52, 52, 0, 1, 4, 22, 51])]
DRIVE = [played(number, trumps=Trumps.ROTATING_WITH_NONE) for number in range(5)]


def written(hands=HANDS, names=NAMES, **stakes):
    return write(hands, names, event="Short whist", date=datetime.date(1813, 1, 28), **stakes)


def test_hands_finished_or_not_read_back_as_they_were():
    hands = [*HANDS, parse(BRIDGE.encode())[0].hand]
    assert [(record.names, record.hand) for record in parse(written(hands))] == [(NAMES, hand) for hand in hands]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_rules_and_the_score_before_each_hand_read_back(rules):
    scores = [(0, 0), (rules.target - 1, 2)]
    records = parse(written(HANDS[:2], rules=rules, scores=scores))
    assert [(record.rules, record.score) for record in records] == [(rules, score) for score in scores]


@pytest.mark.parametrize("trumps", Trumps)
def test_every_kind_of_trumps_reads_back(trumps):
    rules, hands = replace(PRESETS["club"], trumps=trumps), [played(number, trumps=trumps) for number in range(5)]
    records = parse(written(hands, rules=rules))
    assert [(record.hand, record.rules) for record in records] == [(hand, rules) for hand in hands]


def test_a_hand_without_trumps_is_read_like_any_other():
    records = parse(written(DRIVE))
    assert [record.hand for record in records] == DRIVE
    assert records[-1].hand.deal.trump is None


def test_no_name_can_break_the_record():
    names = ("#", "##x", 'two\n\nlines"] [Dealer "S', "\udcff")
    (record,) = parse(written(HANDS[:1], names))
    assert (record.names, record.hand) == (("#", "##x", 'two  lines"] [Dealer "S', ""), HANDS[0])


def test_the_tags_come_in_the_order_of_the_export_format():
    text = written(HANDS[:1]).decode()
    order = "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
    assert text.startswith("% PBN 2.1\r\n% EXPORT\r\n")
    assert re.findall(r"^\[(\w+)", text, re.MULTILINE) == [*order.split(), "TurnUp", "Play"]
    assert '[Date "1813.01.28"]' in text


def test_the_other_tags_are_sorted_by_name():
    text = written(HANDS[:1], rules=PRESETS["club"], scores=[(0, 0)], players=[["book"] * 4]).decode()
    others = re.findall(r"^\[(\w+)", text, re.MULTILINE)[15:-1]
    assert len(others) == 7 and others == sorted(others)


def test_each_hand_may_have_its_own_names_and_players():
    names, players = [tuple("ABCD"), NAMES], [("expert", "book", "person", "darcy"), ("person",) * 4]
    records = parse(written(HANDS[:2], names, players=players))
    assert [(record.names, record.players) for record in records] == list(zip(names, players, strict=True))


def test_every_level_and_character_can_be_named():
    assert {"person", *Level, *CAST_AND_GUESTS} == PLAYERS


@pytest.mark.parametrize("players", ["book book book", "expret expert person expert"])
def test_players_that_are_unknown_or_not_four_are_a_fault(players):
    (fault,) = parse(written(HANDS[:1], players=[players.split()]))
    assert "WhistPlayers" in fault.cause


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_endplay_reads_the_same_deals_names_play_and_results(tmp_path):
    endplay = pytest.importorskip("endplay.parsers.pbn", reason="endplay is for development only")

    def spelt(cards):
        return [card.suit.name[0].upper() + card.rank.abbr for card in cards if card.suit.name != "nt"]

    hands = HANDS + DRIVE
    (tmp_path / "match.pbn").write_bytes(written(hands, rules=PRESETS["club"], scores=[(3, 2)] * len(hands)))
    with (tmp_path / "match.pbn").open(encoding="utf-8") as file:
        boards = endplay.load(file)
    for board, hand in zip(boards, hands, strict=True):
        deal = hand.deal
        assert [set(spelt(held)) for _, held in board.deal] == [set(map(str, held)) for held in deal.hands]
        assert board.dealer == board.contract.declarer == deal.dealer
        assert board.contract.denom.name == (deal.trump.plural if deal.trump else "nt")
        assert board.info.get("TurnUp") == (deal.turn_up and str(deal.turn_up))
        assert (board.info["WhistLength"], board.info["WhistScore"]) == ("rubber", "NS 3 EW 2")
        assert spelt(board.play) == list(map(str, hand.plays))
        assert not hand.over or board.contract.result + 7 == hand.won[deal.dealer.side]
        # endplay leaves a string's escapes in place.
        assert tuple(re.sub(r"\\(.)", r"\1", board.info[seat.label]) for seat in Seat) == NAMES
