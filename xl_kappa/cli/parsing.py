"""How a command is declared, and the language that its help is in."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from xl_kappa.errors import KappaError
from xl_kappa.ratings.options import read_language
from xl_kappa.text import Language, Text

Run = Callable[[argparse.Namespace], int]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise KappaError(
            Text("{problem}. See: {command} --help", problem=message, command=self.prog)
        )


class Command:
    """One subcommand, with its help in the user's language."""

    def __init__(self, parser: argparse.ArgumentParser, language: Language) -> None:
        self._parser = parser
        self._language = language

    def option(self, name: str, help: Text, **settings: object) -> None:
        said = help.say(self._language).replace("%", "%%")
        self._parser.add_argument(name, help=said, **settings)  # type: ignore[arg-type]


class Commands:
    """The list of subcommands. Each one's `run` gets `options.language` as "en" or "es"."""

    def __init__(self, parser: Parser, language: Language) -> None:
        self._choices = parser.add_subparsers(metavar="COMMAND")
        self._language = language

    def add(self, name: str, help: Text, run: Run) -> Command:
        said = help.say(self._language)
        parser = self._choices.add_parser(name, help=said, description=said, allow_abbrev=False)
        parser.set_defaults(run=run)
        command = Command(parser, self._language)
        command.option("--language", Text("en (English) or es (español)"))
        return command


def chosen_language(arguments: list[str]) -> Language:
    """Read --language first, since the help and the errors are in it."""
    parser = Parser(prog="xl-kappa", add_help=False, allow_abbrev=False)
    parser.add_argument("--language")
    return read_language(parser.parse_known_args(arguments)[0].language)
