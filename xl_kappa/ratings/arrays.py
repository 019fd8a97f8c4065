"""numpy and pandas input. It is loaded only for them, so nothing else needs numpy."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

# Small whole numbers are their own index, which spares a search for every cell.
_HIGHEST_AS_INDEX = 1024
_FIRST_CELLS = 10_000


def columns_of(data: Any) -> list[Any]:
    """The columns of an array, a Series or a DataFrame: lists if they hold objects."""
    if hasattr(data, "columns"):
        return [columns_of(column)[0] for _, column in data.items()]
    array = np.asanyarray(data)
    if array.dtype.kind == "f" and array.dtype.itemsize < 8:
        array = _widened(np.ma.filled(array, np.nan))
    columns = array.T if array.ndim > 1 else array.reshape(1, -1)
    if array.dtype.kind in "iufU" and array.ndim < 3 and not np.ma.isMaskedArray(array):
        return list(np.asarray(columns))
    return list(columns.tolist())


def _widened(array: Any) -> Any:
    """The array as float64. Through its text, a float32 0.1 stays 0.1."""
    values = np.unique(array)
    return values.astype(str).astype(float)[values.searchsorted(array)]


def tally_arrays(columns: Sequence[Any]) -> tuple[list[Sequence[Any]], list[int]]:
    """The distinct rows, as columns, and how often each comes, with no Python object per cell."""
    values, codes = zip(*map(_coded, columns))
    shape = list(map(len, values))
    if prod(shape) >= 2**62 or len(shape) > 32:
        return [column.tolist() for column in columns], [1] * len(columns[0])
    rows, counts = np.unique(np.ravel_multi_index(codes, shape), return_counts=True)
    by_rater = zip(values, np.unravel_index(rows, shape))
    # As objects, all of a column's NaNs are the same one, which a dict can find again.
    cells = [marks.astype(object)[indexes].tolist() for marks, indexes in by_rater]
    return cells, counts.tolist()


def _coded(column: Any) -> tuple[Any, Any]:
    """Some values in rising order, and each cell's index among them."""
    if column.dtype.kind == "U":
        # Finding the distinct texts is slow, and the first cells mostly hold them all.
        values = np.unique(column[:_FIRST_CELLS])
        codes = values.searchsorted(column)
        if (values.take(codes, mode="clip") == column).all():
            return values, codes
    elif column.min() >= 0 and (highest := float(column.max())) < _HIGHEST_AS_INDEX:
        whole = column.astype(np.intp, copy=False)
        if (whole == column).all():
            return np.arange(int(highest) + 1), whole
    values = np.unique(column)
    return values, values.searchsorted(column)
