"""Waiting for the voice's thread."""


def until_finished(voice):
    """Until everything that the voice was given has been said, or given up."""
    for utterance in list(voice._unfinished):
        assert utterance.over.wait(60)
