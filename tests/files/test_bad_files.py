"""One line that names the cause, and quickly."""

import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.marks import WIDE, save_csv, save_xlsx
from tests.support.programs import require


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.xlsx", None, "There is no file"),
        ("a.csv", b"", "is empty"),
        ("a.csv", b"\n\n", "no rows"),
        ("a.csv", b"Ana,Luis\n", "no rows"),
        ("a.csv", b'Ana,Luis\n"P,F\nP,P\n', "quotation mark"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0", "not a kind of file"),
        ("a.pdf", b"%PDF-1.7\n", "not a kind of file"),
        ("a.xlsx", b"Ana,Luis\n1,1\n", "named like a workbook"),
        ("a.xlsx", b"PK\x03\x04 and no more", "damaged or cut short"),
        ("a.xls", b"\xd0\xcf\x11\xe0 and no more", "damaged or cut short"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("~$a.xlsx", b"\x03Ana", "the lock"),
    ],
)
def test_unreadable(refusal, tmp_path, name, content, reason):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert reason in refusal(tmp_path / name, "--raters", "A", "B")


def test_a_folder_and_a_locked_file(refusal, tmp_path, monkeypatch):
    assert "is a folder" in refusal(tmp_path)

    def locked(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "open", locked)
    assert "is locked" in refusal(tmp_path / "open.xlsx")


def test_a_workbook_named_csv_is_still_read(report, tmp_path):
    assert report(save_xlsx(tmp_path / "marks.csv", WIDE), "--raters", "B", "C")["n"] == 12


@pytest.mark.parametrize("save", [save_csv, save_xlsx])
def test_random_damage_never_gives_a_traceback(cli, tmp_path, save):
    path = save(tmp_path / "marks.dat", WIDE)
    whole, generator = path.read_bytes(), random.Random(6)
    for _ in range(60):
        at = generator.randrange(len(whole))
        path.write_bytes(
            whole[:at] + generator.choice([b"", generator.randbytes(2) + whole[at + 2 :]])
        )
        assert cli("report", path, *generator.choice([[], ["--raters", "B", "C"]])).status in (0, 2)


def capped(path):
    """Run with 500 MB of memory and 20 seconds."""
    require(sys.platform == "linux", "caps memory as Linux does")
    import resource

    return subprocess.run(
        [sys.executable, "-m", "xl_kappa", "report", path, "--raters", "B", "C"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2),
        capture_output=True,
        text=True,
        timeout=20,
    ).stderr


def with_stray(path, cell):
    return save_xlsx(path, WIDE, edit=lambda sheet: sheet.__setitem__(cell, "x"))


@pytest.mark.parametrize("cell", ["XFD1048576", "CA1048576", "Z1048576", "XFD5000"])
def test_a_stray_cell_exhausts_nothing(tmp_path, cell):
    assert f"stray cell far from the rest (go to {cell})" in capped(
        with_stray(tmp_path / "a.xlsx", cell)
    )


@pytest.mark.calc
def test_a_stray_cell_in_an_ods(office, tmp_path):
    (path,) = office.convert([with_stray(tmp_path / "a.xlsx", "CA1048576")], "ods")
    assert "stray cell" in capped(path)


def test_past_the_limits(tmp_path):
    with zipfile.ZipFile(save_xlsx(tmp_path / "a.xlsx", WIDE), "a") as package:
        package.writestr("xl/padding.xml", b"")
        package.getinfo("xl/padding.xml").file_size = 2 * 10**9
    assert "limit of 1000 MB" in capped(tmp_path / "a.xlsx")
    (tmp_path / "tall.csv").write_text("a,1,2\n" * 1_048_577)
    assert "limit of 1048576 rows" in capped(tmp_path / "tall.csv")
    (tmp_path / "wide.csv").write_text("," * 16_000 + "\n" + "a,1,2\n" * 20_000)
    assert "limit of 50000000 cells" in capped(tmp_path / "wide.csv")
    (tmp_path / "ids.csv").write_text("".join(f"a,{n},{n}\n" for n in range(100_000)))
    assert "more than 2000 different marks" in capped(tmp_path / "ids.csv")
