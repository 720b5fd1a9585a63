"""The second promise. tests/saves/N holds files that the game really wrote in format version N. They open for ever."""

import json
import pickle
import shutil
from datetime import date
from functools import partial
from pathlib import Path

import pygame
import pytest

from tests.store.samples import files_in, notices_of, opened, tally_of
from tests.store.test_slots import loaded
from tests.support.stand_ins import BookThinker
from tests.support.table_talk import cards
from tests.table.tables import finish, resume
from whist.engine import PRESETS, HandResult, HonoursRuling, numbered_deal
from whist.features.coach import past_rows
from whist.features.daily.day import Day
from whist.features.kiosk import board
from whist.features.kiosk.board import KioskBoard
from whist.features.puzzles.solved import read_solved
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import evenings
from whist.model.player import GUEST, Player
from whist.model.profile import Profile
from whist.model.save import Save, SavedHand
from whist.store import save_format, schema, settings_format
from whist.store.totals import Totals

KEPT = Path(__file__).parents[1] / "saves"


@pytest.fixture
def first_version(tmp_path):
    with opened(shutil.copytree(KEPT / "1", tmp_path / "data")) as folder:
        assert notices_of(folder) == []
        yield folder


@pytest.mark.parametrize(
    ("module", "name"),
    [
        (save_format, "match.pickle"),
        (settings_format, "settings.toml"),
        (schema, "records.sqlite"),
        (board, "kiosk.json"),
    ],
)
def test_a_file_is_kept_of_every_format_version(module, name):
    for version in range(1, module.VERSION + 1):
        assert (KEPT / str(version) / ("statistics.jsonl" if (module, version) == (schema, 1) else name)).is_file()


def test_a_save_of_version_one_opens_whole_and_plays_on(first_version):
    save, deals = first_version.match.save, [numbered_deal("FILE", number) for number in range(3)]
    players = Player("Zoë"), Player("Mr Darcy", "expert"), Player("Kit"), Player("Mr Collins", "novice")
    result = HandResult((0, 0), (5, 8), (2, 2), (0, 0), HonoursRuling.DIVIDED)
    hands = (
        SavedHand(deals[0], save.hands[0].plays, result, help=("hint",)),
        SavedHand(deals[1], cards("D3 D8 DJ DK S3 SA")),
    )
    assert save == Save(
        id="YNE2BA4UMZ",
        rules=PRESETS["regency"],
        seed="PEMBERLEY",
        players=players,
        open_hands=True,
        hands=hands,
        imported=(SavedHand(deals[2]),),
    )
    assert len(save.hands[0].plays) == 52
    assert finish(resume(save)).save.hands[2].deal == deals[2]


def test_settings_of_version_one_open_whole(first_version):
    assert first_version.settings.now == settings_format.Settings(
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
    assert tally.of() == tally.of("5/full/rubber", "book") == Totals(3, 4, 1, chart=[-1, 0, 3], since=since, **rubber)
    assert tally.of(helped=True) == Totals(2, 3, 2, chart=[3, 1], since=since)
    assert (tally.trumps[4], tally.honours, tally.as_dealer) == (3, [0, 1, 1, 1, 0], 1)


def test_a_kiosk_record_of_version_one_opens_whole(first_version, monkeypatch):
    monkeypatch.setattr(board, "today", lambda: "2026-03-01")
    assert first_version.shared(KioskBoard).best == [("FWD", 11), ("JA", 8)]
    assert first_version.shared(KioskBoard).hands_played == {"2026-02-28": 1, "2026-03-01": 2}


def test_a_kiosk_record_of_version_two_opens_whole(second_version):
    record = second_version.shared(KioskBoard)
    assert (record.use, record.volume, record.visit) == ({"2026-12-26": (1, 1, 55)}, 5, "short")


def test_the_window_plays_on_in_a_folder_of_version_one_and_counts_nothing_twice(launcher):
    shutil.copytree(KEPT / "1", launcher.folder)
    puppet = launcher.open()
    puppet.press(pygame.K_RETURN)
    assert launcher.trace("resumed")[0]["plays"] == ["D3", "D8", "DJ", "DK", "S3", "SA"]
    puppet.finish_the_hand()
    tally = tally_of(launcher.open().folder)
    assert (tally.of().hands, tally.of(helped=True).hands, launcher.trace("notice")) == (4, 2, [])
    untouched = {name: data for name, data in files_in(KEPT / "1").items() if name != "match.pickle"}
    assert files_in(launcher.folder).items() >= untouched.items()


@pytest.mark.parametrize(
    ("written", "names"),
    [(["You", None, None, None], [""]), (["North", "Kit", "You", "West"], ["", "Kit", "You", ""])],
)
def test_a_person_whom_version_one_named_in_english_has_no_name(written, names):
    plain = pickle.loads((KEPT / "1" / "match.pickle").read_bytes())
    plain["seats"] = [{"name": name or "Mr Darcy", "level": None if name else "expert"} for name in written]
    assert [player.name for player in save_format.decode(pickle.dumps(plain)).players if player.is_person] == names


@pytest.fixture
def second_version(tmp_path):
    """The folder of version 1, played on in every way that version 2 keeps."""
    with opened(shutil.copytree(KEPT / "2", tmp_path / "data")) as folder:
        yield folder
        assert notices_of(folder) == []


def test_a_save_of_version_two_opens_whole_and_plays_on(second_version):
    save = second_version.match.save
    assert (save.id, [len(hand.plays) for hand in save.hands]) == ("YNE2BA4UMZ", [52, 52, 4])
    assert [player.name for player in save.players_of(1)] == ["Zoë", "Mr Darcy", "Kit", "Mr Collins"]
    north, east, _, west = save.players
    assert (north.cameo, east.name, len(east.phone), west, save.had_secrets) == ("rose", "Max", 32, GUEST, True)
    assert finish(resume(save, second_version)).match.over


def test_the_later_settings_and_the_phones_address_open_whole(second_version):
    now, place = second_version.settings.now, second_version.phones.place
    later = now.language, now.music, now.talk, now.trumps, now.room, now.larger_text
    assert later == ("en", 7, False, "rotating", "meryton", True)
    assert place._asdict() | {"unlocked": []} == json.loads((KEPT / "2" / "phones.json").read_bytes())


def test_the_seats_at_served_tables_open_whole(tmp_path):
    shutil.copytree(KEPT / "joined-1", tmp_path / "data" / "joined")
    written = json.loads((KEPT / "joined-1" / "tables.json").read_bytes())["tokens"]
    with opened(tmp_path / "data") as folder:
        assert {link: folder.joined.tokens_for(link) for link in written} == written
        assert len(folder.joined.tokens_for(folder.joined.last_link)) == 2


def test_records_of_version_two_open_whole(second_version):
    records, tally = second_version.records.direct, tally_of(second_version)
    assert records.profiles() == [Profile("Kit", id=1), Profile("Zoë", "rose", ("tricks",), 2), Profile("Max", id=3)]
    assert (tally.of().hands, tally.of(helped=True).hands, tally.of().games_won) == (10, 2, 2)
    assert records.read(partial(read_solved, "Kit"), {}) == {"8026f0da": True}
    assert len(records.read(partial(past_rows.judged_hands, "Kit", 10), [])) == 1
    slots = loaded(second_version)
    assert {f"seal/philips/{goal}" for goal in range(3)} <= slots.keys()
    day = slots["daily/2026-12-26"]
    assert Day.read(date(2026, 12, 26), day.state).done == 1 and day.save.match.in_play
    attempt, left = Attempt(evenings()[1], "", Player("Kit"), BookThinker()), slots["evening/lucas-lodge"]
    attempt.take_up(left.state, left.save)
    assert attempt.session.hand.plays == left.save.hands[-1].plays != ()
