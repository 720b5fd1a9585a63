"""The exception by which a table refuses what a person has asked of it."""

from whist.words.phones import Turned


class Denied(Exception):
    """A request that the table has refused, and that has changed nothing."""

    def __init__(self, reason: Turned, count: int = 1, *, suggestion: str = "", **places: object) -> None:
        """`count` and `places` fill in the reason. `suggestion` is a name that the person may have meant."""
        super().__init__(reason.name)
        self.code = reason.name.lower()
        self.suggestion = suggestion
        self.reason = reason
        self._count = count
        self._places = places

    def say(self) -> str:
        """The reason, in the language that is being spoken."""
        return self.reason(self._count, **self._places)
