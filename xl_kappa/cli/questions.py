"""What to do when files cannot be read as they were given: ask in a terminal, or name the options.

Every answer is an option, so the command for next time is the one that was run.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext, redirect_stdout
from itertools import chain
from pathlib import Path
from typing import TypeVar

from xl_kappa.analysis import terminal
from xl_kappa.cli.interview import Interview
from xl_kappa.cli.option import Option
from xl_kappa.errors import KappaError
from xl_kappa.files.reading import WHICH_COLUMNS
from xl_kappa.text import Text

T = TypeVar("T")


def answered(given: Namespace, paths: Sequence[Path], work: Callable[[Namespace], T]) -> T:
    """What `work` makes of the options, with any that the user adds by answering questions."""
    answers: list[list[str]] = []
    while True:
        arguments = [*given.arguments, *chain(*answers)]
        try:
            current = given.parse(arguments) if answers else given
            result = work(current)
        except KappaError as error:
            if remedies := _remedies(error.message, given.declared):
                answers.append(_remedied(error, remedies, current, paths))
            elif answers:
                # The last answer was no good, so it is taken back.
                terminal.sentence(error.message.say(given.language), "! ")
                answers.pop()
            else:
                raise
            continue
        if not answers:
            return result
        if added := Interview(current, paths).anything_else():
            answers.append(added)
            continue
        command = _command_line(["xl-kappa", *arguments])
        given.last_words.append(Text("Next time, type: {command}", command=command))
        return result


def _remedies(problem: Text, declared: Sequence[Option]) -> list[Option]:
    """Those of a command's options that cure a refusal, in their order."""
    while isinstance(inner := problem.fields.get("problem"), Text):
        problem = inner
    places = {
        option: place
        for option in declared
        for refusal, place in option.cures.items()
        if problem.is_filled_from(refusal)
    }
    return sorted(places, key=places.__getitem__)


def _remedied(
    error: KappaError, remedies: Sequence[Option], given: Namespace, paths: Sequence[Path]
) -> list[str]:
    """The words that the user adds for a refusal. With none, it is raised with its remedies."""
    interview = Interview(given, paths)
    prints_json = getattr(given, "json", False)
    if sys.stdin.isatty() and sys.stdout.isatty() and not prints_json:
        if added := interview.about(error.message, remedies):
            return added
    elif error.message.is_filled_from(WHICH_COLUMNS):
        with redirect_stdout(sys.stderr) if prints_json else nullcontext():
            interview.print_layouts()
    flags = [option.flag for option in remedies]
    if flags[0] in error.reason:
        raise error
    # Refusals that the formulas share name no option.
    said = Text("{problem} Options for this: {options}.", problem=error.message, options=flags)
    raise KappaError(said, error.code) from error


def _command_line(arguments: list[str]) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline(arguments) if sys.platform == "win32" else shlex.join(arguments)
