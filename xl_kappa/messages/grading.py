"""The words of the grading workbook, and of `new`. In a formula, 255 characters at most."""

from xl_kappa.messages import Text
from xl_kappa.messages.report import RATER

FILE_NAME = Text("grading.xlsx", "doble-correccion.xlsx")
SHEETS = (
    Text("Setup", "Inicio"),
    RATER(letter="A"),
    RATER(letter="B"),
    Text("Summary", "Resumen"),
    Text("Settle", "Resolver"),
    Text("Counts", "Recuentos"),
    Text("Working", "Cálculos"),
)

TITLE = Text("Double marking", "Doble corrección")
TYPE_IN_YELLOW = Text(
    "Type in the yellow cells. This workbook needs no add-in and no macros.",
    "Escriba en las celdas amarillas. Este libro no necesita complementos ni macros.",
)
SYNTHETIC = Text(
    "{hint} The marks in it are synthetic: delete them to start.",
    "{hint} Las notas que trae son sintéticas: bórrelas para empezar.",
)(hint=TYPE_IN_YELLOW)
RATERS = Text("Names", "Nombres")
SCALE = Text("Scale, lowest mark first", "Escala, de menor a mayor")
MARK_NUMBER = Text("Mark {number}", "Nota {number}")
CRITERIA = Text("What is marked", "Qué se evalúa")
CRITERION_NUMBER = Text("Criterion {number}", "Criterio {number}")
OVERALL = Text("Overall", "Nota global")
NEAR_MISSES = Text("Credit for near misses", "Crédito por quedarse cerca")
WEIGHTS = Text("Weights", "Pesos")
TARGET = Text("Target", "Objetivo")
TARGET_KAPPA = Text("Kappa to reach", "Kappa que alcanzar")
PICK_FROM_LIST = Text("Pick one from the list.", "Elija un valor de la lista.")
HOW_TO = Text("How to use it", "Cómo se usa")
STEPS = (
    Text(
        "1. Type the two names and your scale here. For three marks or more that have an order, "
        "choose linear or quadratic weights.",
        "1. Escriba aquí los dos nombres y su escala. Con tres notas o más que tengan un orden, "
        "elija pesos lineales o cuadráticos.",
    ),
    Text(
        "2. Paste your class list (names or IDs, up to {rows}) into the first column of Rater A, "
        "Rater B and Settle. Delete any old marks beside it.",
        "2. Pegue la lista de clase (nombres o códigos, hasta {rows}) en la primera columna de "
        "Evaluador A, Evaluador B y Resolver. Borre las notas antiguas que haya al lado.",
    ),
    Text(
        "3. Each of you marks on your own sheet. Rows are matched by ID, so either of you may sort "
        "or insert rows.",
        "3. Cada uno corrige en su propia hoja. Las filas se emparejan por su identificador, así "
        "que pueden ordenarlas o insertar otras.",
    ),
    Text(
        "4. Read the Summary. A kappa of 1 is full agreement, and 0 is what chance would give.",
        "4. Lea el Resumen. Un kappa de 1 es acuerdo total, y 0 es lo que daría el azar.",
    ),
    Text(
        "5. On Settle, filter by Status and type each agreed mark. That does not change kappa.",
        "5. En Resolver, filtre por Estado y escriba cada nota acordada. Eso no cambia kappa.",
    ),
    Text(
        "If you already have a table of counts, type it on Counts instead.",
        "Si ya tiene una tabla de recuentos, escríbala directamente en Recuentos.",
    ),
)

MARKS_OF = Text("Marks: {rater}", "Notas: {rater}")
HOW_TO_MARK = Text(
    "One row per item, in any order. Pick each mark from the list.",
    "Una fila por elemento, en cualquier orden. Elija cada nota de la lista.",
)
ID = Text("Name or ID", "Nombre o código")
MARK = Text("Mark", "Nota")
BAD_IDS = Text(
    "Rows with a repeated or missing ID, not counted (in red): {count}.",
    "Filas con identificador repetido o vacío, sin contar (en rojo): {count}.",
)
OFF_SCALE = Text(
    "Marks off the scale, not counted (in red): {count}.",
    "Notas fuera de la escala, sin contar (en rojo): {count}.",
)
OUTSIDE = Text(
    "Items on the header or past the first {rows} rows, not counted: {count}.",
    "Elementos sobre el encabezado o tras las primeras {rows} filas, sin contar: {count}.",
)

SUMMARY_TITLE = Text("Agreement: {a} and {b}", "Acuerdo: {a} y {b}")
NOTHING_YET = Text(
    "The results appear here once both of you have marked the same item.",
    "Los resultados aparecerán aquí cuando ambos hayan corregido un mismo elemento.",
)
BAD_SCALE = Text(
    "On Setup, the scale needs two marks or more, each listed once.",
    "En Inicio, la escala necesita dos notas o más, sin repetir ninguna.",
)
BAD_WEIGHTS = Text(
    "On Setup, pick the weights from the list.", "En Inicio, elija los pesos de la lista."
)
INTERVAL = Text("95% interval (adjusted)", "Intervalo del 95 % (ajustado)")
FROM_TO = Text("{low} to {high}", "de {low} a {high}")
BAND = Text("Band", "Concordancia")
WHOSE_BANDS = Text(
    "Bands of Landis and Koch (1977). Thresholds depend on the field.",
    "Niveles de Landis y Koch (1977). Los umbrales dependen del campo.",
)
REACHED = Text("✓ reaches {target}", "✓ alcanza {target}")
NOT_REACHED = Text("✗ below {target}", "✗ no llega a {target}")
MARKED = Text("Marked by both", "Con dos notas")
MISSING = Text("Still missing a mark", "Aún les falta una nota")
CHART = Text("Marks given", "Notas puestas")
PARADOX = Text(
    "Agreement is high ({agreement}) but kappa is low, because one mark dominates ({mark}, "
    "{share}) and so chance agreement is high too.",
    "El acuerdo es alto ({agreement}) pero kappa es bajo, porque una nota domina ({mark}, {share}) "
    "y el acuerdo por azar también es alto.",
)
FEW_ITEMS = Text(
    "With fewer than {enough} items, go by the interval.",
    "Con menos de {enough} elementos, guíese por el intervalo.",
)
ONE_MARK_ONLY = Text(
    "Every item has the same mark from both, so kappa is undefined.",
    "Todos los elementos tienen la misma nota de ambos, así que kappa no está definido.",
)

SETTLE_TITLE = Text("Disagreements to settle", "Desacuerdos por resolver")
HOW_TO_SETTLE = Text(
    "Paste the class list once, and add newcomers at the end. The gap is in steps of the scale.",
    "Pegue la lista una vez y añada los nuevos al final. La diferencia va en pasos de la escala.",
)
STATUS = Text("Status", "Estado")
AGREED_MARK = Text("Agreed mark", "Nota acordada")
TO_SETTLE = Text("to settle", "por resolver")
SETTLED = Text("settled", "resuelto")
SAME = Text("same mark", "misma nota")
INCOMPLETE = Text("incomplete", "incompleto")
UNLISTED = Text(
    "Disagreements on items that are not in this list: {count}. Add their IDs.",
    "Desacuerdos en elementos que no están en esta lista: {count}. Añada sus identificadores.",
)

HOW_TO_COUNT = Text(
    "Type how many items got each two marks, from the top left and without totals.",
    "Escriba cuántos elementos recibieron cada par de notas, desde arriba a la izquierda y sin "
    "totales.",
)
NOT_COUNTS = Text(
    "Each cell needs a whole number of 0 or more, or nothing.",
    "Cada celda necesita un número entero de 0 en adelante, o nada.",
)
TYPED_TOTALS = Text(
    "The last row and column are the sums of the rest. Delete them: the sheet adds its own totals.",
    "La última fila y columna son la suma del resto. Bórrelas: la hoja calcula sus totales.",
)
HOW_WEIGHTS = Text(
    "from Setup; with weights, near misses count in part in Po and Pe",
    "de Inicio; con pesos, quedarse cerca cuenta en parte en Po y Pe",
)
HOW_PE = Text(
    "row total × column total, summed over categories, ÷ n²",
    "total de fila × total de columna, sumado por categoría, ÷ n²",
)

NEW_HELP = Text(
    "make a double-marking workbook that needs no add-in",
    "crea un libro de doble corrección que no necesita complementos",
)
FILE_HELP = Text("the workbook to write (.xlsx)", "el libro que se va a crear (.xlsx)")
RATERS_HELP = Text("the two raters' names", "los nombres de los dos evaluadores")
CRITERIA_HELP = Text("the rubric's criteria", "los criterios de la rúbrica")
ITEMS_HELP = Text(
    "a text file, CSV or workbook that lists the items",
    "un archivo de texto, CSV o libro con la lista de elementos",
)
TARGET_HELP = Text("the kappa to reach (0.61)", "el kappa que hay que alcanzar (0,61)")
TOO_MANY = Text(
    "{option} has {count} entries, and a grading workbook takes {limit} at most. For more, mark in "
    "plain columns and use `xl-kappa report`.",
    "{option} tiene {count} valores, y un libro de corrección admite {limit} como mucho. Para más, "
    "corrija en columnas normales y use `xl-kappa report`.",
)
NAMED_WEIGHTS_ONLY = Text(
    "A grading workbook takes none, linear or quadratic weights, not a matrix.",
    "Un libro de corrección admite pesos ninguno, lineal o cuadrático, no una matriz.",
)
TWO_RATERS = Text(
    "--raters needs two names, as in --raters Ana Luis.",
    "--raters necesita dos nombres, como en --raters Ana Luis.",
)
