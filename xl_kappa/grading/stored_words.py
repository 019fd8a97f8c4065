"""Words that users' workbooks store, and by which they are read back.

They are kept out of the catalogue of translations, since to reword one would break those files.
"""

from xl_kappa.text import StoredWord

SETUP = StoredWord("Setup", "Inicio")
MARKS = StoredWord("Marks", "Notas")
MARKER_SHEETS = (
    StoredWord("First marker", "Primer corrector"),
    StoredWord("Second marker", "Segundo corrector"),
)
SUMMARY = StoredWord("Summary", "Resumen")
FINAL_MARKS = StoredWord("Final marks", "Notas finales")
RULES = StoredWord("Rules", "Reglas")
INDEX = StoredWord("Index", "Índice")
STATISTICS = StoredWord("Statistics", "Estadísticos")
# Sheets of formats 1 and 2.
COUNTS_SHEET = StoredWord("Counts", "Recuentos")
WORKING = StoredWord("Working", "Cálculos")

TITLE = StoredWord("Double marking", "Doble corrección")
CHOICES = {
    "kind": {"numbers": StoredWord("numbers", "números"), "words": StoredWord("words", "palabras")},
    "at_tolerance": {
        "within": StoredWord("is within tolerance", "está dentro"),
        "settled": StoredWord("must be settled", "hay que resolverla"),
    },
    "boundary": {
        "ignored": StoredWord("does not matter", "no importa"),
        "settled": StoredWord("must be settled", "hay que resolverlo"),
    },
    "within": {
        "mean_or_first": StoredWord(
            "the mean, or in a sample the first mark", "la media o, en una muestra, la primera nota"
        ),
        "mean": StoredWord("the mean", "la media"),
        "first": StoredWord("the first mark", "la primera nota"),
        "higher": StoredWord("the higher mark", "la nota más alta"),
    },
    "third": {
        "stands": StoredWord("stands", "es la definitiva"),
        "both": StoredWord("is averaged with both", "hace media con las dos"),
        "closer": StoredWord("is averaged with the closer", "hace media con la más cercana"),
    },
    "rounding": {
        "none": StoredWord("no", "no"),
        "nearest": StoredWord("to the nearest", "al más cercano"),
        "up": StoredWord("up", "hacia arriba"),
        "down": StoredWord("down", "hacia abajo"),
    },
    "weights": {
        "none": StoredWord("none", "ninguno"),
        "linear": StoredWord("linear", "lineal"),
        "quadratic": StoredWord("quadratic", "cuadrático"),
    },
}
MARKER = StoredWord("Marker {number}", "Corrector {number}")
AGREED_MARK = StoredWord("Agreed mark", "Nota acordada")
FINAL_MARK = StoredWord("Final mark", "Nota final")
ABSENT = StoredWord("absent", "ausente")
