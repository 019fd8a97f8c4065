"""The words of the reports on the ICC, on each rater, on two kappas and on several codes."""

from xl_kappa.messages import Text
from xl_kappa.messages.report import BAND, KAPPA, LIMIT_HEADS, PAIR_FIELDS, VALUE

# The ICC
ICC_TITLE = Text("Intraclass correlation", "Correlación intraclase")
ICC_LIMITS = {
    "icc_ci_low": Text(
        "{level:g}% interval (normal errors), from",
        "Intervalo del {level:g} % (errores normales), desde",
    ),
    "icc_ci_high": Text(
        "{level:g}% interval (normal errors), to",
        "Intervalo del {level:g} % (errores normales), hasta",
    ),
}
KAPPA_LIMITS = {
    "kappa": Text("Cohen's kappa with quadratic weights", "Kappa de Cohen con pesos cuadráticos"),
    "kappa_ci_low": PAIR_FIELDS["ci_low"],
    "kappa_ci_high": PAIR_FIELDS["ci_high"],
}
SEM_CONSISTENCY = Text(
    "Standard error of measurement, for consistency", "Error estándar de medida, de consistencia"
)
FORM_HEADS = (
    Text("Form", "Forma"),
    VALUE,
    Text("{level:g}% from (normal errors)", "{level:g} %, desde (errores normales)"),
    LIMIT_HEADS[1],
    Text("F", "F"),
    Text("df 1", "gl 1"),
    Text("df 2", "gl 2"),
    Text("p", "p"),
)
NORMAL_INTERVAL = Text(
    " ({level:g}% CI {low:.2f} to {high:.2f}, assuming normal errors)",
    " (IC del {level:g} %: de {low:.2f} a {high:.2f}, si los errores son normales)",
)
ICC_AND_KAPPA = Text(
    "{name} was {icc:.2f}, and Cohen's kappa with quadratic weights, its near twin, was "
    "{kappa:.2f}{interval}.",
    "El {name} fue {icc:.2f}, y el kappa de Cohen con pesos cuadráticos, casi equivalente, fue "
    "{kappa:.2f}{interval}.",
)
SEM_WAS = Text(
    "With {n} items and {raters} raters, the standard error of measurement was {sem:.2f} {unit}.",
    "Con {n} elementos y {raters} evaluadores, el error estándar de medida fue de {sem:.2f} "
    "{unit}.",
)
NORMAL_ERRORS = Text(
    "The ICC's intervals assume normal errors. They are too narrow if raters now and then make a "
    "gross slip.",
    "Los intervalos del ICC suponen errores normales. Son demasiado estrechos si a veces hay un "
    "error grande.",
)
ONE_WAY = Text(
    "Not every rater marked every item, so only the one-way forms apply.",
    "No todos los evaluadores corrigieron todos los elementos, así que solo valen las formas de un "
    "factor.",
)

# Each rater
RATERS_TITLE = Text("Each rater against {whom}", "Cada evaluador frente a {whom}")
THE_REST = Text("the rest", "los demás")
THE_REFERENCE = Text("the reference", "la referencia")
RATER_HEADS = (
    Text("Rater", "Evaluador"),
    Text("Items", "Elementos"),
    Text("Severity ({unit})", "Severidad ({unit})"),
    *LIMIT_HEADS,
    Text("Erratic (SD)", "Irregularidad (DT)"),
    Text("Kappa{how}", "Kappa{how}"),
)
MEAN_KAPPA = Text("Mean kappa{how} against {whom}", "Kappa medio{how} frente a {whom}")
HOW_TO_READ_SEVERITY = Text(
    "Severity is how far a rater marks above (+) or below (−) {zero}. Erratic is how far their "
    "differences scatter once that is allowed for. Both are in {unit}.",
    "La severidad es cuánto puntúa alguien por encima (+) o por debajo (−) de {zero}. La "
    "irregularidad es cuánto varían sus diferencias, descontado eso. Ambas van en {unit}.",
)
THE_MEAN_RATER = Text("the mean of all the raters", "la media de todos los evaluadores")
NO_SEVERITY = Text(
    "If the ratings have an order, give a scale to see who is harsh.",
    "Si las valoraciones tienen un orden, indique una escala para ver quién es severo.",
)
SHARED_NOTHING = Text(
    "These raters have no item to be compared on: {raters}.",
    "Estos evaluadores no tienen ningún elemento en que compararse: {raters}.",
)
MARKS_LOWER = Text(
    "{rater} stands out, marking {gap:.1f} {unit} lower than {whom}.",
    "{rater} se aparta: pone {gap:.1f} {unit} menos que {whom}.",
)
MARKS_HIGHER = Text(
    "{rater} stands out, marking {gap:.1f} {unit} higher than {whom}.",
    "{rater} se aparta: pone {gap:.1f} {unit} más que {whom}.",
)
OTHER_MARKER = Text("the other marker", "el otro corrector")
MIDDLE_MARKER = Text("the middle marker", "el corrector intermedio")
SPLIT = Text(
    "The team is split: its middle two markers are {gap:.1f} {unit} apart.",
    "El equipo está dividido: entre los dos correctores intermedios hay {gap:.1f} {unit}.",
)
ERRATIC = Text(
    "{rater} stands out as more erratic than the other raters.",
    "{rater} se aparta: es más irregular que los demás evaluadores.",
)
DISAGREES = Text(
    "{rater} stands out, disagreeing more often than the other raters.",
    "{rater} se aparta: discrepa más a menudo que los demás evaluadores.",
)
NOBODY = Text("Nobody clearly stands out.", "Nadie se aparta claramente.")

# Two kappas
COMPARE_TITLE = Text("Two kappas compared", "Comparación de dos kappas")
COMPARED = (
    Text("First", "Primero"),
    Text("Second", "Segundo"),
    Text("Difference (first − second)", "Diferencia (primero − segundo)"),
)
COMPARE_HEADS = (PAIR_FIELDS["kappa"], VALUE, *LIMIT_HEADS, PAIR_FIELDS["se"], PAIR_FIELDS["n"])
COMPARE_DETAILS = {
    "correlation": Text("Correlation of the two kappas", "Correlación de los dos kappas"),
    "t": Text("t", "t"),
    **{name: PAIR_FIELDS[name] for name in ("z", "p")},
}
LACKS_A_RATING = Text("lacking a rating", "falta de alguna valoración")
SAME_ITEMS = Text("the same {n} items", "los mismos {n} elementos")
OTHER_ITEMS = Text("separate sets of {n} and {m} items", "series distintas de {n} y {m} elementos")
FIRST_HIGHER = Text("The first kappa is clearly higher.", "El primer kappa es claramente mayor.")
SECOND_HIGHER = Text("The second kappa is clearly higher.", "El segundo kappa es claramente mayor.")
UNCLEAR = Text(
    "Neither kappa is clearly higher, which does not show that they are equal.",
    "Ningún kappa es claramente mayor, lo que no demuestra que sean iguales.",
)
P_DIFFERS = Text(
    "The p value and the interval point different ways. Go by the interval, which holds up better "
    "in small samples.",
    "El valor p y el intervalo no coinciden. Guíese por el intervalo, que es más fiable con "
    "muestras pequeñas.",
)
COMPARISON_WAS = Text(
    "On {items}, Cohen's kappa{how} was {first:.2f} and {second:.2f}, a difference of "
    "{difference:.2f}{interval}.",
    "En {items}, el kappa de Cohen{how} fue {first:.2f} y {second:.2f}, una diferencia de "
    "{difference:.2f}{interval}.",
)

# Several codes
CODES_TITLE = Text("Agreement on each code", "Acuerdo en cada código")
CODES_FIELDS = {
    "kappa": Text("Pooled kappa", "Kappa conjunto"),
    "band": BAND,
    "identical": Text("Share of items with identical codes", "Proporción con códigos idénticos"),
    **{name: PAIR_FIELDS[name] for name in ("n", "skipped")},
}
CODE_HEADS = (
    Text("Code", "Código"),
    KAPPA,
    *LIMIT_HEADS,
    Text("Items given it", "Elementos con él"),
    PAIR_FIELDS["po"],
)
SAME_CODES = Text(
    "The {raters} coders gave identical codes to {identical:.1%} of {n} items.",
    "Los {raters} codificadores pusieron códigos idénticos al {identical:.1%} de {n} elementos.",
)
POOLED_WAS = Text(
    "{measure}, pooled over {codes} codes (De Vries et al. 2008),",
    "{measure}, conjunto de {codes} códigos (De Vries et al. 2008),",
)
LOWEST_CODE = Text(
    'It was lowest for "{code}", at {kappa:.2f}.', 'El más bajo fue el de "{code}": {kappa:.2f}.'
)
BLANK_OR_NO_CODE = Text(
    "A blank means not coded. Where a coder found that no code applies, type - instead.",
    "Una celda vacía significa sin codificar. Si no corresponde ningún código, escriba -.",
)
