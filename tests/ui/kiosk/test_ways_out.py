"""A visitor finds no way out, and the operator has one on every device."""

import os
import signal
import socket
import subprocess
import sys

import pygame
import pytest

from whist.features.kiosk.board import Best, KioskBoard
from whist.ui.kiosk.chords import HOLD, JAMMED
from whist.ui.paint.tween import TICKS

KEYS = [getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")]
SHOULDERS = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
SELECT, START, NORTH = pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_Y


def hold_keys(puppet, *keys):
    puppet.send(*(pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in keys))


def hold_chord(launcher, device, *, leave):
    if device == "keyboard":
        hold_keys(launcher.puppet, pygame.K_RCTRL, pygame.K_LSHIFT, pygame.K_q if leave else pygame.K_b)
        return
    pad = launcher.pad(mapped=device == "pad").pad
    for button in (*SHOULDERS, SELECT, START if leave else NORTH) if device == "pad" else (1, 2, 3):
        pad.press(button)
    if device == "encoder":
        pad.hat(0, -1 if leave else 1)
    launcher.puppet.wait(1)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


def test_no_key_or_shortcut_quits_or_leaves_fullscreen(visit, launcher):
    puppet = visit(settings={"fullscreen": True})
    for mod in (0, pygame.KMOD_LALT, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, pygame.KMOD_LGUI):
        for key in KEYS:
            puppet.tap(key, mod)
            assert puppet.stack.running
            assert puppet.screen.fullscreen


def test_closing_the_window_and_dropping_a_file_are_ignored(visit, tmp_path):
    puppet, file = visit(), tmp_path / "hand.pbn"
    file.write_text('[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]')
    puppet.send(*map(pygame.Event, (pygame.QUIT, pygame.WINDOWCLOSE)), pygame.Event(pygame.DROPFILE, file=str(file)))
    puppet.wait()
    assert puppet.stack.running
    assert puppet.on_turn
    assert not puppet.reads("hand.pbn")


def test_no_page_offers_to_quit_to_export_or_to_change_a_setting_and_the_owners_files_are_untouched(visit, launcher):
    owner = launcher.open()
    owner.press(pygame.K_m, pygame.K_m, pygame.K_RETURN)
    launcher.close()
    before, puppet = files(launcher.folder), visit()
    assert {"settings.toml", "match.pickle"} <= before.keys()

    puppet.press(pygame.K_m, pygame.K_MINUS, pygame.K_PLUS, pygame.K_c, pygame.K_ESCAPE)
    assert set(puppet.controls()) == {"Resume", "How to play", "Leave the table"}
    puppet.press(pygame.K_ESCAPE)
    puppet.finish_the_hand()
    assert set(puppet.controls()) <= {"Sign the board", "Next hand", "Play again", "Leave the table"}
    puppet.press(pygame.K_s)
    assert set(puppet.controls()) == {"Back"}
    launcher.close()

    after = files(launcher.folder)
    assert after.pop("kiosk.json") and after.pop("kiosk.json.bak")
    assert after == before


def test_a_visitor_cannot_turn_on_sound_that_the_operator_has_muted(visit):
    puppet = visit(settings={"mute": True})
    puppet.press(pygame.K_m)
    assert puppet.settings.mute


@pytest.mark.parametrize("device", ["keyboard", "pad", "encoder"])
def test_the_operator_leaves_by_holding_a_chord_for_five_seconds(kiosk, launcher, device):
    puppet = kiosk()
    hold_chord(launcher, device, leave=True)
    puppet.wait(HOLD - 2)
    assert puppet.stack.running
    puppet.wait(1)
    assert not puppet.stack.running


@pytest.mark.parametrize("device", ["keyboard", "pad", "encoder"])
def test_the_operator_clears_the_board_at_the_cabinet(kiosk, launcher, device):
    puppet = kiosk()
    puppet.folder.shared(KioskBoard).enter(Best("LYD", 9))
    hold_chord(launcher, device, leave=False)
    puppet.wait(HOLD + 60)
    assert puppet.reads("The first place could be yours")
    assert kiosk().folder.shared(KioskBoard).best == []


@pytest.mark.parametrize("leave", [True, False])
@pytest.mark.parametrize("device", ["keyboard", "pad", "encoder"])
def test_where_there_is_a_pin_every_chord_asks_for_it(kiosk, launcher, device, leave):
    launcher.folder.mkdir(exist_ok=True)
    (launcher.folder / "kiosk.toml").write_text("pin = 1813")
    puppet = kiosk()
    puppet.folder.shared(KioskBoard).enter(Best("LYD", 9))
    hold_chord(launcher, device, leave=leave)
    puppet.wait(HOLD + 1)
    puppet.choose("7", "Enter")
    assert (puppet.scene.name, puppet.stack.running, len(puppet.folder.shared(KioskBoard).best)) == ("pin", True, 1)
    puppet.wait(2 * TICKS)
    puppet.choose(*"1813", "Enter")
    assert (puppet.stack.running, len(puppet.folder.shared(KioskBoard).best)) == ((False, 1) if leave else (True, 0))


def test_a_mistyped_pin_does_not_leave_the_kiosk_open(kiosk, launcher):
    launcher.folder.mkdir(exist_ok=True)
    (launcher.folder / "kiosk.toml").write_text("pin = 123")
    puppet = kiosk()
    hold_chord(launcher, "keyboard", leave=True)
    puppet.wait(HOLD + 1)
    assert puppet.stack.running


def test_leaning_on_every_button_or_letting_go_early_is_no_chord(kiosk, launcher):
    puppet, pad = kiosk(), launcher.pad().pad
    for button in range(15):
        pad.press(button)
    for _ in range(2):
        hold_chord(launcher, "keyboard", leave=True)
        puppet.wait(HOLD - 10)
        puppet.send(pygame.Event(pygame.KEYUP, key=pygame.K_q, mod=0))
    assert puppet.stack.running


def test_a_jammed_key_does_not_lock_the_operator_out(kiosk, launcher):
    puppet = kiosk()
    hold_keys(puppet, pygame.K_x)
    puppet.wait(JAMMED)
    hold_chord(launcher, "keyboard", leave=True)
    puppet.wait(HOLD)
    assert not puppet.stack.running


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_real_program_reports_to_systemd_and_ends_cleanly_on_sigterm(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")  # the kernel picks an abstract name
        systemd.settimeout(60)
        command = [sys.executable, "-m", "whist", "--kiosk", "--data-dir", tmp_path]
        environment = {**os.environ, "NOTIFY_SOCKET": "@" + systemd.getsockname()[1:].decode()}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as game:
            try:
                heartbeats = [systemd.recv(100) for _ in range(2)]
            finally:
                game.send_signal(signal.SIGTERM)
            assert (game.wait(60), game.stderr.read()) == (0, b"")
    assert heartbeats == [b"READY=1\nWATCHDOG=1"] * 2
