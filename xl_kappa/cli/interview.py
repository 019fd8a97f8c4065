"""The questions that are asked in a terminal. Each answer becomes options of the command."""

import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from xl_kappa.analysis import terminal
from xl_kappa.cli import values
from xl_kappa.cli.option import Option, Picks
from xl_kappa.cli.options import CRITERIA, ID, LONG, MARKERS, RANGE, RATERS, TRANSPOSE, request_of
from xl_kappa.errors import KappaError
from xl_kappa.files.headers import lettered
from xl_kappa.files.reading import WHICH_COLUMNS, first_records
from xl_kappa.files.records import Records
from xl_kappa.ratings.values import Rows, spelling
from xl_kappa.text import Text, some

_MOST_COLUMNS = 60
_CHOOSE_OR_STOP = Text("Type a number, or Enter to stop:")
# Each way of laying ratings out: what it is, and the options that it takes.
_LAYOUTS = {
    RATERS: (Text("a column per rater"), Text("--raters COLUMN COLUMN [--id COLUMN]")),
    MARKERS: (
        Text("marks beside their markers' names"),
        Text("--raters MARK MARK --markers NAME NAME"),
    ),
    LONG: (Text("a row per rating"), Text("--long ITEM RATER RATING")),
    TRANSPOSE: (Text("a row per rater"), Text("--transpose --raters NAME NAME")),
    RANGE: (Text("a table of counts"), Text("--range A1:D4")),
}


class Interview:
    """Each question returns the words to add to the command, or none if it is left unanswered."""

    def __init__(self, given: Namespace, paths: Sequence[Path]) -> None:
        self._given = given
        self._paths = paths
        self._language = given.language
        self._records: Records | None = None

    def about(self, problem: Text, remedies: Sequence[Option]) -> list[str]:
        if problem.is_filled_from(WHICH_COLUMNS):
            return self._ask_for_the_layout()
        print()
        terminal.sentence(problem.say(self._language))
        chosen = self._choose({option: option.help for option in remedies}, _CHOOSE_OR_STOP)
        return self._ask_for(chosen) if chosen else []

    def anything_else(self) -> list[str]:
        print()
        print(Text("Does any of this apply?").say(self._language))
        offered = [option for option in self._given.declared if option.offered]
        offered.sort(key=lambda option: option.offered)
        choices = {option: option.help for option in offered}
        while chosen := self._choose(choices, Text("Type a number, or Enter for the report:")):
            if added := self._ask_for(chosen):
                return added
        return []

    def print_layouts(self) -> None:
        """For a script, which cannot answer: the file's columns, and the options to pick from."""
        self._print_columns()
        print(Text("Add the options that fit the file:").say(self._language))
        rows: Rows = [[text.say(self._language) for text in texts] for texts in _LAYOUTS.values()]
        terminal.table(rows, self._language, left=(0, 1), ruled=False)
        print(flush=True)

    def _print_columns(self) -> None:
        """Once, before the first question that needs them."""
        if self._records is not None:
            return
        with suppress(KappaError):
            self._records = records = first_records(request_of(self._paths, self._given))
            first_head = Text("Row") if self._given.transpose else Text("Column")
            heads = (first_head, Text("Header"), Text("Values"))
            rows: Rows = [[head.say(self._language) for head in heads]]
            for column in records.used_columns()[:_MOST_COLUMNS]:
                distinct = [spelling(cell) for cell in dict.fromkeys(records.sample(column))]
                shown = "; ".join(map(str, some(distinct)))
                rows.append([records.sheet.letter(column), records.header(column), shown])
            terminal.table(rows, self._language, left=(0, 1, 2))
            print()

    def _ask_for_the_layout(self) -> list[str]:
        self._print_columns()
        if self._given.transpose:
            rows = self._ask_for_columns(Text("Which rows are raters (as in 2 3 4)?"))
            return RATERS.with_values(rows)
        print(Text("How are the ratings laid out?").say(self._language))
        descriptions = {option: texts[0] for option, texts in _LAYOUTS.items()}
        chosen = self._choose(descriptions, _CHOOSE_OR_STOP)
        if chosen is None:
            return []
        if chosen is LONG:
            return self._ask_for_long_columns()
        if chosen in (RATERS, MARKERS):
            return self._ask_for_wide_columns(has_markers=chosen is MARKERS)
        return self._ask_for(chosen)

    def _ask_for_long_columns(self) -> list[str]:
        item = self._ask_for_columns(Text("Which column names the item?"))
        rater = self._ask_for_columns(Text("Which column names the rater?"))
        marks = self._ask_for_columns(Text("Which columns hold the marks?"))
        if not (item and rater and marks):
            return []
        added = LONG.with_values([item[0], rater[0], marks[0]])
        if len(marks) > 1:
            added += CRITERIA.with_values(marks)
        return added + ID.with_values(item[1:])

    def _ask_for_wide_columns(self, *, has_markers: bool) -> list[str]:
        added = self._ask_for(RATERS)
        if not added:
            return []
        if has_markers:
            added += self._ask_for(MARKERS)
        ids = self._ask_for_columns(Text("Which columns name the item (Enter for none)?"))
        return added + ID.with_values(ids)

    def _ask_for(self, option: Option) -> list[str]:
        if option.question is None:
            return [option.flag]
        text, meaning = option.question
        if not isinstance(meaning, Picks):
            return option.with_values(meaning(self._ask(text)))
        columns = self._ask_for_columns(text, is_one=meaning is Picks.ONE_COLUMN)
        if columns and meaning is Picks.COLUMN_AND_VALUE:
            value = self._ask(Text("Which value must it hold?"))
            return option.with_values([f"{columns[0]}={value}"])
        return option.with_values(columns)

    def _ask(self, question: Text) -> str:
        terminal.sentence(question.say(self._language))
        try:
            return input("> ").strip()
        except EOFError:
            return ""

    def _choose(self, choices: Mapping[Option, Text], question: Text) -> Option | None:
        """The option that the user picks by its number. A lone one needs no picking."""
        numbered = {str(number): option for number, option in enumerate(choices, 1)}
        if len(choices) == 1:
            return numbered["1"]
        for number, option in numbered.items():
            print(f"  {number}  {choices[option].say(self._language)}")
        while True:
            answer = self._ask(question)
            if not answer or answer in numbered:
                return numbered.get(answer)

    def _ask_for_columns(self, question: Text, *, is_one: bool = False) -> list[str]:
        """The columns that the user gives by letter or by header."""
        self._print_columns()
        answer = self._ask(question)
        is_a_header = self._records is not None and self._records.matching(answer)
        may_have_spaces = is_one or "," in answer or is_a_header
        names = values.between_commas(answer) if may_have_spaces else answer.split()
        return [self._header_for(name.strip()) for name in names]

    def _header_for(self, name: str) -> str:
        """A letter's header if that is plain and unique, since it holds when columns move."""
        records = self._records
        column = lettered(records.sheet, name) if records else None
        if records is None or column is None:
            return name
        header = records.header(column)
        is_plain = re.fullmatch(r"\w[^,;=]*", header) and len(records.matching(header)) == 1
        return header.strip() if is_plain else name
