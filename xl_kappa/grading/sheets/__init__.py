"""Writes the grading workbook, in plain formulas that Excel 2016 and LibreOffice both have.

A script's own row on Marks decides its mark. It reads the settings by name from Rules, and asks
Index only where its ID is, and whether that is repeated. Statistics reads whole columns of Marks.
"""

from xl_kappa.grading.plan import Plan
from xl_kappa.grading.sheets import banner, final_marks, setup, setup_checks, summary
from xl_kappa.grading.sheets.index import Index
from xl_kappa.grading.sheets.marks import Marks
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.sheets.script_marks import ScriptMarks
from xl_kappa.grading.sheets.settling import Settling
from xl_kappa.grading.sheets.statistics import Statistics
from xl_kappa.grading.stored_words import FINAL_MARKS, INDEX, RULES, SETUP, STATISTICS, SUMMARY
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.workings import Workings


def fill(book: Book, plan: Plan) -> None:
    # The sheets stand in the order in which they are added.
    setup_sheet = book.sheet(SETUP)
    marks = Marks(book, plan)
    summary_sheet, final_sheet = book.sheet(SUMMARY), book.sheet(FINAL_MARKS)
    on_rules, on_index, on_statistics = (
        Workings(book.sheet(title), title) for title in (RULES, INDEX, STATISTICS)
    )

    rules = Rules(on_rules, setup_sheet, plan)
    fault_on_setup = setup_checks.check(rules)
    setup.fill(setup_sheet, rules, fault_on_setup)
    index = Index(on_index, marks, fault_on_setup)
    given = ScriptMarks(marks, rules, index)
    settling = Settling(given, on_statistics)
    statistics = Statistics(on_statistics, settling)
    marks.show(settling)
    listed = final_marks.fill(final_sheet, settling)
    warning = banner.fill(on_statistics, settling, listed)
    summary.fill(summary_sheet, statistics, listed.scripts, warning)
    marks.finish(listed.last_line)
    if plan.scripts:
        (summary_sheet if any(plan.scripts[0].marks) else marks.sheet).native.activate()
