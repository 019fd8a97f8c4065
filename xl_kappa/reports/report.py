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
        return cls(
            title.say(language),
            headline[1],
            headline[0].say(language),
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
        value = " ".join(self.notes) if name == "notes" else getattr(self, name)
        if value is None:
            return ErrorValue(
                NA, Text("{name} does not apply to these data.", name=name).say(self.language)
            )
        figure: Cell = value
        return figure

    def block(self) -> Rows:
        """The first cell gives its size, since a block that does not spill is cut off unseen."""
        width = max(len(section.rows[0]) for section in self.sections)
        # Only from the last column can a sentence run on over the cells beside it.
        said: Rows = [
            [label.say(self.language), *[""] * (width - 2), part]
            for label, sentences in ((Text("Note"), self.notes), (Text("In words"), self.sentences))
            for sentence in sentences
            for part in wrap(sentence, _LONGEST_TEXT)
        ]
        parts = [
            *(each.cells() for each in self.sections if not each.is_detail),
            said,
            *(each.cells() for each in self.sections if each.is_detail),
        ]
        rows = [row for part in parts for row in ([], *part)]
        size = Text(
            "{title} ({rows} rows, {columns} columns)",
            title=self.title,
            rows=len(rows),
            columns=width,
        )
        rows[0] = [size.say(self.language)]
        return [[*row, *[""] * (width - len(row))] for row in rows]


def _refuse_assignment(_report: Report, name: str, _value: object) -> None:
    raise FrozenInstanceError(f"cannot assign to field {name!r}")


def _as_json(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return value._asdict()
    return list(map(_as_json, value)) if isinstance(value, tuple) else value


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
    return [text(**fill).say(language) for text in texts]


def with_limits(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    """An estimate as four fields."""
    endings = ("", "_se", "_ci_low", "_ci_high")
    return {name + ending: part for ending, part in zip(endings, estimate or [None] * 4)}


def or_blank(*values: Cell | None) -> list[Cell]:
    return ["" if value is None else value for value in values]


def or_undefined(value: float | None, language: Language) -> Cell:
    return ErrorValue(DIV0, NO_VARIATION.say(language)) if value is None else value
