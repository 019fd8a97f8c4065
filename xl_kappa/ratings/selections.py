"""Which arguments of a formula, or of a Python function, hold whose ratings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.ratings.codes import CodeSets, read_codes
from xl_kappa.ratings.containers import as_columns, as_table, plain, refuse_other_order
from xl_kappa.ratings.counts import read_table
from xl_kappa.ratings.headers import without_header
from xl_kappa.ratings.options import read_paired, read_separator
from xl_kappa.ratings.ranges import Block
from xl_kappa.ratings.ratings import Ratings
from xl_kappa.ratings.reading import check_columns, ranges_to_ratings, refuse_unequal_lengths
from xl_kappa.ratings.scale import read_scale
from xl_kappa.ratings.values import spelling
from xl_kappa.text import Text


class Reader(NamedTuple):
    """Formulas and Python read alike, except that only a sheet has headers and blank arguments."""

    in_sheet: bool

    def pair(
        self, first: Any, second: Any, scale: Any, first_name: str, second_name: str = "ratings_b"
    ) -> Ratings:
        """The ratings in a table of counts, or two raters' if there is a second argument."""
        if self._is_omitted(second):
            return read_table(as_table(first, first_name), read_scale(scale))
        return self.lines({first_name: first, second_name: second}, scale)

    def lines(self, arguments: dict[str, Any], scale: Any) -> Ratings:
        """The ratings in one argument for each rater, keyed by its name."""
        if self.in_sheet:
            arguments = {name: Block.of(value, name) for name, value in arguments.items()}
            _refuse_option_after_table(*arguments.values())
        else:
            refuse_other_order(arguments.values())
        return ranges_to_ratings({}, arguments, scale, in_sheet=self.in_sheet)

    def block(self, ratings: Any, scale: Any) -> Ratings:
        """The ratings in one argument, with a row for each item and a column for each rater."""
        # Here a fault in the scale is named before any in the ratings.
        scale = read_scale(scale)
        return ranges_to_ratings({"ratings": ratings}, {}, scale, in_sheet=self.in_sheet)

    def with_reference(
        self, ratings: Any, reference: Any, scale: Any
    ) -> tuple[Ratings, int | None]:
        """The ratings, and which of their raters is the reference, if there is one."""
        if self._is_omitted(reference):
            return self.block(ratings, scale), None
        if self.in_sheet:
            reference = Block.of(reference, "reference")
        else:
            refuse_other_order([ratings, reference])
        everyone = ranges_to_ratings(
            {"ratings": ratings}, {"reference": reference}, scale, in_sheet=self.in_sheet
        )
        return everyone, len(everyone.columns) - 1

    def comparison(self, arguments: Sequence[Any], paired: Any, scale: Any) -> list[Ratings]:
        """One `Ratings` of four raters if the kappas are paired, and else one for each kappa."""
        first_a, first_b, second_a, second_b = arguments
        is_paired = read_paired(paired)
        are_tables = [self._is_omitted(first_b), self._is_omitted(second_b)]
        if is_paired is None and not all(are_tables):
            raise KappaError(
                Text(
                    "Give paired: TRUE if both kappas are of the same items, row by row, and "
                    "FALSE if they are not."
                )
            )
        if is_paired and any(are_tables):
            raise KappaError(
                Text(
                    "A table does not say which items are the same. Give four ranges of ratings, "
                    "or leave paired out."
                )
            )
        if is_paired:
            names = ("first_a", "first_b", "second_a", "second_b")
            return [self.lines(dict(zip(names, arguments)), scale)]
        return [
            self.pair(first_a, first_b, scale, "first_a", "first_b"),
            self.pair(second_a, second_b, scale, "second_a", "second_b"),
        ]

    def codes(self, ratings: Any, separator: Any) -> CodeSets:
        """Each code's ratings, from a block whose cells hold several codes."""
        separator = read_separator(separator)
        columns = as_columns(ratings, "ratings")
        if self.in_sheet:
            check_columns(columns)
            columns = without_header(columns, None, separator)
        return read_codes(columns, separator)

    def ids(self, ids: Any, ratings_a: Any, ratings: Ratings) -> Sequence[Any]:
        """Each item's ID, or its position in `ratings_a`, once the header and margins are gone."""
        item_rows = ratings.columns[0].numbers
        all_rows = Block.of(ratings_a, "ratings_a").line_numbers() if self.in_sheet else item_rows
        start = item_rows[0] - all_rows[0] if item_rows else 0
        if self._is_omitted(ids):
            return range(start + 1, start + 1 + len(item_rows))
        if self.in_sheet:
            column = Block.of(ids, "ids").line()
            cells = column.cells
            length = len(column.numbers)
        else:
            # In Python an ID may be a tuple.
            cells = plain(ids)
            length = len(cells)
        refuse_unequal_lengths({"ratings_a": len(all_rows), "ids": length})
        return [*cells[start:], *[None] * len(item_rows)]

    def _is_omitted(self, value: object) -> bool:
        """Whether an argument is left out, or in a sheet is one blank cell."""
        if value is None:
            return True
        if not self.in_sheet:
            return False
        block = value if isinstance(value, Block) else Block.of(value, "")
        return block.height * block.width <= 1 and block.cell(0, 0) in (None, "")


SHEET = Reader(in_sheet=True)
PYTHON = Reader(in_sheet=False)


def _refuse_option_after_table(first: Block, second: Block, *_: Block) -> None:
    """Refuse COHEN_KAPPA(B2:D4, "linear"), which lacks a comma."""
    if first.height > 1 and first.width > 1 and second.height * second.width == 1:
        raise KappaError(
            Text(
                '"{value}" stands where the second rater belongs. With a table, leave that '
                'argument empty: COHEN_KAPPA(B2:D4, , "linear").',
                value=spelling(second.cell(0, 0)),
            )
        )
