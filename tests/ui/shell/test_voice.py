"""The voice's thread, against prismatoid itself."""

import sys
from queue import SimpleQueue

import pytest

from whist.ui.shell.speech import Speech
from whist.ui.shell.voice import Voice


def test_without_the_library_the_player_is_told_how_to_get_it_and_the_table_does_not_wait(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speech = Speech(lambda *event, **fields: None, (notices := []).append)
    speech.follow(True)
    speech.voice._thread.join()
    speech.say(["Your lead"])
    for _ in range(2):
        speech.follow(True)
    assert not speech.busy and len(notices) == 1 and 'pip install ".[speech]"' in notices[0]


def test_words_reach_the_backend_in_order_and_a_hush_stops_it_and_drops_the_rest(monkeypatch):
    prism, calls = pytest.importorskip("prism", reason="speech is an extra"), SimpleQueue()

    class Recording(prism.CustomBackend):
        def speak(self, text, interrupt):
            calls.put(text)
            self.text = text

        def is_speaking(self):
            return self.text.startswith("endless")

        def stop(self):
            calls.put("stopped")

    builder, context = prism.RegistryBuilder(), prism.Context
    builder.add_backend("recording", Recording, priority=10_000)
    monkeypatch.setattr(prism, "Context", lambda: context(registry=builder.freeze()))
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
    voice.close()
