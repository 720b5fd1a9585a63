import os
import stat
import sys
from contextlib import nullcontext
from functools import partial
from threading import Event, current_thread

import pytest

from tests.store.samples import files_in, full_disk
from whist.store.disk import write_safely
from whist.store.disk_queue import DiskQueue, Write
from whist.store.lock import WriteLock
from whist.store.records import Records


def test_the_previous_file_becomes_the_backup(tmp_path):
    for data in (b"one", b"two", b"three"):
        write_safely(tmp_path / "new" / "file", data, old=tmp_path / "new" / "file.bak")
    assert files_in(tmp_path) == {"file": b"three", "file.bak": b"two"}


def test_a_disk_that_fills_in_mid_write_leaves_the_old_files_and_no_litter(tmp_path):
    for data in (b"one", b"two"):
        write_safely(tmp_path / "file", data, old=tmp_path / "file.bak")
    with full_disk(), pytest.raises(OSError):
        write_safely(tmp_path / "file", bytes(100), old=tmp_path / "file.bak")
    assert files_in(tmp_path) == {"file": b"two", "file.bak": b"one"}


@pytest.mark.parametrize(("refusals", "kept"), [(2, b"new"), (99, b"old")])
def test_a_file_that_windows_holds_open_is_tried_again_but_not_for_ever(refusals, kept, tmp_path, monkeypatch, clock):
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
    with pytest.raises(PermissionError) if kept == b"old" else nullcontext():
        write_safely(tmp_path / "file", b"new")
    assert files_in(tmp_path) == {"file": kept}


def test_a_slow_disk_holds_up_nobody_and_its_jobs_are_reported_in_order_on_the_callers_thread(tmp_path):
    ready, reports = Event(), []

    def report(outcome):
        reports.append((outcome, current_thread()))

    def refused():
        raise OSError("full")

    disk = DiskQueue(WriteLock(tmp_path / "lock"), print)
    disk.run(ready.wait, report)
    disk.write(Write("refused", refused), report)
    disk.run(lambda: "last", report)
    disk.report()
    assert disk.busy and not reports
    ready.set()
    disk.close()
    assert reports == [(outcome, current_thread()) for outcome in (True, False, "last")]
    assert not disk.busy


def test_a_bug_in_one_job_reaches_the_caller_and_costs_no_later_job(tmp_path):
    disk, done = DiskQueue(WriteLock(tmp_path / "lock"), print), []
    disk.run(lambda: 1 / 0)
    disk.run(lambda: done.append("saved"))
    with pytest.raises(ZeroDivisionError):
        disk.close()
    assert done == ["saved"]


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_file_is_synced_whole_before_it_takes_its_name_and_its_folder_after(tmp_path, monkeypatch, platform):
    import fcntl

    steps, rename = [], os.replace

    def note(kind, descriptor):
        found = os.fstat(descriptor)
        steps.append((kind, "folder" if stat.S_ISDIR(found.st_mode) else found.st_size))

    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: note(command, descriptor))
    monkeypatch.setattr(os, "fsync", partial(note, "sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("rename"), rename(*paths)))
    write_safely(tmp_path / "file", b"seven b")
    kinds = ["sync", "full"] if platform == "darwin" else ["sync"]
    assert steps == [*((kind, 7) for kind in kinds), "rename", *((kind, "folder") for kind in kinds)]


def test_the_records_are_written_with_a_full_sync(tmp_path):
    settings = []
    query = "SELECT * FROM pragma_fullfsync, pragma_synchronous"
    Records(tmp_path, print).write(lambda db: settings.extend(db.execute(query)))
    assert settings == [(1, 2)]
