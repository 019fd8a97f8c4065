"""The further working columns of Marks: from a script's marks to its status and its final mark.

They restate `rule.py`, and the rounding of `scheme.py`.
"""

from enum import IntEnum

from xl_kappa.grading import tags
from xl_kappa.grading.sheets.expressions import exact, name_key, tidy
from xl_kappa.grading.sheets.listing import in_this_row
from xl_kappa.grading.sheets.script_marks import ScriptMarks
from xl_kappa.grading.statuses import Status
from xl_kappa.grading.stored_words import FINAL_MARK
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, Workings, first_that_holds


class RowState(IntEnum):
    """What the banner needs to know of a row."""

    SOUND = 0
    LACKS_FORMULAS = 1
    HAS_FAULT = 2
    UNKNOWN_MARKER = 3


class Settling:
    def __init__(self, given: ScriptMarks, figures: Workings) -> None:
        self.given, self.rules, self.figures = given, given.rules, figures
        self.column = given.column
        self._compare()
        self.status = self._status(self._in_sample())
        self.result = self._result(self._rounded(self._by_rule()))
        self._add_what_is_shown()
        self.markers = [self._marked_by(marker) for marker in (0, 1)]
        self.state = self._state()

    def said(self, status: Status) -> str:
        return self.given.quoted(status.value)

    def paired(self, label: Text, formula: str) -> FormulaColumn:
        """A column that holds "" unless the script has two marks and no fault."""
        return self.column(label, f'IF({self.difference}="","",{formula})')

    def _value_of(self, mark: FormulaColumn) -> FormulaColumn:
        label = Text("Worth of {mark}", mark=mark.label)
        return self.column(label, f'IF(ISNUMBER({mark}),{self.rules.value_of(mark)},"")')

    def _compare(self) -> None:
        given, rules, said = self.given, self.rules, self.said
        self.values = a, b, _ = list(map(self._value_of, (given.first, given.second, given.third)))
        self.difference = self.column(
            Text("First less second"),
            f'IF(AND({given.fault}="",COUNT({a},{b})=2),{exact(f"{a}-{b}")},"")',
        )
        self.pairs = self.figures.value(Text("Marked twice"), f"COUNT({self.difference.all})")
        self.gap = gap = self.paired(
            Text.in_context("a working column", "Gap"), f"ABS({self.difference})"
        )
        self.sum = self.paired(Text("Sum of both"), f"{a}+{b}")
        # What kappa is on: the grade's place if there are grades, and otherwise the mark.
        self.categories = [
            self.paired(
                Text("Category {marker}", marker=marker),
                f"IF({rules.graded},MATCH({mark},{rules.starts.all},1),{mark})",
            )
            for marker, mark in enumerate((given.first, given.second), 1)
        ]
        is_limit_beyond = rules.workings.value(
            Text("Limit is beyond"), rules.chosen("at_tolerance", "settled")
        )
        do_grades_matter = rules.workings.value(
            Text("Grades matter"), f"AND({rules.graded},{rules.chosen('boundary', 'settled')})"
        )
        is_beyond = f"OR({gap}>{rules.tolerance},AND({gap}={rules.tolerance},{is_limit_beyond}))"
        grades_differ = f"AND({do_grades_matter},{self.categories[0]}<>{self.categories[1]})"
        self.closeness = self.paired(
            Text("Closeness"),
            first_that_holds(
                (f"{gap}=0", said(Status.SAME)),
                (is_beyond, said(Status.TO_SETTLE)),
                (grades_differ, said(Status.GRADES_DIFFER)),
                otherwise=said(Status.WITHIN),
            ),
        )

    def _in_sample(self) -> FormulaColumn:
        """Evenly spaced ranks of the first marks, until enough scripts have two."""
        first, line, share = self.given.first, self.given.line, self.rules.share
        value = self.figures.value
        marked = value(Text("First marks"), f"COUNT({first.all})")
        size = value(Text("Sample"), f"ROUNDUP({exact(f'{share}*{marked}')},0)")
        is_open = value(Text("Sample is open"), f"AND({share}<1,{self.pairs}<{size})")
        ties = f'COUNTIFS({first.all},{first},{line.all},"<"&{line})'
        rank = self.column(
            Text("Rank of the first mark"),
            f'IF(ISNUMBER({first}),IF({is_open},RANK({first},{first.all},1)+{ties},""),"")',
        )
        is_picked = f"ROUND({rank}*{size}/{marked},0)>ROUND(({rank}-1)*{size}/{marked},0)"
        return self.column(
            Text("In the sample"),
            f'IF({self.given.in_use}=0,"",IF({rank}="",{share}=1,{is_picked}))',
        )

    def _status(self, in_sample: FormulaColumn) -> FormulaColumn:
        given, said = self.given, self.said
        first, second, third, agreed = given.first, given.second, given.third, given.agreed

        def settled_by(mark: FormulaColumn, inside: Status, outside: Status) -> str:
            is_outside = f'IF({self.gap}="",FALSE,({mark}-{first})*({mark}-{second})>0)'
            return f"IF({is_outside},{said(outside)},{said(inside)})"

        by_the_marks = self.column(
            Text("Status by the marks"),
            first_that_holds(
                (
                    f'AND(ISNUMBER({first}),{second}&{third}="")',
                    f"IF({in_sample},{said(Status.SECOND_NEEDED)},{said(Status.NOT_IN_SAMPLE)})",
                ),
                (f'{self.gap}=""', said(Status.INCOMPLETE)),
                (f"ISNUMBER({third})", settled_by(third, Status.BY_THIRD, Status.THIRD_OUTSIDE)),
                otherwise=self.closeness,
            ),
        )
        is_absent = f"COUNTIF({given.by_criterion[0][0]}:{agreed},{given.absent})>0"
        formula = first_that_holds(
            (f'OR({given.in_use}=0,{given.fault}<>"")', given.fault_as_shown()),
            (f"ISNUMBER({agreed})", settled_by(agreed, Status.AGREED, Status.AGREED_OUTSIDE)),
            (is_absent, said(Status.ABSENT)),
            otherwise=by_the_marks,
        )
        return self.column(Text("Status"), formula)

    def _has(self, *statuses: Status) -> str:
        return "OR(" + ",".join(f"{self.status}={self.said(status)}" for status in statuses) + ")"

    def _by_rule(self) -> FormulaColumn:
        """The value that the rule gives, before any rounding."""
        rules, chosen, (first, second, third) = self.rules, self.rules.chosen, self.values
        mean = f"{self.sum}/2"
        closer = f"SIGN({exact(f'ABS({third}-{first})-ABS({third}-{second})')})"
        with_third = first_that_holds(
            (f"NOT({self._has(Status.BY_THIRD, Status.THIRD_OUTSIDE)})", '""'),
            (chosen("third", "stands"), third),
            (chosen("third", "both"), f"({self.sum}+{third})/3"),
            otherwise=f"({third}+CHOOSE({closer}+2,{first},{mean},{second}))/2",
        )
        by_third = self.column(Text("With the third mark"), with_third)
        in_a_sample = f"AND({chosen('within', 'mean_or_first')},{rules.share}<1)"
        takes_first = rules.workings.value(
            Text("Take the first"), f"OR({chosen('within', 'first')},{in_a_sample})"
        )
        higher = f"IF({self.given.first}>{self.given.second},{first},{second})"
        within = first_that_holds(
            (takes_first, first), (chosen("within", "higher"), higher), otherwise=mean
        )
        formula = first_that_holds(
            (self._has(Status.SAME, Status.NOT_IN_SAMPLE), first),
            (f"{self.status}={self.said(Status.WITHIN)}", within),
            otherwise=by_third,
        )
        return self.column(Text("By the rule"), formula)

    def _rounded(self, by_rule: FormulaColumn) -> FormulaColumn:
        rules, value, chosen = self.rules, self.rules.workings.value, self.rules.chosen
        origin, unit = rules.lowest, rules.step
        if rules.plan.rubric:
            origin, unit = f"IF({rules.words},1,0)", f"MIN({rules.step},1)"
        origin = value(Text("Round from"), f"IF({rules.step}=0,0,{origin})")
        unit = value(Text("Round to"), f"IF({rules.step}=0,1,{unit})")
        is_rounded = value(
            Text("Is rounded"), f"OR({rules.words},NOT({chosen('rounding', 'none')}))"
        )
        rising = f"{exact(by_rule)}*{rules.direction}"
        below = self.column(
            Text("Listed number below"),
            f'IF({by_rule}="","",IF({rules.listed},'
            f'MIN(MATCH({rising},{rules.rising.all},1),{rules.highest}-1),""))',
        )
        reached, following = rules.listed_values.at(below), rules.listed_values.at(f"{below}+1")
        on_list = f"{below}-1+({by_rule}-{reached})/({following}-{reached})"
        in_steps = f"IF({rules.listed},{on_list},({by_rule}-{origin})/{unit})"
        steps = self.column(Text("In steps"), f'IF({by_rule}="","",{exact(in_steps)})')
        whole = first_that_holds(
            (chosen("rounding", "up"), f"-INT(-{steps})"),
            (chosen("rounding", "down"), f"INT({steps})"),
            otherwise=f"INT({steps}+0.5)",
        )
        rounded = f"MEDIAN({rules.least},{exact(f'{origin}+{unit}*{whole}')},{rules.most})"
        return self.column(
            Text("Rounded"), f'IF({by_rule}="","",IF({is_rounded},{rounded},{exact(by_rule)}))'
        )

    def _result(self, rounded: FormulaColumn) -> FormulaColumn:
        """The final mark as a number, unless a step before it was pasted over or cleared."""
        given, line = self.given, self.given.line
        top = given.index.heading_rows[given.marks.listing]
        steps = rounded.index - line.index + 1
        self._is_whole = self.column(
            Text("Every step is there"), f"AND({line}=ROW()-{top},COUNTA({line}:{rounded})={steps})"
        )
        formula = first_that_holds(
            (f'OR(NOT({self._is_whole}),{given.fault}<>"")', '""'),
            (f"ISNUMBER({given.agreed})", given.agreed),
            otherwise=rounded,
        )
        return self.column(Text("Result"), formula)

    def _add_what_is_shown(self) -> None:
        rules, result, marks = self.rules, self.result, self.given.marks
        self.final = self.column(FINAL_MARK, rules.shown(result))
        grade = rules.grades.at(f"MATCH({result},{rules.starts.all},1)")
        self.grade = self.column(
            Text("Final grade"),
            f'IF({result}="","",IF({rules.graded},{grade},IF({rules.words},{self.final},"")))',
        )
        # For each formula's column on the left of Marks, the working column that it repeats.
        self.shown = {
            marks.gap: self.gap,
            marks.status: self.status,
            marks.final: self.final,
            marks.grade: self.grade,
        }
        for column, mark in zip(marks.totals, (self.given.first, self.given.second), strict=False):
            label = Text("{mark} as shown", mark=mark.label)
            self.shown[column] = self.column(label, rules.shown(mark))

    def _marked_by(self, marker: int) -> FormulaColumn:
        """The marker's place in the list on Setup, or 0. Of only two, none need be named."""
        rules = self.rules
        cell = in_this_row(self.given.marks.listing.typed[tags.MARKERS[marker]])
        listed = f"MATCH({name_key(tidy(cell))},{rules.marker_keys.all},0)"
        usual = f"IF({rules.marker_count}>2,0,{marker + 1})"
        return self.paired(
            Text("Who gave mark {marker}", marker=marker + 1),
            f'IFERROR(IF(TRIM({cell})="",{usual},{listed}),0)',
        )

    def _state(self) -> FormulaColumn:
        are_shown = [f"{in_this_row(seen)}={source}" for seen, source in self.shown.items()]
        first, second = self.markers
        formula = first_that_holds(
            (f"NOT(AND({self._is_whole},{','.join(are_shown)}))", RowState.LACKS_FORMULAS),
            (f'{self.given.fault}<>""', RowState.HAS_FAULT),
            (f'{first}=""', RowState.SOUND),
            (f"OR({first}={second},{first}*{second}=0)", RowState.UNKNOWN_MARKER),
            otherwise=RowState.SOUND,
        )
        return self.column(Text("State of the row"), formula)
