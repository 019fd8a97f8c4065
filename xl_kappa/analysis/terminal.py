"""Draws a document, or single tables and sentences, in a terminal."""

import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from xl_kappa.analysis.document import BlankLine, Grid, Heading, Paragraph, Part
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.text import Language, Text

FAILED = 2

_WIDTH = 100
_LONGEST_CELL = 44
# Seconds between the updates of a line of progress.
_TICK = 1
_BULLETS = {"plain": "", "note": "- ", "caption": "  "}
# A label must not be able to move the cursor or retitle the window.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def draw(parts: Iterable[Part], language: Language) -> None:
    for part in parts:
        match part:
            case Heading():
                print(f"\n== {printable(part.text)} ==")
            case Paragraph():
                sentence(part.text, _BULLETS[part.kind])
            case BlankLine():
                print()
            case Grid():
                table(_cells(part, language), language, left=part.flush_left, ruled=part.has_head)


def _cells(part: Grid, language: Language) -> Rows:
    """Its cells, as text where they are not to have the usual three decimals."""
    if part.holds_marks:
        return [[Text("{value}", value=cell).say(language) for cell in row] for row in part.rows]
    rows = list(map(list, part.rows))
    for row in rows:
        for column in part.precise:
            figure = row[column]
            if not isinstance(figure, str):
                row[column] = _decimal(figure, language, places=6)
    return rows


def printable(text: str) -> str:
    return text.translate(_CONTROLS)


def sentence(text: str, bullet: str = "") -> None:
    wrapped = textwrap.fill(
        printable(text),
        _WIDTH,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_on_hyphens=False,
    )
    print(wrapped)


def table(
    rows: Sequence[Sequence[Cell]],
    language: Language,
    *,
    left: Sequence[int] = (0,),
    ruled: bool = True,
) -> None:
    """Print the rows. Floats get three decimals, and the columns in `left` are set flush left."""
    texts = [[_shown(cell, language) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    if ruled:
        texts.insert(1, ["-" * width for width in widths])
    print()
    for row in texts:
        cells = []
        for column, (text, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - _width(text))
            cells.append(text + padding if column in left else padding + text)
        print(("  " + "  ".join(cells)).rstrip())


def _shown(cell: Cell, language: Language) -> str:
    text = _decimal(cell, language) if isinstance(cell, float) else printable(str(cell))
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def _decimal(value: float, language: Language, places: int = 3) -> str:
    rounded = round(float(value), places) + 0.0  # Adding zero turns -0.0 into 0.0.
    return Text("{value:.{places}f}", value=rounded, places=places).say(language)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


@contextmanager
def progress(text: str) -> Iterator[None]:
    """On a terminal, a line that counts the seconds of a long wait, and is wiped after it."""
    if not sys.stderr.isatty():
        yield
        return
    from threading import Event, Thread

    done = Event()
    line = printable(text)[: _LONGEST_CELL + 20]

    def tick() -> None:
        seconds = 0
        while not done.wait(_TICK):
            seconds += _TICK
            print(f"\r{line} {seconds} s", end="", file=sys.stderr, flush=True)
        if seconds:
            print(f"\r{' ' * (_width(line) + 8)}\r", end="", file=sys.stderr)

    clock = Thread(target=tick)
    clock.start()
    try:
        yield
    finally:
        done.set()
        clock.join()
