"""What a grading workbook of any format holds, and how its tagged sheets are read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.files.sheets import Sheet
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.ratings.places import Place
from xl_kappa.ratings.values import Key, fold, spelling
from xl_kappa.text import LANGUAGES, Language, Text

# Every tag is this near the top of its sheet.
TOP_ROWS = 100

ALTERED = Text(
    "{path} is a grading workbook, but a sheet, row or column that it needs was deleted or "
    "copied. Undo that, or copy the marks into a blank workbook."
)
NO_ID = Text("The row of {place} has no ID or name. Type one.")
REPEATED_ID = Text('"{script}" in {place} is on that sheet twice. Give each script its own ID.')


class StoredWorkbook(NamedTuple):
    plan: Plan
    version: int
    # Of its Setup sheet.
    language: Language = "en"
    # Where each script's ID is.
    places: Sequence[Place] = ()
    # Scripts that have marks on a marker's sheet, but are not on Marks.
    unlisted: Sequence[Script] = ()
    # Where a marker's sheet has marks with no ID.
    nameless: Sequence[Place] = ()
    # For Marks and for Final marks: each script's key, and the final mark that was last saved for
    # it. A sheet is left out if it has never been calculated.
    final_marks: Sequence[Sequence[tuple[str, Key]]] = ()
    # Format 1 settled each criterion: its name, and each script's agreed mark for it.
    agreed_each: Sequence[tuple[str, Sequence[Key]]] = ()
    # Format 1 also had a sheet to type a table of counts into.
    has_counts: bool = False


class TaggedRow(NamedTuple):
    place: Place
    cells: list[Key]


class TaggedSheet(NamedTuple):
    sheet: Sheet
    # Where its own tag is, which is over the IDs.
    top: int
    left: int

    @property
    def tags(self) -> list[object]:
        return self.sheet.rows[self.top]

    def column(self, tag: object) -> int:
        if tag not in self.tags:
            raise KappaError(ALTERED(path=self.sheet.path))
        return self.tags.index(tag)

    def rows(self, start: int, columns: Sequence[int | None]) -> Iterator[TaggedRow]:
        """From row `start` on, the cells in these columns. None stands for an empty column."""
        for number, row in enumerate(self.sheet.rows[start:], start + 1):
            cells = ["" if column is None else as_typed(row[column]) for column in columns]
            yield TaggedRow(self.sheet.place(number, self.left), cells)


def as_typed(cell: object) -> Key:
    """A number or tidy text. A date or TRUE is no mark, so it is text."""
    return float(cell) if type(cell) in (int, float) else spelling(cell)  # type: ignore[arg-type]


def is_filled(cells: Sequence[Key]) -> bool:
    return any(cell != "" for cell in cells)


def in_any_language(*texts: Text) -> set[str]:
    return {fold(text.say(language)) for text in texts for language in LANGUAGES}
