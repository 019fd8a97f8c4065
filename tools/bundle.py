"""How each ready-made workbook is built. `python -m tools.regenerate` writes them."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools import examples, starter
from xl_kappa.grading import sheets
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.hosts.lambdas.package import share
from xl_kappa.text import LANGUAGES, Language, Text
from xl_kappa.xlsx.book import Results, render

_RUBRIC_ROOM = 6


def _example(language: Language) -> Plan:
    """Synthetic marks that give the table 20, 8 / 7, 15."""
    fail, passed = Text("Fail").say(language), Text("Pass").say(language)
    pairs = [(passed, passed)] * 20 + [(passed, fail)] * 8 + [(fail, passed)] * 7
    pairs += [(fail, fail)] * 15
    generator = random.Random(1)
    pairs.sort(key=lambda _: generator.random())
    return Plan(
        markers=["Ana", "Luis"],
        grades=[Grade(fail), Grade(passed)],
        scripts=[Script(f"S{at:02}", marks=([a], [b])) for at, (a, b) in enumerate(pairs, 1)],
        title=Text("An example with synthetic marks").say(language),
        kind="words",
        weights="none",
    )


def _starter(language: Language, results: Results) -> bytes:
    path = Path(Text("lambdas.xlsx").say(language))
    return share(path, render(starter.fill, language, results)).content


def _builders(language: Language) -> dict[str, Callable[[Results], bytes]]:
    plans = {
        Text("grading.xlsx"): _example(language),
        Text("blank-one-sheet.xlsx"): Plan(),
        Text("blank-blind.xlsx"): Plan(blind=True),
        Text("blank-rubric.xlsx"): Plan(rubric=[RubricLine("")] * _RUBRIC_ROOM),
    }
    builders = {
        name: partial(render, partial(sheets.fill, plan=plan), language)
        for name, plan in plans.items()
    }
    builders[Text("examples.xlsx")] = partial(render, examples.fill, language)
    builders[Text("lambdas.xlsx")] = partial(_starter, language)
    return {name.say(language): build for name, build in builders.items()}


BUNDLE = {name: build for language in LANGUAGES for name, build in _builders(language).items()}
