"""The Summary in words. Each sentence is put together on Statistics, one part to a cell."""

from typing import NamedTuple

from xl_kappa.grading.sheets.statistics import MAX_DIFFERENT_MARKS, Statistics
from xl_kappa.messages import Text
from xl_kappa.messages import grading as words
from xl_kappa.messages.questions import MIDDLE_MARKER, OTHER_MARKER
from xl_kappa.xlsx.workings import first_that_holds

# A kappa below this, beside so many same marks, needs explaining.
_LOW_KAPPA, _HIGH_AGREEMENT = 0.405, 0.8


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
        Text("Same, in words", "Iguales, en palabras"),
        quoted(words.SAME_SAID, count=found.same, n=n),
    )
    headline = value(
        Text("Headline", "Titular"),
        first_that_holds(
            (f"NOT({found.settling.given.index.usable})", '""'),
            (f"{n}=0", quoted(words.NOTHING_YET)),
            (f'{standing}<>""', standing),
            (found.is_clear, average),
            otherwise=same,
        ),
    )
    within = quoted(words.WITHIN_SAID, count=found.within, n=n)
    counts = value(
        Text("Agreement, in words", "Acuerdo, en palabras"),
        f'TRIM(IF({headline}={same},"",{same})&IF({found.rules.tolerance}>0," "&{within},""))',
    )
    lines = f'IF({counts}="","",{counts}&CHAR(10))&IF({headline}={average},"",{average}&CHAR(10))'
    agreement = value(Text("Below the headline", "Bajo el titular"), f'IF({n}=0,"",{lines})')
    return Sentences(headline, agreement, _progress(found, scripts), _target(found), _remark(found))


def _by(found: Statistics, amount: object) -> str:
    """Such as "2 steps lower"."""
    quoted = found.quoted
    size = f'ROUND(ABS({amount}),2)&IF({found.rules.in_steps},{quoted(words.STEPS)},"")'
    lower, higher = quoted(words.LOWER), quoted(words.HIGHER)
    return f'{size}&" "&IF({amount}<0,{lower},{higher})'


def _who_stands_out(found: Statistics) -> str:
    markers, quoted = found.markers, found.quoted
    table, shift = markers.table, markers.shift
    middle = f"IF({markers.are_two},{quoted(OTHER_MARKER)},{quoted(MIDDLE_MARKER)})"
    said = quoted(
        words.STANDS_OUT,
        marker=found.rules.markers.at(table.place),
        by=_by(found, shift),
        middle=middle,
    )
    sentence = table.column(
        Text("Said of the marker", "Dicho del corrector"), f'IF({shift}=0,"",{said})'
    )
    so_far = table.column(
        Text("Said so far", "Dicho hasta aquí"),
        f'TRIM(IF({table.place}=1,"",{table.above()})&" "&{sentence})',
    )
    split = quoted(words.SPLIT, gap=f"ROUND({markers.split},2)")
    sentences = f'TRIM({so_far.at(table.rows)}&IF({markers.split}=0,""," "&{split}))'
    # Of two fixed markers, the sentence on their average says the same.
    return found.value(
        Text("Who stands out", "Quién se aparta"), f'IF({markers.are_fixed},"",{sentences})'
    )


def _average(found: Statistics) -> str:
    quoted, value = found.quoted, found.value
    first, second = (
        value(
            Text("Called {marker}", "Llamado {marker}")(marker=marker),
            f"IF({found.markers.are_fixed},{found.rules.markers.at(marker)},{quoted(role)})",
        )
        for marker, role in enumerate(words.ROLES, 1)
    )
    leans = quoted(words.AVERAGES, second=second, first=first, by=_by(found, f"-{found.mean}"))
    verdict = value(
        Text("Chance, in words", "Azar, en palabras"),
        f"IF({found.is_clear},{quoted(words.CLEAR)},{quoted(words.UNCLEAR)})",
    )
    said = first_that_holds(
        (f"{found.n}=0", '""'),
        (f"ROUND({found.mean},2)=0", quoted(words.LEVEL)),
        otherwise=f'{leans}&" "&{verdict}',
    )
    return value(Text("Average, in words", "Media, en palabras"), said)


def _progress(found: Statistics, scripts: str) -> str:
    quoted, value = found.quoted, found.value
    others = value(
        Text("Others, in words", "Otros, en palabras"),
        "&".join(
            f'IF({count}=0,""," "&{quoted(text, count=count)})'
            for text, count in (
                (words.WAITING_SAID, found.waiting),
                (words.ONE_MARK_SAID, found.one_mark),
                (words.ABSENT_SAID, found.absent),
                (words.OUTSIDE_SAID, found.outside),
            )
        ),
    )
    to_settle = f'IF({found.n}=0,"",{quoted(words.TO_SETTLE_SAID, count=found.to_settle)}&" ")'
    finals = quoted(words.FINALS_SAID, count=found.finals, n=scripts)
    return value(
        Text("Progress, in words", "Avance, en palabras"),
        f'IF({scripts}=0,"",{to_settle}&{finals}&{others})',
    )


def _target(found: Statistics) -> str:
    quoted, target = found.quoted, found.rules.target
    shown = f"FIXED({target},2)"
    verdict = first_that_holds(
        (f"COUNT({found.kappa.value},{target})<2", '""'),
        (f"{found.interval.low}>={target}", quoted(words.REACHED, target=shown)),
        (f"{found.interval.high}<{target}", quoted(words.NOT_REACHED, target=shown)),
        otherwise=quoted(words.CANNOT_TELL, target=shown),
    )
    return found.value(Text("Target, in words", "Objetivo, en palabras"), verdict)


def _remark(found: Statistics) -> str:
    rules, kappa, n = found.rules, found.kappa.value, found.n
    is_paradox = f"AND({kappa}<{_LOW_KAPPA},{found.same}/{n}>={_HIGH_AGREEMENT})"
    remarks = {
        f"{found.size}=0": words.TOO_MANY_MARKS(limit=MAX_DIFFERENT_MARKS),
        f'{kappa}=""': words.ONE_MARK_ONLY,
        is_paradox: words.PARADOX,
        f"AND({rules.power}=0,{found.size}>2,NOT({rules.words}))": words.UNWEIGHTED,
    }
    table = found.workings.table(Text("Remarks", "Observaciones"), len(remarks) + 1)
    texts = table.constants(
        Text("Possible remark", "Observación posible"), [*remarks.values(), words.WHOSE_BANDS]
    )
    numbered = ((test, number) for number, test in enumerate(remarks, 1))
    chosen = texts.at(first_that_holds(*numbered, otherwise=table.rows))
    return found.value(Text("Remark", "Observación"), f'IF({n}=0,"",{chosen})')
