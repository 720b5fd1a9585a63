from contextlib import closing

from tests.store.samples import full_disk, traced
from whist.store.trace import Trace


def test_each_event_is_one_line_that_can_be_read_at_once_and_a_later_run_adds_to_them(tmp_path):
    for run in range(2):
        with closing(Trace(tmp_path / "trace")) as trace:
            trace("notice", text="Zoë\n李 \udcff", score=(run, 0))
            assert traced(tmp_path / "trace")[run:] == [
                {"event": "notice", "text": "Zoë\n李 \udcff", "score": [run, 0]}
            ]


def test_a_full_disk_or_a_closed_trace_does_not_stop_the_game(tmp_path):
    with closing(Trace(tmp_path / "trace")) as trace:
        with full_disk(0):
            trace("lost")
        trace("kept")
    trace("late")
    assert traced(tmp_path / "trace") == [{"event": "kept"}]
