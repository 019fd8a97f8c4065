"""The words of `table`, `po-pe` and `report`."""

from xl_kappa.messages import Text

TABLE_HELP = Text("kappa of a table of counts", "kappa de una tabla de recuentos")
ROWS_HELP = Text('its rows, as in "40, 10" "5, 45"', 'sus filas, como en "40, 10" "5, 45"')
PO_PE_HELP = Text("kappa from Po and Pe", "kappa a partir de Po y Pe")
REPORT_HELP = Text("report on the ratings in files", "informe de las valoraciones de unos archivos")
FILES_HELP = Text(
    "a .xlsx, .xlsm, .xls, .ods, CSV or TSV file, or one for each rater",
    "un archivo .xlsx, .xlsm, .xls, .ods, CSV o TSV, o uno por evaluador",
)
COLUMN_HELP = {
    "--raters": Text(
        "the raters' columns by header or letter, or their part of headers such as rater1_ideas; "
        "with --long or a file each, their names",
        "las columnas de los evaluadores por encabezado o letra, o su parte de encabezados como "
        "ana_ideas; con --long o un archivo por evaluador, sus nombres",
    ),
    "--markers": Text(
        "for each column of --raters, the column that says who gave the mark",
        "por cada columna de --raters, la columna que dice quién puso la nota",
    ),
    "--long": Text(
        "the three columns of a file with one rating per row",
        "las tres columnas de un archivo con una valoración por fila",
    ),
    "--criteria": Text("the criteria to read", "los criterios que leer"),
    "--id": Text(
        "a column that names the item, alone or with others",
        "una columna que identifica el elemento, sola o con otras",
    ),
    "--by-row": Text(
        "the lists are in one order, whatever their IDs",
        "las listas van en el mismo orden, sean cuales sean sus identificadores",
    ),
    "--keep": Text(
        "which of an item's differing rows counts", "cuál de las filas de un elemento cuenta"
    ),
    "--sheet": Text("the sheet, or one for each rater", "la hoja, o una por evaluador"),
    "--range": Text(
        "a table of counts; with --raters or --long, the only cells to read",
        "una tabla de recuentos; con --raters o --long, las únicas celdas que leer",
    ),
    "--where": Text("read only the rows with this value", "lee solo las filas con este valor"),
    "--transpose": Text("each rater is a row", "cada evaluador es una fila"),
    "--header": Text("the first row is a header", "la primera fila es un encabezado"),
    "--no-header": Text("the first row is an item", "la primera fila es un elemento"),
    "--blank": Text("an empty cell is a mark", "una celda vacía es una nota"),
    "--missing": Text(
        "some words or numbers mean no rating", "algunas palabras o números significan sin nota"
    ),
}
CODES_HELP = Text(
    "an item may have several codes, in one cell or in a row each",
    "un elemento puede tener varios códigos, en una celda o en varias filas",
)
REFERENCE_HELP = Text(
    "set each rater against one, such as an answer key",
    "compara a cada evaluador con uno, como una plantilla de respuestas",
)
LEVEL_HELP = Text(
    "lead with Krippendorff's alpha, at a level of measurement",
    "da primero el alfa de Krippendorff, con un nivel de medida",
)
WEIGHTS_HELP = Text(
    "credit for near misses: none, linear or quadratic",
    "crédito por quedarse cerca: ninguno, lineal o cuadrático",
)
SCALE_HELP = Text(
    "every possible mark, lowest first, as in Fail Pass Merit or 0-10",
    "todas las notas posibles, de menor a mayor, como en Suspenso Aprobado Notable o 0-10",
)
CONFIDENCE_HELP = Text("the level of the intervals (0.95)", "el nivel de los intervalos (0,95)")
MIN_KAPPA_HELP = Text(
    "exit with status {status} if a criterion's kappa is lower, or undefined",
    "termina con el estado {status} si el kappa de un criterio es menor o no está definido",
)
JSON_HELP = Text("print JSON", "muestra JSON")
OUTPUT_HELP = Text("also write the report as a workbook", "escribe además el informe como libro")

THE_TABLE = Text("the table", "la tabla")
PO_PE_RESULT = Text(
    "Kappa = {kappa:.6g} ({band}, by the bands of Landis and Koch)",
    "Kappa = {kappa:.6g} (concordancia {band}, según Landis y Koch)",
)
READING = Text("Reading {files}…", "Leyendo {files}…")
COUNTING = Text("Counting…", "Contando…")
WRITING = Text("Writing {path}…", "Escribiendo {path}…")
IN_CRITERION = Text("{name}: {problem}", "{name}: {problem}")
WITH_CAUSE = Text("{problem} {cause}", "{problem} {cause}")
BAD_WHERE = Text(
    '"{value}" is no condition. Write it as in --where key=included.',
    '"{value}" no es una condición. Escríbala como en --where clave=incluido.',
)
NOT_FOR_COUNTS = Text(
    "A table of counts has no columns of raters. Leave out {option}.",
    "Una tabla de recuentos no tiene columnas de evaluadores. Quite {option}.",
)
AGAINST = Text("{rater} against {reference}", "{rater} frente a {reference}")
FALLS_SHORT = Text(
    "Kappa falls short of {target:g}: {criteria}.", "Kappa no llega a {target:g}: {criteria}."
)

CRITERION = Text("Criterion", "Criterio")
ITEM = Text("Item", "Elemento")
ALL = Text("Ratings", "Valoraciones")
N = Text("n", "n")
SKIPPED = Text("Skipped", "Omitidos")
IDENTICAL = Text("Identical", "Idénticas")
ICC = Text("ICC", "ICC")
TOTAL = Text("Total", "Total")
UNDEFINED = Text("undefined", "no definido")
WHOSE_BANDS = Text(
    "The bands are those of Landis and Koch (1977). What is good enough depends on the field.",
    "Los grados son los de Landis y Koch (1977). Cuál basta depende del campo.",
)
BAND = Text("Band", "Concordancia")
ROW = Text("row {number}", "fila {number}")
TOP_DISAGREEMENTS = Text("To settle: {shown} of {count}", "Por resolver: {shown} de {count}")
LOWEST_PAIRS = Text(
    "The lowest of the {pairs} pairs (--json and --output give them all):",
    "Las más bajas de las {pairs} parejas (--json y --output las dan todas):",
)

# The questions
COLUMN_HEADS = (Text("Column", "Columna"), Text("Header", "Encabezado"), Text("Values", "Valores"))
ROW_HEADS = (Text("Row", "Fila"), *COLUMN_HEADS[1:])
WITH_OPTIONS = Text("{problem} Options for this: {options}.", "{problem} Opciones: {options}.")
FORMS = Text("Add the options that fit the file:", "Añada las opciones que correspondan:")
HOW_LAID_OUT = Text("How are the ratings laid out?", "¿Cómo están dispuestas las valoraciones?")
# Each way of laying ratings out, and the options that it takes.
LAYOUTS = {
    "--raters": (
        Text("a column per rater", "una columna por evaluador"),
        Text("--raters COLUMN COLUMN [--id COLUMN]", "--raters COLUMNA COLUMNA [--id COLUMNA]"),
    ),
    "--markers": (
        Text("marks beside their markers' names", "notas junto al nombre de quien las puso"),
        Text("--raters MARK MARK --markers NAME NAME", "--raters NOTA NOTA --markers QUIÉN QUIÉN"),
    ),
    "--long": (
        Text("a row per rating", "una fila por valoración"),
        Text("--long ITEM RATER RATING", "--long ELEMENTO EVALUADOR NOTA"),
    ),
    "--transpose": (
        Text("a row per rater", "una fila por evaluador"),
        Text("--transpose --raters NAME NAME", "--transpose --raters NOMBRE NOMBRE"),
    ),
    "--range": (
        Text("a table of counts", "una tabla de recuentos"),
        Text("--range A1:D4", "--range A1:D4"),
    ),
}
CHOOSE_OR_STOP = Text("Type a number, or Enter to stop:", "Escriba un número, o Intro para salir:")
ANYTHING_ELSE = Text("Does any of this apply?", "¿Se da algo de esto?")
CHOOSE_OR_GO = Text(
    "Type a number, or Enter for the report:", "Escriba un número, o Intro para ver el informe:"
)
NEXT_TIME = Text("Next time, type: {command}", "La próxima vez, escriba: {command}")
LONG_QUESTIONS = (
    Text("Which column names the item?", "¿Qué columna identifica el elemento?"),
    Text("Which column names the rater?", "¿Qué columna identifica al evaluador?"),
    Text("Which columns hold the marks?", "¿Qué columnas tienen las notas?"),
)
WHICH_VALUE = Text("Which value must it hold?", "¿Qué valor debe tener?")
ANY_IDS = Text(
    "Which columns name the item (Enter for none)?",
    "¿Qué columnas identifican el elemento (Intro si ninguna)?",
)
WHICH_ROWS = Text(
    "Which rows are raters (as in 2 3 4)?", "¿Qué filas son evaluadores (como 2 3 4)?"
)
QUESTIONS = {
    "--raters": Text(
        "Which columns hold the marks (as in B C)? With several per rater, type the raters' names "
        "as the headers have them:",
        "¿Qué columnas tienen las notas (como B C)? Si hay varias por evaluador, escriba los "
        "nombres de los evaluadores como en los encabezados:",
    ),
    "--markers": Text(
        "Which columns say who gave each, in the same order?",
        "¿Qué columnas dicen quién puso cada una, en el mismo orden?",
    ),
    "--criteria": LONG_QUESTIONS[2],
    "--id": Text("Which columns name the item?", "¿Qué columnas identifican el elemento?"),
    "--third": Text(
        "Which column or rater gives the third marks?",
        "¿Qué columna o evaluador da las terceras notas?",
    ),
    "--agreed": Text("Which column holds the agreed marks?", "¿Qué columna tiene las acordadas?"),
    "--comment": Text("Which column holds the comments?", "¿Qué columna tiene los comentarios?"),
    "--keep": Text(
        "1 for the first row, 2 for the last:", "1 para la primera fila, 2 para la última:"
    ),
    "--sheet": Text("Which sheets, with commas between?", "¿Qué hojas, separadas por comas?"),
    "--range": Text("Which cells (as in A1:D4)?", "¿Qué celdas (como A1:D4)?"),
    "--where": Text("Which column chooses the rows?", "¿Qué columna decide las filas?"),
    "--blank": Text("Which mark is it (as in no)?", "¿Qué nota es (como no)?"),
    "--missing": Text("Which, with commas between?", "¿Cuáles, separados por comas?"),
    "--codes": Text(
        "Which sign stands between codes (Enter for ;)?", "¿Qué signo los separa (Intro para ;)?"
    ),
    "--reference": Text("Which rater is the reference?", "¿Qué evaluador es la referencia?"),
    "--level": Text(
        "nominal, ordinal, interval or ratio?", "¿nominal, ordinal, intervalo o razón?"
    ),
    "--weights": Text("linear or quadratic?", "¿lineal o cuadrático?"),
    "--scale": Text(
        "Which marks, lowest first (as in Fail, Pass, Merit or 0-10)?",
        "¿Qué notas, de menor a mayor (como Suspenso, Aprobado, Notable o 0-10)?",
    ),
}
