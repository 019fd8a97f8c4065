"""Rules: what Setup says, read wherever its cells have moved to, and checked."""

from typing import TYPE_CHECKING

from xl_kappa.grading import tags
from xl_kappa.grading.plan import MAX_CATEGORIES, MAX_MARKERS, Plan
from xl_kappa.grading.sheets.setup import COLUMNS
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.workings import FIRST_ROW, Workings, address, first_that_holds

if TYPE_CHECKING:
    from xl_kappa.grading.sheets.marks import Record

# How many rows of Setup's lists are read: more than they hold, since rows may be inserted.
_LIST_ROWS = 60


def tidy(cell: object) -> str:
    return f'TRIM(SUBSTITUTE({cell},"\u00a0"," "))'


def literal(text: object) -> str:
    """Text with nothing in it that MATCH or COUNTIF would take for a wildcard."""
    for wildcard, stand_in in (("~", "(tilde)"), ("*", "(star)"), ("?", "(query)")):
        text = f'SUBSTITUTE({text},"{wildcard}","{stand_in}")'
    return f"LOWER({text})"


def as_number(text: object) -> str:
    """With a decimal point or comma. NUMBERVALUE alone would read "7 5" as 75."""
    return f'_xlfn.NUMBERVALUE(SUBSTITUTE(SUBSTITUTE({text}," ","_"),",","."),".",",")'


class Rules:
    """Each attribute is the name of a cell or a column. A choice is its place in its list."""

    def __init__(self, workings: Workings, setup: Worksheet, plan: Plan, record: "Record") -> None:
        self.workings, self.plan, self._setup = workings, plan, setup
        self._quoted = setup.book.quoted
        self._faults: list[tuple[str, str]] = []
        self._read_settings()
        self._read_lists()
        if plan.rubric:
            self._read_rubric()
        else:
            self.least, self.most = self.lowest, self.highest
        self._sort_grades()
        self._read_numbers_listed()
        faults = first_that_holds(*self._faults, otherwise='""')
        self.fault = workings.value(
            labels.SETUP_FAULT, f"IFERROR({faults},{self._quoted(words.SETUP_BROKEN)})"
        )
        self.intact = workings.value(labels.INTACT, f"IFERROR({record.intact()},FALSE)")
        self.usable = workings.value(labels.USABLE, f'AND({self.fault}="",{self.intact})')

    def chosen(self, tag: str, choice: str) -> str:
        return f"{self.setting[tag]}={self._quoted(words.CHOICES[tag][choice])}"

    def _on_setup(self, tag: str, row: str) -> str:
        return f"INDEX({self._setup.whole_column(COLUMNS[tag])},{row})"

    def _row_of(self, tag: str) -> str:
        return f'MATCH("{tag}",{self._setup.whole_column(0)},0)'

    def _require(self, test: str, otherwise: Text) -> None:
        self._faults.append((f"NOT({test})", self._quoted(otherwise)))

    def _read_settings(self) -> None:
        value, self.setting = self.workings.value, {}
        for tag, name in labels.SETTINGS.items():
            cell = self._on_setup(tags.VALUE, self._row_of(tag))
            self.setting[tag] = value(name, f"IF(ISNUMBER({cell}),{cell},{tidy(cell)})")
        for tag, choices in words.CHOICES.items():
            known = ",".join(self.chosen(tag, choice) for choice in choices)
            self._require(f"OR({known})", words.BAD_CHOICE(setting=words.SETTING_LABELS[tag]))
        lowest, highest, step, self.tolerance, self.share, self.target = (
            self.setting[tag]
            for tag in ("lowest", "highest", "step", "tolerance", "share", "target")
        )
        self.words = value(labels.WORDS, self.chosen("kind", "words"))
        for tag, test in {
            "lowest": f"OR({self.words},ISNUMBER({lowest}))",
            "highest": f"OR({self.words},AND(ISNUMBER({highest}),{highest}>{lowest}))",
            "step": f'OR({self.words},{step}="",N({step})>0)',
            "tolerance": f"AND(ISNUMBER({self.tolerance}),{self.tolerance}>=0)",
            "share": f"AND(N({self.share})>0,N({self.share})<=1)",
            "target": f'OR({self.target}="",AND(ISNUMBER({self.target}),{self.target}<=1))',
        }.items():
            self._require(test, words.BAD_NUMBER(setting=words.SETTING_LABELS[tag]))
        linear, quadratic = (self.chosen("weights", each) for each in ("linear", "quadratic"))
        self.power = value(labels.POWER, f"IF({quadratic},2,IF({linear},1,0))")

    def _read_lists(self) -> None:
        """Empty rows are closed up, so a row may be inserted anywhere."""
        workings, value, setting = self.workings, self.workings.value, self.setting
        top = value(labels.LISTS_ROW, self._row_of(tags.LISTS))
        typed = workings.table(labels.LISTS, _LIST_ROWS)
        row = f"{top}+{typed.place}"
        self._names = typed.column(labels.TYPED_GRADE, tidy(self._on_setup(tags.GRADE, row)))
        start = self._on_setup(tags.LOWEST, row)
        self._starts = typed.column(labels.TYPED_START, f'IF(ISNUMBER({start}),{start},"")')
        self._grades = typed.column(labels.GRADES_SO_FAR, f'{typed.above()}+({self._names}<>"")')
        marker = typed.column(labels.TYPED_MARKER, tidy(self._on_setup(tags.MARKER, row)))
        so_far = typed.column(labels.MARKERS_SO_FAR, f'{typed.above()}+({marker}<>"")')
        self.grade_count = value(labels.GRADE_COUNT, f"MAX({self._grades.all})")
        self.named = value(labels.NAMED, f"MAX({so_far.all})")
        self.marker_count = value(labels.MARKER_COUNT, f"MAX({self.named},2)")
        self.graded = value(labels.GRADED, f"AND(NOT({self.words}),{self.grade_count}>0)")
        self.lowest = value(labels.LOWEST, f"IF({self.words},1,{setting['lowest']})")
        highest = f"IF({self.words},{self.grade_count},{setting['highest']})"
        self.highest = value(labels.HIGHEST, highest)
        self.step = value(labels.STEP, f"IF({self.words},1,N({setting['step']}))")

        table = workings.table(words.MARKERS, MAX_MARKERS)
        listed = f"INDEX({marker.all},MATCH({table.place},{so_far.all},0))"
        unnamed = self._quoted(words.MARKER, number=table.place)
        self.markers = table.column(labels.MARKER_NAME, f"IFERROR({listed},{unnamed})")
        self.marker_keys = table.column(labels.MARKER_KEY, literal(self.markers))
        unique = _is_unique(self.marker_keys.all, table.rows)
        self._require(
            f"AND({self.named}<={MAX_MARKERS},{unique})", words.BAD_MARKERS(limit=MAX_MARKERS)
        )

    def _read_rubric(self) -> None:
        table, value = (
            self.workings.table(labels.RUBRIC, len(self.plan.rubric)),
            self.workings.value,
        )
        numbers = self._setup.whole_column(COLUMNS[tags.NUMBER])
        row = table.column(labels.SETUP_ROW, f"MATCH({table.place},{numbers},0)")
        name, highest, weight = (
            self._on_setup(tag, str(row)) for tag in (tags.CRITERION, tags.HIGHEST, tags.WEIGHT)
        )
        self.criteria = table.column(labels.CRITERION_NAME, tidy(name))
        self.maxima = table.column(
            labels.CRITERION_HIGHEST,
            f'IF({self.criteria}="",{self.lowest}-1,'
            f'IF(OR({self.words},{highest}=""),{self.highest},{highest}))',
        )
        self.weights = table.column(
            labels.CRITERION_WEIGHT, f'IF({self.criteria}="",0,IF({weight}="",1,{weight}))'
        )
        most, weight = str(self.maxima), str(self.weights)
        sound = f"AND(COUNT({most},{weight})=2,{most}>{self.lowest},{weight}>0)"
        usable = table.column(labels.CRITERION_SOUND, f'IF({self.criteria}="",0,IF({sound},1,-1))')
        self.criterion_count = value(labels.CRITERION_COUNT, f"SUM({usable.all})")
        # A name in a row that was inserted has no number, and so no columns on Marks.
        named = f"COUNTA({self._setup.whole_column(COLUMNS[tags.CRITERION])})-2"
        self._require(
            f"AND({self.criterion_count}>0,{self.criterion_count}={named})", words.BAD_RUBRIC
        )
        self.weight_sum = value(labels.WEIGHT_SUM, f"SUM({self.weights.all})")
        self.least = value(labels.LEAST, f"IF({self.words},1,{self.lowest}*{self.weight_sum})")
        total = f"SUMPRODUCT({self.maxima.all},{self.weights.all})"
        self.most = value(labels.MOST, f"IF({self.words},{self.highest},ROUND({total},9))")

    def _sort_grades(self) -> None:
        """Words stand in the order typed, and grades of numbers by their lowest marks."""
        table, count = self.workings.table(labels.GRADES, MAX_CATEGORIES), self.grade_count
        names, starts, place = self._names.all, self._starts.all, table.place
        self.starts = table.column(
            labels.GRADE_START, f'IF({self.words},"",IFERROR(SMALL({starts},{place}),""))'
        )
        row = (
            f"IF({self.words},MATCH({place},{self._grades.all},0),MATCH({self.starts},{starts},0))"
        )
        self.grades = table.column(
            labels.GRADE_NAME, f'IF({place}>{count},"",IFERROR(INDEX({names},{row}),""))'
        )
        self.grade_keys = table.column(labels.GRADE_KEY, literal(self.grades))
        absent = self._quoted(words.ABSENT)
        self.offered = table.column(
            labels.OFFERED, f"IF(AND({self.words},{place}<={count}),{self.grades},{absent})"
        )
        each_has_one = f'SUMPRODUCT(--(({names}<>"")<>ISNUMBER({starts})))=0'
        self._require(f"OR({self.words},{each_has_one})", words.GRADE_WITHOUT_MARK)
        self._require(
            f"AND({count}<={MAX_CATEGORIES},{count}<>1,OR({count}>1,NOT({self.words})),"
            f"{_is_unique(self.grade_keys.all, count)})",
            words.BAD_GRADES(limit=MAX_CATEGORIES),
        )
        in_range = f"AND(MIN({starts})<={self.least},MAX({starts})<={self.most})"
        self._require(f"OR(NOT({self.graded}),{in_range})", words.GRADES_OFF_SCALE)
        self._require(f"OR({count}>0,{self.chosen('boundary', 'ignored')})", words.NO_BOUNDARIES)

    def _read_numbers_listed(self) -> None:
        """Words that are all numbers, and only rise or only fall, have their gaps in marks."""
        table, value, count = self.grades.table, self.workings.value, self.grade_count
        number = f'IF({self.grades}="","",IFERROR({as_number(self.grades)},""))'
        self.worths = worth = table.column(labels.WORTH, number)
        above, below = (address(FIRST_ROW + row, worth.index) for row in (-1, 1))
        to_next = f"IF(COUNT({worth},{below})=2,{below}-{worth},1)"
        self._widths = table.column(labels.TO_NEXT, to_next)
        rise = table.column(labels.RISE, f"IF(COUNT({worth},{above})=2,SIGN({worth}-{above}),0)")
        self._direction = value(labels.DIRECTION, f"SIGN(SUM({rise.all}))")
        self._rising = table.column(labels.RISING, f'IF({worth}="","",{worth}*{self._direction})')
        self.listed = value(labels.LISTED, f"AND({self.words},ABS(SUM({rise.all}))={count}-1)")
        self.in_steps = value(labels.IN_STEPS, f"AND({self.words},NOT({self.listed}))")

    def worth(self, mark: object) -> str:
        """A mark that has been read, as gaps and means take it."""
        return f"IF({self.listed},INDEX({self.worths.all},{mark}),{mark})"

    def steps_to(self, number: str) -> str:
        """How far up a list of numbers this one lies, in steps and parts of a step."""
        place = f"MATCH({number}*{self._direction},{self._rising.all},1)"
        reached, width = (f"INDEX({each.all},{place})" for each in (self.worths, self._widths))
        return f"{place}-1+({number}-{reached})/{width}"


def _is_unique(keys: str, count: object) -> str:
    """Each of the first `count` keys is first found in its own row."""
    own_row = f"(MATCH({keys},{keys},0)=ROW({keys})-{FIRST_ROW})"
    return f'SUMPRODUCT({own_row}*({keys}<>""))={count}'
