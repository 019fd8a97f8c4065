"""`share`: a copy of a workbook whose formulas calculate with nothing installed."""

from argparse import Namespace
from pathlib import Path

from xl_kappa.analysis import terminal
from xl_kappa.cli.parsing import Commands
from xl_kappa.files.packages import read_file
from xl_kappa.files.saving import check_target, save
from xl_kappa.messages import share as words
from xl_kappa.messages.saving import FORCE_HELP, WROTE

_MOST_LISTED = 200


def add_commands(commands: Commands) -> None:
    share = commands.add("share", words.SHARE_HELP, _share)
    share.option("file", words.FILE_HELP, type=Path, metavar="FILE")
    share.option("--output", words.OUTPUT_HELP, type=Path, metavar="FILE")
    share.option("--undo", words.UNDO_HELP, action="store_true")
    share.option("--force", FORCE_HELP, action="store_true")


def _share(options: Namespace) -> int:
    from xl_kappa.hosts.lambdas.package import share

    source, language = options.file, options.language
    shared = share(source, read_file(source), undo=options.undo)
    ending = (words.UNDONE_ENDING if options.undo else words.SHARED_ENDING).say(language)
    output = options.output or source.with_stem(f"{source.stem}-{ending}")
    # Naming the original and adding --force is asking for it to be replaced.
    check_target(output, force=options.force, ending=source.suffix.lower())
    save(output, shared.content, force=options.force)
    print(WROTE(path=output).say(language))
    terminal.sentence((words.UNDONE if options.undo else words.SHARED).say(language))
    if shared.needs_addin:
        print(words.STILL_NEEDED(count=len(shared.needs_addin)).say(language))
    for sheet, place, formula in shared.needs_addin[:_MOST_LISTED]:
        where = "!".join(filter(None, (sheet, place))) or words.ELSEWHERE.say(language)
        print(terminal.printable(f"  {where}: {formula}"))
    if len(shared.needs_addin) > _MOST_LISTED:
        print("  …")
    return 0
