import os

from whist.ui.shell.quiet import quietly


def test_the_terminal_comes_back_only_when_the_last_of_two_overlapping_threads_has_done(capfd):
    first, second = quietly(), quietly()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    os.write(2, b"hushed")
    second.__exit__(None, None, None)
    os.write(2, b"heard")
    assert capfd.readouterr().err == "heard"
