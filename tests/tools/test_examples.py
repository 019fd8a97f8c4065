"""openpyxl types into the templates; the UDFs and LibreOffice calculate them."""

import re

import openpyxl
import pytest

from tests.support.cases import WORKBOOKS
from tests.support.spreadsheets import in_libreoffice
from xl_kappa import kappa_report, udfs
from xl_kappa.formulas import FORMULAS

TEMPLATES = ["examples.xlsx", "ejemplos.xlsx"]
DOCUMENTED = [0.7, 488 / 1238, 0.6, 1 / 3]
# Each example gets its neighbour's figures.
SWAPPED_INPUTS = [20, 8, 7, 15, 40, 10, 5, 45, 0.8, 0.7, 0.8, 0.5]
SWAPPED = [488 / 1238, 0.7, 1 / 3, 0.6]


def cells(book):
    return [cell for sheet in book.worksheets[:2] for row in sheet.iter_rows() for cell in row]


def calls(book):
    return [
        cell for cell in cells(book) if re.match(r"=(COHEN_KAPPA|KAPPA_PO_PE)\(", str(cell.value))
    ]


def typed_into(name, values):
    book = openpyxl.load_workbook(WORKBOOKS / name)
    for cell, value in zip(
        [each for each in cells(book) if not each.protection.locked], values, strict=True
    ):
        cell.value = value
    return book


def through_udf(cell):
    name, references = re.fullmatch(r"=(\w+)\((.*)\)", cell.value).groups()
    areas = [
        cell.parent[each if ":" in each else f"{each}:{each}"] for each in references.split(",")
    ]
    return getattr(udfs, name)(*([[each.value for each in row] for row in area] for area in areas))


def results(book, calculated, column=None):
    """What the calls show, or with column 8, the working's last step beside them."""
    return [
        calculated[call.parent.title].cell(call.row, column or call.column).value
        for call in calls(book)
    ]


@pytest.mark.parametrize("name", TEMPLATES)
def test_stored_results_are_the_documented_ones(name):
    book, stored = (
        openpyxl.load_workbook(WORKBOOKS / name, data_only=only) for only in (False, True)
    )
    assert [through_udf(cell) for cell in calls(book)] == pytest.approx(DOCUMENTED)
    assert results(book, stored) == pytest.approx(DOCUMENTED)
    assert results(book, stored, 8) == pytest.approx(DOCUMENTED)


@pytest.mark.parametrize("name", TEMPLATES)
def test_other_counts_through_the_udfs(name):
    assert [through_udf(cell) for cell in calls(typed_into(name, SWAPPED_INPUTS))] == pytest.approx(
        SWAPPED
    )


@pytest.mark.calc
def test_the_working_needs_no_addin(office):
    books = [typed_into(name, SWAPPED_INPUTS) for name in TEMPLATES]
    books.append(typed_into("examples.xlsx", [30, 0, 0, 0, 4, "x", 1, 5, 80, 50, None, 0.5]))
    found = [
        results(book, done, 8) for book, done in zip(books, office.recalculate(*books), strict=True)
    ]
    assert found == [pytest.approx(SWAPPED), pytest.approx(SWAPPED), ["undefined"] * 4]


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_formula_is_used_and_stores_what_it_gives(name):
    sheet, stored = (
        openpyxl.load_workbook(WORKBOOKS / name, data_only=only).worksheets[2]
        for only in (False, True)
    )
    used = {}
    for cell in sheet["I"]:
        if cell.data_type == "f":
            called, arguments = re.fullmatch(
                r"=(\w+)\((.*)\)", getattr(cell.value, "text", cell.value)
            ).groups()
            values = [
                [[each.value for each in row] for row in sheet[text]]
                if ":" in text
                else eval(text or "None")
                for text in arguments.split(",")
            ]
            used[called] = result = FORMULAS[called](*values)
            assert isinstance(result, list) == (
                FORMULAS[called].shape == "block" and "STAT" not in called
            ), result
            for down, row in enumerate(result if isinstance(result, list) else [[result]]):
                shown = [
                    stored.cell(cell.row + down, cell.column + across).value
                    for across in range(len(row))
                ]
                assert shown == pytest.approx(
                    [None if each == "" else each for each in row], abs=1e-9
                )
    assert used.keys() == FORMULAS.keys()


@pytest.mark.calc
def test_the_sheet_for_counts(office):
    near = [[9, 2, None], [3, 7, 1], [1, 2, 8]]
    tables = [
        (near, "quadratic", 8 / 11),
        ([[40, 10], [5, 45]], "none", 0.7),
        ([[3 if a == b else 1 for a in range(12)] for b in range(12)], "none", 1 / 7),
        ([[40, 10, 50], [5, 45, 50], [45, 55, 100]], "none", "sums of the rest"),
        ([[40, 10, 50], [5, 45, 50], [45, 55, None]], "none", "sums of the rest"),
        ([[40, "x"], [5, 45]], "none", "whole number"),
        ([[40, 10], [5, 45]], "cubic", "Pick the weights"),
    ]
    jobs = []
    for table, weights, _ in tables:
        counts = [
            [3, row, column, count]
            for row, line in enumerate(table, 4)
            for column, count in enumerate(line, 1)
            if count is not None
        ]
        jobs.append((WORKBOOKS / "examples.xlsx", [[3, 18, 1, weights], *counts]))
    sheets = [each.sheets["Counts"] for each in in_libreoffice(office, jobs)]
    shown = [{row[0]: row[1] for row in rows} for rows in sheets]
    for rows, figures, (*_, expected) in zip(sheets, shown, tables, strict=True):
        if isinstance(expected, str):
            assert (figures["Kappa"], expected in rows[2][0]) == ("", True)
        else:
            assert figures["Kappa"] == pytest.approx(expected)
    report = kappa_report([[count or 0 for count in row] for row in near], weights="quadratic")
    assert shown[0]["95% interval (adjusted)"] == f"{report.ci_low:.3f} to {report.ci_high:.3f}"
    assert shown[0]["Chance agreement (Pe)"] == pytest.approx(report.pe)
