"""The double-marking workbook, in functions that Excel 2016 and LibreOffice both have.

What is typed on Setup (`setup`) and on Marks or a marker's sheet (`marks`) is read by three hidden
sheets: Rules (`rules`), Working (`scripts`) and Statistics (`statistics`, `checks`). The other
cells only show their results.
"""

from xl_kappa.grading.plan import Plan
from xl_kappa.grading.sheets import checks, marks, setup, summary
from xl_kappa.grading.sheets.rules import Rules
from xl_kappa.grading.sheets.scripts import Scripts
from xl_kappa.grading.sheets.statistics import Statistics
from xl_kappa.messages import grading as words
from xl_kappa.messages import working as labels
from xl_kappa.xlsx.book import Book
from xl_kappa.xlsx.workings import Workings


def fill(book: Book, plan: Plan) -> None:
    settings = book.sheet(words.SETUP)
    record = marks.Record(book, plan)
    overview, final = book.sheet(words.SUMMARY), book.sheet(words.FINAL_MARKS)
    setup.fill(settings, plan)
    rules = Rules(Workings(book.sheet(labels.RULES), labels.FROM_SETUP), settings, plan, record)
    working = Workings(book.sheet(labels.WORKING))
    figures = Workings(book.sheet(labels.STATISTICS), labels.STATISTICS)
    scripts = Scripts(working, figures, rules, record)
    statistics = Statistics(figures, rules, scripts)
    shown = record.show(rules, scripts)
    banner = checks.banner(figures, rules, scripts, record, shown, marks.fill_final(final, scripts))
    settings.calculate(setup.BANNER_ROW, 1, rules.fault, "alert")
    record.sheet.calculate(marks.BANNER_ROW, 0, banner, "alert")
    summary.fill(overview, rules, statistics, banner)
    if plan.scripts:
        (overview if any(plan.scripts[0].marks) else record.sheet).native.activate()
