"""A report as headings, sentences, tables and charts, in one language and ready to be drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from xl_kappa.core.estimate import Estimate
from xl_kappa.ratings.values import Cell
from xl_kappa.text import Text


class Heading(NamedTuple):
    text: str
    # A title starts a page of a workbook.
    is_title: bool = False


class Paragraph(NamedTuple):
    text: str
    # A note qualifies the figures, and a caption belongs to a table.
    kind: Literal["plain", "note", "caption"] = "plain"


class BlankLine:
    pass


class Grid(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    has_head: bool = True
    # In a terminal: the columns that are set flush left, and those that get six decimals.
    flush_left: Sequence[int] = (0,)
    precise: Sequence[int] = ()
    # In a terminal: its numbers are marks, not figures, and keep their own decimals.
    holds_marks: bool = False
    # In a workbook: its cells are shaded by their counts.
    is_heat_map: bool = False


class Scatter(NamedTuple):
    """Marks against marks, with the line of agreement."""

    title: Text
    x_name: Text | str
    y_name: Text | str
    # How many items lie at each point.
    points: dict[tuple[float, float], int]


class Intervals(NamedTuple):
    """A dot for each named estimate, with a bar from limit to limit."""

    title: Text
    estimates: Sequence[tuple[str, Estimate]]
    # The axis reaches these values too.
    ends: Sequence[float] = (0,)


class ChartRow(NamedTuple):
    """Charts side by side."""

    charts: Sequence[Scatter | Intervals]


class Listing(NamedTuple):
    """A long table on a sheet of its own, to filter and sort."""

    # With a field {number}, for the further sheets that its rows may need.
    name: Text
    head: Sequence[object]
    rows: Sequence[Sequence[object]]
    widths: Sequence[int]
    number_format: str


Part = Heading | Paragraph | BlankLine | Grid | ChartRow


class Document(NamedTuple):
    # For a terminal.
    brief: Sequence[Part]
    # For a workbook: one page, then every figure, then the long lists.
    summary: Sequence[Part] = ()
    details: Sequence[Part] = ()
    listings: Sequence[Listing] = ()
