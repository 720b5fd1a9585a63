"""The list of background jobs: which of them gets each tick."""

import pytest

from whist.thinking.jobs import Job, Jobs, finish, on_a_thread, waiting_for


def job(log, letter, steps):
    def work():
        for _ in range(steps - 1):
            log.append(letter)
            yield
        log.append(letter)
        return letter

    return Job(work())


def test_the_watched_job_comes_first_then_the_oldest_and_the_idle_one_last():
    log, jobs = [], Jobs()
    jobs.add_idle(job(log, "i", 2))
    jobs.add(job(log, "a", 2))
    jobs.add(job(log, "b", 1))
    watched = job(log, "w", 2)
    jobs.step()
    for _ in range(10):
        jobs.step(watched)
    assert ("".join(log), watched.result) == ("awwabii", "w")


def test_an_idle_job_waits_while_the_expert_may_be_needed_and_is_told_so():
    log, jobs = [], Jobs()
    idle = job(log, "i", 2)
    idle.on_wait = lambda: log.append("-")
    jobs.add_idle(idle)
    for may_idle in True, False, False, True:
        jobs.step(may_idle=may_idle)
    assert "".join(log) == "i--i"


def test_a_job_that_is_no_longer_wanted_is_dropped_for_good():
    log, jobs, wanted = [], Jobs(), iter([True, False, True])
    jobs.add(job(log, "a", 5), while_=wanted.__next__)
    jobs.add(job(log, "b", 1))
    for _ in range(4):
        jobs.step()
    assert "".join(log) == "ab"


def test_a_job_that_fails_does_not_hold_up_the_others():
    log, jobs = [], Jobs()
    jobs.add(Job(1 / 0 for _ in range(9)))
    jobs.add(job(log, "b", 1))
    with pytest.raises(ZeroDivisionError):
        jobs.step()
    jobs.step()
    jobs.step()
    assert log == ["b"]


def test_a_call_on_a_thread_gives_its_result_or_its_error_to_the_job():
    assert finish(waiting_for(on_a_thread(lambda: 7))) == 7
    with pytest.raises(ZeroDivisionError):
        finish(waiting_for(on_a_thread(lambda: 1 / 0)))
