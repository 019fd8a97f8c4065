"""The one exception, and the value that stands for it in a cell."""

from __future__ import annotations

from xl_kappa.text import Text

VALUE = "#VALUE!"
NUM = "#NUM!"
DIV0 = "#DIV/0!"
NA = "#N/A"


class KappaError(ValueError):
    """Input that has no right answer. `message` names the cause and the remedy."""

    def __init__(self, message: Text, code: str = VALUE) -> None:
        super().__init__(message, code)
        self.message = message
        self.code = code

    @property
    def reason(self) -> str:
        return self.message.say()

    def __str__(self) -> str:
        return self.reason


class ErrorValue(str):
    """A spreadsheet error as a result: its text is Excel's code, and `reason` says why."""

    reason: str

    def __new__(cls, code: str, reason: str = "") -> ErrorValue:
        error = super().__new__(cls, code)
        error.reason = reason
        return error
