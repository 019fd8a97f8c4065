"""The core's kappa and interval, stated again as cell formulas, with a line for each mark.

κ = 1 − observed ÷ chance disagreement, where two marks disagree by their gap to a power. For the
interval, 1/u² is added to each pair of the u marks in use, and 1/u more to each pair of equals.
"""

from collections.abc import Callable
from typing import NamedTuple

from xl_kappa.core.bands import BAND_TOPS
from xl_kappa.reports.wording import BANDS
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, FormulaTable


class MarkCounts(NamedTuple):
    """A line for each mark, with how often each marker gave it. An unused line has zeros."""

    table: FormulaTable
    marks: FormulaColumn
    first: FormulaColumn
    second: FormulaColumn


class Interval(NamedTuple):
    """Names of cells, which hold "" while kappa is undefined."""

    low: str
    high: str
    in_words: str
    band: str


def by_power(power: str, formula: Callable[[str], str], one: object, other: object) -> str:
    """The formula of two marks' disagreement. Without weights it has its own, as 0^0 is an error.

    Inside SUMPRODUCT, one of the marks may be a whole column.
    """
    unweighted, weighted = f"({one}<>{other})", f"ABS({one}-{other})^{power}"
    return f"IF({power}=0,{formula(unweighted)},{formula(weighted)})"


def against(times: FormulaColumn, marks: FormulaColumn, power: str) -> str:
    """The disagreement of a line's mark with all the marks, each counted so many times."""
    return by_power(power, lambda apart: f"SUMPRODUCT({times.all}*{apart})", marks.all, marks)


def total_disagreement(gaps: FormulaColumn, power: str) -> str:
    """Summed over a column of gaps."""
    differing = f'COUNTIF({gaps.all},">0")'
    return f"CHOOSE({power}+1,{differing},SUM({gaps.all}),SUMSQ({gaps.all}))"


class Kappa:
    """`value` names kappa's cell. The caller adds up each item's `influence` for the interval."""

    def __init__(self, counts: MarkCounts, n: str, disagreements: str, power: str) -> None:
        """`disagreements` is a formula for their sum over the n items."""
        table, marks, first, second = counts
        self._table, self._marks, self._power = table, marks, power
        self._value = value = table.workings.value
        self._in_use = in_use = table.column(Text("Mark is in use"), f"IF({first}+{second}>0,1,0)")
        against_second, against_first, against_each = (
            table.column(label, f"IF({in_use}=0,0,{against(times, marks, power)})")
            for label, times in (
                (Text("Against the second marks"), second),
                (Text("Against the first marks"), first),
                (Text("Against each mark once"), in_use),
            )
        )
        self.observed = value(Text("Observed disagreement"), f"IF({n}=0,0,{disagreements}/{n})")
        self.expected = value(
            Text("Chance disagreement"),
            f"IF({n}=0,0,SUMPRODUCT({first.all},{against_second.all})/{n}^2)",
        )
        self.value = value(
            Text("Kappa"), f'IF({self.expected}=0,"",1-{self.observed}/{self.expected})'
        )

        self._used = used = value(Text("Marks in use"), f"MAX(SUM({in_use.all}),1)")
        self._n = padded_n = value(Text("Padded total"), f"{n}+2")
        # Each mark's mean disagreement with the other marker, in the padded table.
        self._as_first, self._as_second = (
            table.column(label, f"IF({in_use}=0,0,({unpadded}+2*{against_each}/{used})/{padded_n})")
            for label, unpadded in (
                (Text("Padded as first"), against_second),
                (Text("Padded as second"), against_first),
            )
        )
        self._chance = value(
            Text("Padded chance"),
            f"SUMPRODUCT(({first.all}+2/{used})*{self._as_first.all})/{padded_n}",
        )
        observed = f"({self.observed}*{n}+SUM({against_each.all})/{used}^2)/{padded_n}"
        self._ratio = value(
            Text("Padded ratio"), f'IF({self.value}="",1,{observed}/{self._chance})'
        )

    def influence(self, apart: str, as_first: str, as_second: str) -> str:
        """Of an item whose marks disagree by `apart`, given their two padded disagreements."""
        return f"({apart}-{self._ratio}*({as_first}+{as_second}-{self._chance}))"

    def influence_of(self, first: object, second: object) -> str:
        """Of an item with these two marks."""
        lines = [f"MATCH({mark},{self._marks.all},0)" for mark in (first, second)]
        apart = by_power(self._power, str, first, second)
        return self.influence(apart, self._as_first.at(lines[0]), self._as_second.at(lines[1]))

    def squared_influences(self, times: FormulaColumn) -> str:
        """Summed over the first marks, each so many times, with a line's mark as the second."""

        def summed(apart: str) -> str:
            influences = self.influence(apart, self._as_first.all, str(self._as_second))
            return f"SUMPRODUCT({times.all}*{influences}^2)"

        return by_power(self._power, summed, self._marks.all, self._marks)

    def interval(self, squared_influences: str) -> Interval:
        """The limits are set on the angle acos κ of the padded table."""
        value, kappa, used = self._value, self.value, self._used
        every_pair = self._table.column(
            Text("Padding on every pair"),
            f"IF({self._in_use}=0,0,{self.squared_influences(self._in_use)}/{used}^2)",
        )
        equal_pair = f"{self.influence('0', str(self._as_first), str(self._as_second))}^2/{used}"
        padding = self._table.column(
            Text("Share of the padding"), f"IF({self._in_use}=0,0,{every_pair}+{equal_pair})"
        )

        def if_defined(label: Text, formula: str) -> str:
            return value(label, f'IF({kappa}="","",{formula})')

        se = if_defined(
            Text("Padded standard error"),
            f"SQRT({squared_influences}+SUM({padding.all}))/{self._n}/{self._chance}",
        )
        angle = if_defined(Text("Angle"), f"ACOS(1-{self._ratio})")
        reach = if_defined(Text("Reach"), f"NORMSINV(0.975)*{se}/SIN({angle})")
        low = if_defined(Text("Kappa from"), f"MIN(COS(MIN({angle}+{reach},PI())),{kappa})")
        high = if_defined(Text("Kappa to"), f"MAX(COS(MAX({angle}-{reach},0)),{kappa})")
        quoted = self._table.sheet.book.quoted
        limits = quoted(Text("{low} to {high}"), low=f"FIXED({low},3)", high=f"FIXED({high},3)")
        hundredths = if_defined(Text("Hundredths"), f"ROUND(ROUND({kappa}*100,9),0)")
        band = "1" + "".join(f"+({hundredths}>{top})" for top in BAND_TOPS)
        bands = ",".join(map(quoted, BANDS))
        return Interval(
            low,
            high,
            if_defined(Text("Interval"), limits),
            if_defined(Text("Band"), f"CHOOSE({band},{bands})"),
        )
