"""An argument as cells, whether it is a range or one of Python's containers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from functools import partial
from typing import Any

from xl_kappa.errors import KappaError
from xl_kappa.ratings.ranges import CELL_OF, NOT_CELLS, Block, Column
from xl_kappa.text import Text


def plain(value: Any) -> Any:
    """An argument as a Block, lists or a single value."""
    if value is None or isinstance(value, (list, tuple, str, Block)):
        return value
    if getattr(value, "ndim", 0):
        columns = [
            cells if isinstance(cells, list) else cells.tolist() for cells in _of_array(value)
        ]
        return columns[0] if value.ndim == 1 else list(zip(*columns))
    if isinstance(value, (Mapping, Set)):
        raise KappaError(NOT_CELLS)
    if isinstance(value, Iterable) and not hasattr(value, "ndim"):
        return list(value)
    return value


def as_table(data: Any, name: str) -> Block:
    """A table of counts as a Block, with a DataFrame's index and columns as its labels."""
    rows = plain(data)
    if _has_labels(data):
        header = ["A \\ B", *_labels(data.columns)]
        rows = [header, *([label, *row] for label, row in zip(_labels(data.index), rows))]
    return Block.of(rows, name)


def _has_labels(data: Any) -> bool:
    """Whether it is a DataFrame, and pandas numbered neither its rows nor its columns itself."""
    if not hasattr(data, "axes") or data.ndim != 2:
        return False
    return not any(
        hasattr(axis, "step") and axis.name is None for axis in (data.columns, data.index)
    )


def _labels(axis: Any) -> list[Any]:
    """An axis's labels, with None and NaN as a PivotTable writes them."""
    return ["(blank)" if label is None or label != label else label for label in plain(axis)]


def as_column(data: Any, name: str) -> Column:
    """One rater's ratings, in a column or a row."""
    if isinstance(data, Block):
        return Block.of(data, name).line()
    if getattr(data, "ndim", 0) == 1:
        cells = _of_array(data)[0]
    else:
        cells = plain(data)
        if not isinstance(cells, (list, tuple)):
            raise KappaError(NOT_CELLS)
        if cells and isinstance(cells[0], (list, tuple)):
            return Block.of(cells, name).line()
    title = data.name if isinstance(getattr(data, "name", None), str) else None
    return Column(cells, partial(_item_of, name), range(1, len(cells) + 1), title)


def as_columns(data: Any, name: str) -> list[Column]:
    """Each rater's column, from one row per item and one column per rater."""
    if getattr(data, "ndim", 0) != 2:
        return Block.of(plain(data), name).columns()
    titles = list(map(str, data.columns)) if hasattr(data, "columns") else [None] * data.shape[1]
    return [
        Column(cells, partial(_cell_of, name, number), range(1, len(cells) + 1), title)
        for number, (cells, title) in enumerate(zip(_of_array(data), titles), 1)
    ]


def refuse_other_order(arguments: Iterable[Any]) -> None:
    """Refuse pandas objects whose indexes differ in order, since they are paired by position."""
    indexes = [argument.index for argument in arguments if hasattr(argument, "loc")]
    for other in indexes[1:]:
        if not indexes[0].equals(other) and set(indexes[0]) == set(other):
            raise KappaError(
                Text(
                    "The two columns hold the same items in another order. Sort both by their "
                    "index."
                )
            )


def _of_array(data: Any) -> list[Any]:
    from xl_kappa.ratings.arrays import columns_of

    return columns_of(data)


def _item_of(name: str, number: int) -> Text:
    return Text("item {number} of {name}", number=number, name=name)


def _cell_of(name: str, column: int, row: int) -> Text:
    return CELL_OF(row=row, column=column, name=name)
