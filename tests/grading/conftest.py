import pytest

from xl_kappa.files.sheets import open_file
from xl_kappa.grading.reading import read_workbook


@pytest.fixture
def new(cli, tmp_path):
    """`new --from`: the plan of what it wrote, or its refusal."""

    def run(*options, text=None):
        files = []
        if text:
            files.append(tmp_path / "marks.csv")
            files[0].write_text(text, "utf-8")
        done = cli("new", tmp_path / "new.xlsx", "--force", "--from", *files, *options)
        return done.err if done.status else read_workbook(open_file(tmp_path / "new.xlsx")).plan

    return run
