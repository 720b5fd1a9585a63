"""Speech through a real Speech Dispatcher with espeak-ng, whose sound server takes real time to play to nowhere."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import pytest

from tests.ui.shell.voices import until_finished
from whist.ui.shell.speech_dispatcher import SpeechDispatcher
from whist.ui.shell.voice import Voice

pytestmark = pytest.mark.skipif(
    not (shutil.which("speech-dispatcher") and shutil.which("pulseaudio")), reason="needs both programs"
)
CONFIGURATION = """
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
DefaultVolume 60
DisableAutoSpawn
"""
LONG = "The seven of diamonds. " * 100


@contextmanager
def running(command, environment, ready):
    """A server, from when it prints `ready`. It ends by itself, should it never do so."""
    command = ["timeout", "300", *command]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            assert any(ready in line for line in server.stdout)
            Thread(target=server.stdout.read, daemon=True).start()  # or it would stop when the pipe was full
            yield
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def address():
    pytest.importorskip("prism", reason="speech is an extra")
    with ExitStack() as servers:
        folder = servers.enter_context(TemporaryDirectory())  # a socket's path must be short
        Path(folder, "speechd.conf").write_text(CONFIGURATION)
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        sound = ["pulseaudio", "-nv", "--exit-idle-time=-1", "-Lmodule-null-sink", "-Lmodule-native-protocol-unix"]
        servers.enter_context(running(sound, environment, b"Daemon startup complete"))
        speech = ["speech-dispatcher", "-s", "-t0", "-l3", "-C", folder, "-S", f"{folder}/speech", "-L", "stdout"]
        servers.enter_context(running(speech, environment, b"waiting for clients"))
        yield f"{folder}/speech"


@pytest.fixture
def voice(address, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{address}")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={address}.none")  # so that no Orca is found
    voice = Voice()
    yield voice
    voice.close(60)


@pytest.fixture
def heard(monkeypatch):
    """What the server sends to the game."""
    lines, receive = [], socket.socket.recv

    def overheard(connection, most):
        received = receive(connection, most)
        lines.append(received)
        return received

    monkeypatch.setattr(socket.socket, "recv", overheard)
    return lambda: b"".join(lines)


def test_the_voice_is_busy_until_the_server_says_that_the_words_have_ended(voice, heard):
    for text in ("Ace.", "."):
        voice.say(text, "en")
    assert voice.busy
    until_finished(voice)
    assert not voice.busy and heard().count(b"702 END") == 2 and not voice.trouble


def test_the_server_is_given_the_language_and_no_more_than_the_users_own_volume(voice):
    found = []
    for language, volume in (("fr", 1), ("de", 0.25)):
        voice.say("Ah.", language, volume)
        until_finished(voice)
        found.append([*voice._output._command("GET LANGUAGE"), *voice._output._command("GET VOLUME")])
    assert found == [["fr", "60"], ["de", "-60"]]


def test_a_muted_voice_sends_nothing(voice, heard):
    voice.say(LONG, "en", volume=0)
    until_finished(voice)
    assert b"CLIENT NAME SET" in heard() and b"MESSAGE QUEUED" not in heard()


def test_a_hush_cancels_what_is_being_said_and_drops_the_rest(voice, heard, monkeypatch):
    queued, say = Event(), SpeechDispatcher.say
    monkeypatch.setattr(SpeechDispatcher, "say", lambda *arguments: (say(*arguments), queued.set()))
    for _ in range(3):
        voice.say(LONG, "en")
    assert queued.wait(60)
    voice.hush()
    voice.say("Ace.", "en")
    until_finished(voice)
    assert [heard().count(reply) for reply in (b"MESSAGE QUEUED", b"703 CANCELED", b"702 END")] == [2, 1, 1]


@pytest.mark.parametrize("reply", [[], ["loud"]])
def test_a_server_that_gives_no_volume_is_a_failure_like_any_other_and_is_hung_up_on(address, monkeypatch, reply):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{address}")
    connections = []

    def answer(self, command):
        connections.append(self._socket)
        return reply

    monkeypatch.setattr(SpeechDispatcher, "_command", answer)
    with pytest.raises(OSError, match="not a volume"):
        SpeechDispatcher()
    assert connections[0].fileno() == -1
