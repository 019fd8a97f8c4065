"""Sets tables and sentences for a terminal."""

import sys
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.text import Language, Text

FAILED = 2

_WIDTH = 100
_LONGEST_CELL = 44
_DECIMAL = Text("{value:.{places}f}")
_AS_IT_IS = Text("{value}")
_TICK = 1
# A label must not be able to move the cursor or retitle the window.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def printable(text: str) -> str:
    return text.translate(_CONTROLS)


def decimal(value: float, language: Language, places: int = 3) -> str:
    return _DECIMAL(value=round(float(value), places) + 0.0, places=places).say(language)


def sentence(text: str, bullet: str = "") -> None:
    indents = {"initial_indent": bullet, "subsequent_indent": " " * len(bullet)}
    print(textwrap.fill(printable(text), _WIDTH, **indents, break_on_hyphens=False))  # type: ignore[arg-type]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def table(
    rows: Sequence[Sequence[Cell]],
    language: Language,
    *,
    left: Sequence[int] = (0,),
    ruled: bool = True,
) -> None:
    """Floats get three decimals. The columns in `left` are set flush left."""
    texts = [[_shown(cell, language) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    if ruled:
        texts.insert(1, ["-" * width for width in widths])
    print()
    for row in texts:
        gaps = [" " * (width - _width(text)) for text, width in zip(row, widths, strict=True)]
        cells = [
            text + gap if at in left else gap + text
            for at, (text, gap) in enumerate(zip(row, gaps, strict=True))
        ]
        print(("  " + "  ".join(cells)).rstrip())


def _shown(cell: Cell, language: Language) -> str:
    text = decimal(cell, language) if isinstance(cell, float) else printable(str(cell))
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def as_labels(rows: Rows, language: Language) -> Rows:
    """Numbers that are marks, not figures, keep their own decimals."""
    return [[_AS_IT_IS(value=cell).say(language) for cell in row] for row in rows]


@contextmanager
def progress(text: str) -> Iterator[None]:
    """On a terminal, a line that counts the seconds of a long wait, and is wiped after it."""
    if not sys.stderr.isatty():
        yield
        return
    from threading import Event, Thread

    done, line = Event(), printable(text)[: _LONGEST_CELL + 20]

    def tick() -> None:
        seconds = 0
        while not done.wait(_TICK):
            seconds += _TICK
            print(f"\r{line} {seconds} s", end="", file=sys.stderr, flush=True)
        print(f"\r{' ' * (_width(line) + 8)}\r" * bool(seconds), end="", file=sys.stderr)

    clock = Thread(target=tick)
    clock.start()
    try:
        yield
    finally:
        done.set()
        clock.join()
