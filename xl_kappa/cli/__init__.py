"""The `xl-kappa` command. Command modules import heavy libraries only when they run."""

import gc
import io
import sys
from argparse import Namespace

from xl_kappa import __version__
from xl_kappa.analysis import terminal
from xl_kappa.analysis.terminal import FAILED
from xl_kappa.cli import calculate, install, new, report, share
from xl_kappa.cli.parsing import Commands, Parser, chosen_language
from xl_kappa.errors import KappaError
from xl_kappa.text import Language, Text

INTERRUPTED = 130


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
    print("xl-kappa:", terminal.printable(problem.say(language)), file=sys.stderr)
    return FAILED


def _run(arguments: list[str], language: Language) -> int:
    parser = Parser(
        prog="xl-kappa",
        description=Text("How far people who rated the same items agree beyond chance.").say(
            language
        ),
    )
    parser.add_argument("--version", action="version", version=f"xl-kappa {__version__}")
    parser.add_argument("--language", help=Text("en (English) or es (español)").say(language))
    commands = Commands(parser, language)
    for module in (report, calculate, new, share, install):
        module.add_commands(commands)

    def parse(typed: list[str]) -> Namespace:
        """`parse` comes along, so that a command can add the answers to its questions."""
        options = parser.parse_args(typed)
        options.language, options.arguments, options.parse = language, typed, parse
        return options

    options = parse(arguments)
    if "run" not in options:
        parser.print_help()
        return 0
    options.last_words = []
    status: int = options.run(options)
    for text in options.last_words:
        print(f"\n{terminal.printable(text.say(language))}")
    return status
