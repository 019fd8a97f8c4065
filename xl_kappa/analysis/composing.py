"""From what was read and found to a `Document`."""

from collections.abc import Sequence

from xl_kappa.analysis.brief import brief
from xl_kappa.analysis.document import Document
from xl_kappa.analysis.findings import Finding
from xl_kappa.analysis.tables import overview
from xl_kappa.files.criteria import Reading
from xl_kappa.text import Language


def compose(
    reading: Reading, findings: Sequence[Finding], language: Language, *, for_workbook: bool
) -> Document:
    """The report. What only a workbook shows is slow to build, so it is there only if asked for."""
    source = reading.source.say(language)
    notes = [note.say(language) for note in reading.notes]
    at_a_glance = overview(findings, language)
    for_terminal = list(brief(source, notes, at_a_glance, findings, language))
    if not for_workbook:
        return Document(for_terminal)

    from xl_kappa.analysis import listings, pages

    return Document(
        for_terminal,
        summary=list(pages.summary(source, notes, at_a_glance, findings, language)),
        details=list(pages.details(source, notes, findings, language)),
        listings=[listings.disagreements(findings, language), listings.pairs(findings, language)],
    )
