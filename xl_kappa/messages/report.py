"""The words of a report: its labels, its notes and its closing sentence."""

from xl_kappa.messages import Text

BANDS = (
    Text("less than chance", "inferior al azar"),
    Text("chance", "igual al azar"),
    Text("slight", "leve"),
    Text("fair", "discreta"),
    Text("moderate", "moderada"),
    Text("substantial", "considerable"),
    Text("almost perfect", "casi perfecta"),
)
WEIGHTS = {
    "none": Text("none", "ninguno"),
    "linear": Text("linear", "lineal"),
    "quadratic": Text("quadratic", "cuadrático"),
    "matrix": Text("a matrix", "una matriz"),
}
RATER = Text("Rater {letter}", "Evaluador {letter}")
NEITHER = Text("no clear difference", "sin diferencia clara")
DOES_NOT_APPLY = Text("{name} does not apply to these data.", "{name} no se aplica a estos datos.")

BAND = Text(
    "Band (Landis and Koch; thresholds depend on the field)",
    "Concordancia (Landis y Koch; los umbrales dependen del campo)",
)
PAIR_FIELDS = {
    "kappa": Text("Cohen's kappa", "Kappa de Cohen"),
    "ci_low": Text(
        "{level:g}% interval (adjusted), from", "Intervalo del {level:g} % (ajustado), desde"
    ),
    "ci_high": Text(
        "{level:g}% interval (adjusted), to", "Intervalo del {level:g} % (ajustado), hasta"
    ),
    "band": BAND,
    "n": Text("Items (n)", "Elementos (n)"),
    "skipped": Text("Items skipped", "Elementos omitidos"),
    "weights": Text("Weights", "Pesos"),
    "po": Text("Observed agreement (Po)", "Acuerdo observado (Po)"),
    "pe": Text("Chance agreement (Pe)", "Acuerdo por azar (Pe)"),
    "adjacent": Text(
        "Agreement within one step ({step:g})", "Acuerdo a un paso o menos ({step:g})"
    ),
    "harder": Text("Who marks harder", "Quién puntúa más bajo"),
    "mean_difference": Text("Mean difference ({a} − {b})", "Diferencia media ({a} − {b})"),
    "smd": Text("Standardised mean difference", "Diferencia media estandarizada"),
    "bias_p": Text("Sign test of the difference, p", "Prueba de los signos de la diferencia, p"),
    "se": Text("Standard error", "Error estándar"),
    "wald_low": Text("{level:g}% Wald interval, from", "Intervalo de Wald del {level:g} %, desde"),
    "wald_high": Text("{level:g}% Wald interval, to", "Intervalo de Wald del {level:g} %, hasta"),
    "null_se": Text("Standard error if kappa is 0", "Error estándar si kappa es 0"),
    "z": Text("z", "z"),
    "p": Text("p (two-sided)", "p (bilateral)"),
    "kappa_max": Text("Highest kappa these totals allow", "Kappa máximo con estos totales"),
    "pabak": Text("PABAK", "PABAK"),
    "prevalence_index": Text("Prevalence index", "Índice de prevalencia"),
    "bias_index": Text("Bias index", "Índice de sesgo"),
    "scott_pi": Text("Scott's pi", "Pi de Scott"),
    "gwet_ac": Text("Gwet's AC1 (AC2 with weights)", "AC1 de Gwet (AC2 con pesos)"),
    "symmetry_p": Text(
        "Symmetry test (McNemar–Bowker), p", "Prueba de simetría (McNemar–Bowker), p"
    ),
}
PANEL_FIELDS = (
    Text("Raters", "Evaluadores"),
    *(PAIR_FIELDS[field] for field in ("n", "skipped", "weights", "po")),
    Text("Fleiss' kappa: {band}", "Kappa de Fleiss: {band}")(band=BAND),
)
COEFFICIENTS = {
    "fleiss_kappa": Text("Fleiss' kappa", "Kappa de Fleiss"),
    "krippendorff_alpha": Text("Krippendorff's alpha", "Alfa de Krippendorff"),
    "gwet_ac": PAIR_FIELDS["gwet_ac"],
    "conger_kappa": Text("Conger's kappa", "Kappa de Conger"),
    "light_kappa": Text("Light's kappa", "Kappa de Light"),
    "brennan_prediger": Text("Brennan–Prediger", "Brennan–Prediger"),
}
KAPPA = Text("Kappa", "Kappa")
COEFFICIENT_HEADS = (
    Text("Coefficient", "Coeficiente"),
    Text("Value", "Valor"),
    PAIR_FIELDS["se"],
    Text("{level:g}% from", "{level:g} %, desde"),
    Text("to", "hasta"),
)
CATEGORY_HEADS = (
    Text("Category", "Categoría"),
    Text("Kappa against the rest", "Kappa frente al resto"),
    Text("Share", "Proporción"),
)
PAIR_HEADS = (
    Text("Rater", "Evaluador"),
    Text("With", "Con"),
    Text("Shared items", "Elementos comunes"),
    KAPPA,
)
NO_SHARED_ITEMS = Text("no shared items", "sin elementos comunes")
ITEM = Text("Item", "Elemento")
POSITION = Text("Position", "Posición")
GAP = Text("Gap", "Diferencia")
NOTHING_TO_SETTLE = Text("Nothing to settle", "Nada que resolver")

NOTE = Text("Note", "Nota")
SKIPPED_ONE = Text(
    "1 item was skipped: it has fewer than two ratings.",
    "Se omitió 1 elemento: tiene menos de dos valoraciones.",
)
SKIPPED = Text(
    "{skipped} items were skipped: each has fewer than two ratings.",
    "Se omitieron {skipped} elementos: tienen menos de dos valoraciones.",
)
MERGED = Text(
    "These spellings were merged: {groups}.", "Se unificaron estas formas de escribir: {groups}."
)
AND_MORE = Text("and {count} more", "y {count} más")
STRAY_WORD = Text(
    '"{value}" in {place} is a word among numeric marks, and counts as a category. Clear it if it '
    "means no mark.",
    '"{value}" en {place} es una palabra entre notas numéricas y cuenta como categoría. Bórrela si '
    "significa que no hay nota.",
)
TYPO = Text(
    '"{value}" in {place} may be a typo for "{meant}". It counts as a category of its own.',
    '"{value}" en {place} puede ser una errata de "{meant}". Cuenta como categoría aparte.',
)
SINGLE_MARK = Text(
    '{rater} gave a single mark, "{mark}", so kappa can show no agreement beyond chance with them.',
    '{rater} puso una sola nota, "{mark}", así que con esa persona kappa no puede mostrar acuerdo '
    "más allá del azar.",
)
SHARE = Text("{label} {share:.0%}", "{label} {share:.0%}")
PARADOX = Text(
    "Agreement is high ({agreement:.0%}) but kappa is low, because one category dominates "
    "({shares}) and so chance agreement is high too.",
    "El acuerdo es alto ({agreement:.0%}) pero kappa es bajo, porque una categoría domina "
    "({shares}) y el acuerdo por azar también es alto.",
)
PARADOX_AC = Text(
    "{paradox} Gwet's {name}, which this affects less, is {gwet_ac:.2f}.",
    "{paradox} El {name} de Gwet, menos afectado por ello, es {gwet_ac:.2f}.",
)
CONTINUOUS = Text(
    "The scores look continuous ({marks} different values). Unweighted kappa counts a near miss "
    "as a full disagreement, so it is the wrong measure: use quadratic weights.",
    "Las puntuaciones parecen continuas ({marks} valores distintos). Kappa sin pesos cuenta una "
    "diferencia mínima como desacuerdo total y no es la medida adecuada: use pesos cuadráticos.",
)
PROPORTIONS = Text(
    "The table holds proportions, not whole counts, so there is no n, interval or test.",
    "La tabla tiene proporciones, no recuentos enteros, así que no hay n, intervalo ni pruebas.",
)
FEW_ITEMS = Text(
    "Too few items to trust the estimate ({n}; aim for {enough} or more). Go by the interval.",
    "Hay pocos elementos para fiarse de la estimación ({n}; procure {enough} o más). Guíese por el "
    "intervalo.",
)
PAIRS_LEFT_OUT = Text(
    "Light's kappa leaves out {count} of the {pairs} pairs, which share no items or only one mark.",
    "El kappa de Light omite {count} de las {pairs} parejas, sin elementos comunes o con una sola "
    "nota.",
)

SUMMARY = Text("For your paper", "Para su informe")
_WEIGHTED = {
    "none": Text("", ""),
    "linear": Text(" with linear weights", " con pesos lineales"),
    "quadratic": Text(" with quadratic weights", " con pesos cuadráticos"),
    "matrix": Text(" with custom weights", " con pesos propios"),
}
COHEN_WITH = {
    name: Text("Cohen's kappa{how}", "kappa de Cohen{how}")(how=how)
    for name, how in _WEIGHTED.items()
}
FLEISS_WITH = {
    name: Text("Fleiss' kappa{how}", "kappa de Fleiss{how}")(how=how)
    for name, how in _WEIGHTED.items()
}
INTERVAL = Text(
    "adjusted {level:g}% CI {low:.2f} to {high:.2f}",
    "IC ajustado del {level:g} %: de {low:.2f} a {high:.2f}",
)
PAIR_SUMMARY = Text(
    "Two raters agreed on {agreement:.1%} of {n} items; {measure} was {kappa:.2f} ({interval}), "
    "{band} agreement by the bands of Landis and Koch (1977).",
    "Dos evaluadores coincidieron en el {agreement:.1%} de {n} elementos; el {measure} fue "
    "{kappa:.2f} ({interval}), una concordancia {band} según Landis y Koch (1977).",
)
PROPORTIONS_SUMMARY = Text(
    "Two raters agreed on {agreement:.1%} of the items; {measure} was {kappa:.2f}, {band} "
    "agreement by the bands of Landis and Koch (1977).",
    "Dos evaluadores coincidieron en el {agreement:.1%} de los elementos; el {measure} fue "
    "{kappa:.2f}, una concordancia {band} según Landis y Koch (1977).",
)
PANEL_SUMMARY = Text(
    "Pairs of the {raters} raters agreed {agreement:.1%} of the time on {n} items; {measure} was "
    "{kappa:.2f} ({interval}), {band} agreement by the bands of Landis and Koch (1977).",
    "Las parejas de los {raters} evaluadores coincidieron el {agreement:.1%} de las veces en {n} "
    "elementos; el {measure} fue {kappa:.2f} ({interval}), una concordancia {band} según Landis y "
    "Koch (1977).",
)
