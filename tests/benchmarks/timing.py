"""Seeded inputs, interleaved timing, and rows of Markdown."""

import random
import subprocess
import tempfile
import time

WORDS = ["Suspenso", "Aprobado", "Bien", "Notable", "Sobresaliente"]


def marks(items, raters, categories=5, blanks=0.0, seed=7):
    """One row per item. Each rater gives the item's own mark 70% of the time."""
    generator = random.Random(seed)

    def mark(truth):
        if generator.random() < blanks:
            return None
        return truth if generator.random() < 0.7 else generator.randrange(categories)

    truths = (generator.randrange(categories) for _ in range(items))
    return [[mark(truth) for _ in range(raters)] for truth in truths]


def race(contenders, rounds=5):
    """Each one's best time per call. They take turns, and must give the same answer."""
    answers = {name: float(call()) for name, call in contenders.items()}
    assert max(answers.values()) - min(answers.values()) < 1e-9, answers
    times = {name: _time(call, 1) for name, call in contenders.items()}
    for _ in range(rounds):
        for name, call in contenders.items():
            # One that is ten times behind the two best cannot be the fastest peer.
            if times[name] < 10 * sorted(times.values())[:2][-1]:
                times[name] = min(times[name], _time(call, max(1, int(0.02 / times[name]))))
    return times


def _time(call, repeats):
    start = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - start) / repeats


def process(*command):
    """Its output, its seconds, and its peak memory in MB."""
    with tempfile.NamedTemporaryFile("r") as memory:
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", "-o", memory.name, *map(str, command)]
        done = subprocess.run(timed, capture_output=True, text=True)
        seconds = time.perf_counter() - start
        return (
            done.stdout + done.stderr * bool(done.returncode),
            seconds,
            int(memory.read().split()[-1]) / 1024,
        )


def duration(seconds):
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def head(*cells):
    row(*cells)
    print("|" + "---|" * len(cells))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ratio(value, target):
    return f"{value:.1f}x" if value >= target else f"**{value:.1f}x**"
