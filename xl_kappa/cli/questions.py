"""What to do when files cannot be read as they were given: ask in a terminal, or name the options.

Every answer is an option, so the command for next time is the one that was run.
"""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import TypeVar

from xl_kappa.analysis import terminal
from xl_kappa.analysis.findings import TICKS
from xl_kappa.cli import columns
from xl_kappa.cli.options import (
    CODES_HELP,
    COLUMN_HELP,
    EXTRA_HELP,
    LEVEL_HELP,
    REFERENCE_HELP,
    SCALE_HELP,
    WEIGHTS_HELP,
)
from xl_kappa.errors import KappaError
from xl_kappa.files.columns import NO_CRITERIA
from xl_kappa.files.headers import HEADER_OR_ITEM, lettered
from xl_kappa.files.items import DO_NOT_LINE_UP, OTHER_ORDER
from xl_kappa.files.joining import REPEATS_DIFFER
from xl_kappa.files.raters import ALL_THE_SAME
from xl_kappa.files.reading import WHICH_COLUMNS, WHICH_SHEET, first_records
from xl_kappa.files.records import Records
from xl_kappa.grading.file_rows import WHICH_CRITERIA
from xl_kappa.grading.importing import IS_THE_TOTAL, NOT_ON_THE_SCALE, THREE_MARKS, TWO_ROWS
from xl_kappa.ratings.categories import TOO_MANY_NUMBERS
from xl_kappa.ratings.codes import OTHER_SEPARATOR
from xl_kappa.ratings.doubts import NUMBER_AMONG_WORDS, SAME_CODES, TOWERS, WORD_AMONG_NUMBERS
from xl_kappa.ratings.labels import NEEDS_SCALE, OFF_SCALE
from xl_kappa.ratings.values import Rows, spelling
from xl_kappa.text import Text, some

T = TypeVar("T")

_MOST_COLUMNS = 60

_COLUMN_HEADS = (Text("Column"), Text("Header"), Text("Values"))
_ROW_HEADS = (Text("Row"), *_COLUMN_HEADS[1:])
_LAYOUTS = {
    "--raters": (Text("a column per rater"), Text("--raters COLUMN COLUMN [--id COLUMN]")),
    "--markers": (
        Text("marks beside their markers' names"),
        Text("--raters MARK MARK --markers NAME NAME"),
    ),
    "--long": (Text("a row per rating"), Text("--long ITEM RATER RATING")),
    "--transpose": (Text("a row per rater"), Text("--transpose --raters NAME NAME")),
    "--range": (Text("a table of counts"), Text("--range A1:D4")),
}
_CHOOSE_OR_STOP = Text("Type a number, or Enter to stop:")
_LONG_QUESTIONS = (
    Text("Which column names the item?"),
    Text("Which column names the rater?"),
    Text("Which columns hold the marks?"),
)
_QUESTIONS = {
    "--raters": Text(
        "Which columns hold the marks (as in B C)? With several per rater, type the raters' names "
        "as the headers have them:"
    ),
    "--markers": Text("Which columns say who gave each, in the same order?"),
    "--criteria": _LONG_QUESTIONS[2],
    "--id": Text("Which columns name the item?"),
    "--third": Text("Which column or rater gives the third marks?"),
    "--agreed": Text("Which column holds the agreed marks?"),
    "--comment": Text("Which column holds the comments?"),
    "--keep": Text("1 for the first row, 2 for the last:"),
    "--sheet": Text("Which sheets, with commas between?"),
    "--range": Text("Which cells (as in A1:D4)?"),
    "--where": Text("Which column chooses the rows?"),
    "--blank": Text("Which mark is it (as in no)?"),
    "--missing": Text("Which, with commas between?"),
    "--codes": Text("Which sign stands between codes (Enter for ;)?"),
    "--reference": Text("Which rater is the reference?"),
    "--level": Text("nominal, ordinal, interval or ratio?"),
    "--weights": Text("linear or quadratic?"),
    "--scale": Text("Which marks, lowest first (as in Fail, Pass, Merit or 0-10)?"),
}
_REMEDIES = {
    WHICH_COLUMNS: " ".join(_LAYOUTS),
    WHICH_SHEET: "--sheet",
    HEADER_OR_ITEM: "--header --no-header --range",
    OTHER_ORDER: "--id --by-row",
    DO_NOT_LINE_UP: "--id",
    NO_CRITERIA: "--criteria",
    ALL_THE_SAME: "--criteria",
    REPEATS_DIFFER: "--id --keep --where --codes",
    TICKS: "--blank",
    WHICH_CRITERIA: "--criteria",
    IS_THE_TOTAL: "--criteria",
    THREE_MARKS: "--third --raters",
    TWO_ROWS: "--id --keep --where",
    NOT_ON_THE_SCALE: "--scale",
    WORD_AMONG_NUMBERS: "--missing --scale --header",
    NUMBER_AMONG_WORDS: "--missing --scale --where",
    OFF_SCALE: "--missing --scale --header",
    TOWERS: "--missing --scale --header --range",
    NEEDS_SCALE: "--scale",
    SAME_CODES: "--codes --scale",
    OTHER_SEPARATOR: "--codes",
    TOO_MANY_NUMBERS: "--weights",
}
_OFFERS = (
    "--where --criteria --missing --blank --codes --reference --weights --scale --level "
    "--third --agreed --comment"
)
_HELP = {
    **COLUMN_HELP,
    **EXTRA_HELP,
    "--codes": CODES_HELP,
    "--reference": REFERENCE_HELP,
    "--level": LEVEL_HELP,
    "--weights": WEIGHTS_HELP,
    "--scale": SCALE_HELP,
}


def answered(
    options: Namespace, paths: Sequence[Path], work: Callable[[Namespace], T]
) -> tuple[Namespace, T]:
    """What `work` makes of the options, with any that the user adds by answering questions."""
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not vars(options).get("json")
    answers: list[list[str]] = []
    while True:
        arguments = [*options.arguments, *(word for each in answers for word in each)]
        try:
            now = options.parse(arguments) if answers else options
            result = work(now)
        except KappaError as error:
            remedies = _remedies(error.message, options)
            if answers and not remedies:
                terminal.sentence(error.message.say(options.language), "! ")
                answers.pop()
                continue
            if not remedies:
                raise
            interview = _Interview(now, paths)
            added = interview.about(error.message, remedies) if is_terminal else []
            if not added:
                if not is_terminal and error.message.is_filled_from(WHICH_COLUMNS):
                    interview.print_forms()
                raise _with_options(error, remedies) from error
        else:
            added = _Interview(now, paths).anything_else() if answers else []
            if not added:
                break
        answers.append(added)
    if answers:
        options.last_words.append(
            Text("Next time, type: {command}", command=_command_line(["xl-kappa", *arguments]))
        )
    return now, result


def _remedies(problem: Text, options: Namespace) -> list[str]:
    while isinstance(inner := problem.fields.get("problem"), Text):
        problem = inner
    found = next((own for text, own in _REMEDIES.items() if problem.is_filled_from(text)), "")
    return _declared(found, options)


def _declared(names: str, options: Namespace) -> list[str]:
    return [name for name in names.split() if name in COLUMN_HELP or name[2:] in options]


def _with_options(error: KappaError, remedies: list[str]) -> KappaError:
    """Refusals that the formulas share name no option."""
    if remedies[0] in error.reason:
        return error
    return KappaError(
        Text("{problem} Options for this: {options}.", problem=error.message, options=remedies),
        error.code,
    )


def _command_line(arguments: list[str]) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline(arguments) if sys.platform == "win32" else shlex.join(arguments)


class _Interview:
    """Each question gives the options to add, or none if it is left unanswered."""

    def __init__(self, options: Namespace, paths: Sequence[Path]) -> None:
        self.options, self.paths, self.language = options, paths, options.language
        self.records: Records | None = None

    def print_columns(self) -> None:
        """Once, before the first question that needs them."""
        if self.records is None:
            with suppress(KappaError):
                self.records = records = first_records(columns.request(self.paths, self.options))
                heads = _ROW_HEADS if self.options.transpose else _COLUMN_HEADS
                rows: Rows = [[head.say(self.language) for head in heads]]
                for each in records.used_columns()[:_MOST_COLUMNS]:
                    values = some(list(map(spelling, dict.fromkeys(records.sample(each)))))
                    shown = "; ".join(map(str, values))
                    rows.append([records.sheet.letter(each), records.header(each), shown])
                terminal.table(rows, self.language, left=(0, 1, 2))
                print()

    def print_forms(self) -> None:
        with redirect_stdout(sys.stderr) if vars(self.options).get("json") else nullcontext():
            self.print_columns()
            print(Text("Add the options that fit the file:").say(self.language))
            forms: Rows = [[each.say(self.language) for each in own] for own in _LAYOUTS.values()]
            terminal.table(forms, self.language, left=(0, 1), ruled=False)
            print(flush=True)

    def about(self, problem: Text, remedies: list[str]) -> list[str]:
        if problem.is_filled_from(WHICH_COLUMNS):
            return self._layout()
        print()
        terminal.sentence(problem.say(self.language))
        chosen = self._choose({each: _HELP[each] for each in remedies}, _CHOOSE_OR_STOP)
        return self._option(chosen) if chosen else []

    def anything_else(self) -> list[str]:
        print()
        print(Text("Does any of this apply?").say(self.language))
        offers = {each: _HELP[each] for each in _declared(_OFFERS, self.options)}
        while chosen := self._choose(offers, Text("Type a number, or Enter for the report:")):
            if added := self._option(chosen):
                return added
        return []

    def _layout(self) -> list[str]:
        self.print_columns()
        if self.options.transpose:
            return _option("--raters", self._columns(Text("Which rows are raters (as in 2 3 4)?")))
        print(Text("How are the ratings laid out?").say(self.language))
        layouts = {name: own[0] for name, own in _LAYOUTS.items()}
        chosen = self._choose(layouts, _CHOOSE_OR_STOP)
        if chosen == "--long":
            item, rater, marks = map(self._columns, _LONG_QUESTIONS)
            if not (item and rater and marks):
                return []
            criteria = _option("--criteria", marks) * (len(marks) > 1)
            return ["--long", item[0], rater[0], marks[0], *criteria, *_option("--id", item[1:])]
        if chosen not in ("--raters", "--markers"):
            return self._option(chosen) if chosen else []
        added = self._option("--raters")
        added += self._option("--markers") if added and chosen == "--markers" else []
        return added and [
            *added,
            *_option("--id", self._columns(Text("Which columns name the item (Enter for none)?"))),
        ]

    def _option(self, name: str) -> list[str]:
        question = _QUESTIONS.get(name)
        if question is None:
            return [name]
        if name in ("--raters", "--markers", "--criteria", "--id"):
            return _option(name, self._columns(question))
        if name in EXTRA_HELP:
            return _option(name, self._columns(question, is_one=True))
        if name == "--where":
            column = self._columns(question)
            if not column:
                return []
            value = self._ask(Text("Which value must it hold?"))
            return [name, f"{column[0]}={value}"]
        answer = self._ask(question)
        if name == "--codes":
            return [name, answer or ";"]
        if name == "--keep":
            answer = {"1": "first", "2": "last"}.get(answer, answer)
        if name == "--sheet":
            return _option(name, re.findall(r"[^,\s][^,]*", answer))
        if name in ("--scale", "--missing") and not re.search("[,;]", answer):
            return _option(name, answer.split())
        return _option(name, [answer] * bool(answer))

    def _ask(self, question: Text) -> str:
        terminal.sentence(question.say(self.language))
        try:
            return input("> ").strip()
        except EOFError:
            return ""

    def _choose(self, choices: dict[str, Text], question: Text) -> str | None:
        numbered = {str(number): name for number, name in enumerate(choices, 1)}
        if len(choices) == 1:
            return numbered["1"]
        for number, name in numbered.items():
            print(f"  {number}  {choices[name].say(self.language)}")
        while (answer := self._ask(question)) and answer not in numbered:
            pass
        return numbered.get(answer)

    def _columns(self, question: Text, *, is_one: bool = False) -> list[str]:
        """Letters or headers. A letter becomes its header, which holds if the columns move."""
        self.print_columns()
        answer, records = self._ask(question), self.records
        has_spaces = is_one or "," in answer or (records and records.matching(answer))
        names = re.findall(r"[^,\s][^,]*" if has_spaces else r"\S+", answer)
        for at, name in enumerate(names):
            if records and (column := lettered(records.sheet, name.strip())) is not None:
                header = records.header(column)
                is_plain = re.fullmatch(r"\w[^,;=]*", header) and len(records.matching(header)) == 1
                names[at] = header if is_plain else name
        return [name.strip() for name in names]


def _option(name: str, values: Sequence[str]) -> list[str]:
    if name == "--id":
        return [word for value in values for word in (name, value)]
    return [name, *values] if values else []
