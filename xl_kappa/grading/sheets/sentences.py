"""The Summary in words. Each sentence is put together on Statistics, one part to a cell."""

from typing import NamedTuple

from xl_kappa.grading.labels import WITHIN_SAID
from xl_kappa.grading.sheets.statistics import MAX_DIFFERENT_MARKS, Statistics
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


def say(statistics: Statistics, scripts: str) -> Sentences:
    """`scripts` names the number of scripts."""
    value, quoted, n = statistics.value, statistics.quoted, statistics.n
    standing, average = _who_stands_out(statistics), _average(statistics)
    same = value(
        Text("Same, in words"),
        quoted(Text("Same mark: {count} of {n}."), count=statistics.same, n=n),
    )
    headline = value(
        Text("Headline"),
        first_that_holds(
            (f"NOT({statistics.settling.given.index.usable})", '""'),
            (f"{n}=0", quoted(Text("The results appear here once a script has two marks."))),
            (f'{standing}<>""', standing),
            (statistics.is_clear, average),
            otherwise=same,
        ),
    )
    within = quoted(WITHIN_SAID, count=statistics.within, n=n)
    counts = value(
        Text("Agreement, in words"),
        f'TRIM(IF({headline}={same},"",{same})&IF({statistics.rules.tolerance}>0," "&{within},""))',
    )
    lines = f'IF({counts}="","",{counts}&CHAR(10))&IF({headline}={average},"",{average}&CHAR(10))'
    agreement = value(Text("Below the headline"), f'IF({n}=0,"",{lines})')
    return Sentences(
        headline,
        agreement,
        _progress(statistics, scripts),
        _target(statistics),
        _remark(statistics),
    )


def _by(statistics: Statistics, amount: object) -> str:
    """Such as "2 steps lower"."""
    quoted = statistics.quoted
    steps = quoted(Text(" steps"))
    size = f'ROUND(ABS({amount}),2)&IF({statistics.rules.in_steps},{steps},"")'
    lower, higher = quoted(Text("lower")), quoted(Text("higher"))
    return f'{size}&" "&IF({amount}<0,{lower},{higher})'


def _who_stands_out(statistics: Statistics) -> str:
    markers, quoted = statistics.markers, statistics.quoted
    table, shift = markers.table, markers.shift
    middle = first_that_holds(
        (markers.are_two, quoted(Text("the other marker"))),
        otherwise=quoted(Text("the middle marker")),
    )
    said = quoted(
        Text("{marker} stands out, marking {by} than {middle}."),
        marker=statistics.rules.markers.at(table.place),
        by=_by(statistics, shift),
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
    return statistics.value(Text("Who stands out"), f'IF({markers.are_fixed},"",{sentences})')


def _average(statistics: Statistics) -> str:
    quoted, value = statistics.quoted, statistics.value
    first, second = (
        value(
            Text("Called {marker}", marker=marker),
            f"IF({statistics.markers.are_fixed},{statistics.rules.markers.at(marker)},{quoted(role)})",
        )
        for marker, role in enumerate(_ROLES, 1)
    )
    averages = quoted(
        Text("{second} averages {by} than {first}."),
        second=second,
        first=first,
        by=_by(statistics, f"-{statistics.mean}"),
    )
    verdict = value(
        Text("Chance, in words"),
        first_that_holds(
            (statistics.is_clear, quoted(Text("That is more than chance explains."))),
            otherwise=quoted(Text("That could be chance.")),
        ),
    )
    said = first_that_holds(
        (f"{statistics.n}=0", '""'),
        (f"ROUND({statistics.mean},2)=0", quoted(Text("Both marks have the same average."))),
        otherwise=f'{averages}&" "&{verdict}',
    )
    return value(Text("Average, in words"), said)


def _progress(statistics: Statistics, scripts: str) -> str:
    quoted, value = statistics.quoted, statistics.value
    others = value(
        Text("Others, in words"),
        "&".join(
            f'IF({count}=0,""," "&{quoted(text, count=count)})'
            for text, count in (
                (Text("Waiting for a mark: {count}."), statistics.waiting),
                (Text("With the first mark only: {count}."), statistics.one_mark),
                (Text("Absent: {count}."), statistics.absent),
                (Text("Settled outside both marks: {count}."), statistics.outside),
            )
        ),
    )
    left = quoted(Text("Left to settle: {count}."), count=statistics.to_settle)
    to_settle = f'IF({statistics.n}=0,"",{left}&" ")'
    finals = quoted(Text("Final marks: {count} of {n}."), count=statistics.finals, n=scripts)
    return value(Text("Progress, in words"), f'IF({scripts}=0,"",{to_settle}&{finals}&{others})')


def _target(statistics: Statistics) -> str:
    quoted, target = statistics.quoted, statistics.rules.target
    shown = f"FIXED({target},2)"
    verdict = first_that_holds(
        (f"COUNT({statistics.kappa.value},{target})<2", '""'),
        (
            f"{statistics.interval.low}>={target}",
            quoted(Text("✓ {target} is reached"), target=shown),
        ),
        (
            f"{statistics.interval.high}<{target}",
            quoted(Text("✗ {target} is not reached"), target=shown),
        ),
        otherwise=quoted(Text("{target}: too few scripts to tell"), target=shown),
    )
    return statistics.value(Text("Target, in words"), verdict)


def _remark(statistics: Statistics) -> str:
    rules, kappa, n = statistics.rules, statistics.kappa.value, statistics.n
    is_paradox = f"AND({kappa}<{_LOW_KAPPA},{statistics.same}/{n}>={_HIGH_AGREEMENT})"
    remarks = {
        f"{statistics.size}=0": Text(
            "Kappa takes up to {limit} different marks. Go by the ICC, or list grades on Setup.",
            limit=MAX_DIFFERENT_MARKS,
        ),
        f'{kappa}=""': ONE_MARK_ONLY,
        is_paradox: Text(
            "Most marks are the same, yet kappa is low. That happens when one mark dominates, "
            "since chance agreement is then high too."
        ),
        f"AND({rules.power}=0,{statistics.size}>2,NOT({rules.words}))": Text(
            "With no weights, a near miss counts as a full disagreement. For marks, choose "
            "quadratic weights on Setup."
        ),
    }
    table = statistics.workings.table(Text("Remarks"), len(remarks) + 1)
    texts = table.constants(
        Text("Possible remark"),
        [
            *remarks.values(),
            Text("Bands of Landis and Koch (1977). Thresholds depend on the field."),
        ],
    )
    numbered = ((test, number) for number, test in enumerate(remarks, 1))
    chosen = texts.at(first_that_holds(*numbered, otherwise=table.rows))
    return statistics.value(Text("Remark"), f'IF({n}=0,"",{chosen})')
