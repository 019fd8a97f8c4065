"""The arguments of a formula or of a Python function, taken together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable, NamedTuple

from xl_kappa.errors import NA, ErrorValue, KappaError
from xl_kappa.ratings.codes import CodeSets, read_codes
from xl_kappa.ratings.containers import as_column, as_columns, as_table, plain, refuse_other_order
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.headers import without_header
from xl_kappa.ratings.options import read_paired, read_separator
from xl_kappa.ratings.places import SHEET_ROWS, Where
from xl_kappa.ratings.ranges import Block, Column
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.reading import check_size, read_ratings
from xl_kappa.ratings.scale import Scale, read_scale
from xl_kappa.ratings.values import Cell, Rows, spelling
from xl_kappa.text import Text


class Reader(NamedTuple):
    """Formulas and Python read alike, except that only a sheet has headers and blank arguments."""

    in_sheet: bool

    def pair(
        self, first: Any, second: Any, scale: Any, name: str, other: str = "ratings_b"
    ) -> Ratings:
        """A table of counts, or two raters' ratings if there is a second argument."""
        if self._is_omitted(second):
            return read_table(as_table(first, name), read_scale(scale))
        return self.lines({name: first, other: second}, scale)

    def lines(self, given: dict[str, Any], scale: Any) -> Ratings:
        """One argument for each rater."""
        if self.in_sheet:
            given = {name: Block.of(value, name) for name, value in given.items()}
            first, second, *_ = given.values()
            if first.height > 1 < first.width and second.height * second.width == 1:
                raise KappaError(
                    Text(
                        '"{value}" stands where the second rater belongs. With a table, leave '
                        'that argument empty: COHEN_KAPPA(B2:D4, , "linear").',
                        value=spelling(second.cell(0, 0)),
                    )
                )
        refuse_other_order(list(given.values()))
        columns = [as_column(value, name) for name, value in given.items()]
        _refuse_unequal({name: len(each.numbers) for name, each in zip(given, columns)})
        marks = read_scale(scale)
        return read_ratings(self._items(columns, marks), marks)

    def block(self, ratings: Any, scale: Any) -> Ratings:
        """One row per item and one column per rater."""
        marks = read_scale(scale)
        columns = self._items(as_columns(ratings, "ratings"), marks)
        return read_ratings(columns, marks, one_block=True)

    def with_reference(
        self, ratings: Any, reference: Any, scale: Any
    ) -> tuple[Ratings, int | None]:
        """The ratings, and which of their raters is the reference, if there is one."""
        if self._is_omitted(reference):
            return self.block(ratings, scale), None
        refuse_other_order([ratings, reference])
        if self.in_sheet:
            reference = Block.of(reference, "reference")
        columns = [*as_columns(ratings, "ratings"), as_column(reference, "reference")]
        _refuse_unequal({"ratings": len(columns[0].numbers), "reference": len(columns[-1].numbers)})
        marks = read_scale(scale)
        return read_ratings(self._items(columns, marks), marks), len(columns) - 1

    def comparison(self, given: Sequence[Any], paired: Any, scale: Any) -> list[Ratings]:
        """From first_a to second_b: one `Ratings` of four raters if paired, and else two."""
        names = ("first_a", "first_b", "second_a", "second_b")
        is_paired, tables = read_paired(paired), [self._is_omitted(each) for each in given[1::2]]
        if is_paired is None and not all(tables):
            raise KappaError(
                Text(
                    "Give paired: TRUE if both kappas are of the same items, row by row, and "
                    "FALSE if they are not."
                )
            )
        if is_paired and any(tables):
            raise KappaError(
                Text(
                    "A table does not say which items are the same. Give four ranges of ratings, "
                    "or leave paired out."
                )
            )
        if is_paired:
            return [self.lines(dict(zip(names, given)), scale)]
        return [self.pair(given[at], given[at + 1], scale, *names[at : at + 2]) for at in (0, 2)]

    def codes(self, ratings: Any, separator: Any) -> CodeSets:
        between = read_separator(separator)
        return read_codes(self._items(as_columns(ratings, "ratings"), None, between), between)

    def ids(self, ids: Any, beside: Any, ratings: Ratings) -> Sequence[Any]:
        """Each item's ID, or its position in `beside`, once the header and margins are gone."""
        items = ratings.columns[0].numbers
        every = Block.of(beside, "ratings_a").line_numbers() if self.in_sheet else items
        start = items[0] - every[0] if items else 0
        if self._is_omitted(ids):
            return range(start + 1, start + 1 + len(items))
        if self.in_sheet:
            listed = Block.of(ids, "ids").line()
            cells, length = listed.cells, len(listed.numbers)
        else:
            # In Python an ID may be a tuple.
            length = len(cells := plain(ids))
        _refuse_unequal({"ratings_a": len(every), "ids": length})
        return [*cells[start:], *[None] * len(items)]

    def _is_omitted(self, value: object) -> bool:
        """Left out, or in a sheet one blank cell."""
        if value is None or not self.in_sheet:
            return value is None
        block = value if isinstance(value, Block) else Block.of(value, "")
        return block.height * block.width <= 1 and block.cell(0, 0) in (None, "")

    def _items(
        self, columns: list[Column], scale: Scale | None, separator: str | None = None
    ) -> list[Column]:
        longest = max([len(column.cells) for column in columns], default=0)
        check_size(len(columns), longest)
        if not self.in_sheet:
            return columns
        for column in columns:
            # A host leaves off the blanks below each sheet's last row, and sheets differ.
            if len(column.cells) < longest:
                column.cells = [*column.cells, *[None] * (longest - len(column.cells))]
        return without_header(columns, scale, separator)


SHEET, PYTHON = Reader(in_sheet=True), Reader(in_sheet=False)


def _refuse_unequal(lengths: dict[str, int]) -> None:
    if len(set(lengths.values())) > 1:
        sizes = [
            Text("{name} has {length}", name=name, length=length)
            for name, length in lengths.items()
        ]
        raise KappaError(
            Text(
                "The ranges differ in their number of cells: {lengths}. Select the same items in "
                "each.",
                lengths=sizes,
            ),
            NA,
        )


def cell_by_cell(
    blocks: Sequence[Block], read: Callable[[object, Where], float], compute: Callable[..., Cell]
) -> Cell | Rows:
    """Work on each cell by itself, as Excel's operators do. A single value serves every cell."""
    shapes = {(block.height, block.width) for block in blocks} - {(1, 1)}
    if len(shapes) > 1:
        raise KappaError(
            Text(
                "po and pe differ in shape. Give two ranges of one shape, or a range and a single "
                "value."
            ),
            NA,
        )

    def result(row: int, column: int) -> Cell:
        numbers = []
        try:
            for block in blocks:
                r, c = (row, column) if block.height * block.width > 1 else (0, 0)
                numbers.append(read(block.cell(r, c), block.place(r, c)))
            return compute(*numbers)
        except KappaError as error:
            return ErrorValue(error.code, error.reason)

    if not shapes:
        return result(0, 0)
    height, width = shapes.pop()
    if height == SHEET_ROWS:
        height = max(1, *(len(block.rows) for block in blocks))
    check_size(2, height * width)
    return [[result(row, column) for column in range(width)] for row in range(height)]
