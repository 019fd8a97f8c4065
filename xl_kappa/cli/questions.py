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
from xl_kappa.cli import columns
from xl_kappa.errors import KappaError
from xl_kappa.files.headers import lettered
from xl_kappa.files.reading import first_records
from xl_kappa.files.records import Records
from xl_kappa.messages import Text, files, new, ratings
from xl_kappa.messages import terminal as words
from xl_kappa.ratings.values import Rows, spelling

T = TypeVar("T")

_MOST_COLUMNS = 60
_REMEDIES = {
    files.WHICH_COLUMNS: " ".join(words.LAYOUTS),
    files.WHICH_SHEET: "--sheet",
    files.HEADER_OR_ITEM: "--header --no-header --range",
    files.OTHER_ORDER: "--id --by-row",
    files.DO_NOT_LINE_UP: "--id",
    files.NO_CRITERIA: "--criteria",
    files.ALL_THE_SAME: "--criteria",
    files.REPEATS_DIFFER: "--id --keep --where --codes",
    files.TICKS: "--blank",
    new.WHICH_CRITERIA: "--criteria",
    new.IS_THE_TOTAL: "--criteria",
    new.THREE_MARKS: "--third --raters",
    new.TWO_ROWS: "--id --keep --where",
    new.NOT_ON_THE_SCALE: "--scale",
    ratings.WORD_AMONG_NUMBERS: "--missing --scale --header",
    ratings.NUMBER_AMONG_WORDS: "--missing --scale --where",
    ratings.OFF_SCALE: "--missing --scale --header",
    ratings.TOWERS: "--missing --scale --header --range",
    ratings.NEEDS_SCALE: "--scale",
    ratings.SAME_CODES: "--codes --scale",
    ratings.OTHER_SEPARATOR: "--codes",
    ratings.TOO_MANY_NUMBERS: "--weights",
}
_OFFERS = (
    "--where --criteria --missing --blank --codes --reference --weights --scale --level "
    "--third --agreed --comment"
)
_HELP = {
    **words.COLUMN_HELP,
    **new.EXTRA_HELP,
    "--codes": words.CODES_HELP,
    "--reference": words.REFERENCE_HELP,
    "--level": words.LEVEL_HELP,
    "--weights": words.WEIGHTS_HELP,
    "--scale": words.SCALE_HELP,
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
                if not is_terminal and error.message.is_filled_from(files.WHICH_COLUMNS):
                    interview.print_forms()
                raise _with_options(error, remedies) from error
        else:
            added = _Interview(now, paths).anything_else() if answers else []
            if not added:
                break
        answers.append(added)
    if answers:
        options.last_words.append(words.NEXT_TIME(command=_command_line(["xl-kappa", *arguments])))
    return now, result


def _remedies(problem: Text, options: Namespace) -> list[str]:
    while isinstance(inner := problem.fields.get("problem"), Text):
        problem = inner
    found = next((own for text, own in _REMEDIES.items() if problem.is_filled_from(text)), "")
    return _declared(found, options)


def _declared(names: str, options: Namespace) -> list[str]:
    return [name for name in names.split() if name in words.COLUMN_HELP or name[2:] in options]


def _with_options(error: KappaError, remedies: list[str]) -> KappaError:
    """Refusals that the formulas share name no option."""
    if remedies[0] in error.reason:
        return error
    return KappaError(words.WITH_OPTIONS(problem=error.message, options=remedies), error.code)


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
                heads = words.ROW_HEADS if self.options.transpose else words.COLUMN_HEADS
                rows: Rows = [[head.say(self.language) for head in heads]]
                for each in records.used_columns()[:_MOST_COLUMNS]:
                    values = files.some(list(map(spelling, dict.fromkeys(records.sample(each)))))
                    shown = "; ".join(map(str, values))
                    rows.append([records.sheet.letter(each), records.header(each), shown])
                terminal.table(rows, self.language, left=(0, 1, 2))
                print()

    def print_forms(self) -> None:
        with redirect_stdout(sys.stderr) if vars(self.options).get("json") else nullcontext():
            self.print_columns()
            print(words.FORMS.say(self.language))
            forms: Rows = [
                [each.say(self.language) for each in own] for own in words.LAYOUTS.values()
            ]
            terminal.table(forms, self.language, left=(0, 1), ruled=False)
            print(flush=True)

    def about(self, problem: Text, remedies: list[str]) -> list[str]:
        if problem.is_filled_from(files.WHICH_COLUMNS):
            return self._layout()
        print()
        terminal.sentence(problem.say(self.language))
        chosen = self._choose({each: _HELP[each] for each in remedies}, words.CHOOSE_OR_STOP)
        return self._option(chosen) if chosen else []

    def anything_else(self) -> list[str]:
        print(f"\n{words.ANYTHING_ELSE.say(self.language)}")
        offers = {each: _HELP[each] for each in _declared(_OFFERS, self.options)}
        while chosen := self._choose(offers, words.CHOOSE_OR_GO):
            if added := self._option(chosen):
                return added
        return []

    def _layout(self) -> list[str]:
        self.print_columns()
        if self.options.transpose:
            return _option("--raters", self._columns(words.WHICH_ROWS))
        print(words.HOW_LAID_OUT.say(self.language))
        layouts = {name: own[0] for name, own in words.LAYOUTS.items()}
        chosen = self._choose(layouts, words.CHOOSE_OR_STOP)
        if chosen == "--long":
            item, rater, marks = map(self._columns, words.LONG_QUESTIONS)
            if not (item and rater and marks):
                return []
            criteria = _option("--criteria", marks) * (len(marks) > 1)
            return ["--long", item[0], rater[0], marks[0], *criteria, *_option("--id", item[1:])]
        if chosen not in ("--raters", "--markers"):
            return self._option(chosen) if chosen else []
        added = self._option("--raters")
        added += self._option("--markers") if added and chosen == "--markers" else []
        return added and [*added, *_option("--id", self._columns(words.ANY_IDS))]

    def _option(self, name: str) -> list[str]:
        question = words.QUESTIONS.get(name)
        if question is None:
            return [name]
        if name in ("--raters", "--markers", "--criteria", "--id"):
            return _option(name, self._columns(question))
        if name in new.EXTRA_HELP:
            return _option(name, self._columns(question, is_one=True))
        if name == "--where":
            column = self._columns(question)
            return column and [name, f"{column[0]}={self._ask(words.WHICH_VALUE)}"]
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
