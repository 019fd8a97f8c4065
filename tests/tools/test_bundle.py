"""The committed workbooks."""

import io
import re

import pytest

from tests.support.cases import WORKBOOKS
from tests.support.packages import assert_sound_formulas, assert_valid, parts
from tests.support.spreadsheets import IN_FULL, Calculated
from tools.bundle import BUNDLE
from tools.regenerate import calculated, results_in
from xl_kappa.formulas import FORMULAS
from xl_kappa.hosts.lambdas.names import lambdas

STALE = "stale: run `python -m tools.regenerate`"


def without_results(package):
    stored = rb'(?: t="\w+")?(><f[^>]*/>|><f[^>]*>[^<]*</f>)(?:<v>[^<]*</v>)?|<c:(num|str)Cache>.*?Cache>'
    found = {name: re.sub(stored, rb"\1", part) for name, part in parts(package).items()}
    return {name: part.replace(b"c:strRef", b"c:numRef") for name, part in found.items()}


def test_examples_writes_them_all(cli, tmp_path):
    assert cli("examples", tmp_path).status == 0
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert written == {name: (WORKBOOKS / name).read_bytes() for name in BUNDLE}
    assert "already exists" in cli("examples", tmp_path).err


@pytest.mark.parametrize("name", BUNDLE)
def test_they_are_what_the_code_builds_today(name):
    is_current = without_results(io.BytesIO(BUNDLE[name]({}))) == without_results(WORKBOOKS / name)
    assert is_current, STALE


@pytest.mark.parametrize("name", BUNDLE)
def test_they_are_valid_and_store_no_error(name):
    if name.startswith("plantilla") and not IN_FULL:
        pytest.skip("slow, and its English twin is checked: set CI=true to run it")
    assert_valid(WORKBOOKS / name)
    own = []
    if name.startswith(("lambdas", "examples", "ejemplos")):
        own = [*FORMULAS, *(each.name for each in lambdas())]
    assert_sound_formulas(WORKBOOKS / name, own, modern=name.startswith("lambdas"))
    assert Calculated.stored_in(WORKBOOKS / name).errors() == []


@pytest.mark.calc
def test_stored_results_are_libreoffices_own(office):
    names = ["grading.xlsx", "plantilla-a-ciegas.xlsx"]
    for name, results in zip(names, calculated(names), strict=True):
        assert results_in(WORKBOOKS / name) == pytest.approx(results), STALE
    example = Calculated.stored_in(WORKBOOKS / "grading.xlsx")
    assert (example["Kappa"], example.headline) == (
        pytest.approx(488 / 1238),
        "Same mark: 35 of 50.",
    )
