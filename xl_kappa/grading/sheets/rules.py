"""Rules: what Setup says, read wherever its cells have moved to."""

from xl_kappa.grading import tags
from xl_kappa.grading.plan import MAX_GRADES, MAX_MARKERS, Plan
from xl_kappa.grading.scheme import PERCENTAGES_FROM
from xl_kappa.grading.settings import SETTINGS
from xl_kappa.grading.sheets.expressions import as_number, exact, name_key, tidy, word_key
from xl_kappa.grading.stored_words import ABSENT, CHOICES, MARKER
from xl_kappa.text import Text
from xl_kappa.xlsx.book import Worksheet
from xl_kappa.xlsx.workings import FormulaColumn, FormulaTable, Workings

# Setup's columns. The title and the date have their own, since autocomplete would otherwise turn a
# tolerance of 1 into a date that starts with 1.
COLUMNS = {
    tags.TEXT: 2,
    tags.VALUE: 3,
    tags.GRADE: 5,
    tags.LOWEST: 6,
    tags.MARKER: 8,
    tags.NUMBER: 10,
    tags.CRITERION: 11,
    tags.HIGHEST: 12,
    tags.WEIGHT: 13,
}
# How many rows of Setup's lists are read: more than they hold, since rows may be inserted.
_LIST_ROWS = 60
# Pads a rising list, since spreadsheets differ on searching one that ends in text.
_BEYOND_ALL = "1E+99"


class Rules:
    """Each attribute is the name of a cell, or a column."""

    def __init__(self, workings: Workings, setup: Worksheet, plan: Plan) -> None:
        self.workings, self.plan, self.setup = workings, plan, setup
        self._quoted, self._value = setup.book.quoted, workings.value
        self._read_settings()
        self._read_lists()
        self._read_scale()
        if plan.rubric:
            self._read_rubric()
        else:
            self.least, self.most = self.lowest, self.highest
        self._sort_grades()
        self._read_listed_numbers()
        self._read_markers()

    def chosen(self, tag: str, choice: str) -> str:
        """The test of whether a setting has this choice."""
        said = self._quoted(CHOICES[tag][choice])
        return f"{self.setting[tag]}={said}"

    def value_of(self, mark: object) -> str:
        """A mark as gaps and means take it."""
        return f"IF({self.listed},{self.listed_values.at(mark)},{mark})"

    def shown(self, mark: object) -> str:
        """A mark as it is shown: for a place on a scale of words, the word."""
        return f"IF(AND({self.words},ISNUMBER({mark})),{self.grades.at(mark)},{mark})"

    def is_on_a_step(self, number: object) -> str:
        on_step = f"MOD(ROUND(({number}-{self.lowest})/{self.step},6),1)=0"
        return f"IF({self.step}>0,{on_step},FALSE)"

    def _on_setup(self, tag: str, row: object) -> str:
        return f"INDEX({self.setup.whole_column(COLUMNS[tag])},{row})"

    def _row_of(self, tag: str) -> str:
        return f'MATCH("{tag}",{self.setup.whole_column(0)},0)'

    def _read_settings(self) -> None:
        self.setting: dict[str, str] = {}
        self.choices: dict[str, FormulaColumn] = {}
        for tag, setting in SETTINGS.items():
            column = tags.TEXT if setting.is_text else tags.VALUE
            cell = self._on_setup(column, self._row_of(tag))
            self.setting[tag] = self._value(setting.name, _number_or_text(cell))
        for tag, choices in CHOICES.items():
            table = self.workings.table(SETTINGS[tag].name, len(choices))
            label = Text("{setting}: choices", setting=SETTINGS[tag].name)
            self.choices[tag] = table.constants(label, list(choices.values()))
        self.tolerance, self.share = self.setting["tolerance"], self.setting["share"]
        self.target = self.setting["target"]
        self.words = self._value(Text("In words"), self.chosen("kind", "words"))
        linear, quadratic = self.chosen("weights", "linear"), self.chosen("weights", "quadratic")
        self.power = self._value(Text("Power of a gap"), f"IF({quadratic},2,IF({linear},1,0))")

    def _read_lists(self) -> None:
        """Empty rows are closed up, so a row may be inserted anywhere."""
        top = self._value(Text("Row of the lists"), self._row_of(tags.LISTS))
        table = self.workings.table(Text("Lists as typed"), _LIST_ROWS)
        name, start, marker = (
            self._on_setup(tag, f"{top}+{table.place}")
            for tag in (tags.GRADE, tags.LOWEST, tags.MARKER)
        )
        self._typed_grades = table.column(Text("Typed grade"), _number_or_text(name))
        self._grades_so_far = table.column(
            Text("Grades so far"), f'N({table.above()})+IF({self._typed_grades}="",0,1)'
        )
        self.typed_starts = table.column(Text("Typed start"), f'IF(ISNUMBER({start}),{start},"")')
        self.half_typed = table.column(
            Text("Only one of the two"),
            f'ABS(IF({self._typed_grades}="",0,1)-COUNT({self.typed_starts}))',
        )
        self._typed_markers = table.column(Text("Typed marker"), tidy(marker))
        self._markers_so_far = table.column(
            Text("Markers so far"), f'N({table.above()})+IF({self._typed_markers}="",0,1)'
        )

    def _read_scale(self) -> None:
        value, setting = self._value, self.setting
        self.grade_count = value(Text("Number of grades"), f"MAX({self._grades_so_far.all})")
        self.graded = value(Text("Graded"), f"AND(NOT({self.words}),{self.grade_count}>0)")
        self.lowest = value(Text("Lowest"), f"IF({self.words},1,{setting['lowest']})")
        self.highest = value(
            Text("Highest"), f"IF({self.words},{self.grade_count},{setting['highest']})"
        )
        self.step = value(Text("Step"), f"IF({self.words},1,N({setting['step']}))")

    def _read_rubric(self) -> None:
        value, size = self._value, len(self.plan.rubric)
        table = self.workings.table(Text("Rubric"), size)
        row = table.column(
            Text("Row on Setup"),
            f"MATCH({table.place},{self.setup.whole_column(COLUMNS[tags.NUMBER])},0)",
        )
        name, highest, weight = (
            self._on_setup(tag, row) for tag in (tags.CRITERION, tags.HIGHEST, tags.WEIGHT)
        )
        self.criteria = table.column(Text("Criterion name"), tidy(name))
        own_highest = f'IF(OR({self.words},{highest}=""),{self.highest},{highest})'
        self.maxima = table.column(
            Text("Out of"), f'IF({self.criteria}="",{self.lowest}-1,{own_highest})'
        )
        weights = table.column(
            Text("Criterion weight"), f'IF({self.criteria}="",0,IF({weight}="",1,{weight}))'
        )
        is_sound = f"AND(COUNT({self.maxima},{weights})=2,{self.maxima}>{self.lowest},{weights}>0)"
        sound = table.column(Text("Criterion is sound"), f"IF({is_sound},1,0)")
        self.criterion_count = value(Text("Criteria"), f"SUM({sound.all})")
        self.weight_sum = value(Text("Sum of weights"), f"SUM({weights.all})")
        self.least = value(
            Text("Lowest total"), f"IF({self.words},1,{exact(f'{self.lowest}*{self.weight_sum}')})"
        )
        self.most = value(
            Text("Highest total"),
            f"IF({self.words},{self.highest},"
            f"{exact(f'SUMPRODUCT({self.maxima.all},{weights.all})')})",
        )
        # A script's marks stand in a row, so they are multiplied by a row of weights.
        table = self.workings.table(Text("Weights across"), 1)
        across = [
            table.column(Text("Criterion {number}", number=number), weights.at(number))
            for number in range(1, size + 1)
        ]
        self.weights_across = self.workings.sheet.name(Text("Weights across"), table.block(across))

    def _sort_grades(self) -> None:
        """Words stand in the order typed, and grades of numbers by their lowest marks."""
        self.grade_table = table = self.workings.table(Text("Grades"), MAX_GRADES)
        place, count, typed_starts = table.place, self.grade_count, self.typed_starts.all
        self.starts = table.column(
            Text("Grade start"), f"IFERROR(SMALL({typed_starts},{place}),{_BEYOND_ALL})"
        )
        as_typed = f"MATCH({place},{self._grades_so_far.all},0)"
        line = f"IF({self.words},{as_typed},MATCH({self.starts},{typed_starts},0))"
        self.grades = table.column(
            Text("Grade name"), f'IF({place}>{count},"",IFERROR({self._typed_grades.at(line)},""))'
        )
        self.grade_keys = table.column(Text("Grade key"), word_key(self.grades))
        self.grade_repeats = _repeats(table, Text("Grade is repeated"), self.grade_keys)
        self.percentages = table.column(
            Text("Start is a percentage"),
            f"IF(AND({self.graded},{self.is_percentage(self.starts)}),1,0)",
        )
        absent = self._quoted(ABSENT)
        self.offered = table.column(
            Text("Drop-down list"), f"IF(AND({self.words},{place}<={count}),{self.grades},{absent})"
        )

    def is_percentage(self, number: object) -> str:
        is_fraction = f"AND({self.most}>={PERCENTAGES_FROM},{number}>0,{number}<1)"
        return f"IF({is_fraction},NOT({self.is_on_a_step(number)}),FALSE)"

    def _read_listed_numbers(self) -> None:
        """Words that are all numbers, and only rise or only fall, have their gaps in marks."""
        table, value = self.grade_table, self._value
        number_or_key = table.column(
            Text("Number or key"), f"IF(ISNUMBER({self.grades}),{self.grades},{self.grade_keys})"
        )
        above = table.above()
        self.listed_values = number = table.column(
            Text("Worth"), f'IF({self.grades}="","",{as_number(number_or_key)})'
        )
        rise = table.column(
            Text("Rises or falls"), f"IF(COUNT({number},{above})=2,SIGN({number}-{above}),0)"
        )
        self.direction = value(Text("Direction"), f"SIGN(SUM({rise.all}))")
        self.rising = table.column(
            Text("Made to rise"), f'IF({number}="",{_BEYOND_ALL},{number}*{self.direction})'
        )
        self.listed = value(
            Text("Listed numbers"), f"AND({self.words},ABS(SUM({rise.all}))={self.grade_count}-1)"
        )
        self.in_steps = value(Text("Gaps in steps"), f"AND({self.words},NOT({self.listed}))")

    def _read_markers(self) -> None:
        self.named = self._value(Text("Markers named"), f"MAX({self._markers_so_far.all})")
        self.marker_count = self._value(Text("Number of markers"), f"MAX({self.named},2)")
        table = self.workings.table(Text("Markers"), MAX_MARKERS)
        listed = self._typed_markers.at(f"MATCH({table.place},{self._markers_so_far.all},0)")
        unnamed = self._quoted(MARKER, number=str(table.place))
        self.markers = table.column(Text("Marker name"), f"IFERROR({listed},{unnamed})")
        self.marker_keys = table.column(
            Text("Marker key"), f'IF({table.place}>{self.marker_count},"",{name_key(self.markers)})'
        )
        self.marker_repeats = _repeats(table, Text("Marker is repeated"), self.marker_keys)


def _number_or_text(cell: str) -> str:
    return f"IF(ISNUMBER({cell}),{cell},{tidy(cell)})"


def _repeats(table: FormulaTable, label: Text, keys: FormulaColumn) -> FormulaColumn:
    """A column that counts the other lines with the same key."""
    return table.column(label, f'IF({keys}="",0,SUMPRODUCT(--({keys.all}={keys}))-1)')
