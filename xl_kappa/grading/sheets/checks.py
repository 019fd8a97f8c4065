"""The banner: the first thing that is wrong, and where it is."""

from xl_kappa.grading import tags
from xl_kappa.grading.sheets.marks import BANNER_ROW, Listing, Record
from xl_kappa.grading.sheets.rules import Rules, literal
from xl_kappa.grading.sheets.scripts import Scripts
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.xlsx.workings import FIRST_ROW, Column, Workings, first_that_holds

_FIRST_TEXT = '"?*"'


def banner(
    workings: Workings,
    rules: Rules,
    scripts: Scripts,
    record: Record,
    shown: list[tuple[str, Column]],
    left_off: str,
) -> str:
    """Each check is a named cell that holds a sentence, or "" if all is well."""
    quoted, marks = scripts.quoted, record.marks

    def check(label: Text, formula: str) -> str:
        guarded = f"IFERROR({formula},{quoted(words.BROKEN)})"
        return workings.value(labels.CHECK(of=label), guarded)

    def first_of(sentences: list[str]) -> str:
        return first_that_holds(*((f'{each}<>""', each) for each in sentences), otherwise='""')

    def of_sheet(listing: Listing, faults: Column) -> list[str]:
        sheet = listing.sheet.native.name
        return [
            check(labels.EDGES(sheet=sheet), _edges(listing, rules)),
            check(labels.ROWS(sheet=sheet), _rows(listing, faults)),
        ]

    checks = [rules.fault, check(labels.LAYOUT, f'IF({rules.intact},"",{quoted(words.BROKEN)})')]
    for own, faults in zip(record.own, scripts.own_faults, strict=False):
        on_own = of_sheet(own, faults)
        own.sheet.calculate(BANNER_ROW, 0, first_of([*checks[:2], *on_own]), "alert")
        checks += on_own
    checks += of_sheet(marks, scripts.fault)
    checks.append(check(words.FINAL_MARKS, left_off))
    for cells, source in shown:
        checks.append(check(source.label, _overwritten(marks, cells, source)))
    checks.append(check(words.MARKERS, _markers(marks, scripts)))
    checks.append(check(labels.PASTE, _misread(rules, scripts)))
    checks.append(check(labels.COMPLETION, _completed(workings, rules, scripts, marks)))
    return workings.value(labels.BANNER, first_of(checks))


def _edges(listing: Listing, rules: Rules) -> str:
    """Scripts that were pasted onto the headings, or past the rows that have formulas."""
    quoted, rows = listing.sheet.book.quoted, listing.plan.rows
    sheet = listing.sheet.native.name
    past = ",".join(
        f"INDEX({cells},{rows + FIRST_ROW + 1}):INDEX({cells},ROWS({cells}))"
        for cells in listing.typed.values()
    )
    cases = [(f"COUNTA({past})>0", quoted(words.NO_ROOM(sheet=sheet, rows=rows)))]
    for tag in (tags.mark(0, 0), tags.mark(1, 0)):
        if tag in listing.typed:
            head = f"INDEX({listing.typed[tag]},2)"
            is_word = f'AND({head}<>"",ISNUMBER(MATCH({literal(head)},{rules.grade_keys.all},0)))'
            cases.append(
                (f"OR(ISNUMBER({head}),{is_word})", quoted(words.ON_HEADINGS(sheet=sheet)))
            )
    return first_that_holds(*cases, otherwise='""')


def _rows(listing: Listing, faults: Column) -> str:
    count, first = (
        f"{f}({a})"
        for f, a in (
            ("COUNTIF", f"{faults.all},{_FIRST_TEXT}"),
            ("MATCH", f"{_FIRST_TEXT},{faults.all},0"),
        )
    )
    said = listing.sheet.book.quoted(
        words.ROW_FAULT(sheet=listing.sheet.native.name),
        row=f"({listing.row(first)})",
        fault=f"INDEX({faults.all},{first})",
        count=count,
    )
    return f'IF({count}=0,"",{said})'


def _last_place(test: str, column: Column) -> str:
    """The place of the last script for which an array of tests holds, or 0."""
    return f"SUMPRODUCT(MAX(({test})*(ROW({column.all})-{FIRST_ROW})))"


def _overwritten(marks: Listing, cells: str, source: Column) -> str:
    showing = f"INDEX({cells},{FIRST_ROW + 1}):INDEX({cells},{FIRST_ROW + source.table.rows})"
    place = _last_place(f"{showing}<>{source.all}", source)
    said = marks.sheet.book.quoted(
        words.OVERWRITTEN, row=f"({marks.row(place)})", column=f"TRIM(INDEX({cells},2))"
    )
    return f'IF({place}=0,"",{said})'


def _markers(marks: Listing, scripts: Scripts) -> str:
    first, second = (column.all for column in scripts.markers)
    wrong = f'({first}="?")+({second}="?")+({first}={second})*({first}<>"")>0'
    place = _last_place(wrong, scripts.gap)
    said = scripts.quoted(words.UNKNOWN_MARKER, row=f"({marks.row(place)})")
    return f'IF({place}=0,"",{said})'


def _misread(rules: Rules, scripts: Scripts) -> str:
    """Two ways in which marks that are all on the scale are not what was meant."""
    first, second = scripts.first.all, scripts.second.all
    names = f"INDEX({scripts.record.marks.typed[tags.NAME]},{FIRST_ROW + 1})"
    fractions = f"AND(MAX({first},{second})<=1,MOD(SUM({first})*2,1)>0,{rules.most}>=10)"
    under_one = "+".join(f'COUNTIFS({marks},">0",{marks},"<1")' for marks in (first, second))
    a_percentage = f"AND({rules.most}=100,{rules.step}=0,{under_one}>0)"
    return first_that_holds(
        (
            f"AND(ISNUMBER({names}),COUNT({first})>0,COUNT({second})=0)",
            scripts.quoted(words.SHIFTED),
        ),
        (f"OR({fractions},{a_percentage})", scripts.quoted(words.FRACTIONS)),
        otherwise='""',
    )


def _completed(workings: Workings, rules: Rules, scripts: Scripts, marks: Listing) -> str:
    """Autocomplete turns a word into a longer one until the column holds the short one once."""
    table, keys = workings.table(labels.COMPLETION, rules.grades.table.rows), rules.grade_keys.all
    word = table.column(labels.SHORT_WORD, f"INDEX({keys},{table.place})")
    plain = ",".join(
        f'{word}="{letter.lower()}"' for letter in marks.plain_words if letter.isalnum()
    )
    longer = table.column(
        labels.LONGER_WORD,
        f'IF(OR(NOT({rules.words}),{word}="",{plain}),0,IFERROR(MATCH({word}&"?*",{keys},0),0))',
    )
    never = ",".join(
        f"AND(COUNTIF({read[0].all},{table.place})=0,COUNTIF({read[0].all},{longer})>1)"
        for read in scripts.read
    )
    suspect = table.column(labels.SUSPECT, f"IF({longer}=0,0,IF(OR({never}),1,0))")
    at, grades = f"MATCH(1,{suspect.all},0)", rules.grades.all
    said = scripts.quoted(
        words.COMPLETED,
        short=f"INDEX({grades},{at})",
        long=f"INDEX({grades},INDEX({longer.all},{at}))",
    )
    return f'IF(SUM({suspect.all})=0,"",{said})'
