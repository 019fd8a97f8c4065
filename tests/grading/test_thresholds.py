"""Each limit that docs/grading.md states, from both sides. test_rule.py has those on marks."""

import pytest

from tests.support.grading import fitted, write
from tests.support.spreadsheets import in_libreoffice
from xl_kappa.cli.new_checks import check_limits
from xl_kappa.errors import KappaError
from xl_kappa.grading.check import fault_on_setup
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script


@pytest.mark.parametrize(
    ("field", "entry", "limit"),
    [
        ("scripts", Script, 5_000),
        ("rubric", RubricLine, 12),
        ("markers", str, 10),
        ("grades", Grade, 30),
    ],
)
def test_what_a_workbook_holds(field, entry, limit):
    def plan(count):
        names = [entry(f"n{number}") for number in range(count)]
        return Plan(**{"kind": "words", "grades": [Grade("a"), Grade("b")], field: names})

    check_limits(plan(limit))
    assert fault_on_setup(plan(limit)) is None
    with pytest.raises(KappaError, match=f"{limit} at most"):
        check_limits(plan(limit + 1))


@pytest.mark.parametrize(("mark", "highest"), [(10, 10), (10.5, 100), (100, 100), (101, 101)])
def test_the_scale_that_is_taken_for_numbers(new, mark, highest):
    text = f"ID,Ana,Luis\na,{mark},9\nb,7,8\nc,7,9\n"
    assert new("--raters", "Ana", "Luis", text=text).highest == highest


@pytest.mark.calc
def test_the_table_of_counts_is_shown_for_up_to_21_marks(office, tmp_path):
    plans = {size: fitted([(f"S{at}", at, at) for at in range(size)]) for size in (21, 22)}
    jobs = [(write(tmp_path / f"{size}.xlsx", plan), []) for size, plan in plans.items()]
    assert [sheet["Size on Summary"] for sheet in in_libreoffice(office, jobs)] == [21, 0]
