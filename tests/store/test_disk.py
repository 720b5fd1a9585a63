import os
import time
from threading import Event, current_thread

import pytest

from tests.store.samples import files_in, full_disk
from whist.store.disk import write_safely
from whist.store.scribe import Scribe


def test_the_previous_file_becomes_the_backup(tmp_path):
    for data in (b"one", b"two", b"three"):
        write_safely(tmp_path / "new" / "file", data, backup=True)
    assert files_in(tmp_path) == {"file": b"three", "file.bak": b"two"}


def test_a_disk_that_fills_in_mid_write_leaves_the_old_files_and_no_litter(tmp_path):
    for data in (b"one", b"two"):
        write_safely(tmp_path / "file", data, backup=True)
    with full_disk(), pytest.raises(OSError):
        write_safely(tmp_path / "file", bytes(100), backup=True)
    assert files_in(tmp_path) == {"file": b"two", "file.bak": b"one"}


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (99, b"old")])
def test_a_file_that_windows_holds_open_is_tried_again_but_not_for_ever(refusals, kept, tmp_path, monkeypatch):
    tries, really_replace = [], os.replace

    def replace(*paths):
        tries.append(paths)
        if len(tries) <= refusals:
            error = PermissionError(13, "in use")
            error.winerror = 32
            raise error
        really_replace(*paths)

    write_safely(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    scribe, errors = Scribe(threaded=False), []
    scribe.submit(lambda: write_safely(tmp_path / "file", b"new"), lambda _: None, errors.append)
    scribe.close()
    assert files_in(tmp_path) == {"file": kept}
    assert bool(errors) == (kept == b"old")


def test_a_slow_disk_holds_up_nobody_and_its_jobs_are_reported_in_order_on_the_callers_thread():
    scribe, disk, reports = Scribe(), Event(), []

    def report(outcome):
        reports.append((str(outcome), current_thread()))

    def refused():
        raise OSError("full")

    for job in (disk.wait, refused, lambda: "last"):
        scribe.submit(job, report, report)
    scribe.report()
    assert scribe.busy and not reports
    disk.set()
    scribe.close()
    assert reports == [(outcome, current_thread()) for outcome in ("True", "full", "last")]
    assert not scribe.busy


def test_a_bug_in_one_job_reaches_the_caller_and_costs_no_later_job():
    scribe, done = Scribe(), []
    scribe.submit(lambda: 1 / 0, print, print)
    scribe.submit(lambda: done.append("saved"), print, print)
    with pytest.raises(ZeroDivisionError):
        scribe.close()
    assert done == ["saved"]


def test_a_job_that_comes_after_closing_is_still_done():
    scribe, done = Scribe(), []
    scribe.close()
    scribe.submit(lambda: "late", done.append, done.append)
    scribe.close()
    assert done == ["late"]
