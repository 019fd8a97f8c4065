"""`install`, `uninstall` and `doctor`."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from xl_kappa import __version__
from xl_kappa.analysis import terminal
from xl_kappa.analysis.terminal import FAILED
from xl_kappa.cli.options import HOST_ENDINGS
from xl_kappa.cli.output import complain
from xl_kappa.errors import KappaError
from xl_kappa.files.saving import save
from xl_kappa.hosts.excel.advice import INSTEAD
from xl_kappa.text import Language, Text
from xl_kappa.xlsx.shipped import FOLDER

TEMPLATE = FOLDER / "examples.xlsx"

_NO_HOST = Text("Found neither Excel for Windows nor LibreOffice. {instead}", instead=INSTEAD)


def _hosts(given: Namespace) -> list[ModuleType]:
    """The hosts' modules. Each has is_present, is_installed, install, uninstall and check."""
    if given.host:
        names = [given.host]
    elif sys.platform == "win32":
        names = ["excel", "calc"]
    else:
        names = ["calc"]
    return [import_module(f"xl_kappa.hosts.{name}.installing") for name in names]


def _carry_out(steps: Iterable[Iterable[Text]], language: Language) -> tuple[int, list[Text]]:
    """The exit status, and all that was printed. A host that fails does not stop the next."""
    status, lines = 0, []
    for host_steps in steps:
        try:
            for line in host_steps:
                print(line.say(language), flush=True)
                lines.append(line)
        except KappaError as error:
            complain(error.message, language)
            lines.append(error.message)
            status = FAILED
    return status, lines


def install(given: Namespace) -> int:
    if given.output:
        return _carry_out([_write(given)], given.language)[0]
    hosts = [host for host in _hosts(given) if given.host or host.is_present()]
    if not hosts:
        raise KappaError(_NO_HOST)
    return _carry_out([host.install(given.language) for host in hosts], given.language)[0]


def _write(given: Namespace) -> list[Text]:
    path, ending = given.output, given.output.suffix.lower()
    if ending not in ([HOST_ENDINGS[given.host]] if given.host else HOST_ENDINGS.values()):
        raise KappaError(
            Text("{path} must end in .xlam for Excel, or in .oxt for LibreOffice.", path=path)
        )
    if ending == HOST_ENDINGS["calc"]:
        from xl_kappa.hosts.calc import extension

        save(path, extension.build(), force=given.force)
        return [Text("Wrote {path}", path=path)]
    from xl_kappa.hosts.excel import addin

    interpreter = addin.interpreter_at(given.python)
    save(path, addin.build(interpreter, given.language), force=given.force)
    return [
        Text("Wrote {path}", path=path),
        Text(
            "It works in Excel for Windows where this Python is: {python}. Name another with "
            "--python.",
            python=given.python or sys.executable,
        ),
    ]


def uninstall(given: Namespace) -> int:
    steps = [host.uninstall() for host in _hosts(given) if host.is_installed()]
    return _carry_out(steps or [[Text("There was nothing to remove.")]], given.language)[0]


def doctor(given: Namespace) -> int:
    import platform

    hosts = _hosts(given)
    steps = [host.check(TEMPLATE) for host in hosts if host.is_installed()]
    status, lines = _carry_out(steps, given.language)
    if not steps:
        problem = _NO_HOST
        if any(host.is_present() for host in hosts):
            problem = Text("The formulas are not installed. Run `xl-kappa install`.")
        complain(problem, given.language)
        status, lines = FAILED, [problem]
    advice = Text("To report a problem, copy the lines below. They hold no marks.")
    print(f"\n{advice.say(given.language)}\n")
    print(f"  xl-kappa {__version__}, Python {platform.python_version()}, {platform.platform()}")
    for line in lines:
        # The home folder holds the user's name.
        print(" ", terminal.printable(line.say().replace(str(Path.home()), "~")))
    return status
