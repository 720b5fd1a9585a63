"""The callback for a caller that has no use for the answer."""


def ignore(*_: object) -> None:
    """Do nothing."""
