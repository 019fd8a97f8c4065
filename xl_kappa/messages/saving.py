"""What is said about writing a file."""

from xl_kappa.messages import Text

IS_THE_INPUT = Text(
    "{path} is the file being read. Choose another name for the output.",
    "{path} es el archivo que se está leyendo. Elija otro nombre para el resultado.",
)
ALREADY_EXISTS = Text(
    "{path} already exists. Choose another name, or add --force to replace it.",
    "{path} ya existe. Elija otro nombre o añada --force para reemplazarlo.",
)
WRONG_ENDING = Text(
    "{path} must end in {ending}, or a spreadsheet will not open it.",
    "{path} debe terminar en {ending}, o la hoja de cálculo no lo abrirá.",
)
CANNOT_WRITE = Text(
    "Cannot write {path} ({cause}). Close it if it is open, or choose another folder.",
    "No se puede escribir {path} ({cause}). Ciérrelo si está abierto o elija otra carpeta.",
)
FORCE_HELP = Text("replace a file that already exists", "reemplaza un archivo que ya existe")
WROTE = Text("Wrote {path}", "Se ha escrito {path}")
