"""What several commands print in the same way."""

import sys

from xl_kappa.analysis import terminal
from xl_kappa.text import Language, Text


def complain(problem: Text, language: Language) -> None:
    print("xl-kappa:", terminal.printable(problem.say(language)), file=sys.stderr, flush=True)


def print_json(fields: object) -> None:
    import json

    print(json.dumps(fields, indent=2))
