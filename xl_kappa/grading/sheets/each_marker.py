"""A line for each marker, and who stands out. It restates `core/severity.py` and `standing.py`."""

from xl_kappa.core.standing import LEAST_SHIFT
from xl_kappa.grading.plan import MAX_MARKERS
from xl_kappa.grading.sheets.expressions import exact
from xl_kappa.grading.sheets.settling import RowState, Settling
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import FormulaColumn, Workings

# No linked team's inverse comes near this, and that of unlinked teams is far beyond it.
_LARGEST_INVERSE = 1_000_000


class EachMarker:
    """Scripts whose two markers are not both known count for nobody."""

    def __init__(self, workings: Workings, settling: Settling) -> None:
        self._value, self._rules = workings.value, settling.rules
        self.table = workings.table(Text("Each marker"), MAX_MARKERS)
        self._first, self._second = (column.all for column in settling.markers)
        self._is_sound = f"{settling.state.all},{RowState.SOUND}"
        self.are_fixed = self._value(
            Text("Two fixed markers"),
            f"COUNTIFS({self._first},1,{self._second},2)={settling.pairs}",
        )
        place = self.table.place
        marked = "+".join(self._count(f"{who},{place}") for who in (self._first, self._second))
        self.scripts = self.table.column(
            Text("Marker scripts"), f"IF({place}>{self._rules.marker_count},0,{marked})"
        )
        self.difference = self._mean(Text("Marker less partner"), settling.difference, "-")
        self.gap = self._mean(Text("Marker gap"), settling.gap, "+")
        squares = settling.column(
            Text("Squared gap"),
            f'IF(AND({settling.gap}<>"",{settling.state}={RowState.SOUND}),{settling.gap}^2,"")',
        )
        self._fit(squares)
        self._set_against_the_middle()

    def _count(self, conditions: str) -> str:
        return f"COUNTIFS({conditions},{self._is_sound})"

    def _mean(self, label: Text, of: FormulaColumn, sign: str) -> FormulaColumn:
        as_first, as_second = (
            f"SUMIFS({of.all},{who},{self.table.place},{self._is_sound})"
            for who in (self._first, self._second)
        )
        mean = f"({as_first}{sign}{as_second})/{self.scripts}"
        return self.table.column(label, f'IF({self.scripts}=0,"",{mean})')

    def _fit(self, squares: FormulaColumn) -> None:
        """Severities = (L + 1/m)⁻¹q. A marker with no scripts gets a 1 on the diagonal."""
        value, column, place = self._value, self.table.column, self.table.place
        self._active = m = value(Text("Active markers"), f'COUNTIF({self.scripts.all},">0")')
        numbers = range(1, MAX_MARKERS + 1)
        links = []
        for other in numbers:
            together = "+".join(
                self._count(f"{self._first},{a},{self._second},{b}")
                for a, b in ((place, other), (other, place))
            )
            link = f"IF({place}={other},{self.scripts},-({together}))/2+1/{m}"
            is_idle = f"{self.scripts}*{self.scripts.at(other)}=0"
            links.append(
                column(
                    Text("Link {marker}", marker=other),
                    f"IF({is_idle},IF({place}={other},1,0),{link})",
                )
            )
        self._inverse = [
            column(
                Text("Inverse {marker}", marker=other),
                f"IFERROR(INDEX(MINVERSE({self.table.block(links)}),{place},{other}),"
                f"{_LARGEST_INVERSE})",
            )
            for other in numbers
        ]
        matrix = self.table.block(self._inverse)
        lead = column(Text("Half the lead"), f"N({self.difference})*{self.scripts}/2")
        severities = [
            f'IF({self.scripts}=0,"",{exact(f"SUMPRODUCT({inverse.all},{lead.all})")})'
            for inverse in self._inverse
        ]
        self._severity = self.table.formulas(Text("Severity"), severities)
        self._diagonal = column(Text("Own variance"), f"INDEX({matrix},{place},{place})")
        freedom = value(Text("Freedom"), f"COUNT({squares.all})-{m}+1")
        self._can_tell = value(
            Text("Markers are linked"), f"AND({m}>1,{freedom}>0,SUMSQ({matrix})<{_LARGEST_INVERSE})"
        )
        residual = f"SUM({squares.all})/2-SUMPRODUCT({lead.all},{self._severity.all})"
        self._sd = self._if_linked(Text("SD of errors"), f"SQRT(MAX({residual},0)/{freedom})")
        self._t = self._if_linked(Text("Critical t"), f"TINV(0.1/{m},{freedom})")

    def _if_linked(self, label: Text, formula: str) -> str:
        return self._value(label, f"IF({self._can_tell},{formula},0)")

    def _is_clear(self, gap: object, variance: object) -> str:
        is_large = f"{exact(f'ABS({gap})-{LEAST_SHIFT}*{self._sd}')}>=0"
        return f"AND({is_large},{exact(f'ABS({gap})-{self._t}*{self._sd}*SQRT({variance})')}>0)"

    def _set_against_the_middle(self) -> None:
        column, severity, m = self.table.column, self._severity, self._active
        lower = self._if_linked(Text("Lower middle"), f"SMALL({severity.all},INT(({m}+1)/2))")
        upper = self._if_linked(Text("Upper middle"), f"SMALL({severity.all},INT({m}/2)+1)")
        middle = column(
            Text("Nearer middle"),
            f'IF(AND({self._can_tell},{severity}<>""),IF({severity}<={lower},{lower},{upper}),"")',
        )
        variance = self._variances(Text("Variance from it"), middle)
        across = column(
            Text("Upper middle to compare"), f'IF({middle}="","",IF({severity}={lower},{upper},""))'
        )
        variances = self._variances(Text("Variance across"), across)
        middles_apart = self._if_linked(
            Text("Middles apart"),
            f"IF({self._is_clear(f'{upper}-{lower}', f'MAX({variances.all})')},{upper}-{lower},0)",
        )
        # How far apart the middle two are, or 0. Two markers are no team, so the lower is named.
        self.split = self._value(Text("Split"), f"IF({m}=2,0,{middles_apart})")
        gap = f"{severity}-{middle}"
        of_two = f"IF({severity}={lower},-{middles_apart},0)"
        # How far a marker who stands out is from the middle, or 0.
        self.shift = column(
            Text("Stands out by"),
            f'IF({middle}="",0,IF({m}=2,{of_two},IF({self._is_clear(gap, variance)},{gap},0)))',
        )
        self.are_two = f"{m}=2"

    def _variances(self, label: Text, other: FormulaColumn) -> FormulaColumn:
        """Of each marker's gap from the least certain of those whose severity is `other`."""
        formulas = []
        for inverse in self._inverse:
            variances = f"({self._diagonal}+{self._diagonal.all}-2*{inverse.all})"
            largest = f"SUMPRODUCT(MAX(({self._severity.all}={other})*{variances}))"
            formulas.append(f'IF({other}="",0,MAX({largest},0))')
        return self.table.formulas(label, formulas)
