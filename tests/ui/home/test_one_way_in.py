"""The title's lines, Continue, and the newcomer's way through the lessons into the Season."""

import pytest
from pygame import K_DOWN, K_ESCAPE, K_RETURN

from tools.tours.season import take_up
from whist.features.lessons.collection import lessons
from whist.table.actions import Play

SMALL = {"size": (512, 320)}
ALWAYS = ["The Season", "Today's deals", "New game", "Learn"]


def to_the_table(puppet):
    for _ in range(12):
        if puppet.scene.name not in ("deal", "play"):
            puppet.wait(45)
            puppet.press(K_RETURN)
    assert puppet.scene.name in ("deal", "play")


def finish_the_lesson(puppet):
    to_the_table(puppet)
    while not puppet.session.finished:
        puppet.wait_until(lambda: puppet.on_turn or puppet.session.finished)
        if puppet.on_turn:
            hand = puppet.session.hand
            puppet.session.submit(hand.turn, Play(max({*puppet.script.task.right} & {*hand.legal})))
    puppet.settle()
    if puppet.scene.name == "hand-summary":
        puppet.press(K_RETURN)


def test_the_title_has_seven_lines_and_quit(launcher):
    titles = []
    for options in ({}, {}, {"afresh": True}, {"daily": True}):
        puppet = launcher.open(**options)
        titles.append((puppet.focused, list(puppet.controls())))
        puppet.press(K_RETURN)
    assert titles == [
        ("Play", ["Play", "I have never played", *ALWAYS, "Settings", "Quit"]),
        ("Continue", ["Continue", *ALWAYS, "Statistics", "Settings", "Quit"]),
        ("Play", ["Play", "Continue", *ALWAYS, "Settings", "Quit"]),
        ("Today's deals", ["Continue", *ALWAYS, "Statistics", "Settings", "Quit"]),
    ]


def test_a_newcomer_goes_through_three_lessons_into_the_season_and_may_stop_anywhere(launcher, by_the_book):
    puppet = launcher.open(**SMALL)
    puppet.press(K_DOWN, K_RETURN)
    assert puppet.reads("called suits")
    finish_the_lesson(puppet)

    puppet = launcher.open(thinker=by_the_book, **SMALL)
    assert puppet.focused == "Continue" and puppet.reads("Lesson 2")
    for _ in range(2):
        puppet.press(K_RETURN)
        finish_the_lesson(puppet)
    puppet.press(K_RETURN)
    assert puppet.scene.name == "invitation" and puppet.reads("The deals are chosen")
    assert puppet.settings.lessons_done == tuple(lesson.key for lesson in lessons()[:3])
    assert launcher.open(**SMALL).reads("The Season, evening 1")


@pytest.mark.parametrize(
    ("way", "note"),
    [(["The Season"], "The Season, evening 1"), (["Today's deals"], "deal 1"), (["New game", "A drive"], "The drive")],
)
def test_continue_takes_up_what_was_played_last_and_the_saved_match_is_still_there(launcher, by_the_book, way, note):
    puppet = launcher.open(thinker=by_the_book, **SMALL)
    puppet.press(K_RETURN, K_ESCAPE)
    match = puppet.session.save.id
    puppet.choose("Back to the title", *way)
    to_the_table(puppet)
    deal = puppet.session.hand.deal

    puppet = launcher.open(thinker=by_the_book, **SMALL)
    assert puppet.focused == "Continue" and puppet.reads(note)
    puppet.press(K_RETURN)
    assert puppet.session.hand.deal == deal

    puppet = launcher.open(thinker=by_the_book, **SMALL)
    puppet.choose("New game", "Saved game")
    assert puppet.session.save.id == match
    assert launcher.open(**SMALL).reads("Short whist, hand 1")


def test_after_an_evening_is_won_continue_is_the_next(launcher, by_the_book):
    puppet = launcher.open(thinker=by_the_book, **SMALL)
    take_up(puppet, 1, hands=3)
    assert list(puppet.controls())[:2] == ["Play on for mastery", "Close the evening"]
    puppet.choose("Close the evening")
    puppet = launcher.open(thinker=by_the_book, **SMALL)
    assert puppet.reads("The Season, evening 2")
    puppet.press(K_RETURN)
    assert puppet.scene.name == "invitation" and puppet.reads("Lucas Lodge")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        '{"feature": "bridge"}',
        '{"feature": "season", "profile": 2}',
        '{"feature": "season", "number": "3"}',
    ],
)
def test_a_bookmark_that_is_damaged_or_somebody_elses_leaves_play(launcher, text):
    launcher.folder.mkdir()
    (launcher.folder / "last-played.json").write_text(text)
    puppet = launcher.open(**SMALL)
    puppet.press(K_RETURN)
    assert puppet.scene.name == "deal" and not launcher.trace("notice")


def test_continue_follows_a_profile_that_is_renamed(launcher):
    puppet = launcher.open(**SMALL)
    profiles = puppet.folder.profiles
    profiles.load()
    puppet.wait()
    kit = profiles.add("Kit")
    profiles.choose("Kit")
    puppet.folder.last_played.note("season", 1)
    profiles.rename(kit, "Christopher")
    puppet.wait()
    puppet = launcher.open(**SMALL)
    assert puppet.folder.settings.now.main_name == "Christopher" and puppet.reads("The Season, evening 1")


def test_continue_takes_up_another_kind_of_whist_that_was_played_last(launcher):
    puppet = launcher.open(settings={"game": "german"}, **SMALL)
    puppet.folder.last_played.note("season", 1)
    puppet.choose("New game", "Deal")
    puppet.settle()
    puppet = launcher.open(**SMALL)
    assert puppet.focused == "Continue" and puppet.reads("German whist") and not puppet.reads("0–0")
    puppet.choose("New game", "Deal")
    assert puppet.scene.name == "question" and puppet.reads("unfinished match: German whist")
    puppet = launcher.open(**SMALL)
    puppet.press(K_RETURN)
    assert not puppet.session.is_classic


def test_a_bookmark_opens_no_evening_that_is_still_to_be_reached(launcher):
    launcher.folder.mkdir()
    (launcher.folder / "last-played.json").write_text('{"feature": "season", "number": 9}')
    puppet = launcher.open(**SMALL)
    puppet.press(K_RETURN)
    assert puppet.reads("Mrs Philips’s Card Party")


def test_a_tie_of_aces_in_the_cut_says_that_they_are_low_and_names_the_players(launcher):
    puppet = launcher.open(seed="CUT19", **SMALL)
    puppet.tap(K_RETURN)
    puppet.wait_until(lambda: puppet.scene.name == "deal" and puppet.scene.table.banner)
    banner = puppet.scene.table.banner
    assert "aces are low" in banner.title()
    assert any(player.name and player.name in banner.line() for player in puppet.session.players)
