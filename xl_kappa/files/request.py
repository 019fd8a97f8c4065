"""What a user asks of some files."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from xl_kappa.ratings.scale import Scale
from xl_kappa.ratings.values import MISSING, Key


class Request(NamedTuple):
    """Each field is one option of `report`, and a column is given by its header or letter."""

    paths: Sequence[Path] = ()
    # Choose the rows.
    sheets: Sequence[str] = ()
    area: str | None = None
    transpose: bool = False
    has_header: bool | None = None
    where: Sequence[tuple[str, str]] = ()
    # No option: `new` sets it, since a last row with a long name and no marks is no footnote there.
    are_students: bool = False
    # Name the item.
    ids: Sequence[str] = ()
    by_row: bool = False
    keep: str | None = None
    # Name the rater.
    raters: Sequence[str] = ()
    markers: Sequence[str] = ()
    long: Sequence[str] = ()
    reference: str | None = None
    # Choose the marks.
    criteria: Sequence[str] = ()
    code_separator: str | None = None
    blank: str | None = None
    scale: Scale | None = None
    missing: Collection[Key] = MISSING
