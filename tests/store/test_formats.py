"""tests/saves/N holds files that the game really wrote in format version N. They must open for ever."""

import shutil
from pathlib import Path

import pytest

from tests.store.samples import finish, opened, tally_of
from tests.table_talk import cards
from whist.ai.company import Player
from whist.engine import PRESETS, HandResult, HonoursRuling, numbered_deal
from whist.session.sitting import Sitting
from whist.store import board, journal, saves, settings
from whist.store.saves import Save, SavedHand
from whist.store.tally import Totals
from whist.store.trace import Trace

KEPT = Path(__file__).parents[1] / "saves"


@pytest.fixture
def first_version(tmp_path):
    with opened(shutil.copytree(KEPT / "1", tmp_path / "data")) as bureau:
        assert bureau.notices == []
        yield bureau


@pytest.mark.parametrize(
    ("module", "name"),
    [(saves, "match.pickle"), (settings, "settings.toml"), (journal, "statistics.jsonl"), (board, "kiosk.json")],
)
def test_a_file_is_kept_of_every_format_version(module, name):
    assert all((KEPT / str(version) / name).is_file() for version in range(1, module.VERSION + 1))


def test_a_save_of_version_one_opens_whole_and_plays_on(first_version):
    save, deals = first_version.save, [numbered_deal("FILE", number) for number in range(3)]
    players = Player("Zoë"), Player("Mr Darcy", "expert"), Player("Kit"), Player("Mr Collins", "novice")
    result = HandResult((0, 0), (5, 8), (2, 2), (0, 0), HonoursRuling.DIVIDED)
    hands = SavedHand(deals[0], save.hands[0].plays, ("hint",), result), SavedHand(deals[1], cards("D3 D8 DJ DK S3 SA"))
    assert save == Save("YNE2BA4UMZ", PRESETS["regency"], "PEMBERLEY", players, True, hands, (SavedHand(deals[2]),))
    assert len(save.hands[0].plays) == 52
    assert finish(Sitting(save, Trace())).save.hands[2].deal == deals[2]


def test_settings_of_version_one_open_whole(first_version):
    assert first_version.settings == settings.Settings(
        fullscreen=False,
        speed="fast",
        volume=3,
        card_back="navy",
        four_colours=True,
        target=10,
        honours="full",
        rubber=True,
        company=("person", "darcy", "person", "collins"),
        names=("Zoë", "", "Kit", ""),
        open_hands=True,
        lessons_done=("tricks", "trumps"),
        encoder_buttons=(1, 0, 2, 3, 4, 6, 11, 12, 13, 14),
    )


def test_statistics_of_version_one_open_whole(first_version):
    """A game, a reset, a rubber of three hands, a replay, and a hand with a hint."""
    tally, since = tally_of(first_version), "2026-12-25"
    rubber = {"games_won": 2, "rubbers_won": 1, "streak": 2, "best_streak": 2}
    assert (
        tally.of() == tally.of("Club whist, 1864", "book") == Totals(3, 4, 1, chart=[-1, 0, 3], since=since, **rubber)
    )
    assert tally.of(helped=True) == Totals(2, 3, 2, chart=[3, 1], since=since)
    assert (tally.trumps[4], tally.honours, tally.as_dealer) == (3, [0, 1, 1, 1, 0], 1)


def test_a_kiosk_record_of_version_one_opens_whole(first_version):
    days = {"2026-02-28": 1, "2026-03-01": 2}
    assert first_version.load_board() == board.Board("2026-03-01", [("FWD", 11), ("JA", 8)], days)
