"""`examples`: copies of the ready-made workbooks."""

from argparse import Namespace

from xl_kappa.files.saving import check_target, save
from xl_kappa.text import Text
from xl_kappa.xlsx.shipped import FOLDER


def run(given: Namespace) -> int:
    sources = sorted(FOLDER.glob("*.xlsx"))
    for source in sources:
        check_target(given.folder / source.name, force=given.force)
    for source in sources:
        save(given.folder / source.name, source.read_bytes(), force=given.force)
        print(Text("Wrote {path}", path=given.folder / source.name).say(given.language))
    return 0
