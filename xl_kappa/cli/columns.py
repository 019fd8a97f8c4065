"""The options that say which cells of a file hold what, for every command that reads ratings."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from xl_kappa.cli import options as shared
from xl_kappa.cli.options import COLUMN_HELP
from xl_kappa.cli.parsing import Command
from xl_kappa.errors import KappaError
from xl_kappa.files.request import Request
from xl_kappa.ratings.values import MISSING, read_cell
from xl_kappa.text import Text

_SEVERAL: dict[str, Any] = {"nargs": "+", "default": []}
_OPTIONS: dict[str, dict[str, Any]] = {
    "--raters": {**_SEVERAL, "metavar": "COLUMN"},
    "--markers": {**_SEVERAL, "metavar": "COLUMN"},
    "--long": {"nargs": 3, "default": [], "metavar": ("ITEM", "RATER", "RATING")},
    "--criteria": {**_SEVERAL, "metavar": "COLUMN"},
    "--id": {"action": "append", "default": [], "metavar": "COLUMN"},
    "--by-row": {"action": "store_true"},
    "--keep": {"choices": ("first", "last")},
    "--sheet": {**_SEVERAL, "action": "extend", "metavar": "NAME"},
    "--range": {"metavar": "A3:H11"},
    "--where": {"action": "append", "default": [], "metavar": "COLUMN=VALUE"},
    "--transpose": {"action": "store_true"},
    "--header": {"action": "store_const", "const": True},
    "--no-header": {"action": "store_const", "const": False, "dest": "header"},
    "--blank": {"metavar": "MARK"},
    "--missing": {**_SEVERAL, "action": "extend", "metavar": "MARKER"},
}


def add_options(command: Command, own_help: Mapping[str, Text] | None = None) -> None:
    """Declares --scale and --weights too."""
    for name, settings in _OPTIONS.items():
        command.option(name, {**COLUMN_HELP, **(own_help or {})}[name], **settings)
    shared.add_scale_and_weights(command)


def request(paths: Sequence[Path], options: Namespace) -> Request:
    markers = map(read_cell, shared.listed(options.missing))
    return Request(
        paths=paths,
        sheets=options.sheet,
        area=options.range,
        transpose=options.transpose,
        has_header=options.header,
        where=list(map(_condition, options.where)),
        ids=options.id,
        by_row=options.by_row,
        keep=options.keep,
        raters=shared.listed(options.raters),
        markers=shared.listed(options.markers),
        long=options.long,
        criteria=shared.listed(options.criteria),
        blank=options.blank,
        scale=shared.scale(options),
        missing=MISSING | {key for key in markers if key is not None},
    )


def _condition(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not (column and equals):
        raise KappaError(
            Text('"{value}" is no condition. Write it as in --where key=included.', value=text)
        )
    return column, value
