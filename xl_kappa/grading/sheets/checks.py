"""A list of checks, of which the first complaint is shown."""

from xl_kappa.text import Text
from xl_kappa.xlsx.workings import Workings


class Checks:
    def __init__(self, workings: Workings, title: Text, on_error: str) -> None:
        """`on_error` names the sentence for a check that fails to calculate."""
        self.workings, self._title, self._on_error = workings, title, on_error
        self._subjects: list[Text] = []
        self._sentences: list[str] = []

    def require(self, subject: Text, test: str, otherwise: str) -> None:
        self.add(subject, f'IF({test},"",{otherwise})')

    def add(self, subject: Text, sentence: str) -> None:
        """`sentence` is a formula that gives "" if all is well."""
        self._subjects.append(subject)
        self._sentences.append(f"IFERROR({sentence},{self._on_error})")

    def first_complaint(self) -> str:
        """The name of a cell that holds it, or "". This writes the list, so it is called once."""
        table = self.workings.table(self._title, len(self._subjects))
        table.constants(Text("Check"), self._subjects)
        sentence = table.formulas(Text("Complaint"), self._sentences)
        has_earlier = f'AND({table.place}>1,{table.above()}<>"")'
        first = table.column(
            Text("{checks} so far", checks=self._title),
            f"IF({has_earlier},{table.above()},{sentence})",
        )
        return self.workings.value(self._title, first.at(table.rows))
