"""What the command line says of itself."""

from xl_kappa.messages import Text

DESCRIPTION = Text(
    "How far people who rated the same items agree beyond chance.",
    "Cuánto coinciden, más allá del azar, quienes evaluaron los mismos elementos.",
)
LANGUAGE_HELP = Text("en (English) or es (español)", "en (English) o es (español)")
BAD_USAGE = Text("{problem}. See: {command} --help", "{problem}. Consulte: {command} --help")
SYSTEM_ERROR = Text("The system refused: {cause}", "El sistema lo ha impedido: {cause}")
