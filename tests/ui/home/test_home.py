"""The title and its pages."""

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_RETURN

from tools.tours import stops
from whist import pbn
from whist.engine import PRESETS, Rules
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.menu import Menu
from whist.ui.menu.rows import Choice, Tabs


@pytest.mark.parametrize("tour", ["home", "sofa", "moments"])
def test_the_four_directions_reach_every_control_of_every_page(tour):
    for name, puppet in stops(tour, (640, 400), speed="fast", company=("anne", "wentworth", "person", "emma")):
        page = puppet.scene
        if not isinstance(page, Menu):
            continue
        wanted = {placed.row.label for line in page.arrange() for placed in line if placed.row.takes_focus}
        began, reached, to_try = page.focus, {}, [page.focus]
        while to_try:
            page.focus = focus = to_try.pop()
            row = page.focused(page.arrange()).row
            if row.label not in reached:
                reached[row.label] = focus
                line = next(line for line in page.arrange() if row.label in [getattr(p.row, "label", "") for p in line])
                sideways = [] if isinstance(row, Choice | Tabs) or len(line) == 1 else [Do.RIGHT]
                for do in (Do.UP, Do.DOWN, *sideways):
                    page.focus = focus
                    page.handle(Intent(do))
                    to_try.append(page.focus)
        page.focus = began
        assert reached.keys() == wanted, name


def test_the_title_takes_confirm_on_its_very_first_frame(launcher):
    puppet = launcher.open()
    puppet.tap(K_RETURN)
    assert puppet.scene.name == "deal"


def test_a_double_press_does_not_answer_the_page_that_it_opened(launcher):
    puppet = launcher.open()
    while puppet.focused != "New game":
        puppet.press(K_DOWN)
    puppet.tap(K_RETURN)
    puppet.tap(K_RETURN)
    assert puppet.scene.name == "new-game"


def test_new_game_sets_the_rules_and_each_level_and_remembers_them(launcher):
    puppet = launcher.open()
    puppet.choose("New game", "Rules", "Rules", "Opponents", "Opponents", "Deal")
    save = puppet.session.save
    assert save.rules == PRESETS["club"]
    assert [player.level for player in save.players] == ["book", "novice", None, "novice"]

    puppet = launcher.open()
    puppet.choose("New game", "Deal", "Start afresh")
    assert puppet.session.save.rules == PRESETS["club"]
    assert puppet.session.save.seed != save.seed


def test_new_game_plays_any_preset_with_rotating_trumps_and_remembers_them(launcher):
    puppet = launcher.open()
    puppet.choose("New game", "Trumps", "Rules", "Trumps", "Rules", "Deal")
    assert puppet.session.save.rules == Rules(5, "full", True, "rotating-with-none")
    assert [(line["trump"], line["turn_up"]) for line in launcher.trace("dealt")] == [("H", None)]
    assert launcher.open().settings.trumps == "rotating-with-none"


def test_flags_hold_for_one_run_and_change_no_setting(launcher):
    puppet = launcher.open(partner="novice", opponents="novice", settings={"target": 9})
    puppet.choose("New game", "Length", "Deal")
    save = puppet.session.save
    assert (save.rules.target, [player.level for player in save.players]) == (9, ["novice", "novice", None, "novice"])
    launcher.close()
    kept = (launcher.folder / "settings.toml").read_text()
    assert "target = 5" in kept and '"elizabeth"' in kept and "rubber = true" in kept


def test_changing_the_partner_does_not_keep_the_opponents_of_a_flag(launcher):
    launcher.open(opponents="novice").choose("New game", "Partner", "Deal")
    launcher.close()
    assert '"wentworth", "person", "emma"]' in (launcher.folder / "settings.toml").read_text()


def test_the_code_on_the_score_sheet_gives_a_friend_the_same_deals(launcher):
    puppet = launcher.open()
    puppet.press(K_RETURN, pygame.K_s)
    deal = puppet.session.hand.deal
    code = next(words for words in puppet.words if "The code" in words).split()[-1]

    puppet = launcher.open(opponents="novice")
    puppet.choose("New game", "Code")
    puppet.type(code.lower())
    puppet.press(K_RETURN)
    puppet.choose("Deal", "Start afresh")
    assert puppet.session.hand.deal == deal


def test_the_last_person_cannot_give_up_their_seat(launcher):
    puppet = launcher.open()
    puppet.choose("New game", "Players", "South", "Mr Collins")
    assert puppet.reads("Somebody has to play")
    puppet.choose("Deal")
    assert puppet.session.people


def test_a_click_on_a_portrait_at_the_table_offers_others_for_that_seat(launcher):
    puppet = launcher.open()
    puppet.choose("New game")
    table = puppet.scene.sheet().frontispiece
    puppet.click((table.left + 100, table.centery))
    puppet.choose("Mr Collins", "Deal")
    assert puppet.session.players[3].name == "Mr Collins"


def test_a_character_who_is_seated_already_changes_places(launcher):
    puppet = launcher.open(settings={"names": ("", "", "Zoë", "")})
    puppet.choose("New game", "Players", "South", "Emma Woodhouse", "East", "A person", "Deal")
    assert [player.name for player in puppet.session.players] == ["Anne Elliot", "", "Emma Woodhouse", "Zoë"]


@pytest.mark.parametrize("label", ["Four-colour deck", "Large indices", "Larger text"])
def test_a_setting_shows_its_effect_at_once_and_is_kept(launcher, label):
    puppet = launcher.open()
    puppet.choose("Settings", "Look")
    puppet.draw()
    sample = next(placed.box for line in puppet.scene.arrange() for placed in line if not placed.row.takes_focus)
    before, settings = pygame.image.tobytes(puppet.screen.surface.subsurface(sample), "RGB"), puppet.settings
    puppet.choose(label)
    puppet.draw()

    assert pygame.image.tobytes(puppet.screen.surface.subsurface(sample), "RGB") != before
    changed = puppet.settings
    assert launcher.open().settings == changed != settings


def test_resetting_the_statistics_asks_first(launcher):
    puppet = launcher.open(seed="DONWELL")
    puppet.press(K_RETURN)
    puppet.finish_the_hand()
    puppet.choose("Leave", "Statistics", "Reset", "Keep them")
    assert puppet.scene.tally.of().hands == 1
    puppet.choose("Reset", "Reset")
    assert puppet.scene.tally.of().hands == 0


def test_the_score_sheet_exports_only_finished_hands(launcher):
    puppet = launcher.open(seed="DONWELL", settings={"target": 10})
    puppet.press(K_RETURN, pygame.K_s)
    assert "Export match" not in puppet.controls()
    puppet.press(K_ESCAPE)
    puppet.finish_the_hand()
    first = puppet.session.hand
    puppet.press(K_RETURN, pygame.K_s)
    puppet.choose("Export match")

    (file,) = (launcher.folder / "records").iterdir()
    assert [record.hand for record in pbn.load(file)] == [first]
    assert str(file) in launcher.trace("notice")[-1]["text"]
