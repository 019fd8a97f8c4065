"""What to tell someone whose Excel cannot use the add-in."""

from xl_kappa.text import Text

INSTEAD = Text(
    "The workbooks blank-one-sheet.xlsx and lambdas.xlsx come with xl-kappa, and need no Python."
)
UNUSABLE_PATH = Text(
    "Excel cannot start a Python at {path}. Install xl-kappa in a folder with a plainer name."
)
NO_PYTHON = Text(
    "xl-kappa could not reach Python. {cause} Run install-windows.cmd again. If Python is "
    "blocked, ask whoever manages this computer. {instead}",
    instead=INSTEAD,
)
