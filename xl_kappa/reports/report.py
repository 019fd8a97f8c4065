"""What every report has. Cells, JSON, the terminal and workbooks all show it in the same way."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import FrozenInstanceError, dataclass
from textwrap import wrap
from typing import Any, NamedTuple, TypeVar

from xl_kappa.core.estimate import Estimate
from xl_kappa.errors import DIV0, NA, ErrorValue
from xl_kappa.ratings.values import Cell, Rows
from xl_kappa.reports.measures import NO_VARIATION
from xl_kappa.text import Language, Text

R = TypeVar("R", bound="Report")

# Older Excels turn a whole array into #VALUE! if one text in it is longer.
_LONGEST_TEXT = 255


class Section(NamedTuple):
    """Rows under a header, or with no header a label and a value in each row."""

    name: str
    head: Sequence[Cell]
    rows: Rows
    # Tests and companion indices, which come after the sentences.
    is_detail: bool = False

    def cells(self) -> Rows:
        """The header, if there is one, and the rows."""
        return [list(self.head), *self.rows] if self.head else self.rows


@dataclass(frozen=True)
class Report:
    """Named results, which are attributes too: `report.kappa`. One that does not apply is None.

    Each kind of report is a subclass that declares its fields with their types. The values stay in
    `fields`, in the order that JSON shows them. docs/statistics.md defines each one.
    """

    title: str
    # The figure to quote, and its name.
    headline: Estimate
    measure: str
    fields: Mapping[str, Any]
    sections: Sequence[Section]
    notes: tuple[str, ...]
    sentences: tuple[str, ...]
    language: Language

    def __init_subclass__(cls) -> None:
        # A frozen dataclass would let a subclass's attributes be set, and so hide its fields.
        cls.__setattr__ = _refuse_assignment  # type: ignore[method-assign, assignment]

    @classmethod
    def of(
        cls: type[R],
        language: Language,
        title: Text,
        headline: tuple[Text, Estimate],
        fields: Mapping[str, Any],
        sections: Iterable[Section],
        notes: Iterable[Text],
        summary: Iterable[Text],
    ) -> R:
        """A report with its sentences said in the language, and its empty sections left out."""
        measure, estimate = headline
        return cls(
            title.say(language),
            estimate,
            measure.say(language),
            fields,
            [section for section in sections if section.rows],
            tuple(note.say(language) for note in notes),
            tuple(sentence.say(language) for sentence in summary),
            language,
        )

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)

    def __getattr__(self, name: str) -> Any:
        try:
            return self.__dict__["fields"][name]
        except KeyError:
            raise AttributeError(name) from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.fields]

    def __repr__(self) -> str:
        return f"<Report: {self.summary}>"

    def as_dict(self) -> dict[str, Any]:
        """The fields, notes and summary, as JSON holds them."""
        everything = {**self.fields, "notes": self.notes, "summary": self.summary}
        return {name: _as_json(value) for name, value in everything.items()}

    def cell(self, name: str) -> Cell:
        """One field as a cell shows it, which is #N/A if it does not apply."""
        value = " ".join(self.notes) if name == "notes" else getattr(self, name)
        if value is None:
            reason = Text("{name} does not apply to these data.", name=name)
            return ErrorValue(NA, reason.say(self.language))
        figure: Cell = value
        return figure

    def block(self) -> Rows:
        """The whole report as a rectangle of cells.

        The first cell gives its size, since a block that does not spill is cut off unseen.
        """
        width = max(len(section.rows[0]) for section in self.sections)
        parts = [
            *(section.cells() for section in self.sections if not section.is_detail),
            self._sentence_rows(width),
            *(section.cells() for section in self.sections if section.is_detail),
        ]
        # A blank row stands before each part, and the first of them takes the title.
        rows: Rows = []
        for part in parts:
            rows += [[], *part]
        title = Text(
            "{title} ({rows} rows, {columns} columns)",
            title=self.title,
            rows=len(rows),
            columns=width,
        )
        rows[0] = [title.say(self.language)]
        return [[*row, *[""] * (width - len(row))] for row in rows]

    def _sentence_rows(self, width: int) -> Rows:
        """The notes and the summary. Only from the last column can they run on over other cells."""
        blanks = [""] * (width - 2)
        rows: Rows = []
        for label, sentences in ((Text("Note"), self.notes), (Text("In words"), self.sentences)):
            for sentence in sentences:
                for line in wrap(sentence, _LONGEST_TEXT):
                    rows.append([label.say(self.language), *blanks, line])
        return rows


def _refuse_assignment(_report: Report, name: str, _value: object) -> None:
    raise FrozenInstanceError(f"cannot assign to field {name!r}")


def _as_json(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, tuple):
        return list(map(_as_json, value))
    return value


def figures(
    labels: Mapping[str, Text], values: Mapping[str, Any], language: Language, **fill: object
) -> Rows:
    """A label and a value for each field that applies. `fill` completes the labels."""
    return [
        [label(**fill).say(language), values[name]]
        for name, label in labels.items()
        if values[name] is not None
    ]


def heads(texts: Iterable[Text], language: Language, **fill: object) -> list[Cell]:
    """A row of headers. `fill` completes them."""
    return [text(**fill).say(language) for text in texts]


def with_limits(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    """An estimate as four fields: its value, its standard error and its limits."""
    value, se, low, high = estimate or (None, None, None, None)
    return {name: value, f"{name}_se": se, f"{name}_ci_low": low, f"{name}_ci_high": high}


def or_blank(*values: Cell | None) -> list[Cell]:
    """The values as cells, with a blank for None."""
    return ["" if value is None else value for value in values]


def or_undefined(value: float | None, language: Language) -> Cell:
    """A kappa as a cell, with #DIV/0! for None."""
    return ErrorValue(DIV0, NO_VARIATION.say(language)) if value is None else value
