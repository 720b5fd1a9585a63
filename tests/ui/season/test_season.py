import pygame
import pytest

from tools.tours.season import take_up
from whist.features.season.evenings import evenings
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.features.season.whispers import before_a_card
from whist.store.slots import SlotData
from whist.ui.menu.speech import SpeechRow

ENTER, ESCAPE = pygame.K_RETURN, pygame.K_ESCAPE


def confirms_to_the_table(puppet):
    scenes = []
    while puppet.scene.name not in ("deal", "play") and len(scenes) < 20:
        scenes.append(puppet.scene.name)
        puppet.press(ENTER)
    return scenes


def pass_evenings(puppet, count):
    puppet.folder.shared(Seals).add(seal(each, 0) for each in evenings()[:count])


def test_confirm_alone_leads_from_the_flag_through_the_story_to_the_deal(launcher):
    puppet = launcher.open(season=True)
    assert confirms_to_the_table(puppet) == ["title", "season", "invitation", *["conversation"] * 4, "how-to", "terms"]
    assert puppet.canvas.looks == ("meryton",) * 3 and len(launcher.trace("dealt")) == 1
    puppet.press(ESCAPE)
    puppet.choose("Leave the table", "Back")
    assert puppet.scene.name == "title" and puppet.canvas.looks == ("salon", "baize", "crimson")


@pytest.mark.parametrize(("number", "hands"), [(1, 5), (12, 6)])
def test_ten_confirms_reach_a_deal_after_quitting_on_a_won_evenings_last_summary(
    launcher, by_the_book, monkeypatch, number, hands
):
    monkeypatch.setattr("whist.features.season.goals.Goal.is_met", lambda goal, hands: True)
    puppet = launcher.open(thinker=by_the_book)
    pass_evenings(puppet, number - 1)
    take_up(puppet, number, hands)
    assert "Leave" not in puppet.controls()  # or several might be left so, and Confirm would go through each
    puppet.press(ESCAPE)
    assert "Quit the game" in puppet.controls() and "Leave the table" not in puppet.controls()
    scenes = confirms_to_the_table(launcher.open(season=True, thinker=by_the_book))
    assert scenes[:2] == ["title", "hand-summary"] and "closing" in scenes and len(scenes) <= 10


def test_it_resumes_on_the_very_card_and_leaves_the_saved_match_alone(launcher, by_the_book):
    puppet = launcher.open(seed="MATCH")
    puppet.press(ENTER)
    puppet.play_a_card()
    match = puppet.session.hand
    puppet = launcher.open(season=True)
    confirms_to_the_table(puppet)
    puppet.play_a_card()
    puppet.play_a_card()
    hand = puppet.session.hand

    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("New game", "A drive")
    assert not puppet.reads("Bath") and list(puppet.controls()) == ["Accept", "Back"]
    assert confirms_to_the_table(puppet) == ["invitation", "terms"]
    drive = puppet.session.hand
    puppet = launcher.open(season=True)
    assert confirms_to_the_table(puppet) == ["title", "season"] and puppet.session.hand == hand
    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("New game", "A drive")
    assert puppet.session.hand == drive
    puppet = launcher.open()
    puppet.choose("New game", "Saved game")
    assert puppet.session.hand == match


def test_it_opens_on_the_evening_last_played_whose_talk_is_not_repeated(launcher, by_the_book):
    def talk():
        return {line.text for line in puppet.scene.lines if isinstance(line, SpeechRow)}

    puppet = launcher.open(thinker=by_the_book)
    pass_evenings(puppet, 1)
    take_up(puppet, 2, hands=1)
    take_up(puppet, 1, hands=1)
    hand, said = puppet.session.hand, talk()
    puppet = launcher.open(season=True, thinker=by_the_book)
    puppet.press(ENTER, ENTER)
    assert puppet.session.hand == hand and said and talk() and not said & talk()


def test_a_win_opens_the_next_evening_and_a_card_back_for_that_profile_alone(launcher):
    puppet = launcher.open()
    locked = puppet.loop.flow.menus().matches.parts.locked
    assert locked()["card_back", "meryton"] == "Pass evening 1 of the Season" and len(locked()) == 12
    take_up(puppet, 1, hands=5)
    puppet.press(ENTER)
    assert puppet.scene.name == "closing" and puppet.reads("The Meryton cards")
    assert ("card_back", "meryton") not in locked()
    puppet.press(ENTER)
    assert puppet.focused == "Lucas Lodge" and not puppet.reads("Return to the table")

    puppet = launcher.open(season=True)
    puppet.press(ENTER)
    assert puppet.focused == "Lucas Lodge" and "The Netherfield Ball" not in puppet.controls()
    puppet.press(ESCAPE)
    puppet.folder.profiles.add("Kit")
    puppet.folder.profiles.choose("Kit")
    assert len(puppet.folder.shared(Seals).locked()) == 12
    puppet.press(ENTER)
    assert puppet.reads("0 seals of 36") and "Lucas Lodge" not in puppet.controls()


def test_a_loss_costs_only_another_try_on_new_deals(launcher, monkeypatch):
    puppet = launcher.open()
    take_up(puppet, 1, hands=5)
    first = puppet.session.save.seed
    monkeypatch.setattr("whist.features.season.goals.Goal.is_met", lambda goal, hands: goal.aim == "maxims")
    puppet.press(ENTER)
    assert puppet.reads("Not this time") and puppet.folder.shared(Seals).held == {"philips/1"}
    assert confirms_to_the_table(puppet) == ["closing", "terms"] and puppet.session.save.seed != first


def test_confirm_alone_plays_a_round_of_the_drive_and_goes_on_by_the_standings(launcher, by_the_book):
    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("New game", "A drive")
    confirms_to_the_table(puppet)
    partner, scenes = puppet.session.players[0], []
    while len(launcher.trace("dealt")) < 2:
        scenes.append(puppet.scene.name)
        puppet.press(ENTER)
        puppet.wait(40)
    assert list(dict.fromkeys(scenes)) == ["deal", "play", "hand-summary", "standings"]
    assert [line["trump"] for line in launcher.trace("dealt")] == ["H", "C"] and puppet.session.players[0] != partner
    assert not launcher.trace("refused") and len(launcher.trace("scored")) == 1


def test_a_game_goes_on_to_its_next_hand_and_is_saved_there(launcher):
    puppet = launcher.open()
    pass_evenings(puppet, 1)
    take_up(puppet, 2, hands=1)
    puppet.press(ENTER)
    puppet.play_a_card()
    hand = puppet.session.hand
    puppet = launcher.open(season=True)
    confirms_to_the_table(puppet)
    assert (puppet.session.hand, len(puppet.session.save.hands)) == (hand, 2)


def test_the_coach_whispers_and_only_miss_bates_shows_her_cards(launcher):
    puppet = launcher.open()
    pass_evenings(puppet, 4)
    take_up(puppet, 1, hands=0, on_turn=True)
    puppet.press(pygame.K_LEFT)
    assert puppet.reads(before_a_card(puppet.view, evenings()[0].maxims, with_basics=True)[:12])
    assert puppet.reads("Choose") and not any(puppet.scene.table.sight.hands[0])
    take_up(puppet, 5, hands=0, on_turn=True)
    assert [all(hand) for hand in puppet.scene.table.sight.hands] == [True, False, True, False]


def test_beginning_afresh_asks_first(launcher):
    puppet = launcher.open()
    take_up(puppet, 1, hands=1, on_turn=True)
    puppet.press(ESCAPE)
    puppet.choose("Begin afresh")
    assert puppet.focused == "Play on"
    puppet.choose("Begin afresh", "Back")
    assert puppet.reads("Go to this evening")


@pytest.mark.parametrize("damage", [{"number": 3}, {"marks": [{"tricks": "many"}]}])
def test_a_damaged_evening_begins_again_with_a_word_and_the_seals_stay(launcher, damage):
    puppet = launcher.open()
    pass_evenings(puppet, 1)
    take_up(puppet, 1, hands=1)
    puppet.loop.flow.home()
    slots = puppet.folder.slots
    slots.load(
        "evening/",
        lambda found: [slots.put(slot, SlotData(each.state | damage, each.save)) for slot, each in found.items()],
    )
    puppet.choose("The Season", evenings()[0].title)
    assert (
        puppet.scene.name == "invitation"
        and puppet.reads("damaged")
        and puppet.folder.shared(Seals).held == {"philips/0"}
    )


def test_the_story_and_the_goals_are_read_out_and_no_points_where_none_count(launcher):
    def heard():
        reading = puppet.scene.reading()
        return " ".join([*reading.lines, reading.focus])

    puppet = launcher.open()
    puppet.choose("The Season")
    assert "0 seals of 36" in heard() and "Win 2 hands of the 5" in heard() and "Rosings" not in heard()
    puppet.press(ENTER)
    assert evenings()[0].invitation in heard()
    puppet.press(ENTER)
    assert heard().startswith("Mrs Bennet says: So this is the new tenant!")
    take_up(puppet, 1, hands=5)
    assert (
        f"We: {puppet.session.hand.won[0]} tricks." in heard()
        and "Hands won:" in heard()
        and "win the game" not in heard()
    )
    puppet.press(ENTER)
    assert "Win 2 hands of the 5: won" in heard()
