"""Working: a row for each row of Marks, from what was typed to the final mark.

A mark that has been read is a number (for a word, its place on the scale), "" if there is none,
the word for absent, or "?" if it is not on the scale.
"""

import unicodedata

from xl_kappa.grading import tags
from xl_kappa.grading.sheets.marks import Record
from xl_kappa.grading.sheets.rules import Rules, as_number, literal, tidy
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.xlsx.workings import FIRST_ROW, Column, Workings, address, first_that_holds

# Searching every ID for a repeat takes quadratic time, which shows in a longer list than this.
_MOST_SEARCHED = 1_000


def _key(text: object) -> str:
    """An ID as it is compared. The # stops COUNTIF from reading it as a number or as <5."""
    key = literal(text)
    for letter in "áéíóúüñ":
        key = f'SUBSTITUTE({key},"{unicodedata.normalize("NFD", letter)}","{letter}")'
    return f'IF({text}="","","#"&{key})'


def _alphabetical(text: str) -> list[tuple[bool, str]]:
    """Near enough to a spreadsheet's order: signs come first, and accents do not count."""
    letters = unicodedata.normalize("NFD", text.lower())
    return [(each.isalnum(), each) for each in letters if not unicodedata.combining(each)]


def _listed(entries: tuple[str, ...], prefix: str = "") -> str:
    return "{" + ",".join(f'"{prefix}{entry}"' for entry in entries) + "}"


class Scripts:
    def __init__(self, working: Workings, figures: Workings, rules: Rules, record: Record) -> None:
        self.rules, self.record, self.plan = rules, record, record.plan
        self.table = working.table(labels.EACH_SCRIPT, self.plan.rows)
        self.column, self.value = self.table.column, figures.value
        self.quoted = working.sheet.book.quoted
        self.absent = self.quoted(words.ABSENT)
        self._identify()
        self._read_marks()
        self._find_faults()
        self._compare()
        self._settle()

    def _typed(self, tag: str) -> str:
        return f"INDEX({self.record.marks.typed[tag]},ROW())"

    def _text(self, label: Text, cell: str) -> Column:
        return self.column(label, f'IFERROR(IF({cell}="","",{tidy(cell)}),"")')

    def _identify(self) -> None:
        column, place = self.column, self.table.place
        self.id = self._text(labels.ID, self._typed(tags.MARKS))
        self.name = self._text(labels.NAME, self._typed(tags.NAME))
        known_by = column(labels.KNOWN_BY, f'IF({self.id}="",{self.name},{self.id})')
        self.key = column(labels.KEY, _key(known_by))
        # In blind marking: each script's place on a marker's sheet, and the reverse.
        self._on_own: list[Column] = []
        self.on_marks: list[Column] = []
        self._own_keys: list[Column] = []
        for marker, own in enumerate(self.record.own if self.plan.blind else (), 1):
            typed = self._text(labels.OWN_ID(marker=marker), f"INDEX({own.ids},ROW())")
            key = column(labels.OWN_KEY(marker=marker), _key(typed))
            self._own_keys.append(key)
            for found, label, one, other in (
                (self._on_own, labels.ON_OWN, self.key, key),
                (self.on_marks, labels.ON_MARKS, key, self.key),
            ):
                # A search reads half the list, so the same row is tried first.
                search = f'IF({one}={other},{place},IFERROR(MATCH({one},{other.all},0),""))'
                found.append(column(label(marker=marker), f'IF({one}="","",{search})'))

    def _read(self, label: Text, cell: str, unless: str = "") -> Column:
        """A cell as a number, whether or not it is within the scale's range."""
        rules, text = self.rules, tidy(cell)
        place = f"MATCH({literal(text)},{rules.grade_keys.all},0)"
        other = f'IF(OR(LOWER({text})={_listed(tags.ABSENT)}),{self.absent},"?")'
        read = first_that_holds(
            *([(unless, '""')] if unless else []),
            (f"ISBLANK({cell})", '""'),
            (f"AND(ISNUMBER({cell}),NOT({rules.words}))", cell),
            (f'{text}=""', '""'),
            otherwise=f"IFERROR(IF({rules.words},{place},{as_number(text)}),{other})",
        )
        return self.column(labels.AS_READ(mark=label), f'IFERROR({read},"?")')

    def _check(
        self, label: Text, read: Column, lowest: str, highest: str, step: str = ""
    ) -> Column:
        off = f"{read}<{lowest},{read}>{highest}"
        if step:
            steps = f"ROUND(({read}-{lowest})/{step},6)"
            off += f",IF({step}=0,FALSE,MOD({steps},1)<>0)"
        checked = f'IF(OR({off}),"?",ROUND({read},9))'
        return self.column(label, f'IF(ISNUMBER({read}),IFERROR({checked},"?"),{read})')

    def _read_marks(self) -> None:
        rules, rubric = self.rules, self.plan.rubric
        # For each marker, a column per criterion. A criterion's two stand side by side.
        self.read: tuple[list[Column], list[Column]] = [], []
        for number in range(len(rubric) or 1):
            names = [labels.MARK(marker=marker, criterion=number + 1) for marker in (1, 2)]
            names = names if rubric else list(words.NTH_MARK)
            cells = []
            for marker, own in enumerate(self.record.own):
                typed, found = own.typed[tags.mark(marker, number)], self._on_own[marker:][:1]
                row = f"{found[0]}+{FIRST_ROW}" if found else "ROW()"
                unless = f'{found[0]}=""' if found else ""
                cells.append(self._read(names[marker], f"INDEX({typed},{row})", unless))
            highest = rules.maxima.cell(number) if rubric else rules.highest
            for read, name, cell in zip(self.read, names, cells, strict=True):
                read.append(self._check(name, cell, rules.lowest, highest, rules.step))
        self.first, self.second = (
            self._total(label, marks) if rubric else marks[0]
            for label, marks in zip(words.NTH_MARK, self.read, strict=True)
        )
        self.third, self.agreed = (
            self._check(label, self._read(label, self._typed(tag)), rules.least, rules.most)
            for tag, label in ((tags.THIRD, words.THIRD_MARK), (tags.AGREED, words.AGREED_MARK))
        )
        self.shown_marks = [
            self.column(labels.AS_SHOWN(mark=mark.label), self._in_words(mark))
            for mark in (self.first, self.second)
            if rubric or self.plan.blind
        ]

    def _in_words(self, mark: Column) -> str:
        rules = self.rules
        return f"IF(AND(ISNUMBER({mark}),{rules.words}),INDEX({rules.grades.all},{mark}),{mark})"

    def _total(self, label: Text, marks: list[Column]) -> Column:
        """The weighted sum. For words, the word nearest to the weighted mean of their places."""
        rules, joined = self.rules, "&".join(map(str, marks))
        given = f"COUNT({','.join(map(str, marks))})"
        total = "+".join(f"N({mark})*{rules.weights.cell(at)}" for at, mark in enumerate(marks))
        mean = f"ROUND(ROUND(({total})/{rules.weight_sum},9),0)"
        cases = (
            (f'OR(NOT({rules.usable}),{joined}="")', '""'),
            (f'ISNUMBER(FIND("?",{joined}))', '"?"'),
            (f"{given}={rules.criterion_count}", f"IF({rules.words},{mean},ROUND({total},9))"),
            (f"{given}=0", self.absent),
        )
        return self.column(label, first_that_holds(*cases, otherwise=self.quoted(words.INCOMPLETE)))

    def _find_faults(self) -> None:
        column, quoted, key, usable = self.column, self.quoted, self.key, self.rules.usable
        first, second, third, agreed = self.first, self.second, self.third, self.agreed
        self.used = column(
            labels.USED, f'IF({usable},IF({key}&{first}&{second}&{third}&{agreed}="",0,1),0)'
        )
        self.before = column(
            labels.BEFORE, f"{self.table.above()}+N({address(FIRST_ROW - 1, self.used.index)})"
        )
        self.count = self.value(labels.SCRIPT_COUNT, f"SUM({self.used.all})")
        # For Final marks: the last row with this many scripts above it, so empty rows close up.
        nth = f"MATCH({self.table.place}-1,{self.before.all},1)"
        self.nth = column(labels.NTH, f"IF({self.table.place}>{self.count},0,{nth})")
        self.last_place = self.value(labels.LAST_PLACE, f"MAX({self.nth.all},1)")
        self.own_faults = [self._own_fault(marker) for marker in range(len(self.on_marks))]
        any_at_all = self.value(labels.REPEATS, f"SUM({self._copies().all})")
        twice = f"COUNTIF({key.all},{key})>1"
        repeats = [(f"IF({any_at_all}=0,FALSE,{twice})", quoted(words.REPEATED))]
        for marker, faults in enumerate(self.own_faults):
            count = f"COUNTIF({faults.all},{quoted(words.REPEATED)})"
            any_at_all = self.value(labels.OWN_REPEATS(marker=marker + 1), count)
            twice = f"COUNTIF({self.on_marks[marker].all},{self.table.place})>1"
            repeats.append((f"IF({any_at_all}=0,FALSE,{twice})", quoted(words.MARKED_TWICE)))
        id_faults = (
            (f"{self.used}=0", '""'),
            (f'{key}=""', quoted(words.NO_ID)),
            (f"OR({key}={_listed(tags.NOT_SCRIPTS, '#')})", quoted(words.NOT_A_SCRIPT)),
        )
        self.id_fault = column(
            labels.ID_FAULT, first_that_holds(*id_faults, *repeats, otherwise='""')
        )
        off_scale = f'OR({first}="?",{second}="?",{third}="?",{agreed}="?")'
        absent = f"OR({first}={self.absent},{second}={self.absent},{third}={self.absent})"
        faults_in_order = (
            (f'OR({self.used}=0,{self.id_fault}<>"")', str(self.id_fault)),
            (off_scale, quoted(words.OFF_SCALE) + self._which_criterion()),
            (f'{agreed}<>""', '""'),
            (f"AND({absent},COUNT({first},{second},{third})>0)", quoted(words.ABSENT_AND_MARKED)),
        )
        self.fault = column(labels.FAULT, first_that_holds(*faults_in_order, otherwise='""'))

    def _copies(self) -> Column:
        """A column whose sum is 0 only if no key is repeated."""
        column, key, scripts = self.column, self.key, self.plan.scripts
        if self.plan.rows <= _MOST_SEARCHED:
            is_first = f"MATCH({key},{key.all},0)={self.table.place}"
            return column(labels.COPIES, f'IF({key}="",0,IF({is_first},0,1))')
        # Keys that keep rising differ from each other, so only the rest need a search. That holds
        # in any order, and in the one that sorts the list as written there is no rest.
        order = sorted(range(len(scripts)), key=lambda at: _alphabetical(scripts[at].known_by))
        order += range(len(scripts), self.plan.rows)
        place = self.table.numbers(labels.ALPHABETICAL, [at + 1 for at in order])
        ordered = column(labels.KEY_THERE, f"INDEX({key.all},{place})")
        last, highest = (address(FIRST_ROW - 1, ordered.index + at) for at in (0, 1))
        so_far = f'IF({self.table.place}=1,"",IF({last}>{highest},{last},{highest}))'
        rises = f"{ordered}>{column(labels.HIGHEST_KEY, so_far)}"
        return column(
            labels.COPIES, f'IF(OR({ordered}="",{rises}),0,COUNTIF({key.all},{ordered})-1)'
        )

    def _which_criterion(self) -> str:
        """A paste takes away a cell's red, so the status names the criterion too."""
        if not self.plan.rubric:
            return ""
        cases = (
            (f'OR({a}="?",{b}="?")', f'" ("&{self.rules.criteria.cell(at)}&")"')
            for at, (a, b) in enumerate(zip(*self.read, strict=True))
        )
        return "&" + first_that_holds(*cases, otherwise='""')

    def _own_fault(self, marker: int) -> Column:
        """What is wrong with this row of a marker's own sheet."""
        own, found, quoted = self.record.own[marker], self.on_marks[marker], self.quoted
        marks = ",".join(f"INDEX({cells},ROW())" for cells in list(own.typed.values())[1:])
        lost = f'IF({self._own_keys[marker]}="",{quoted(words.NO_ID)},{quoted(words.NOT_ON_MARKS)})'
        mark = (self.first, self.second)[marker]
        cases = (
            (f"NOT({self.rules.usable})", '""'),
            (f'{found}=""', f'IF(COUNTA({marks})=0,"",{lost})'),
            (
                f"INDEX({self._on_own[marker].all},{found})<>{self.table.place}",
                quoted(words.REPEATED),
            ),
            (f'INDEX({mark.all},{found})="?"', quoted(words.OFF_SCALE)),
        )
        label = labels.OWN_FAULT(marker=marker + 1)
        return self.column(label, first_that_holds(*cases, otherwise='""'))

    def _compare(self) -> None:
        """These columns hold "" unless the script has two sound marks."""
        column, rules, first, second = self.column, self.rules, self.first, self.second

        def unpaired(a: Column, b: Column) -> str:
            return f'OR({self.used}=0,{self.id_fault}<>"",COUNT({a},{b})<2)'

        self.worths = a, b, _ = [
            column(labels.WORTH_OF(mark=mark.label), f'IF(ISNUMBER({mark}),{rules.worth(mark)},"")')
            for mark in (first, second, self.third)
        ]
        self.difference = column(
            labels.DIFFERENCE, f'IF({unpaired(first, second)},"",ROUND({a}-{b},9))'
        )

        def paired(label: Text, formula: str) -> Column:
            return column(label, f'IF({self.difference}="","",{formula})')

        self.gap = gap = paired(labels.GAP, f"ABS({self.difference})")
        self.sum = paired(labels.SUM, f"{a}+{b}")
        at_tolerance = f"AND({gap}={rules.tolerance},{rules.chosen('at_tolerance', 'within')})"
        self.within = paired(
            labels.WITHIN, f"IF(OR({gap}=0,{gap}<{rules.tolerance},{at_tolerance}),1,0)"
        )
        self.categories = [
            paired(
                labels.CATEGORY(marker=marker),
                f"IF({rules.graded},MATCH({mark},{rules.starts.all},1),{mark})",
            )
            for marker, mark in enumerate((first, second), 1)
        ]
        self.markers: list[Column] = []
        for marker, tag in enumerate(tags.MARKERS, 1):
            cell = self._typed(tag)
            listed = f'IFERROR(MATCH({literal(tidy(cell))},{rules.marker_keys.all},0),"?")'
            found = f'IF({cell}="",IF({rules.marker_count}>2,"?",{marker}),{listed})'
            self.markers.append(paired(labels.MARKED_BY(marker=marker), f'IFERROR({found},"?")'))
        self.criterion_gaps = [
            column(labels.CRITERION_GAP(number=number), f'IF({unpaired(a, b)},"",ABS({b}-{a}))')
            for number, (a, b) in enumerate(zip(*self.read, strict=True), 1)
            if self.plan.rubric
        ]
        self.pairs = self.value(labels.PAIRS, f"COUNT({gap.all})")

    def _in_sample(self) -> Column:
        """Evenly spaced ranks of the first marks, until enough scripts have two."""
        first, share = self.first, self.rules.share
        marked = self.value(labels.FIRST_MARKS, f"COUNT({first.all})")
        size = self.value(labels.SAMPLE_SIZE, f"ROUNDUP(ROUND({share}*{marked},9),0)")
        ties = f"COUNTIF({first.so_far},{first})"
        unneeded = f"OR({share}=1,{self.pairs}>={size},NOT(ISNUMBER({first})))"
        rank = self.column(labels.RANK, f'IF({unneeded},"",RANK({first},{first.all},1)+{ties}-1)')
        picked = f"ROUND({rank}*{size}/{marked},0)>ROUND(({rank}-1)*{size}/{marked},0)"
        return self.column(labels.IN_SAMPLE, f'IF({rank}="",{share}=1,{picked})')

    def _settle(self) -> None:
        column, rules, quoted, chosen = self.column, self.rules, self.quoted, self.rules.chosen
        first, second, third, agreed = self.first, self.second, self.third, self.agreed
        both, gap, in_sample = f"{first},{second}", self.gap, self._in_sample()
        outside = f'AND({gap}<>"",OR({agreed}<MIN({both}),{agreed}>MAX({both})))'
        crosses = f"{self.categories[0]}<>{self.categories[1]}"
        one_mark = f"IF({in_sample},{quoted(words.SECOND_NEEDED)},{quoted(words.ONE_MARK)})"
        statuses = first_that_holds(
            (f'OR({self.used}=0,{self.fault}<>"")', str(self.fault)),
            (
                f"ISNUMBER({agreed})",
                f"IF({outside},{quoted(words.AGREED_OUTSIDE)},{quoted(words.AGREED)})",
            ),
            (
                f"OR({first}={self.absent},{second}={self.absent},{agreed}={self.absent})",
                self.absent,
            ),
            (f'AND(ISNUMBER({first}),{second}="",{third}="")', one_mark),
            (f'{gap}=""', quoted(words.INCOMPLETE)),
            (f"ISNUMBER({third})", quoted(words.BY_THIRD)),
            (f"{gap}=0", quoted(words.SAME)),
            (f"{self.within}=0", quoted(words.TO_SETTLE)),
            (
                f"AND({rules.graded},{chosen('boundary', 'settled')},{crosses})",
                quoted(words.CROSSES),
            ),
            otherwise=quoted(words.WITHIN),
        )
        self.status = status = column(labels.STATUS, statuses)

        self._finish(self._by_rule(status))

    def _by_rule(self, status: Column) -> Column:
        """The mark that the rule gives, before any rounding."""
        rules, quoted, chosen = self.rules, self.quoted, self.rules.chosen
        first, second, third = map(str, self.worths)
        mean = f"{self.sum}/2"
        nearer = f"SIGN(ROUND(ABS({third}-{first})-ABS({third}-{second}),9))"
        with_third = first_that_holds(
            (chosen("third", "stands"), third),
            (chosen("third", "both"), f"({self.sum}+{third})/3"),
            otherwise=f"AVERAGE({third},CHOOSE({nearer}+2,{first},{mean},{second}))",
        )
        within = first_that_holds(
            (chosen("within", "mean"), mean),
            (chosen("within", "first"), first),
            otherwise=rules.worth(f"MAX({self.first},{self.second})"),
        )
        by_rule = first_that_holds(
            (f"OR({status}={quoted(words.SAME)},{status}={quoted(words.ONE_MARK)})", first),
            (f"{status}={quoted(words.WITHIN)}", within),
            (f"{status}={quoted(words.BY_THIRD)}", with_third),
            otherwise='""',
        )
        return self.column(labels.BY_RULE, by_rule)

    def _finish(self, by_rule: Column) -> None:
        column, rules, chosen = self.column, self.rules, self.rules.chosen
        unit = self.value(labels.UNIT, f"IF({rules.step}=0,1,{rules.step})")
        on_scale = f"({by_rule}-{rules.least})/{unit}"
        on_list = rules.steps_to(f"ROUND({by_rule},9)")
        steps = column(
            labels.STEPS, f'IF({by_rule}="","",ROUND(IF({rules.listed},{on_list},{on_scale}),9))'
        )
        whole = first_that_holds(
            (chosen("rounding", "up"), f"ROUNDUP({steps},0)"),
            (chosen("rounding", "down"), f"ROUNDDOWN({steps},0)"),
            otherwise=f"ROUND({steps},0)",
        )
        stands = f'AND(ISNUMBER({self.agreed}),{self.used}=1,{self.id_fault}="")'
        cases = (
            (stands, str(self.agreed)),
            (f'{by_rule}=""', '""'),
            (f"AND({chosen('rounding', 'none')},NOT({rules.words}))", f"ROUND({by_rule},9)"),
        )
        rounded = f"MIN(ROUND({rules.least}+{unit}*{whole},9),{rules.most})"
        self.result = result = column(labels.RESULT, first_that_holds(*cases, otherwise=rounded))
        self.final = column(words.FINAL_MARK, self._in_words(result))
        grade = f"INDEX({rules.grades.all},MATCH({result},{rules.starts.all},1))"
        self.grade = column(
            labels.FINAL_GRADE,
            f'IF({result}="","",IF({rules.graded},{grade},IF({rules.words},{self.final},"")))',
        )
