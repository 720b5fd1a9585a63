"""The voice's thread, against prismatoid itself."""

import sys
from itertools import count
from queue import SimpleQueue
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from tests.ui.shell.voices import until_finished
from whist.ui.shell.speech import Speech
from whist.ui.shell.voice import GRACE, MOST_MISSED, Voice
from whist.words.speech import Speaking


def test_without_the_library_the_player_is_told_how_to_get_it_and_the_table_does_not_wait(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.delitem(sys.modules, "whist.ui.shell.speech_output", raising=False)
    speech = Speech(lambda *event, **fields: None, (notices := []).append)
    speech.follow(True)
    speech.voice._thread.join()
    speech.say(["Your lead"])
    for _ in range(2):
        speech.follow(True)
    assert not speech.busy and len(notices) == 1 and 'pip install ".[speech]"' in notices[0]


@pytest.fixture
def system(monkeypatch):
    """prismatoid with one backend, which records its `calls`, and fails or is missing as it is told."""
    prism = pytest.importorskip("prism", reason="speech is an extra")
    system = SimpleNamespace(calls=SimpleQueue(), failures=0, is_there=Event(), looks=SimpleQueue())

    class Recording(prism.CustomBackend):
        def speak(self, text, interrupt):
            system.failures -= 1
            if system.failures >= 0 or text == "unspeakable":
                raise prism.PrismSpeakError(6, "gone")
            system.calls.put(text)
            self.text = text

        def is_speaking(self):
            return self.text.startswith("endless")

        def stop(self):
            system.calls.put("stopped")

    def connect():
        if system.is_there.is_set():
            return context.create_best()
        system.looks.put(None)
        raise ValueError("Invalid or unsupported backend")

    builder = prism.RegistryBuilder()
    builder.add_backend("recording", Recording, priority=10_000)
    context = prism.Context(registry=builder.freeze())
    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create_best=connect, exists=lambda backend: False))
    monkeypatch.setattr("whist.ui.shell.voice.GLANCE", 0.001)
    monkeypatch.setattr("whist.ui.shell.voice.RETRIES", (0.001,))
    system.is_there.set()
    return system


def test_after_an_error_the_voice_goes_on_and_only_words_that_it_refuses_twice_are_lost(system):
    voice, system.failures = Voice(), 1
    voice.say("one", "en")
    assert system.calls.get(timeout=60) == "one" and not voice.trouble
    for text in ("unspeakable", "two"):
        voice.say(text, "en")
    assert system.calls.get(timeout=60) == "two"
    voice.close(60)


def test_a_voice_that_has_gone_is_not_waited_for_and_says_the_latest_when_it_is_back(system):
    system.is_there.clear()
    voice = Voice()
    voice.say("old", "en")
    for _ in range(3):
        system.looks.get(timeout=60)
    assert voice.trouble is Speaking.NO_VOICE and not voice.busy
    for text in (latest := [str(number) for number in range(MOST_MISSED)]):
        voice.say(text, "en")
    system.is_there.set()
    heard = list(iter(lambda: system.calls.get(timeout=60), latest[-1]))
    assert heard[1 - MOST_MISSED :] == latest[:-1]
    voice.close(60)


def test_a_hush_also_stops_a_screen_reader_that_is_still_busy_with_what_it_was_given(system):
    voice = Voice()
    voice.say("one", "en")
    until_finished(voice)
    voice.hush()
    assert [system.calls.get(timeout=60) for _ in range(2)] == ["one", "stopped"]
    voice.close(60)


def test_a_voice_that_never_tells_of_the_end_is_waited_for_only_so_long(system):
    voice = Voice(clock=count().__next__)  # a second goes by at every look
    for text in ("endless one", "endless two", "three"):
        voice.say(text, "en")
    assert [system.calls.get(timeout=60) for _ in range(3)] == ["endless one", "endless two", "three"]
    voice.close(60)


def test_the_table_does_not_wait_for_a_voice_that_hangs(system, monkeypatch):
    now, entered, released = [0], Event(), Event()

    def hang(*words):
        entered.set()
        released.wait(60)

    monkeypatch.setattr("whist.ui.shell.speech_output.PrismOutput.say", hang)
    voice = Voice(clock=lambda: now[0])
    voice.say("one", "en")
    assert entered.wait(60) and voice.busy
    now[0] = GRACE + 1
    assert not voice.busy
    released.set()
    voice.close(60)


def test_a_voice_that_needs_the_main_thread_as_on_macos_is_stopped_before_the_game_ends(system, monkeypatch):
    events_taken = Event()

    def stop(output):
        events_taken.wait(60)
        system.calls.put("stopped")

    monkeypatch.setattr("whist.ui.shell.speech_output.PrismOutput.stop", stop)
    monkeypatch.setattr("pygame.event.pump", events_taken.set)
    speech = Speech(lambda *event, **fields: None, print)
    speech.follow(True)
    speech.say(["one"])
    assert system.calls.get(timeout=60) == "one."
    speech.close(patience=30)
    assert system.calls.get_nowait() == "stopped"


def test_a_system_voice_is_chosen_for_the_language_and_held_to_the_volume():
    prism = pytest.importorskip("prism", reason="speech is an extra")
    from whist.ui.shell.speech_output import PrismOutput

    tags, said = ["en-GB", "fr-BE", "fr-FR", "en-US", "es-MX"], []
    features = prism.BackendFeatures(supports_get_volume=True, supports_set_volume=True)
    backend = SimpleNamespace(
        features=features, voice=3, volume=0.8, voices_count=5, get_voice_language=tags.__getitem__
    )
    backend.speak = lambda text: said.append((tags[backend.voice], backend.volume))
    output = PrismOutput(None, backend)
    for language, volume in (("fr", 1), ("es", 0.5), ("en", 1)):
        output.say("words", language, volume)
    assert said == [("fr-FR", 0.8), ("es-MX", 0.4), ("en-US", 0.8)]


def test_turning_speech_off_does_not_wait_for_a_voice_that_hangs(monkeypatch):
    waits = []
    monkeypatch.setattr(Voice, "_run", lambda self: None)
    monkeypatch.setattr(Thread, "join", lambda self, seconds: waits.append(seconds))
    speech = Speech(lambda *event, **fields: None, print)
    for wanted in (True, False):
        speech.follow(wanted)
    assert not speech.voice and not any(waits)


def test_words_reach_the_backend_in_order_and_a_hush_stops_it_and_drops_the_rest(system):
    calls = system.calls
    voice = Voice()
    for text in ("one", "endless " * 200, "never"):
        voice.say(text, "en")
    assert [calls.get(timeout=60)[:7] for _ in range(2)] == ["one", "endless"] and voice.busy
    voice.hush()
    assert not voice.busy and calls.get(timeout=60) == "stopped"
    voice.say("last", "en")
    assert calls.get(timeout=60) == "last"
    voice.say("caf\udce9\0.pbn", "en")  # as a file may be named
    assert calls.get(timeout=60) == "caf  .pbn"
    voice.close(60)
