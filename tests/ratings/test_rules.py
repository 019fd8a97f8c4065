"""Seeded classes through the formulas: a guess may refuse, but it never drops or changes a row."""

import random

import pytest

from xl_kappa import udfs
from xl_kappa.errors import ErrorValue
from xl_kappa.ratings.ranges import Block

SCALES = [
    ["Fail", "Pass"],
    ["Suspenso", "Aprobado", "Notable", "Sobresaliente"],
    ["U", "E", "D", "C", "B", "A", "A*"],
    [0, 1],
    [1, 2, 3, 4],
    list(range(11)),
    [half / 2 for half in range(21)],
    list(range(101)),
]


def ordinary_class(generator, raters=2):
    scale = generator.choice(SCALES)
    top = len(scale) - 1
    centre = generator.uniform(0.35, 0.75)
    spread = generator.uniform(0.15, 0.35)
    rows = []
    for _ in range(generator.randint(20, 60)):
        truth = generator.gauss(centre, spread)
        places = [round(top * generator.gauss(truth, 0.08)) for _ in range(raters)]
        rows.append(
            [
                None if generator.random() < 0.03 else scale[min(max(index, 0), top)]
                for index in places
            ]
        )
    return scale, rows


def columns(rows, whole=False):
    return [
        Block([[row[index]] for row in rows], f"{c}:{c}" if whole else "")
        for index, c in enumerate("AB")
    ]


def is_new_and_differing(first, rows):
    """The one kind of item that the header rule takes, at the top of whole columns."""
    others = {cell for row in rows if row is not first for cell in row}
    return first[0] != first[1] and all(
        isinstance(cell, str) and cell not in others for cell in first
    )


@pytest.mark.parametrize("seed", range(150))
def test_every_row_counts_wherever_it_stands(seed):
    generator = random.Random(seed)
    scale, rows = ordinary_class(generator)
    rare = (
        generator.choice([("Merit", "Merit"), ("X", "Y"), (None, "Z")])
        if isinstance(scale[0], str)
        else scale[-1:] * 2
    )
    rows.insert(5, list(rare))
    marks = sorted({cell for row in rows for cell in row} - {None})
    expected = udfs.COHEN_KAPPA(*columns(rows), None, marks)
    paired = sum(None not in row for row in rows)
    for moved in (rows[5], generator.choice(rows)):
        rest = [row for row in rows if row is not moved]
        for order in ([moved, *rest], [*rest, moved]):
            for whole in (False, True):
                kappa = udfs.COHEN_KAPPA(*columns(order, whole))
                if not isinstance(kappa, ErrorValue) and not (
                    whole and is_new_and_differing(order[0], order)
                ):
                    assert kappa == expected
                    n, skipped = (
                        udfs.KAPPA_STAT(name, *columns(order, whole)) for name in ("n", "skipped")
                    )
                    filled = [index for index, row in enumerate(order) if row != [None, None]]
                    assert (n, n + skipped) == (paired, filled[-1] - filled[0] + 1)


@pytest.mark.parametrize("seed", range(150))
def test_an_absent_item_changes_nothing_or_is_refused(seed):
    generator = random.Random(seed)
    scale, rows = ordinary_class(generator, 3)
    words = [None, "", "NA", "n/a"]
    if not isinstance(scale[0], str):
        words += ["NP", "abs", "-"]
    absent = [generator.choice(words)] * 3
    expected = udfs.FLEISS_KAPPA(rows)
    for index in (0, 7, len(rows)):
        kappa = udfs.FLEISS_KAPPA([*rows[:index], absent, *rows[index:]])
        assert (
            isinstance(kappa, ErrorValue) or isinstance(expected, ErrorValue) or kappa == expected
        )


@pytest.mark.parametrize("raters", [2, 4])
def test_fewer_than_1_in_200_ordinary_classes_are_refused(raters):
    generator = random.Random(raters)
    classes = [ordinary_class(generator, raters)[1] for _ in range(2000)]
    results = [
        udfs.COHEN_KAPPA(*columns(rows)) if raters == 2 else udfs.FLEISS_KAPPA(rows)
        for rows in classes
    ]
    reasons = [
        result.reason
        for result in results
        if isinstance(result, ErrorValue) and result != "#DIV/0!"
    ]
    assert len([reason for reason in reasons if "a header, or an item" not in reason]) < 10
