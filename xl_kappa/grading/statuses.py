"""What the Status column can say of a script, and what to do about each fault."""

from enum import Enum

from xl_kappa.messages import Text


class Status(Enum):
    SAME = Text("same mark", "misma nota")
    WITHIN = Text("within tolerance", "dentro de la tolerancia")
    TO_SETTLE = Text("to settle", "por resolver")
    GRADES_DIFFER = Text("to settle: grades differ", "por resolver: cambia la calificación")
    BY_THIRD = Text("settled by a third mark", "resuelto con tercera nota")
    THIRD_OUTSIDE = Text("settled by a third mark, outside both", "tercera nota, fuera de las dos")
    AGREED = Text("agreed", "acordada")
    AGREED_OUTSIDE = Text("agreed, outside both marks", "acordada, fuera de las dos notas")
    ABSENT = Text("absent", "ausente")
    INCOMPLETE = Text("incomplete", "incompleto")
    SECOND_NEEDED = Text("needs a second mark", "falta la segunda nota")
    NOT_IN_SAMPLE = Text("not in the sample", "fuera de la muestra")

    NO_ID = Text("no ID or name", "sin código ni nombre")
    HEADING = Text("a heading, not a script", "es un encabezado, no un examen")
    SUMMARY = Text("a summary, not a script", "es un resumen, no un examen")
    REPEATED = Text("repeated ID or name", "código o nombre repetido")
    MARKED_TWICE = Text("twice on a marker's sheet", "dos veces en la hoja de un corrector")
    OFF_SCALE = Text("a mark is not on the scale", "una nota no está en la escala")
    PERCENTAGE = Text("a mark is under 1", "una nota es menor que 1")
    ABSENT_AND_MARKED = Text("both absent and marked", "ausente y con nota a la vez")
    # Of a row on a marker's own sheet.
    NOT_ON_MARKS = Text("ID not listed on Marks", "el código no está en Notas")


# These statuses are the faults. A script with one has no final mark, and counts in no figure.
REMEDIES = {
    Status.NO_ID: Text("Type one.", "Escriba uno."),
    Status.HEADING: Text("Delete that row.", "Elimine esa fila."),
    Status.SUMMARY: Text(
        "Delete that row. If it is a person, add their surname.",
        "Elimine esa fila. Si es una persona, añada su apellido.",
    ),
    Status.REPEATED: Text("Give each script its own ID.", "Dé a cada examen su propio código."),
    Status.MARKED_TWICE: Text("Keep one of those rows.", "Deje solo una de esas filas."),
    Status.OFF_SCALE: Text(
        "Correct the mark, or the scale on Setup.", "Corrija la nota, o la escala en Inicio."
    ),
    Status.PERCENTAGE: Text(
        "Type 65, not 65%. If it is the real mark, type its step on Setup.",
        "Escriba 65, no 65 %. Si es la nota real, ponga su paso en Inicio.",
    ),
    Status.ABSENT_AND_MARKED: Text("Clear one or the other.", "Borre lo uno o lo otro."),
    Status.NOT_ON_MARKS: Text(
        "Correct the ID, or add it on Marks.", "Corrija el código o añádalo en Notas."
    ),
}
