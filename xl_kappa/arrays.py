"""Counts numpy and pandas ratings without making a Python object of each. Loaded only for them."""

from collections.abc import Collection, Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from xl_kappa.cells.ranges import Column
from xl_kappa.cells.tally import FEW_RATERS, Codes, Packing, Tally
from xl_kappa.core.weights import Profile

_WIDEST_SPAN = 4096


class Coded(Sequence[Any]):
    """A column as positions in a short list of values."""

    def __init__(self, codes: Any, values: Sequence[Any]) -> None:
        self.codes = codes
        self.values = values

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, index: Any) -> Any:
        return self.values[self.codes[index]]

    def __iter__(self) -> Iterator[Any]:
        return map(self.values.__getitem__, self.codes.tolist())


def encode(data: Any) -> list[Sequence[Any]]:
    """The columns of a one- or two-dimensional array, a Series or a DataFrame."""
    if hasattr(data, "columns"):
        return [encode(column)[0] for _, column in data.items()]
    if hasattr(data, "factorize") and not _is_numeric(data):
        codes, values = data.factorize()
        # A missing value has the code -1.
        return [Coded(codes + 1, [None, *values.tolist()])]
    array = np.asanyarray(data).reshape(len(data), -1)
    if not _is_numeric(array) or np.ma.isMaskedArray(array):
        return list(array.T.tolist())
    codes, values = _encode_numbers(np.asarray(array))
    return [Coded(column, values) for column in np.ascontiguousarray(codes.T)]


def _is_numeric(data: Any) -> bool:
    return isinstance(data.dtype, np.dtype) and data.dtype.kind in "biuf"


def _encode_numbers(array: Any) -> tuple[Any, list[Any]]:
    lowest, highest = (float(each.reduce(array, axis=None)) for each in (np.fmin, np.fmax))
    if highest - lowest < _WIDEST_SPAN and abs(lowest) < 2**20 and not lowest % 1:
        below = int(lowest) - 1
        # fmax turns NaN into the code below the lowest mark.
        filled = np.fmax(array, below) if array.dtype.kind == "f" else array
        whole = filled.astype(np.int32)
        if array.dtype.kind != "f" or (whole == filled).all():
            whole -= below
            return whole, [None, *range(below + 1, int(highest) + 1)]
    values = np.unique(array)
    # Through text, a float32 0.1 stays 0.1.
    listed = [float(str(each)) for each in values] if array.dtype.kind == "f" else values.tolist()
    return np.searchsorted(values, array), listed


def tally(columns: Sequence[Column]) -> Tally:
    coded = [column.cells for column in columns if isinstance(column.cells, Coded)]
    if len(coded) < len(columns):
        return Tally.of(columns)
    shape = [len(each.values) for each in coded]
    if len(coded) > FEW_RATERS or prod(shape) >= 2**62:
        return _WideTally(columns, coded)
    keys = coded[0].codes.astype(np.intp)
    for each in coded[1:]:
        keys *= len(each.values)
        keys += each.codes
    rows, counts = _count(keys, prod(shape))
    distinct = zip(np.unravel_index(rows, shape), coded, strict=True)
    return Tally(columns, [list(Coded(at, each.values)) for at, each in distinct], counts)


def _count(keys: Any, span: int) -> tuple[Any, list[int]]:
    if span > 4 * len(keys):
        distinct, counts = np.unique(keys, return_counts=True)
        return distinct, counts.tolist()
    counts = np.bincount(keys)
    distinct = np.flatnonzero(counts)
    return distinct, counts[distinct].tolist()


class _WideTally(Tally):
    cells: Sequence[Coded]

    def used(self) -> list[Collection[Any]]:
        return [
            dict.fromkeys(Coded(np.flatnonzero(np.bincount(each.codes)), each.values))
            for each in self.cells
        ]

    def profiles(self, codes: Codes, size: int) -> dict[Profile, float]:
        packing = Packing(len(self.cells), size)
        if not packing.fits:
            return super().profiles(codes, size)
        totals = np.zeros(len(self.cells[0]), np.int64)
        for each in self.cells:
            packed = [packing.pack(codes.get(value)) for value in each.values]
            totals += np.array(packed, np.int64).take(each.codes)
        distinct, counts = np.unique(totals, return_counts=True)
        return packing.unpack(zip(distinct.tolist(), counts.tolist(), strict=True))
