"""How a command is declared and parsed, in the user's language."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, NoReturn

from xl_kappa import __version__
from xl_kappa.cli.option import Option
from xl_kappa.cli.options import LANGUAGE
from xl_kappa.errors import KappaError
from xl_kappa.ratings.options import read_language
from xl_kappa.text import Language, Text


class Command(NamedTuple):
    name: str
    help: Text
    # It takes the parsed options, and returns the exit status.
    run: Callable[[argparse.Namespace], int]
    options: Sequence[Option]
    # For options whose help differs in this command.
    own_help: Mapping[Option, Text] = {}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise KappaError(
            Text("{problem}. See: {command} --help", problem=message, command=self.prog)
        )


def parser_of(commands: Sequence[Command], language: Language) -> argparse.ArgumentParser:
    """A parser whose result also holds the command's `run`, and its options as `declared`."""
    description = Text("How far people who rated the same items agree beyond chance.")
    parser = _Parser(prog="xl-kappa", description=description.say(language))
    parser.add_argument("--version", action="version", version=f"xl-kappa {__version__}")
    parser.add_argument(LANGUAGE.flag, help=LANGUAGE.help.say(language))
    choices = parser.add_subparsers(metavar="COMMAND")
    for command in commands:
        said = command.help.say(language)
        subparser = choices.add_parser(
            command.name, help=said, description=said, allow_abbrev=False
        )
        subparser.set_defaults(run=command.run, declared=command.options)
        for option in (LANGUAGE, *command.options):
            help_text = command.own_help.get(option, option.help).say(language)
            subparser.add_argument(option.flag, help=help_text.replace("%", "%%"), **option.parsing)
    return parser


def chosen_language(arguments: list[str]) -> Language:
    """The language that --language names. It is read first, as the help and errors are in it."""
    parser = _Parser(prog="xl-kappa", add_help=False, allow_abbrev=False)
    parser.add_argument(LANGUAGE.flag)
    return read_language(parser.parse_known_args(arguments)[0].language)
