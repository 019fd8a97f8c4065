"""Words that mean something special when they are typed, in either language and in lower case."""

from itertools import product

from xl_kappa.ratings.values import fold

# In place of a mark.
ABSENT = ("absent", "abs", "ausente", "np", "no presentado")


def _phrases(*parts: str) -> list[str]:
    """Every way to take one choice from each part. Commas part the choices, which may be empty."""
    choices = (part.split(",") for part in parts)
    return [fold(" ".join(words)) for words in product(*choices)]


# In place of an ID or a name. Max, Min, Máximo, Suma and N are people's names, so they are absent.
SUMMARIES = (
    *_phrases(",class,group,overall,grand", "total,average,mean,median"),
    *_phrases("total,average,mean", "mark,marks,score,points"),
    *_phrases("total,media,promedio", "general,global,de la clase,del grupo"),
    *_phrases("totals,subtotal,sum,averages,avg,count,maximum,minimum,standard deviation,std dev"),
    *_phrases("totales,media,medias,mediana,nota media,promedio,promedios,recuento"),
    *_phrases("desviación típica,desviación estándar,points possible,out of,puntos posibles"),
)
HEADINGS = (
    *_phrases(",student,pupil,candidate", "id,name,names,number,no."),
    *_phrases("first,last,full", "name"),
    *_phrases("student,students,pupil,pupils,candidate,candidates,surname,script,identifier"),
    *_phrases("sid,username,alumno,alumna,alumnos,alumno/a,alumnado,estudiante,estudiantes"),
    *_phrases("nombre,nombres,apellido,apellidos,nombre completo,nombre y apellidos"),
    *_phrases("apellidos y nombre,nombre del alumno,código,codigo,identificador,dni,examen"),
)


def as_label(text: str) -> str:
    """An ID or a name as it is looked up among SUMMARIES and HEADINGS."""
    return fold(text).replace(":", "")
