"""The core's kappa and interval, stated again as cell formulas. Parity tests hold them equal."""

from typing import NamedTuple

from xl_kappa.core.bands import BAND_TOPS
from xl_kappa.messages import working as labels
from xl_kappa.messages.grading import FROM_TO
from xl_kappa.messages.report import BANDS
from xl_kappa.xlsx.workings import Grid, Workings


class Kappa(NamedTuple):
    """Names of cells. From `value` on, each holds "" while kappa is undefined."""

    observed: str
    expected: str
    value: str
    low: str
    high: str
    interval: str
    band: str


def of_table(workings: Workings, counts: Grid, headings: str, power: str) -> Kappa:
    """κ = 1 − observed ÷ expected disagreement, where two marks disagree by their gap ^ `power`.

    `counts` has its totals, and `headings` says where each of its categories stands on a line.
    """
    value, quoted = workings.value, workings.sheet.book.quoted
    weights = workings.grid(labels.DISAGREEMENTS, counts.size, headings)
    a, b = weights.heads
    weights.fill(f"IF({a}={b},0,ABS({a}-{b})^{power})")
    rows, columns = counts.whole_margins
    n = value(labels.IN_TABLE, f"SUM({counts.cells})")
    seen = f"SUMPRODUCT({counts.cells},{weights.cells})/{n}"
    by_chance = f"SUMPRODUCT({rows}*{columns}*{weights.cells})/{n}^2"
    observed = value(labels.OBSERVED, f"IF({n}=0,0,{seen})")
    expected = value(labels.EXPECTED, f"IF({n}=0,0,{by_chance})")
    kappa = value(labels.KAPPA, f'IF({expected}=0,"",1-{observed}/{expected})')
    low, high = _interval(workings, counts, weights, headings, kappa)
    limits = quoted(FROM_TO, low=f"FIXED({low},3)", high=f"FIXED({high},3)")
    rounded = value(labels.HUNDREDTHS, f'IF({kappa}="","",ROUND(ROUND({kappa}*100,9),0))')
    band = "1" + "".join(f"+({rounded}>{top})" for top in BAND_TOPS)
    named = f'IF({kappa}="","",CHOOSE({band},{",".join(map(quoted, BANDS))}))'
    interval = value(labels.INTERVAL, f'IF({kappa}="","",{limits})')
    return Kappa(observed, expected, kappa, low, high, interval, value(labels.BAND, named))


def _interval(
    workings: Workings, counts: Grid, weights: Grid, headings: str, kappa: str
) -> tuple[str, str]:
    """Pad the table, take its kappa and standard error, and set the limits on the angle acos κ."""
    value, size = workings.value, counts.size
    rows, columns = counts.whole_margins
    given = f"INDEX({rows},ROW()-2)+INDEX({columns},ROW()-2)"
    in_use = workings.table(labels.PADDING, size).column(labels.IN_USE, f"IF({given}>0,1,0)")
    used = value(labels.CATEGORIES_USED, f"SUM({in_use.all})")
    padded = workings.grid(labels.PADDED, size, in_use.all)
    padding = f"1/{used}^2+IF({weights}=0,1/{used},0)"
    padded.fill(f"IF({'*'.join(padded.heads)}=0,0,N({counts})+{padding})").add_totals()
    rows, columns = padded.whole_margins
    n = value(labels.PADDED_TOTAL, f"MAX(SUM({padded.cells}),1)")
    # Each mark's mean disagreement with the other marker's marks.
    across, down = weights.lines
    weights.fill_margins(f"SUMPRODUCT({across},{columns})/{n}", f"SUMPRODUCT({down},{rows})/{n}")
    chance = value(labels.PADDED_EXPECTED, f"SUMPRODUCT({rows},{weights.whole_margins[0]})/{n}")
    observed = f"SUMPRODUCT({padded.cells},{weights.cells})/{n}"
    centre = value(labels.PADDED_KAPPA, f'IF({kappa}="",0,1-{observed}/{chance})')
    influence = workings.grid(labels.INFLUENCES, size, headings)
    influence.fill(
        f"IF({padded}=0,0,{weights}-(1-{centre})*({'+'.join(weights.margins)}-{chance}))"
    )
    spread = f"SQRT(SUMPRODUCT({padded.cells},{influence.cells}^2))/{n}/{chance}"
    se = value(labels.PADDED_SE, f'IF({kappa}="",0,{spread})')
    angle = value(labels.ANGLE, f"ACOS({centre})")
    reach = value(labels.REACH, f"NORMSINV(0.975)*{se}/SIN({angle})")
    return (
        value(labels.KAPPA_FROM, f'IF({kappa}="","",MIN(COS(MIN({angle}+{reach},PI())),{kappa}))'),
        value(labels.KAPPA_TO, f'IF({kappa}="","",MAX(COS(MAX({angle}-{reach},0)),{kappa}))'),
    )
