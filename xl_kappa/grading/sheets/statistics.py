"""Statistics: the figures of the Summary, from the columns of Working."""

from typing import NamedTuple

from xl_kappa.grading.plan import MAX_CATEGORIES, MAX_MARKERS
from xl_kappa.grading.sheets import kappa
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.sheets.scripts import Scripts
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.xlsx.workings import FIRST_ROW, Column, Workings


class Categories(NamedTuple):
    """The different marks in two columns, rising, and how often each marker gave them."""

    in_use: Column
    values: Column
    counts: list[Column]
    # Whether there was room for all of them.
    fit: str


class Statistics:
    def __init__(self, workings: Workings, rules: Rules, scripts: Scripts) -> None:
        self.workings, self.rules, self.scripts = workings, rules, scripts
        self.value, self.quoted, self.n = workings.value, scripts.quoted, scripts.pairs
        self._count()
        self._compare_markers()
        self._differences()
        self._kappa()
        self.criteria = list(map(self._criterion, range(len(rules.plan.rubric))))

    def _count(self) -> None:
        value, scripts = self.value, self.scripts

        def having(*statuses: Text) -> str:
            return "+".join(f"COUNTIF({scripts.status.all},{self.quoted(s)})" for s in statuses)

        self.same = value(labels.SAME_COUNT, f"COUNTIF({scripts.gap.all},0)")
        self.within = value(labels.WITHIN_COUNT, f"SUM({scripts.within.all})")
        self.to_settle = value(labels.TO_SETTLE_COUNT, having(words.TO_SETTLE, words.CROSSES))
        self.absent = value(labels.ABSENT_COUNT, having(words.ABSENT))
        self.waiting = value(labels.WAITING_COUNT, having(words.INCOMPLETE, words.SECOND_NEEDED))
        self.one_mark = value(labels.ONE_MARK_COUNT, having(words.ONE_MARK))
        self.outside = value(labels.OUTSIDE_COUNT, having(words.AGREED_OUTSIDE))
        self.finals = value(labels.FINAL_COUNT, f"COUNT({scripts.result.all})")

    def _compare_markers(self) -> None:
        """A line per marker. The one whose mean difference is most surely not 0 may stand out."""
        value, scripts, n = self.value, self.scripts, self.n
        table = self.workings.table(labels.EACH_MARKER, MAX_MARKERS)
        place, (first, second) = table.place, (column.all for column in scripts.markers)
        difference, gap = scripts.difference.all, scripts.gap.all
        marked = f"COUNTIF({first},{place})+COUNTIF({second},{place})"
        self.scripts_of = count = table.column(
            labels.SCRIPTS_OF, f"IF({place}>{self.rules.marker_count},0,{marked})"
        )

        def mean(label: Text, of: str, sign: str) -> Column:
            total = f"SUMIF({first},{place},{of}){sign}SUMIF({second},{place},{of})"
            return table.column(label, f'IF({count}=0,"",({total})/{count})')

        self.difference_of = mean(labels.DIFFERENCE_OF, difference, "-")
        self.gap_of = mean(labels.GAP_OF, gap, "+")
        lean = table.column(labels.LEAN, f"ROUND(ABS(N({self.difference_of}))*SQRT({count}),9)")
        self.fixed = value(labels.FIXED, f"COUNTIFS({first},1,{second},2)={n}")
        most = value(labels.MOST_LEAN, f"MAX({lean.all})")
        noise = f"SQRT(MAX(SUMSQ({difference})-{most}^2,0)/({n}-1))"
        is_clear = f"{most}>TINV(0.05/{self.rules.marker_count},{n}-1)*{noise}"
        self.stands_out = value(
            labels.STANDS_OUT,
            f"IF(OR({self.fixed},{n}<3),0,IF({is_clear},MATCH({most},{lean.all},0),0))",
        )

    def _differences(self) -> None:
        """Student's interval, and the ICC from the mean squares of two marks per script."""
        value, n, difference = self.value, self.n, self.scripts.difference.all

        def from_two(label: Text, formula: str) -> str:
            return value(label, f'IF({n}<2,"",{formula})')

        self.mean = mean = value(labels.MEAN, f'IF({n}=0,"",AVERAGE({difference}))')
        margin = from_two(labels.MARGIN, f"TINV(0.05,{n}-1)*STDEV({difference})/SQRT({n})")
        self.mean_low = from_two(labels.MEAN_FROM, f"{mean}-{margin}")
        self.mean_high = from_two(labels.MEAN_TO, f"{mean}+{margin}")
        self.is_clear = value(labels.IS_CLEAR, f"IF({n}<3,FALSE,ROUND(ABS({mean})-{margin},9)>0)")
        r = from_two(labels.MS_SCRIPTS, f"VAR({self.scripts.sum.all})/2")
        c = from_two(labels.MS_MARKERS, f"{n}*{mean}^2/2")
        e = from_two(labels.MS_ERROR, f"VAR({difference})/2")
        w = from_two(labels.MS_WITHIN, f"SUMSQ({difference})/2/{n}")
        icc = f"IF({self.fixed},({r}-{e})/({r}+{e}+2*({c}-{e})/{n}),({r}-{w})/({r}+{w}))"
        self.icc = value(labels.ICC, f'IF(OR({n}<2,{self.rules.in_steps}),"",IFERROR({icc},""))')

    def _categories(self, of: Text, a: Column, b: Column, gap: Column) -> Categories:
        """`a` and `b` stand side by side, and a script counts where `gap` has a number."""
        table, sheet = self.workings.table(of, MAX_CATEGORIES), a.table.sheet
        both = sheet.name(labels.BOTH(of=of), sheet.at(FIRST_ROW, a.index, a.table.rows, 2))
        total = self.value(labels.MARK_COUNT(of=of), f"COUNT({both})")
        in_use = table.column(labels.FOUND(of=of), f"IF({table.above(2)}<{total},1,0)")
        next_up = f"SMALL({both},{table.above(1)}+1)"
        values = table.column(labels.VALUE(of=of), f"IF({in_use}=0,0,{next_up})")
        seen = table.column(
            labels.SO_FAR(of=of), f"{table.above()}+IF({in_use}=0,0,COUNTIF({both},{values}))"
        )
        counts = [
            table.column(
                labels.GIVEN(of=of, marker=marker),
                f'IF({in_use}=0,0,COUNTIFS({marks.all},{values},{gap.all},">=0"))',
            )
            for marker, marks in enumerate((a, b), 1)
        ]
        return Categories(in_use, values, counts, f"MAX({seen.all})={total}")

    def _kappa(self) -> None:
        rules, (a, b) = self.rules, self.scripts.categories
        self.categories = found = self._categories(labels.TABLE, a, b, self.scripts.gap)
        grade = f"INDEX({rules.grades.all},{found.values})"
        self.names = found.values.table.column(
            labels.CATEGORY_NAME,
            f'IF({found.in_use}=0,"",IF({rules.grade_count}>0,{grade},{found.values}))',
        )
        self.size = self.value(labels.SIZE, f"IF({found.fit},SUM({found.in_use.all}),0)")
        self.counts = counts = self.workings.grid(labels.COUNTS, MAX_CATEGORIES, found.values.all)
        past_the_end = f"MAX(ROW()-{counts.top},COLUMN()-{counts.left})>{self.size}"
        row, column = counts.heads
        counts.fill(f"IF({past_the_end},0,COUNTIFS({a.all},{row},{b.all},{column}))").add_totals()
        self.kappa = kappa.of_table(self.workings, counts, found.values.all, rules.power)

    def _criterion(self, number: int) -> list[str]:
        """Its scripts with two marks, those with the same mark, the mean difference and kappa."""
        value, power, of = self.value, self.rules.power, labels.CRITERION(number=number + 1)
        a, b = (marks[number] for marks in self.scripts.read)
        gap = self.scripts.criterion_gaps[number]
        n = value(labels.PAIRS_OF(of=of), f"COUNT({gap.all})")
        same = value(labels.SAME_OF(of=of), f"COUNTIF({gap.all},0)")
        sums = "-".join(f'SUMIF({gap.all},">=0",{marks.all})' for marks in (a, b))
        found = self._categories(of, a, b, gap)
        (first, second), apart = found.counts, f"{found.values.all}-{found.values}"
        lead = found.values.table.column(
            labels.LEAD(of=of),
            f"IF({found.in_use}=0,0,({first}-{second})*{self.rules.worth(found.values)})",
        )
        total = f"IF({self.rules.listed},SUM({lead.all}),{sums})"
        mean = value(labels.MEAN_OF(of=of), f'IF({n}=0,"",{total}/{n})')
        linear, quadratic = (
            f"SUMPRODUCT({second.all},{d})" for d in (f"ABS({apart})", f"({apart})^2")
        )
        chance = found.values.table.column(
            labels.CHANCE(of=of),
            f"IF({first}=0,0,{first}*CHOOSE({power}+1,{n}-{second},{linear},{quadratic})/{n})",
        )
        observed = f"CHOOSE({power}+1,{n}-{same},SUM({gap.all}),SUMSQ({gap.all}))"
        defined = f"AND({found.fit},SUM({chance.all})>0)"
        estimate = f'IF({defined},1-{observed}/SUM({chance.all}),"")'
        return [n, same, mean, value(labels.KAPPA_OF(of=of), estimate)]
