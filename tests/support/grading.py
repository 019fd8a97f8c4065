"""Writing a grading workbook, and typing into one by its tags."""

from functools import partial

import openpyxl

from tests.support.spreadsheets import Calculated
from xl_kappa.grading import sheets, tags
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.grading.settings import SETTINGS
from xl_kappa.grading.stored_words import CHOICES
from xl_kappa.xlsx.book import render

SETUP, MARKS, FIRST_MARKER, SECOND_MARKER = range(4)
IDS = tags.of_sheet(tags.MARKS)


def write(path, plan, language="en"):
    path.write_bytes(render(partial(sheets.fill, plan=plan), language))
    return path


def script(item, first="", second="", third="", agreed="", **more):
    """A marker's marks are one cell, or a list with one for each criterion."""
    marks = [own if isinstance(own, list) else [own] for own in (first, second)]
    return Script(item, marks=marks, third=third, agreed=agreed, **more)


def fitted(rows, **settings):
    """A plan for just these scripts, each a Script or the arguments of `script`."""
    scripts = [row if isinstance(row, Script) else script(*row) for row in rows]
    scripts = [
        each._replace(marks=((), ())) if each.marks == [[""], [""]] else each for each in scripts
    ]
    return Plan(scripts=scripts, is_fitted=True, **settings)


class Typist:
    """Collects what to type into a workbook. `job` is that for a spreadsheet engine."""

    def __init__(self, path, language="en"):
        self.path, self.language, self.typed = path, language, []
        self._sheets = list(Calculated.stored_in(path).sheets.values())

    @property
    def job(self):
        return self.path, self.typed

    def find(self, sheet, tag):
        rows = enumerate(self._sheets[sheet][:60])
        return next((top, row.index(tag)) for top, row in rows if tag in row)

    def down(self, sheet, top, column, values):
        self.typed += [[sheet, row, column, value] for row, value in enumerate(values, top)]

    def set_up(self, *, grades=(), markers=(), rubric=(), **settings):
        for tag, value in settings.items():
            said = CHOICES.get(tag, {}).get(value)
            is_text = SETTINGS[tag].is_text and tags.TEXT in self._sheets[SETUP][0]
            column = self.find(SETUP, tags.TEXT if is_text else tags.VALUE)[1]
            self.down(
                SETUP,
                self.find(SETUP, tag)[0],
                column,
                [said.say(self.language) if said else value],
            )
        top = self.find(SETUP, tags.LISTS)[0] + 1
        for rows, heads in (
            (grades, (tags.GRADE, tags.LOWEST)),
            ([[name] for name in markers], (tags.MARKER,)),
            (rubric, (tags.CRITERION, tags.HIGHEST, tags.WEIGHT)),
        ):
            for head, values in zip(heads, zip(*rows, strict=True), strict=False):
                self.down(SETUP, top, self.find(SETUP, head)[1], values)
        return self

    def columns(self, sheet, columns):
        """`columns` gives the values for each tag. None stands for the IDs."""
        top = self.find(sheet, tags.NAME if sheet == MARKS else tags.mark(sheet - FIRST_MARKER, 0))[
            0
        ]
        for tag, values in columns.items():
            self.down(sheet, top + 2, 0 if tag is None else self.find(sheet, tag)[1], values)
        return self

    def rows(self, rows):
        """On Marks: an ID, two marks, and perhaps a third and an agreed one."""
        heads = (None, tags.mark(0, 0), tags.mark(1, 0), tags.THIRD, tags.AGREED)
        padded = [[*row, *[""] * 5] for row in rows]
        return self.columns(
            MARKS, {head: [row[at] for row in padded] for at, head in enumerate(heads)}
        )

    def own_rows(self, marker, rows):
        """On a marker's sheet: an ID and that marker's marks."""
        ids, *marks = zip(*rows, strict=True)
        columns = {tags.mark(marker, at): values for at, values in enumerate(marks)}
        return self.columns(FIRST_MARKER + marker, {None: ids, **columns})

    def save(self, path):
        """Through openpyxl, so with no results. It is for tests of what reads the typed cells."""
        book = openpyxl.load_workbook(self.path)
        for sheet, row, column, value in self.typed:
            cell = book.worksheets[sheet].cell(row + 1, column + 1)
            cell.value = None if value == "" else value
            if value and isinstance(value, str):
                cell.data_type = "s"
        book.save(path)
        return path
