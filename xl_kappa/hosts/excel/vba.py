"""The add-in's VBA: a wrapper for each formula, and the fixed way to reach Python."""

import re
from importlib.metadata import version
from importlib.resources import files
from pathlib import PureWindowsPath
from string import Template
from typing import NamedTuple

from xl_kappa.errors import KappaError
from xl_kappa.formulas import FORMULAS, Formula
from xl_kappa.hosts.excel.advice import NO_PYTHON, UNUSABLE_PATH
from xl_kappa.text import Language, Text

SERVER_MODULE = "xl_kappa.hosts.excel.server"
# -E and -P keep the environment and the working folder, often a workbook's, off the import path.
PYTHON_FLAGS = ("-E", "-P")


class Interpreter(NamedTuple):
    python: PureWindowsPath
    # Where xlwings' DLL may be: installers differ.
    dll_folders: tuple[PureWindowsPath, ...]

    def command(self) -> str:
        """What the DLL runs, once it has filled in $(CLSID)."""
        if "$(" in str(self.python) or '"' in str(self.python):
            raise KappaError(UNUSABLE_PATH(path=self.python))
        start = f"from {SERVER_MODULE} import serve; serve('$(CLSID)')"
        return f'"{self.python}" {" ".join(PYTHON_FLAGS)} -c "{start}"'


def dll_name(bits: int) -> str:
    return f"xlwings{bits}-{version('xlwings')}.dll"


def parameter_name(argument: str) -> str:
    """An argument's name in VBA, where Scale is a reserved word."""
    return "scale_" if argument == "scale" else argument


def literal(text: str) -> str:
    """A VBA expression for any text, whatever the code page of the computer that runs it.

    >>> print(literal('C:/José "x"'))
    "C:/Jos" & ChrW(233) & " ""x\"\"\"
    """
    parts = []
    for plain, character in re.findall(r"([ -~]+)|(.)", text, flags=re.DOTALL):
        if plain:
            parts.append('"' + plain.replace('"', '""') + '"')
        else:
            units = memoryview(character.encode("utf-16")[2:]).cast("H")
            parts += [f"ChrW({unit})" for unit in units]
    return " & ".join(parts) or '""'


def python_in(bridge: str) -> str:
    """The path that `literal` wrote into a KappaBridge module."""
    expression = bridge.partition("KappaPython = ")[2].partition("\n")[0]
    parts = re.findall(r'"(.*?)"|ChrW\((\d+)\)', expression)
    units = "".join(chr(int(unit)) if unit else plain for plain, unit in parts)
    return units.encode("utf-16", "surrogatepass").decode("utf-16")


def modules(interpreter: Interpreter, language: Language) -> dict[str, str]:
    """The source of each VBA module, by its name."""
    python_missing = Text("{path} is missing.", path=interpreter.python)
    dll_refused = Text("The xlwings DLL is missing or blocked.")
    bridge = Template(_source("KappaBridge")).substitute(
        dll32=dll_name(32),
        dll64=dll_name(64),
        dll_folders=", ".join(literal(str(folder)) for folder in interpreter.dll_folders),
        python=literal(str(interpreter.python)),
        command=literal(interpreter.command()),
        module=SERVER_MODULE,
        no_python=literal(NO_PYTHON(cause="{cause}").say(language)),
        python_missing=literal(python_missing.say(language)),
        dll_refused=literal(dll_refused.say(language)),
    )
    wrappers = "".join(_wrapper(formula, language) for formula in FORMULAS.values())
    help_lines = "".join(_dialog_help(formula, language) for formula in FORMULAS.values())
    return {
        "KappaFormulas": f"Option Explicit\n{wrappers}",
        "KappaHelp": "Option Explicit\nOption Private Module\n\n"
        f"Public Sub KappaDescribe()\n{help_lines}End Sub\n",
        "KappaCells": _source("KappaCells"),
        "KappaBridge": bridge,
        "ThisWorkbook": _source("ThisWorkbook"),
    }


def _source(name: str) -> str:
    return files("xl_kappa.hosts.excel").joinpath(f"{name}.bas").read_text("ascii")


def _wrapper(formula: Formula, language: Language) -> str:
    """The VBA function that passes a formula's arguments to Python."""
    names = [parameter_name(argument.name) for argument in formula.arguments]
    # Any but the first may be left empty in a cell. Python says which ones it needs.
    parameters = ", Optional ".join(f"{name} As Variant" for name in names)
    request = "".join(f", _\n        KappaValues({name}), KappaAddress({name})" for name in names)
    description = formula.help.say(language).replace('"', '""')
    return (
        f"\nPublic Function {formula.name}({parameters}) As Variant\n"
        f'Attribute {formula.name}.VB_Description = "{description}"\n'
        f'    {formula.name} = KappaCall(Array("{formula.name}"{request}), {formula.explains})\n'
        "End Function\n"
    )


def _dialog_help(formula: Formula, language: Language) -> str:
    """The VBA statement that describes a formula in Excel's Insert Function dialog."""
    arguments = ", _\n        ".join(
        literal(argument.help.say(language)) for argument in formula.arguments
    )
    category = literal(Text("Rater agreement").say(language))
    return (
        f'    Application.MacroOptions Macro:="\'" & ThisWorkbook.Name & "\'!{formula.name}", _\n'
        f"        Description:={literal(formula.help.say(language))}, _\n"
        f"        Category:={category}, _\n"
        f"        ArgumentDescriptions:=Array({arguments})\n"
    )
