"""How each ready-made workbook is built. `python -m tools.regenerate` writes them."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools import examples, starter
from tools.messages import examples as words
from tools.messages import starter as starter_words
from xl_kappa.grading import sheets
from xl_kappa.grading.plan import Grade, Plan, RubricLine, Script
from xl_kappa.hosts.lambdas.package import share
from xl_kappa.messages import LANGUAGES, Language
from xl_kappa.messages.examples import FAIL, PASS
from xl_kappa.xlsx.book import Results, render

_RUBRIC_ROOM = 6


def _example(language: Language) -> Plan:
    """Synthetic marks that give the table 20, 8 / 7, 15."""
    fail, passed = FAIL.say(language), PASS.say(language)
    pairs = [(passed, passed)] * 20 + [(passed, fail)] * 8 + [(fail, passed)] * 7
    pairs += [(fail, fail)] * 15
    generator = random.Random(1)
    pairs.sort(key=lambda _: generator.random())
    return Plan(
        markers=["Ana", "Luis"],
        grades=[Grade(fail), Grade(passed)],
        scripts=[Script(f"S{at:02}", marks=([a], [b])) for at, (a, b) in enumerate(pairs, 1)],
        title=words.SYNTHETIC.say(language),
        kind="words",
        weights="none",
    )


def _starter(language: Language, results: Results) -> bytes:
    path = Path(starter_words.FILE_NAME.say(language))
    return share(path, render(starter.fill, language, results)).content


def _builders(language: Language) -> dict[str, Callable[[Results], bytes]]:
    plans = {
        words.EXAMPLE_FILE: _example(language),
        words.ONE_SHEET_FILE: Plan(),
        words.BLIND_FILE: Plan(blind=True),
        words.RUBRIC_FILE: Plan(rubric=[RubricLine("")] * _RUBRIC_ROOM),
    }
    builders = {
        name: partial(render, partial(sheets.fill, plan=plan), language)
        for name, plan in plans.items()
    }
    builders[words.FILE_NAME] = partial(render, examples.fill, language)
    builders[starter_words.FILE_NAME] = partial(_starter, language)
    return {name.say(language): build for name, build in builders.items()}


BUNDLE = {name: build for language in LANGUAGES for name, build in _builders(language).items()}
