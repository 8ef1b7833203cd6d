"""The ways in which the engine says no."""

from dataclasses import dataclass

Path = tuple[str | int, ...]


class Refusal(Exception):
    """Something cannot be done; the text tells a person why."""


class Failure(Refusal):
    """A formula has no value.

    One object travels up through every rule that depends on it, so that one problem names the cause.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.where = ""  # the innermost piece of formula
        self.subject = ""  # the label of the first rule or input to be left without a value

    def __str__(self) -> str:
        reason = f"{self.reason}, in `{self.where}`" if self.where else self.reason
        if self.subject:
            return f"{self.subject} cannot be worked out: {reason}."
        return f"{reason[:1].upper()}{reason[1:]}."


class TooMuchWork(Refusal):
    """The work budget ran out. A random rule then has no odds; any other has no value."""

    def __init__(self) -> None:
        super().__init__("This takes too much work.")


class Abandoned(Exception):
    """Whoever asked no longer wants the answer."""


@dataclass(frozen=True)
class Flaw:
    """An author's mistake, at a path into the model or into a value."""

    path: Path
    message: str
