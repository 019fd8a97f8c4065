"""The Summary in words. Each sentence is put together on Statistics, one part to a cell."""

from typing import NamedTuple

from xl_kappa.grading.sheets.statistics import MAX_DIFFERENT_MARKS, Statistics
from xl_kappa.grading.statuses import WITHIN_SAID
from xl_kappa.text import Text
from xl_kappa.xlsx.workings import first_that_holds

# A kappa below this, beside so many same marks, needs explaining.
_LOW_KAPPA, _HIGH_AGREEMENT = 0.405, 0.8

_ROLES = (Text("the first"), Text("The second marker"))
ONE_MARK_ONLY = Text("Only one mark or grade was given, so kappa is undefined.")


class Sentences(NamedTuple):
    """Names of cells."""

    headline: str
    agreement: str
    progress: str
    target: str
    remark: str


def say(found: Statistics, scripts: str) -> Sentences:
    """`scripts` names the number of scripts."""
    value, quoted, n = found.value, found.quoted, found.n
    standing, average = _who_stands_out(found), _average(found)
    same = value(
        Text("Same, in words"), quoted(Text("Same mark: {count} of {n}."), count=found.same, n=n)
    )
    headline = value(
        Text("Headline"),
        first_that_holds(
            (f"NOT({found.settling.given.index.usable})", '""'),
            (f"{n}=0", quoted(Text("The results appear here once a script has two marks."))),
            (f'{standing}<>""', standing),
            (found.is_clear, average),
            otherwise=same,
        ),
    )
    within = quoted(WITHIN_SAID, count=found.within, n=n)
    counts = value(
        Text("Agreement, in words"),
        f'TRIM(IF({headline}={same},"",{same})&IF({found.rules.tolerance}>0," "&{within},""))',
    )
    lines = f'IF({counts}="","",{counts}&CHAR(10))&IF({headline}={average},"",{average}&CHAR(10))'
    agreement = value(Text("Below the headline"), f'IF({n}=0,"",{lines})')
    return Sentences(headline, agreement, _progress(found, scripts), _target(found), _remark(found))


def _by(found: Statistics, amount: object) -> str:
    """Such as "2 steps lower"."""
    quoted = found.quoted
    steps = quoted(Text(" steps"))
    size = f'ROUND(ABS({amount}),2)&IF({found.rules.in_steps},{steps},"")'
    lower, higher = quoted(Text("lower")), quoted(Text("higher"))
    return f'{size}&" "&IF({amount}<0,{lower},{higher})'


def _who_stands_out(found: Statistics) -> str:
    markers, quoted = found.markers, found.quoted
    table, shift = markers.table, markers.shift
    middle = first_that_holds(
        (markers.are_two, quoted(Text("the other marker"))),
        otherwise=quoted(Text("the middle marker")),
    )
    said = quoted(
        Text("{marker} stands out, marking {by} than {middle}."),
        marker=found.rules.markers.at(table.place),
        by=_by(found, shift),
        middle=middle,
    )
    sentence = table.column(Text("Said of the marker"), f'IF({shift}=0,"",{said})')
    so_far = table.column(
        Text("Said so far"), f'TRIM(IF({table.place}=1,"",{table.above()})&" "&{sentence})'
    )
    split = quoted(
        Text("The team is split: its middle two markers are {gap} apart."),
        gap=f"ROUND({markers.split},2)",
    )
    sentences = f'TRIM({so_far.at(table.rows)}&IF({markers.split}=0,""," "&{split}))'
    # Of two fixed markers, the sentence on their average says the same.
    return found.value(Text("Who stands out"), f'IF({markers.are_fixed},"",{sentences})')


def _average(found: Statistics) -> str:
    quoted, value = found.quoted, found.value
    first, second = (
        value(
            Text("Called {marker}", marker=marker),
            f"IF({found.markers.are_fixed},{found.rules.markers.at(marker)},{quoted(role)})",
        )
        for marker, role in enumerate(_ROLES, 1)
    )
    leans = quoted(
        Text("{second} averages {by} than {first}."),
        second=second,
        first=first,
        by=_by(found, f"-{found.mean}"),
    )
    verdict = value(
        Text("Chance, in words"),
        first_that_holds(
            (found.is_clear, quoted(Text("That is more than chance explains."))),
            otherwise=quoted(Text("That could be chance.")),
        ),
    )
    said = first_that_holds(
        (f"{found.n}=0", '""'),
        (f"ROUND({found.mean},2)=0", quoted(Text("Both marks have the same average."))),
        otherwise=f'{leans}&" "&{verdict}',
    )
    return value(Text("Average, in words"), said)


def _progress(found: Statistics, scripts: str) -> str:
    quoted, value = found.quoted, found.value
    others = value(
        Text("Others, in words"),
        "&".join(
            f'IF({count}=0,""," "&{quoted(text, count=count)})'
            for text, count in (
                (Text("Waiting for a mark: {count}."), found.waiting),
                (Text("With the first mark only: {count}."), found.one_mark),
                (Text("Absent: {count}."), found.absent),
                (Text("Settled outside both marks: {count}."), found.outside),
            )
        ),
    )
    left = quoted(Text("Left to settle: {count}."), count=found.to_settle)
    to_settle = f'IF({found.n}=0,"",{left}&" ")'
    finals = quoted(Text("Final marks: {count} of {n}."), count=found.finals, n=scripts)
    return value(Text("Progress, in words"), f'IF({scripts}=0,"",{to_settle}&{finals}&{others})')


def _target(found: Statistics) -> str:
    quoted, target = found.quoted, found.rules.target
    shown = f"FIXED({target},2)"
    verdict = first_that_holds(
        (f"COUNT({found.kappa.value},{target})<2", '""'),
        (f"{found.interval.low}>={target}", quoted(Text("✓ {target} is reached"), target=shown)),
        (
            f"{found.interval.high}<{target}",
            quoted(Text("✗ {target} is not reached"), target=shown),
        ),
        otherwise=quoted(Text("{target}: too few scripts to tell"), target=shown),
    )
    return found.value(Text("Target, in words"), verdict)


def _remark(found: Statistics) -> str:
    rules, kappa, n = found.rules, found.kappa.value, found.n
    is_paradox = f"AND({kappa}<{_LOW_KAPPA},{found.same}/{n}>={_HIGH_AGREEMENT})"
    remarks = {
        f"{found.size}=0": Text(
            "Kappa takes up to {limit} different marks. Go by the ICC, or list grades on Setup.",
            limit=MAX_DIFFERENT_MARKS,
        ),
        f'{kappa}=""': ONE_MARK_ONLY,
        is_paradox: Text(
            "Most marks are the same, yet kappa is low. That happens when one mark dominates, "
            "since chance agreement is then high too."
        ),
        f"AND({rules.power}=0,{found.size}>2,NOT({rules.words}))": Text(
            "With no weights, a near miss counts as a full disagreement. For marks, choose "
            "quadratic weights on Setup."
        ),
    }
    table = found.workings.table(Text("Remarks"), len(remarks) + 1)
    texts = table.constants(
        Text("Possible remark"),
        [
            *remarks.values(),
            Text("Bands of Landis and Koch (1977). Thresholds depend on the field."),
        ],
    )
    numbered = ((test, number) for number, test in enumerate(remarks, 1))
    chosen = texts.at(first_that_holds(*numbered, otherwise=table.rows))
    return found.value(Text("Remark"), f'IF({n}=0,"",{chosen})')
