"""`share`: a copy of a workbook whose formulas calculate with nothing installed."""

from argparse import Namespace
from pathlib import Path

from xl_kappa.analysis import terminal
from xl_kappa.cli.options import FORCE_HELP
from xl_kappa.cli.parsing import Commands
from xl_kappa.files.packages import read_file
from xl_kappa.files.saving import check_target, save
from xl_kappa.text import Text

_MOST_LISTED = 200


def add_commands(commands: Commands) -> None:
    share = commands.add(
        "share", Text("copy a workbook so that its formulas work with no add-in"), _share
    )
    share.option("file", Text("an .xlsx or .xlsm workbook"), type=Path, metavar="FILE")
    share.option(
        "--output", Text("the copy to write (book-shared.xlsx)"), type=Path, metavar="FILE"
    )
    share.option("--undo", Text("remove the names that share added"), action="store_true")
    share.option("--force", FORCE_HELP, action="store_true")


def _share(options: Namespace) -> int:
    from xl_kappa.hosts.lambdas.package import share

    source, language = options.file, options.language
    shared = share(source, read_file(source), undo=options.undo)
    ending = (Text("unshared") if options.undo else Text("shared")).say(language)
    output = options.output or source.with_stem(f"{source.stem}-{ending}")
    # Naming the original and adding --force is asking for it to be replaced.
    check_target(output, force=options.force, ending=source.suffix.lower())
    save(output, shared.content, force=options.force)
    print(Text("Wrote {path}", path=output).say(language))
    terminal.sentence(
        (
            Text("The LAMBDAs are gone from it.")
            if options.undo
            else Text(
                "In it COHEN_KAPPA, KAPPA_PO_PE and KAPPA_LABEL are LAMBDAs, for Excel 365, 2024 "
                "and the web. They take counts without labels and ratings without a header; on "
                "anything else they show an error. Keep your original for older Excels."
            )
        ).say(language)
    )
    if shared.needs_addin:
        print(
            Text("These still need the add-in ({count}):", count=len(shared.needs_addin)).say(
                language
            )
        )
    for sheet, place, formula in shared.needs_addin[:_MOST_LISTED]:
        where = "!".join(filter(None, (sheet, place))) or Text("a table or chart").say(language)
        print(terminal.printable(f"  {where}: {formula}"))
    if len(shared.needs_addin) > _MOST_LISTED:
        print("  …")
    return 0
