"""`share`: a copy of a workbook whose formulas calculate with nothing installed."""

from argparse import Namespace
from collections.abc import Sequence

from xl_kappa.analysis import terminal
from xl_kappa.files.packages import read_file
from xl_kappa.files.saving import check_target, save
from xl_kappa.text import Language, Text

_MOST_LISTED = 200


def run(given: Namespace) -> int:
    from xl_kappa.hosts.lambdas.package import share

    source, language = given.file, given.language
    shared = share(source, read_file(source), undo=given.undo)
    if given.undo:
        ending = Text("unshared")
        outcome = Text("The LAMBDAs are gone from it.")
    else:
        ending = Text("shared")
        outcome = Text(
            "In it COHEN_KAPPA, KAPPA_PO_PE and KAPPA_LABEL are LAMBDAs, for Excel 365, 2024 and "
            "the web. They take counts without labels and ratings without a header; on anything "
            "else they show an error. Keep your original for older Excels."
        )
    output = given.output or source.with_stem(f"{source.stem}-{ending.say(language)}")
    # Naming the original and adding --force is asking for it to be replaced.
    check_target(output, force=given.force, ending=source.suffix.lower())
    save(output, shared.content, force=given.force)
    print(Text("Wrote {path}", path=output).say(language))
    terminal.sentence(outcome.say(language))
    if shared.needs_addin:
        _print_calls(shared.needs_addin, language)
    return 0


def _print_calls(calls: Sequence[tuple[str, str, str]], language: Language) -> None:
    print(Text("These still need the add-in ({count}):", count=len(calls)).say(language))
    for sheet, place, formula in calls[:_MOST_LISTED]:
        where = "!".join(filter(None, (sheet, place))) or Text("a table or chart").say(language)
        print(terminal.printable(f"  {where}: {formula}"))
    if len(calls) > _MOST_LISTED:
        print("  …")
