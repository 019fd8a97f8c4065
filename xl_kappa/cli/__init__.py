"""The `xl-kappa` command. Command modules import heavy libraries only when they run."""

import gc
import io
import sys
from argparse import Namespace

from xl_kappa.analysis import terminal
from xl_kappa.analysis.terminal import FAILED
from xl_kappa.cli import calculate, examples, install, new, options, report, share
from xl_kappa.cli.output import complain
from xl_kappa.cli.parsing import Command, chosen_language, parser_of
from xl_kappa.errors import KappaError
from xl_kappa.text import Language, Text

INTERRUPTED = 130

_COMMANDS = (
    Command("report", Text("report on the ratings in files"), report.run, options.OF_REPORT),
    Command("table", Text("kappa of a table of counts"), calculate.table, options.OF_TABLE),
    Command("po-pe", Text("kappa from Po and Pe"), calculate.po_pe, options.OF_PO_PE),
    Command(
        "new",
        Text("make a double-marking workbook that needs no add-in"),
        new.run,
        options.OF_NEW,
        options.HELP_IN_NEW,
    ),
    Command(
        "examples", Text("write the blank and example workbooks"), examples.run, options.OF_EXAMPLES
    ),
    Command(
        "share",
        Text("copy a workbook so that its formulas work with no add-in"),
        share.run,
        options.OF_SHARE,
    ),
    Command(
        "install",
        Text("add the formulas to Excel for Windows or to LibreOffice"),
        install.install,
        options.OF_INSTALL,
    ),
    Command("uninstall", Text("take the formulas away again"), install.uninstall, [options.HOST]),
    Command("doctor", Text("check that the formulas work"), install.doctor, [options.HOST]),
)


def main(arguments: list[str] | None = None) -> int:
    # At the usual pace, looking for cycles among a file's rows takes longer than reading them.
    gc.set_threshold(500_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:] if arguments is None else arguments
    language: Language = "en"
    try:
        language = chosen_language(arguments)
        return _run(arguments, language)
    except KappaError as error:
        problem = error.message
    except BrokenPipeError:
        return FAILED
    except OSError as error:
        problem = Text("The system refused: {cause}", cause=error)
    except KeyboardInterrupt:
        return INTERRUPTED
    complain(problem, language)
    return FAILED


def _run(arguments: list[str], language: Language) -> int:
    parser = parser_of(_COMMANDS, language)

    def parse(typed: list[str]) -> Namespace:
        """The options given. `parse` comes along, so that a command can add its answers."""
        given = parser.parse_args(typed)
        given.language = language
        given.arguments = typed
        given.parse = parse
        return given

    given = parse(arguments)
    if "run" not in given:
        parser.print_help()
        return 0
    given.last_words = []
    status: int = given.run(given)
    for text in given.last_words:
        print(f"\n{terminal.printable(text.say(language))}")
    return status
