"""What the grading workbook says to its users. The labels of its working stand with their formulas.

In a formula, a sentence may have 255 characters at most.
"""

from xl_kappa.messages import Text
from xl_kappa.messages.report import WEIGHTS as _WEIGHTS

SETUP, MARKS = Text("Setup", "Inicio"), Text("Marks", "Notas")
MARKER_SHEETS = Text("First marker", "Primer corrector"), Text("Second marker", "Segundo corrector")
SUMMARY, FINAL_MARKS = Text("Summary", "Resumen"), Text("Final marks", "Notas finales")
RULES, INDEX = Text("Rules", "Reglas"), Text("Index", "Índice")
STATISTICS = Text("Statistics", "Estadísticos")

TITLE = Text("Double marking", "Doble corrección")
SET_UP = Text(
    "1. Set your scale and your rule in the yellow cells below. Grades and names are optional.",
    "1. Ponga su escala y su regla en las celdas amarillas. Las calificaciones y los nombres son "
    "opcionales.",
)
MARK_ON_ONE_SHEET = Text(
    "2. On Marks, paste your class list, and type or paste the two marks of each script.",
    "2. En Notas, pegue la lista de clase y escriba o pegue las dos notas de cada examen.",
)
MARK_BLIND = Text(
    "2. On Marks, paste your class list. Each marker types or pastes IDs and marks on their own "
    "sheet, in any order.",
    "2. En Notas, pegue la lista de clase. Cada corrector escribe o pega códigos y notas en su "
    "propia hoja, en cualquier orden.",
)
SETTLE = Text(
    "3. Where Status says “to settle”, type a third mark or an agreed mark. Then print Summary, "
    "and hand in Final marks.",
    "3. Donde Estado diga «por resolver», escriba una tercera nota o una nota acordada. Luego "
    "imprima Resumen y entregue Notas finales.",
)
AUDIT = Text(
    "It needs no add-in and no macros. To follow a mark step by step, click the + above the last "
    "column of Marks.",
    "No necesita complementos ni macros. Para seguir una nota paso a paso, pulse el + sobre la "
    "última columna de Notas.",
)
DATE, WEIGHTS = Text("Date", "Fecha"), Text("Weights", "Pesos")
_ABOUT = {"title": Text("Title", "Título"), "date": DATE}
_SCALE = {
    "kind": Text("Marks are", "Las notas son"),
    "lowest": Text("Lowest mark", "Nota mínima"),
    "highest": Text("Highest mark", "Nota máxima"),
    "step": Text("Step (empty for any number)", "Paso (vacío: cualquier número)"),
}
_RULE = {
    "tolerance": Text("Tolerance (for words, in steps)", "Tolerancia (con palabras, en pasos)"),
    "at_tolerance": Text("A gap of exactly that", "Una diferencia justo igual"),
    "boundary": Text("A gap across a grade boundary", "Un cambio de calificación"),
    "within": Text("Within tolerance, take", "Dentro de la tolerancia, vale"),
    "third": Text("A third mark", "Una tercera nota"),
    "rounding": Text("Round final marks to a step", "Redondear la nota final a un paso"),
    "share": Text("Share of scripts to second-mark", "Parte que se corrige dos veces"),
}
_KAPPA = {
    "weights": Text("Weights (credit for near misses)", "Pesos (crédito por quedarse cerca)"),
    "target": Text("Kappa to reach", "Kappa que alcanzar"),
}
KAPPA = Text("Kappa", "Kappa")
SETTINGS = (
    (Text("This marking", "Esta corrección"), _ABOUT),
    (Text("Scale", "Escala"), _SCALE),
    (Text("Rule", "Regla"), _RULE),
    (KAPPA, _KAPPA),
)
SETTING_LABELS = {**_ABOUT, **_SCALE, **_RULE, **_KAPPA}
# Users' workbooks hold these words, and are read back by them.
_SETTLED = Text("must be settled", "hay que resolverlo")
CHOICES = {
    "kind": {"numbers": Text("numbers", "números"), "words": Text("words", "palabras")},
    "at_tolerance": {
        "within": Text("is within tolerance", "está dentro"),
        "settled": Text("must be settled", "hay que resolverla"),
    },
    "boundary": {"ignored": Text("does not matter", "no importa"), "settled": _SETTLED},
    "within": {
        "mean_or_first": Text(
            "the mean, or in a sample the first mark", "la media o, en una muestra, la primera nota"
        ),
        "mean": Text("the mean", "la media"),
        "first": Text("the first mark", "la primera nota"),
        "higher": Text("the higher mark", "la nota más alta"),
    },
    "third": {
        "stands": Text("stands", "es la definitiva"),
        "both": Text("is averaged with both", "hace media con las dos"),
        "closer": Text("is averaged with the closer", "hace media con la más cercana"),
    },
    "rounding": {
        "none": Text("no", "no"),
        "nearest": Text("to the nearest", "al más cercano"),
        "up": Text("up", "hacia arriba"),
        "down": Text("down", "hacia abajo"),
    },
    "weights": {name: _WEIGHTS[name] for name in ("none", "linear", "quadratic")},
}
GRADES = Text("Grades or words, lowest first", "Calificaciones, de menor a mayor")
GRADE_FROM = Text("From mark", "Desde la nota")
MARKERS, MARKER = Text("Markers", "Correctores"), Text("Marker {number}", "Corrector {number}")
NUMBER, CRITERION = Text("No.", "N.º"), Text("Criterion", "Criterio")
OUT_OF, WEIGHT = Text("Out of", "Sobre"), Text("Weight (1)", "Peso (1)")
PICK_FROM_LIST = Text("Pick one from the list.", "Elija un valor de la lista.")

LOST = Text(
    "Setup has lost a row or a column, or holds an error. Undo the change, or copy your marks into "
    "a blank workbook.",
    "Inicio ha perdido una fila o una columna, o tiene un error. Deshaga el cambio o copie las "
    "notas a una plantilla nueva.",
)
BAD_CHOICE = Text(
    "On Setup, pick “{setting}” from its list.", "En Inicio, elija «{setting}» de su lista."
)
_BAD_NUMBER = Text(
    "On Setup, “{setting}” is not a number that fits.",
    "En Inicio, «{setting}» no es un número válido.",
)
BAD_TOLERANCE = Text(
    "On Setup, the tolerance must be a number from 0 up to the widest gap that the scale allows.",
    "En Inicio, la tolerancia debe ser un número entre 0 y la mayor diferencia que admite la "
    "escala.",
)
PERCENTAGE_ON_SETUP = Text(
    "On Setup, the tolerance or a grade's mark is under 1. Type 40, not 40%. If it is right, type "
    "a step that allows it.",
    "En Inicio, la tolerancia o el inicio de una calificación es menor que 1. Escriba 40, no 40 %. "
    "Si está bien, ponga un paso que lo admita.",
)
BAD_MARKERS = Text(
    "On Setup, list up to {limit} markers, each once.",
    "En Inicio, ponga hasta {limit} correctores, sin repetir ninguno.",
)
BAD_RUBRIC = Text(
    "On Setup, name the criteria in the numbered rows, with any maximum and weight above 0.",
    "En Inicio, nombre los criterios en las filas numeradas, con máximo y peso mayores que 0.",
)
GRADE_WITHOUT_MARK = Text(
    "On Setup, give each grade a name and the mark that it starts from, or set “Marks are” to "
    "words.",
    "En Inicio, dé a cada calificación un nombre y su nota inicial, o ponga «Las notas son» en "
    "palabras.",
)
BAD_GRADES = Text(
    "On Setup, list 2 to {limit} grades or words, with no name or mark twice.",
    "En Inicio, ponga de 2 a {limit} calificaciones o palabras, sin repetir nombre ni nota.",
)
GRADES_OFF_SCALE = Text(
    "On Setup, the lowest grade must start from the lowest mark, and none above the highest.",
    "En Inicio, la calificación más baja debe empezar en la nota mínima, y ninguna pasar de la "
    "máxima.",
)
NO_BOUNDARIES = Text(
    "On Setup, list the grades whose boundaries matter.",
    "En Inicio, ponga las calificaciones cuyos límites importan.",
)

ONE_SHEET_HINT = Text(
    "Type or paste in the yellow columns. Each script needs an ID or a name. For a missing script, "
    "type absent.",
    "Escriba o pegue en las columnas amarillas. Cada examen necesita código o nombre. Si alguien "
    "faltó, escriba ausente o NP.",
)
BLIND_HINT = Text(
    "Paste the class list here. The two marks come from the markers' own sheets, by ID, or by name "
    "where there is no ID.",
    "Pegue aquí la lista de clase. Las dos notas vienen de las hojas de los correctores, por "
    "código o, si no lo hay, por nombre.",
)
TO_PRINT = Text(
    "Before you print in LibreOffice, untick “(empty)” in the filter of Status.",
    "Antes de imprimir en LibreOffice, desmarque «(vacío)» en el filtro de Estado.",
)
OWN_HINT = Text(
    "Type or paste IDs and marks, in any order.",
    "Escriba o pegue códigos y notas, en cualquier orden.",
)
ID, NAME = Text("ID", "Código"), Text("Name", "Nombre")
ID_OR_NAME = Text("ID, or else name", "Código o, si no hay, nombre")
NTH_MARK = Text("First mark", "Primera nota"), Text("Second mark", "Segunda nota")
NTH_TOTAL = Text("First total", "Primer total"), Text("Second total", "Segundo total")
NTH_CRITERION = Text("Criterion {number}", "Criterio {number}")
STATUS, COMMENT = Text("Status", "Estado"), Text("Comment", "Comentario")
THIRD_MARK, AGREED_MARK = Text("Third mark", "Tercera nota"), Text("Agreed mark", "Nota acordada")
FINAL_MARK, GRADE = Text("Final mark", "Nota final"), Text("Grade", "Calificación")
NOT_LISTED = Text("That is not listed on Setup.", "Eso no está en la lista de Inicio.")
IS_A_FORMULA = Text(
    "This cell is a formula. Type in the yellow cells: an agreed mark always stands.",
    "Esta celda es una fórmula. Escriba en las amarillas: la nota acordada siempre vale.",
)

ABSENT = Text("absent", "ausente")

BROKEN = Text(
    "A column was deleted, or the hidden rows above the headings were pasted over. Undo that, and "
    "paste only below the headings.",
    "Se ha borrado una columna o se ha pegado sobre las filas ocultas del encabezado. Deshágalo y "
    "pegue solo bajo los encabezados.",
)
NO_ROOM = Text(
    "{sheet} has room for {rows} scripts, and those below are not counted. `xl-kappa new --from` "
    "makes a longer workbook.",
    "En {sheet} caben {rows} exámenes, y los de más abajo no se cuentan. `xl-kappa new --from` "
    "crea un libro más largo.",
)
FINAL_TOO_SHORT = Text(
    "Final marks lacks a script. Copy its last row, and paste it below, down to row {row}.",
    "En Notas finales falta algún examen. Copie su última fila y péguela debajo, hasta la fila "
    "{row}.",
)
ON_HEADINGS = Text(
    "On {sheet}, a script was pasted onto the headings, and is not counted. Undo, and paste one "
    "row lower.",
    "En {sheet} se ha pegado un examen sobre los encabezados, y no se cuenta. Deshágalo y pegue "
    "una fila más abajo.",
)
ROW_FAULT = Text(
    "{sheet}, row {row}: {fault}. {remedy} Rows to correct: {count}.",
    "{sheet}, fila {row}: {fault}. {remedy} Filas por corregir: {count}.",
)
LACKS_FORMULAS = Text(
    "Marks, row {row}: a formula is missing. Copy a whole empty row from below the list, paste it "
    "on that row, and then type the script there.",
    "Notas, fila {row}: falta alguna fórmula. Copie entera una fila vacía de debajo de la lista, "
    "péguela en esa fila y escriba después el examen.",
)
UNKNOWN_MARKER = Text(
    "Marks, row {row}: name two different markers from the list on Setup.",
    "Notas, fila {row}: ponga dos correctores distintos de la lista de Inicio.",
)
SHIFTED = Text(
    "On Marks, the Name column holds numbers. If they are marks, undo, and paste under Name.",
    "En Notas, la columna Nombre tiene números. Si son notas, deshaga y pegue bajo Nombre.",
)
FRACTIONS = Text(
    "Some marks are under 1. If they are percentages, type 65 and not 65%.",
    "Hay notas menores que 1. Si son porcentajes, escriba 65 y no 65 %.",
)
COMPLETED = Text(
    "A marker has “{long}” but never “{short}”. Autocomplete may have changed it: check those "
    "marks. Pressing Delete before Enter stops it.",
    "Un corrector tiene «{long}» y nunca «{short}». Autocompletar puede haberlo cambiado: revise "
    "esas notas. Para evitarlo, pulse Supr antes de Intro.",
)

NOTHING_YET = Text(
    "The results appear here once a script has two marks.",
    "Los resultados aparecerán aquí cuando un examen tenga dos notas.",
)
SAME_SAID = Text("Same mark: {count} of {n}.", "Misma nota: {count} de {n}.")
WITHIN_SAID = Text("Within tolerance: {count} of {n}.", "Dentro de la tolerancia: {count} de {n}.")
TO_SETTLE_SAID = Text("Left to settle: {count}.", "Quedan por resolver: {count}.")
FINALS_SAID = Text("Final marks: {count} of {n}.", "Notas finales: {count} de {n}.")
WAITING_SAID = Text("Waiting for a mark: {count}.", "A falta de nota: {count}.")
ONE_MARK_SAID = Text("With the first mark only: {count}.", "Solo con la primera nota: {count}.")
ABSENT_SAID = Text("Absent: {count}.", "Ausentes: {count}.")
OUTSIDE_SAID = Text("Settled outside both marks: {count}.", "Resueltos fuera de ambas: {count}.")
ROLES = Text("the first", "el primero"), Text("The second marker", "El segundo corrector")
STEPS = Text(" steps", " pasos")
LOWER, HIGHER = Text("lower", "menos"), Text("higher", "más")
AVERAGES = Text("{second} averages {by} than {first}.", "{second} pone de media {by} que {first}.")
CLEAR = Text("That is more than chance explains.", "Es más de lo que explica el azar.")
UNCLEAR = Text("That could be chance.", "Puede deberse al azar.")
LEVEL = Text("Both marks have the same average.", "Las dos notas tienen la misma media.")
STANDS_OUT = Text(
    "{marker} stands out, marking {by} than {middle}.",
    "{marker} se aparta: pone {by} que {middle}.",
)
SPLIT = Text(
    "The team is split: its middle two markers are {gap} apart.",
    "El equipo está dividido: entre los dos correctores intermedios hay {gap}.",
)
KAPPA_OF_MARKS = Text("Kappa of the marks", "Kappa de las notas")
KAPPA_OF_GRADES = Text("Kappa of the grades", "Kappa de las calificaciones")
INTERVAL = Text("95% interval (adjusted)", "Intervalo del 95 % (ajustado)")
FROM_TO = Text("{low} to {high}", "de {low} a {high}")
BAND, TARGET = Text("Band", "Concordancia"), Text("Target", "Objetivo")
REACHED = Text("✓ {target} is reached", "✓ se alcanza {target}")
NOT_REACHED = Text("✗ {target} is not reached", "✗ no se alcanza {target}")
CANNOT_TELL = Text("{target}: too few scripts to tell", "{target}: faltan exámenes para saberlo")
MEAN_DIFFERENCE = Text("First minus second, on average", "Primera menos segunda, de media")
ITS_INTERVAL = Text("Its 95% interval", "Su intervalo del 95 %")
ICC_FIXED = Text("ICC (two-way, agreement)", "ICC (dos factores, acuerdo)")
ICC_ROTATING = Text("ICC (one-way)", "ICC (un factor)")
WHOSE_BANDS = Text(
    "Bands of Landis and Koch (1977). Thresholds depend on the field.",
    "Niveles de Landis y Koch (1977). Los umbrales dependen del campo.",
)
TOO_MANY_MARKS = Text(
    "Kappa takes up to {limit} different marks. Go by the ICC, or list grades on Setup.",
    "Kappa admite hasta {limit} notas distintas. Guíese por el ICC o ponga calificaciones en "
    "Inicio.",
)
ONE_MARK_ONLY = Text(
    "Only one mark or grade was given, so kappa is undefined.",
    "Solo se ha puesto una nota o calificación, así que kappa no está definido.",
)
PARADOX = Text(
    "Most marks are the same, yet kappa is low. That happens when one mark dominates, since chance "
    "agreement is then high too.",
    "Casi todas las notas coinciden, pero kappa es bajo. Ocurre cuando una nota domina, porque el "
    "acuerdo por azar también es alto.",
)
UNWEIGHTED = Text(
    "With no weights, a near miss counts as a full disagreement. For marks, choose quadratic "
    "weights on Setup.",
    "Sin pesos, quedarse cerca cuenta como un desacuerdo total. Para notas, elija pesos "
    "cuadráticos en Inicio.",
)
MARKER_HEAD, SCRIPTS_HEAD = Text("Marker", "Corrector"), Text("Scripts", "Exámenes")
AGAINST_PARTNERS = Text("Above or below partner", "Más o menos que su pareja")
MEAN_GAP, SAME_HEAD = Text("Mean gap", "Distancia media"), Text("Same mark", "Misma nota")
BARS = Text("How often each mark was given", "Cuántas veces se puso cada nota")
DOTS = Text("Each script: first mark →, second mark ↑", "Cada examen: primera nota →, segunda ↑")
SIGNED = Text("Signed", "Firma")


def bad_number(tag: str) -> Text:
    return _BAD_NUMBER(setting=SETTING_LABELS[tag])
