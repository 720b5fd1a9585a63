"""Playing by the recorded speech alone: these tests press keys, and know only what they have heard."""

import re

import pygame
import pytest
from pygame import K_DOWN, K_RETURN, K_RIGHT

from whist.engine import PACK
from whist.words.names import card_name
from whist.words.speech import signs_aloud

NAMES = {card_name(card): card for card in PACK}


class Ear:
    def __init__(self, puppet):
        self.puppet, self.voice, self.all = puppet, puppet.stage.speech.voice, []

    def after(self, *keys):
        self.puppet.press(*keys)
        return self.listen()

    def listen(self):
        heard, self.voice.heard = self.voice.heard, []
        self.all += heard
        return " ".join(heard)

    def until(self, pattern, heard=""):
        for _ in range(400):
            if re.search(pattern, heard := f"{heard} {self.listen()}"):
                self.puppet.wait(40)
                return heard + self.listen()
            self.puppet.wait()
        raise AssertionError(heard)

    def go_to(self, label, key=K_DOWN):
        assert any(self.after(key).startswith(label) for _ in range(14))
        return self.after(K_RETURN)


def cards_in(speech):
    return [NAMES[name] for name in re.findall("|".join(NAMES), speech)]


def hand_in(speech):
    suits = re.findall(r"(spades|hearts|diamonds|clubs): ([a-z, ]+)\.", speech)
    return {NAMES[f"{rank} of {suit}"] for suit, ranks in suits for rank in ranks.split(", ")}


def test_a_whole_game_is_played_and_followed_by_ear(launcher, by_the_book):
    puppet = launcher.open(seed="BATH", size=(480, 320), thinker=by_the_book)
    puppet.press(pygame.K_v)
    ear = Ear(puppet)
    assert re.search("Speech is on.*Regency Whist. Play", ear.listen())
    heard, mine = ear.after(K_RETURN), []
    while "Play again" not in (
        heard := ear.until(r"Your lead|Follow |You have no|rest are yours|Next hand|Play again", heard)
    ):
        if "Next hand" in heard:
            heard = ear.after(K_RETURN)
            continue
        hand, led = hand_in(ear.after(pygame.K_a)), cards_in(ear.after(pygame.K_t))[:1]
        wanted = max([card for card in hand if led and card.suit == led[0].suit] or hand)
        assert len(hand) == 1 or any(ear.after(K_RIGHT) == f"{card_name(wanted)}." for _ in hand)
        mine.append(str(wanted))
        heard = ear.after(K_RETURN)

    played = launcher.trace("played")
    assert mine == [line["card"] for line in played if line["seat"] == "S"] and not launcher.trace("refused")
    told = [each for each in ear.all if re.match(r"[\w ]+ (leads?|plays?) ", each) and "so far" not in each]
    assert [str(cards_in(each)[0]) for each in told] == [line["card"] for line in played]
    assert sum("the trick" in each for each in told) == len(played) // 4
    ours, theirs = launcher.trace("scored")[-1]["score"]
    assert re.search(rf"win the game.*We: .*score of {ours}\. They: .*score of {theirs}\.", heard)


def test_a_lesson_is_heard(launcher):
    puppet = launcher.open(size=(480, 320), settings={"speak": True})
    puppet.wait()
    ear = Ear(puppet)
    ear.listen()
    assert "Lessons" in ear.go_to("Learn") and "1. Tricks" in ear.after(K_RETURN)
    assert puppet.scene.name == "lessons" and "spades, hearts, clubs and diamonds." in ear.after(K_RETURN)
    assert "knave" in ear.after(K_RETURN) and "trick" in ear.after(K_RETURN) and "Begin" in ear.after(K_RETURN)
    heard = ear.until("Your hand", ear.after(K_RETURN))
    assert signs_aloud(puppet.script.task.prompt) in heard


def test_a_review_is_heard(launcher):
    puppet = launcher.open(seed="BATH", size=(480, 320), settings={"speak": True})
    puppet.press(K_RETURN)
    puppet.finish_the_hand("novice")
    ear = Ear(puppet)
    ear.listen()
    assert hand_in(ear.go_to("Review", K_RIGHT)) == set(PACK)
    puppet.settle()
    mistake = puppet.scene.study.mistake
    assert {mistake.worth.card, mistake.worth.best.card} <= set(cards_in(ear.listen()))
    assert cards_in(ear.after(K_RETURN))[0] == mistake.worth.card and puppet.scene.playback


def test_the_table_waits_for_the_voice_and_a_key_cuts_it_short(launcher):
    puppet = launcher.open(seed="BATH", size=(480, 320), settings={"speak": True})
    puppet.press(K_RETURN)
    puppet.stage.speech.voice.is_instant = False
    puppet.wait(900)
    assert len(puppet.session.hand.plays) == 1
    puppet.press(pygame.K_p)
    puppet.stage.speech.voice.finished = True
    puppet.wait(300)
    assert len(puppet.session.hand.plays) == 2


def test_behind_a_curtain_no_key_tells_of_a_hand(launcher):
    puppet = launcher.open(seed="BATH", size=(480, 320), settings={"speak": True, "company": ("person",) * 4})
    puppet.press(K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    ear, hand = Ear(puppet), puppet.session.hand
    heard = ear.after(pygame.K_a, pygame.K_1, pygame.K_2, pygame.K_t, K_RIGHT)
    assert "No hand is on show" in heard and not hand_in(heard)
    puppet.wait(60)
    assert hand_in(ear.after(K_RETURN, pygame.K_a)) == set(hand.held(hand.turn))


def test_a_hand_from_behind_the_curtain_is_read_only_to_one_who_has_asked(launcher):
    puppet = launcher.open(seed="BATH", size=(480, 320), settings={"speak": True, "company": ("person",) * 4})
    puppet.press(K_RETURN)
    ear, listener = Ear(puppet), None
    for _ in range(8):
        puppet.wait_until(lambda: puppet.on_turn)
        puppet.wait(130)
        ear.listen()
        seat, held = puppet.session.hand.turn, set(puppet.view.hand)
        heard = ear.after(K_RETURN)
        if seat is listener:
            assert hand_in(heard) == held
        else:
            heard += ear.after(K_RIGHT, pygame.K_h, pygame.K_r)
            assert "only if you ask, with A" in heard and not hand_in(heard)
            assert not [card for card in held if card_name(card) in heard]
        if listener is None:
            listener = seat
            assert hand_in(ear.after(pygame.K_a)) == held
        puppet.play_a_card()


@pytest.mark.parametrize(
    ("button", "words"), [("LEFTSTICK", "are trumps"), ("RIGHTSHOULDER", "s: "), ("RIGHTSTICK", "four of diamonds")]
)
def test_a_pad_turns_speech_on_and_asks(launcher, button, words):
    puppet, pad = launcher.open(seed="BATH", size=(480, 320)), launcher.pad()
    pad.press(pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_A)
    ear = Ear(puppet)
    assert "left trigger" in ear.until("Your hand")
    pad.press(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert words in ear.listen()
