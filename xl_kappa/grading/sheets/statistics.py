"""Statistics: the figures of the Summary, from whole columns of Marks."""

from typing import NamedTuple

from xl_kappa.grading.sheets import kappa
from xl_kappa.grading.sheets.each_marker import EachMarker
from xl_kappa.grading.sheets.settling import Settling
from xl_kappa.grading.statuses import Status
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, FormulaTable, Workings

# Enough for 0 to 100 in halves.
MAX_DIFFERENT_MARKS = 201


class DifferentMarks(NamedTuple):
    """The different marks in some columns of Marks, rising, and then zeros."""

    table: FormulaTable
    is_found: FormulaColumn
    marks: FormulaColumn
    # The name of the cell that says whether there was room for them all.
    fit: str


class CriterionFigures(NamedTuple):
    pairs: str
    same: str
    mean_difference: str
    kappa: str


class Statistics:
    def __init__(self, workings: Workings, settling: Settling) -> None:
        self.workings, self.settling, self.rules = workings, settling, settling.rules
        self.value, self.quoted, self.n = workings.value, settling.given.quoted, settling.pairs
        self._count()
        self.markers = EachMarker(workings, settling)
        self._differences()
        self._kappa()
        self.criteria: list[CriterionFigures] = []
        if self.rules.plan.rubric:
            first, second = settling.given.by_criterion
            different = self._different_marks(Text("Criterion"), first[0], second[-1])
            self.criteria = [
                self._criterion(criterion, different) for criterion in range(len(first))
            ]

    def _count(self) -> None:
        value, settling = self.value, self.settling

        def having(label: Text, *statuses: Status, column: FormulaColumn = settling.status) -> str:
            counts = (f"COUNTIF({column.all},{settling.said(status)})" for status in statuses)
            return value(label, "+".join(counts))

        self.same = having(Text("With the same mark"), Status.SAME, column=settling.closeness)
        self.within = having(
            Text("Number within tolerance"),
            *(Status.SAME, Status.WITHIN, Status.GRADES_DIFFER),
            column=settling.closeness,
        )
        self.to_settle = having(Text("Left to settle"), Status.TO_SETTLE, Status.GRADES_DIFFER)
        self.absent = having(Text("Absentees"), Status.ABSENT)
        self.waiting = having(Text("Waiting for a mark"), Status.INCOMPLETE, Status.SECOND_NEEDED)
        self.one_mark = having(Text("Outside the sample"), Status.NOT_IN_SAMPLE)
        self.outside = having(
            Text("Settled outside both"), *(Status.AGREED_OUTSIDE, Status.THIRD_OUTSIDE)
        )
        self.finals = value(Text("With a final mark"), f"COUNT({settling.result.all})")

    def _differences(self) -> None:
        """Student's interval, and the ICC from the mean squares of two marks per script."""
        value, n, difference = self.value, self.n, self.settling.difference.all

        def from_two(label: Text, formula: str) -> str:
            return value(label, f'IF({n}<2,"",{formula})')

        self.mean = mean = value(Text("Mean difference"), f'IF({n}=0,"",AVERAGE({difference}))')
        margin = from_two(Text("Its margin"), f"TINV(0.05,{n}-1)*STDEV({difference})/SQRT({n})")
        self.mean_low = from_two(Text("Mean difference from"), f"{mean}-{margin}")
        self.mean_high = from_two(Text("Mean difference to"), f"{mean}+{margin}")
        self.is_clear = value(
            Text("Difference is clear"), f"IF({n}<3,FALSE,ROUND(ABS({mean})-{margin},9)>0)"
        )
        r = from_two(Text("MS scripts"), f"VAR({self.settling.sum.all})/2")
        c = from_two(Text("MS markers"), f"{n}*{mean}^2/2")
        e = from_two(Text("MS residual"), f"VAR({difference})/2")
        w = from_two(Text("MS within"), f"SUMSQ({difference})/2/{n}")
        two_way, one_way = f"({r}-{e})/({r}+{e}+2*({c}-{e})/{n})", f"({r}-{w})/({r}+{w})"
        icc = f"IF({self.markers.are_fixed},{two_way},{one_way})"
        self.icc = value(
            Text("Intraclass correlation"),
            f'IF(OR({n}<2,{self.rules.in_steps}),"",IFERROR({icc},""))',
        )

    def _different_marks(
        self, title: Text, left: FormulaColumn, right: FormulaColumn
    ) -> DifferentMarks:
        """In the columns from `left` to `right`."""
        width = right.index - left.index + 1
        lines = min(MAX_DIFFERENT_MARKS, width * self.rules.plan.rows)
        table = self.workings.table(title, lines)
        given = left.sheet.name(
            Text("{table}: all given", table=title), left.sheet.whole_column(left.index, width)
        )
        total = self.value(Text("{table}: marks in all", table=title), f"COUNT({given})")
        is_found = table.column(
            Text("{table}: another mark", table=title), f"IF(N({table.above(2)})<{total},1,0)"
        )
        marks = table.column(
            Text("{table}: mark", table=title),
            f"IF({is_found}=0,0,SMALL({given},N({table.above(1)})+1))",
        )
        so_far = table.column(
            Text("{table}: marks so far", table=title),
            f"N({table.above()})+IF({is_found}=0,0,COUNTIF({given},{marks}))",
        )
        fit = self.value(Text("{table}: all fit", table=title), f"MAX({so_far.all})={total}")
        return DifferentMarks(table, is_found, marks, fit)

    def _times(
        self, different: DifferentMarks, marks: FormulaColumn, gaps: FormulaColumn | None = None
    ) -> FormulaColumn:
        """How often each mark stands in a column. With `gaps`, only beside a gap."""
        times = f"COUNTIF({marks.all},{different.marks})"
        if gaps:
            times = f'COUNTIFS({marks.all},{different.marks},{gaps.all},">=0")'
        return different.table.column(
            Text("Times in {column}", column=marks.label),
            f"IF(AND({different.fit},{different.is_found}=1),{times},0)",
        )

    def _kappa(self) -> None:
        rules, settling, (a, b) = self.rules, self.settling, self.settling.categories
        gaps = settling.paired(Text("Categories apart"), f"ABS({a}-{b})")
        self.different = different = self._different_marks(Text("Table"), a, b)
        grade = rules.grades.at(different.marks)
        self.names = different.table.column(
            Text("Category name"),
            f'IF({different.is_found}=0,"",IF({rules.grade_count}>0,{grade},{different.marks}))',
        )
        self.size = self.value(
            Text("Size of the table"), f"IF({different.fit},SUM({different.is_found.all}),0)"
        )
        self.counts = [self._times(different, marks) for marks in (a, b)]
        self.kappa = kappa.Kappa(
            kappa.MarkCounts(different.table, different.marks, *self.counts),
            self.n,
            kappa.total_disagreement(gaps, rules.power),
            rules.power,
        )
        influences = settling.paired(
            Text("Influence"), f'IF({self.kappa.value}="","",{self.kappa.influence_of(a, b)})'
        )
        self.interval = self.kappa.interval(f"SUMSQ({influences.all})")

    def _criterion(self, criterion: int, different: DifferentMarks) -> CriterionFigures:
        rules, given, name = (
            self.rules,
            self.settling.given,
            Text("Criterion {number}", number=criterion + 1),
        )
        a, b = (marks[criterion] for marks in given.by_criterion)

        def figure(label: Text, formula: str) -> str:
            return self.value(label(criterion=name), formula)

        gaps = given.column(
            Text("{criterion}: gap", criterion=name),
            f'IF(AND({given.fault}="",COUNT({a},{b})=2),ABS({a}-{b}),"")',
        )
        n = figure(Text("{criterion}: marked twice"), f"COUNT({gaps.all})")
        same = figure(Text("{criterion}: same mark"), f"COUNTIF({gaps.all},0)")
        first, second = (self._times(different, marks, gaps) for marks in (a, b))
        lead = different.table.column(
            Text("{criterion}: lead", criterion=name),
            f"IF({first}={second},0,({first}-{second})*{rules.value_of(different.marks)})",
        )
        sums = "-".join(f'SUMIF({gaps.all},">=0",{marks.all})' for marks in (a, b))
        mean = figure(
            Text("{criterion}: mean difference"),
            f'IF({n}=0,"",IF({rules.listed},SUM({lead.all}),{sums})/{n})',
        )
        chance = different.table.column(
            Text("{criterion}: by chance", criterion=name),
            f"IF({first}=0,0,{first}*{kappa.against(second, different.marks, rules.power)}/{n})",
        )
        observed = kappa.total_disagreement(gaps, rules.power)
        estimate = figure(
            Text("{criterion}: kappa"), f'IF(SUM({chance.all})=0,"",1-{observed}/SUM({chance.all}))'
        )
        return CriterionFigures(n, same, mean, estimate)
