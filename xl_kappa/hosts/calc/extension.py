"""Builds the .oxt: the formulas' interface and help, and the code that needs no other library."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

import xl_kappa
from xl_kappa.formulas import FORMULAS, Formula
from xl_kappa.hosts.calc.names import IDENTIFIER, INTERFACE, MODULE, SERVICE
from xl_kappa.text import Text

FILE_NAME = "xl-kappa.oxt"

_PACKAGE = Path(xl_kappa.__file__).parent
_BUNDLED = (
    "__init__.py",
    "api.py",
    "errors.py",
    "formulas.py",
    "text.py",
    "hosts/__init__.py",
    "hosts/calc/__init__.py",
    "hosts/calc/names.py",
    "core/*.py",
    "ratings/*.py",
    "reports/*.py",
    "locale/*/LC_MESSAGES/*.mo",
)
# Single numbers that may be 0. Any other type would get 0 for a blank cell too.
_SENT_AS_TEXT = ("po", "pe", "kappa")
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_MANIFEST = {
    "formulas.idl": "uno-typelibrary;type=RDB",
    "CalcAddIns.xcu": "configuration-data",
    "component.py": "uno-component;type=Python",
}


def build() -> bytes:
    """The content of the .oxt file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as package:
        for name, text in _parts():
            package.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _parts() -> Iterator[tuple[str, str | bytes]]:
    yield "META-INF/manifest.xml", _manifest()
    yield "description.xml", _description()
    yield "formulas.idl", _interface()
    yield "CalcAddIns.xcu", _configuration()
    yield "component.py", (_PACKAGE / "hosts" / "calc" / "component.py").read_text("utf-8")
    for pattern in _BUNDLED:
        for path in sorted(_PACKAGE.glob(pattern)):
            name = path.relative_to(_PACKAGE.parent).as_posix()
            yield f"pythonpath/{name}", path.read_bytes()


def _manifest() -> str:
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" '
        f'manifest:media-type="application/vnd.sun.star.{kind}"/>'
        for name, kind in _MANIFEST.items()
    )
    return (
        f'{_DECLARATION}<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">'
        f"{entries}</manifest:manifest>"
    )


def _description() -> str:
    return (
        f'{_DECLARATION}<description xmlns="http://openoffice.org/extensions/description/2006">'
        f'<identifier value="{IDENTIFIER}"/><version value="{xl_kappa.__version__}"/>'
        '<display-name><name lang="en">xl-kappa</name></display-name></description>'
    )


def _interface() -> str:
    """The IDL that declares a method for each formula."""
    methods = ""
    for name, formula in FORMULAS.items():
        parameters = ", ".join(_idl_parameter(argument.name) for argument in formula.arguments)
        result = "sequence<sequence<any> >" if formula.shape == "block" else "any"
        methods += f"  {result} {name}({parameters});\n"
    body = f"interface {INTERFACE} {{\n{methods}}};"
    for module in reversed(MODULE.split(".")):
        body = f"module {module} {{ {body} }};"
    return f"{body}\n"


def _idl_parameter(name: str) -> str:
    # Only `any` may be left out. It takes inline arrays too, which a cell range does not.
    kind = "string" if name in _SENT_AS_TEXT else "any"
    return f"[in] {kind} {name.upper()}"


def _configuration() -> str:
    """The XML that gives Calc each formula's name and help."""
    functions = _node("AddInFunctions", "".join(map(_function, FORMULAS.values())), new=False)
    return (
        f'{_DECLARATION}<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        'oor:name="CalcAddIns" oor:package="org.openoffice.Office">'
        f"{_node('AddInInfo', _node(SERVICE, functions), new=False)}</oor:component-data>"
    )


def _function(formula: Formula) -> str:
    parameters = "".join(
        _node(
            argument.name.upper(),
            _property("DisplayName", argument.name) + _property("Description", argument.help),
        )
        for argument in formula.arguments
    )
    return _node(
        formula.name,
        _property("DisplayName", formula.name)
        + _property("Description", formula.help)
        + '<prop oor:name="Category"><value>Statistical</value></prop>'
        # The name in .xlsx files.
        + _property("CompatibilityName", formula.name)
        + _node("Parameters", parameters, new=False),
    )


def _node(name: str, content: str, *, new: bool = True) -> str:
    operation = ' oor:op="replace"' if new else ""
    return f'<node oor:name="{name}"{operation}>{content}</node>\n'


def _property(name: str, text: Text | str) -> str:
    if isinstance(text, str):
        translations = {"en-US": text}
    else:
        translations = {"en-US": text.say(), "es": text.say("es")}
    values = "".join(
        f'<value xml:lang="{tag}">{escape(words)}</value>' for tag, words in translations.items()
    )
    return f'<prop oor:name="{name}">{values}</prop>'
