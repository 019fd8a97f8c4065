"""The words of `new`, and of reading a grading workbook back."""

from xl_kappa.messages import Text

NEW_HELP = Text(
    "make a double-marking workbook that needs no add-in",
    "crea un libro de doble corrección que no necesita complementos",
)
FILE_HELP = Text("the workbook to write (.xlsx)", "el libro que se va a crear (.xlsx)")
RATERS_HELP = Text(
    "the markers' names; with --from, their columns",
    "los nombres de los correctores; con --from, sus columnas",
)
CRITERIA_HELP = Text(
    "the rubric, each criterion with its highest mark: Ideas=6 Style=4",
    "la rúbrica, cada criterio con su nota máxima: Ideas=6 Estilo=4",
)
ITEMS_HELP = Text(
    "a text file, CSV or workbook that lists the items",
    "un archivo de texto, CSV o libro con la lista de elementos",
)
TARGET_HELP = Text("the kappa to reach (0.61)", "el kappa que hay que alcanzar (0,61)")
ONE_SHEET_HELP = Text(
    "both marks side by side, instead of a sheet for each marker",
    "las dos notas juntas, en vez de una hoja por corrector",
)
GRADES_HELP = Text(
    "grades, each with its lowest mark: Fail=0 Pass=50",
    "las calificaciones, cada una con su nota mínima: Suspenso=0 Aprobado=5",
)
TOLERANCE_HELP = Text(
    "the widest gap that takes the mean (0)", "la mayor diferencia con la que vale la media (0)"
)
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
    "--raters needs two names or more, as in --raters Ana Luis.",
    "--raters necesita dos nombres o más, como en --raters Ana Luis.",
)
LISTED_TWICE = Text('{option} has "{value}" twice.', '{option} tiene "{value}" dos veces.')
BAD_GRADES = Text(
    "--grades needs two grades or more, from {lowest:g} and within {highest:g}, as in --grades "
    "Fail=0 Pass=50.",
    "--grades necesita dos calificaciones o más, desde {lowest:g} y sin pasar de {highest:g}, como "
    "en --grades Suspenso=0 Aprobado=5.",
)
BAD_TOLERANCE = Text(
    "--tolerance needs a number of 0 or more, up to the widest gap that the scale allows.",
    "--tolerance necesita un número de 0 en adelante, hasta la mayor diferencia que admite la "
    "escala.",
)
BAD_CRITERION = Text(
    "In --criteria, each highest mark must be above {lowest:g}.",
    "En --criteria, cada nota máxima debe ser mayor que {lowest:g}.",
)
UNDER_ONE = Text(
    "On this scale, a tolerance or a grade's mark under 1 needs a step, as in --scale 0-100:0.5.",
    "En esta escala, una tolerancia o un inicio de calificación menor que 1 necesita un paso, como "
    "en --scale 0-100:0,5.",
)
NEEDS_NUMBERS = Text(
    "Grades and the highest marks of criteria need a scale of numbers, such as --scale 0-10:0.5.",
    "Las calificaciones y los máximos de los criterios necesitan una escala de números, como "
    "--scale 0-10:0,5.",
)

ALTERED = Text(
    "{path} is a grading workbook, but a sheet, row or column that it needs was deleted or copied. "
    "Undo that, or copy the marks into a blank workbook.",
    "{path} es un libro de corrección, pero se ha borrado o duplicado una hoja, fila o columna que "
    "necesita. Deshágalo o copie las notas a una plantilla nueva.",
)
NO_ID = Text(
    "The row of {place} has no ID or name. Type one.",
    "La fila de {place} no tiene código ni nombre. Escriba uno.",
)
REPEATED_ID = Text(
    '"{script}" in {place} is on that sheet twice. Give each script its own ID.',
    '"{script}", en {place}, está dos veces en esa hoja. Dé a cada examen su propio código.',
)
TOTAL = Text("Total", "Total")
MARKER_LINE = Text(
    "{marker}: {scripts} scripts, {mean_difference:+.2f} from their partners, mean gap "
    "{mean_gap:.2f}.",
    "{marker}: {scripts} exámenes, {mean_difference:+.2f} respecto a sus parejas, distancia media "
    "{mean_gap:.2f}.",
)

FROM_HELP = Text(
    "files with the marks that you already have, or grading workbooks to bring together",
    "archivos con las notas que ya tiene, o libros de corrección que reunir",
)
NEEDS_FROM = Text(
    "The options that choose columns and rows need --from FILE.",
    "Las opciones que eligen columnas y filas necesitan --from ARCHIVO.",
)
CARRIED = Text("Scripts read from {files}: {count}.", "Exámenes leídos de {files}: {count}.")
COUNTS_LEFT = Text(
    "The table on its Counts sheet has no place here. The examples workbook has that calculator.",
    "La tabla de su hoja Recuentos no tiene sitio aquí. El libro de ejemplos trae esa calculadora.",
)
ONLY_WORKBOOKS = Text(
    "Grading workbooks are brought together only with each other, and with no column options.",
    "Los libros de corrección solo se reúnen entre sí, y sin opciones de columnas.",
)
OTHER_SETTING = Text(
    "The workbooks differ in “{setting}”. Make their Setup sheets the same.",
    "Los libros difieren en «{setting}». Iguale sus hojas Inicio.",
)
CONFLICT = Text(
    '{script} has both "{one}" and "{other}" under “{what}”. Correct one of the files.',
    '{script} tiene "{one}" y también "{other}" en «{what}». Corrija uno de los archivos.',
)
NOT_FROM_COUNTS = Text(
    "A table of counts does not say which script got which marks. Give a file with a row for each.",
    "Una tabla de recuentos no dice qué notas tuvo cada examen. Use un archivo con una fila por "
    "examen.",
)
EXTRA_HELP = {
    "--third": Text(
        "the column or the rater that gives third marks",
        "la columna o el evaluador que da las terceras notas",
    ),
    "--agreed": Text("the column of agreed marks", "la columna de notas acordadas"),
    "--comment": Text("the column of comments", "la columna de comentarios"),
}
THREE_MARKS = Text(
    '"{script}" has marks from {raters}, and a workbook takes two. Name the third marker with '
    "--third, or choose two with --raters.",
    '"{script}" tiene notas de {raters}, y un libro admite dos. Indique el tercer corrector con '
    "--third o elija dos con --raters.",
)
THIRD_IS_A_TOTAL = Text(
    'With a rubric, the third mark of "{script}" is one total. Put it in a column of its own, and '
    "name that with --third.",
    'Con rúbrica, la tercera nota de "{script}" es un solo total. Póngala en una columna aparte e '
    "indíquela con --third.",
)
WHICH_CRITERIA = Text(
    "Several columns may hold marks: {columns}. Name those to add up with --criteria, or the "
    "only one.",
    "Varias columnas pueden tener notas: {columns}. Indique con --criteria las que hay que sumar, "
    "o la única.",
)
IS_THE_TOTAL = Text(
    '"{name}" is the total of other columns, and the workbook would add it in again. Leave it out '
    "of --criteria, or name it alone.",
    '"{name}" es el total de otras columnas, y el libro lo volvería a sumar. Quítelo de --criteria '
    "o póngalo solo.",
)
NAMESAKES = Text(
    '"{script}" is in both {first} and {second}, and may be two students. Give the scripts IDs, or '
    "tell the names apart.",
    '"{script}" está en {first} y en {second}, y pueden ser dos personas. Ponga códigos a los '
    "exámenes o distinga los nombres.",
)
TWO_ROWS = Text(
    '"{script}" is in both {first} and {second}. Correct the ID, add an --id that tells them '
    "apart, or say with --keep which row counts.",
    '"{script}" está en {first} y en {second}. Corrija el código, añada un --id que los distinga o '
    "diga con --keep qué fila cuenta.",
)
PERCENT_SIGN = Text(
    '"{value}" in {place} has a percent sign. Write the mark without it.',
    '"{value}" en {place} lleva el signo de porcentaje. Escriba la nota sin él.',
)
SCALE_TAKEN = Text(
    "With no --scale, the marks are taken to run from {lowest} to {highest}.",
    "Sin --scale, se toma una escala de {lowest} a {highest}.",
)
NOT_ON_THE_SCALE = Text(
    '"{script}": {fault}. Correct it, or give a scale that holds it, as in --scale 0-100:0.5.',
    '"{script}": {fault}. Corríjala o indique una escala que la admita, como --scale 0-100:0,5.',
)
