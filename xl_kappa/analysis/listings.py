"""The parts of a document that are a workbook's long lists: every disagreement and every pair."""

from collections.abc import Sequence

from xl_kappa.analysis.document import Listing
from xl_kappa.analysis.findings import Finding
from xl_kappa.analysis.tables import first_report
from xl_kappa.ratings.places import Place, Where
from xl_kappa.ratings.values import Cell
from xl_kappa.reports.listings import pair_rows
from xl_kappa.text import Language, Text

_MOST_RATERS_SIDE_BY_SIDE = 6


def pairs(findings: Sequence[Finding], language: Language) -> Listing:
    head: Sequence[Cell] = ()
    rows = []
    for finding in findings:
        kappas = finding.field("pairs") or ()
        if len(kappas) > 1:
            head, *body = pair_rows(kappas, language)
            title = finding.title(language)
            rows += [[title, *row] for row in body]
    return Listing(Text("Pairs{number}"), [Text("Criterion"), *head], rows, [24] * 5, "0.000")


def disagreements(findings: Sequence[Finding], language: Language) -> Listing:
    raters = first_report(findings).raters
    is_side_by_side = len(raters) <= _MOST_RATERS_SIDE_BY_SIDE
    rows = []
    for finding in findings:
        title = finding.title(language)
        columns = finding.criterion.columns
        for index, (marks, gap) in finding.disagreements:
            who_marked = [rater for rater, mark in enumerate(marks) if mark != ""]
            if not is_side_by_side:
                named_marks = [
                    Text("{name}: {problem}", name=raters[rater], problem=marks[rater])
                    for rater in who_marked
                ]
                marks = ("; ".join(mark.say(language) for mark in named_marks),)
            places = _together([columns[rater].place(index) for rater in who_marked])
            rows.append([title, finding.item_name(index, language), *marks, gap, places])
    if is_side_by_side:
        mark_heads = raters
        mark_widths = [18] * len(raters)
    else:
        mark_heads = [Text("Marks")]
        mark_widths = [60]
    head = [Text("Criterion"), Text("Item"), *mark_heads, Text("Gap"), Text("Cells")]
    widths = [18, 22, *mark_widths, 13, 50]
    return Listing(Text("Disagreements{number}"), head, rows, widths, "General")


def _together(places: Sequence[Where]) -> str:
    """The places in one text that names each file once.

    >>> _together([Place(1, 1, "a.csv"), Place(1, 2, "a.csv"), Place(6, 1, "b.csv")])
    'a.csv B2, C2; b.csv B7'
    """
    addresses: dict[str, list[str]] = {}
    for place in places:
        if not isinstance(place, Place):
            # A grading workbook gives no cell but the script's ID or name, which its marks share.
            return str(place)
        addresses.setdefault(place.source, []).append(place.address)
    return "; ".join(f"{source} {', '.join(cells)}" for source, cells in addresses.items())
