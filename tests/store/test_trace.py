import json
import os
from contextlib import closing

import pytest

from tests.store.samples import full_disk, traced
from whist.store.trace import Trace


def test_each_event_is_one_line_that_can_be_read_at_once_and_a_later_run_adds_to_them(tmp_path):
    for run in range(2):
        with closing(Trace(tmp_path / "trace")) as trace:
            trace("notice", text="Zoë\n李 \udcff", score=(run, 0))
            assert traced(tmp_path / "trace")[run:] == [
                {"event": "notice", "text": "Zoë\n李 \udcff", "score": [run, 0]}
            ]


def test_a_full_disk_only_delays_a_line_and_a_closed_trace_does_not_stop_the_game(tmp_path):
    with closing(Trace(tmp_path / "trace")) as trace:
        with full_disk(0):
            trace("delayed")
        trace("kept")
    trace("late")
    assert traced(tmp_path / "trace") == [{"event": "delayed"}, {"event": "kept"}]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes among its files")
def test_a_reader_that_has_stalled_holds_up_nothing_and_later_gets_whole_lines(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (
        os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader,
        closing(Trace(tmp_path / "pipe")) as trace,
    ):
        for number in range(1000):
            trace("notice", text="x" * 70, number=number)
        heard = b""
        for _ in range(30):
            heard += reader.read() or b""
            trace("more")
    assert [json.loads(line)["number"] for line in heard.splitlines()[:1000]] == list(range(1000))
