"""How each marker of a grading workbook compares with their partners."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from xl_kappa.core.items import BLANK, teams
from xl_kappa.core.severity import linked_groups, severity
from xl_kappa.core.standing import Standing, far_from_the_middle
from xl_kappa.grading.plan import Plan, Script
from xl_kappa.grading.rule import Outcome
from xl_kappa.grading.scheme import Scheme
from xl_kappa.grading.stored_words import MARKER
from xl_kappa.ratings.values import fold
from xl_kappa.reports.raters import on_standing, the_middle
from xl_kappa.text import Language, Text

# As on the Summary.
_CONFIDENCE = 0.95


class _Pairing(NamedTuple):
    """A script's two markers, by their index, and the first's mark less the second's."""

    first: int
    second: int
    difference: float


class MarkingTeam:
    """The markers, over the scripts that have two marks from two who are on the list."""

    def __init__(self, plan: Plan, results: Sequence[Outcome], language: Language) -> None:
        unnamed = [MARKER(number=number).say(language) for number in (1, 2)]
        self.names = [*plan.markers, *unnamed[len(plan.markers) :]]
        self._name_keys = list(map(fold, self.names))
        self._is_in_steps = plan.is_words and not Scheme(plan).listed_values
        self._pairings: list[_Pairing] = []
        self._unattributed: list[str] = []
        for script, outcome in zip(plan.scripts, results, strict=True):
            if outcome.difference is None:
                continue
            first, second = self._marker_index(script, 0), self._marker_index(script, 1)
            if first is None or second is None or first == second:
                self._unattributed.append(script.known_by)
            else:
                self._pairings.append(_Pairing(first, second, outcome.difference))
        # The same two mark every script, in the same order.
        self.is_fixed = not self._unattributed and all(
            (first, second) == (0, 1) for first, second, _ in self._pairings
        )
        self._lines = self._marker_lines()
        self._standing = self._who_stands_out()

    def _marker_index(self, script: Script, role: int) -> int | None:
        """Where its first or second marker is in the list. Of only two, none need be named."""
        name = fold(script.markers[role])
        if not name:
            return role if len(self.names) == 2 else None
        return self._name_keys.index(name) if name in self._name_keys else None

    def _marker_lines(self) -> list[dict[str, object]]:
        differences: dict[int, list[float]] = defaultdict(list)
        for first, second, difference in self._pairings:
            differences[first].append(difference)
            differences[second].append(-difference)
        return [
            {
                "marker": self.names[marker],
                "scripts": len(differences[marker]),
                "mean_difference": fmean(differences[marker]),
                "mean_gap": fmean(map(abs, differences[marker])),
            }
            for marker in sorted(differences)
        ]

    def _who_stands_out(self) -> Standing:
        """The markers whose severity is far from the middle.

        Severity depends on a script's difference alone, so its second mark is taken as 0.
        """
        values = [0.0, *(pairing.difference for pairing in self._pairings)]
        columns = [[BLANK] * len(self._pairings) for _ in self.names]
        for row, (first, second, _) in enumerate(self._pairings):
            columns[first][row] = row + 1
            columns[second][row] = 0
        pairs = teams(columns, [1] * len(self._pairings))
        if len(linked_groups(pairs)) != 1:
            return Standing({})
        return far_from_the_middle(severity(pairs, values, _CONFIDENCE), _CONFIDENCE)

    def fields(self) -> dict[str, object]:
        shifted = sorted(self._standing.shifted.items())
        standing_out = [{"marker": self.names[marker], "gap": gap} for marker, gap in shifted]
        return {"markers": self._lines, "standing_out": standing_out, "split": self._standing.split}

    def sentences(self) -> list[Text]:
        on_marker = Text(
            "{marker}: {scripts} scripts, {mean_difference:+.2f} from their partners, mean "
            "gap {mean_gap:.2f}."
        )
        sentences = [on_marker(**line) for line in self._lines]
        if not self.is_fixed:
            unit = Text("steps") if self._is_in_steps else Text("marks")
            sentences += on_standing(self._standing, self.names, unit, the_middle(len(self._lines)))
        if self._unattributed:
            sentences.append(
                Text(
                    "These scripts do not name two different markers from the list on Setup: "
                    "{ids}.",
                    ids=self._unattributed,
                )
            )
        return sentences
