"""`install`, `uninstall` and `doctor`."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from xl_kappa import __version__
from xl_kappa.analysis import terminal
from xl_kappa.cli.options import FORCE_HELP
from xl_kappa.cli.parsing import Commands
from xl_kappa.errors import KappaError
from xl_kappa.files.saving import save
from xl_kappa.hosts.excel.advice import INSTEAD
from xl_kappa.text import Language, Text
from xl_kappa.xlsx.shipped import FOLDER

TEMPLATE = FOLDER / "examples.xlsx"
_FAILED = 2
_ENDINGS = {"excel": ".xlam", "calc": ".oxt"}

_NO_HOST = Text("Found neither Excel for Windows nor LibreOffice. {instead}", instead=INSTEAD)


def add_commands(commands: Commands) -> None:
    install = commands.add(
        "install", Text("add the formulas to Excel for Windows or to LibreOffice"), _install
    )
    uninstall = commands.add("uninstall", Text("take the formulas away again"), _uninstall)
    doctor = commands.add("doctor", Text("check that the formulas work"), _doctor)
    for command in (install, uninstall, doctor):
        command.option("host", Text("only this program"), nargs="?", choices=list(_ENDINGS))
    install.option(
        "--output",
        Text("only write the add-in (.xlam) or the extension (.oxt) to this file"),
        type=Path,
        metavar="FILE",
    )
    install.option(
        "--python",
        Text("with --output: the python.exe, on the Windows computer, that has xl-kappa"),
        metavar="PATH",
    )
    install.option("--force", FORCE_HELP, action="store_true")


def _hosts(options: Namespace) -> list[ModuleType]:
    """Each has is_present, is_installed, install, uninstall and check."""
    names = [options.host] if options.host else ["excel"] * (sys.platform == "win32") + ["calc"]
    return [import_module(f"xl_kappa.hosts.{name}.installing") for name in names]


def _complain(problem: Text, language: Language) -> None:
    print("xl-kappa:", terminal.printable(problem.say(language)), file=sys.stderr, flush=True)


def _carry_out(steps: Iterable[Iterable[Text]], language: Language) -> tuple[int, list[Text]]:
    """The exit status, and all that was printed. A host that fails does not stop the next."""
    status, lines = 0, []
    for host_steps in steps:
        try:
            for line in host_steps:
                print(line.say(language), flush=True)
                lines.append(line)
        except KappaError as error:
            _complain(error.message, language)
            lines.append(error.message)
            status = _FAILED
    return status, lines


def _install(options: Namespace) -> int:
    if options.output:
        return _carry_out([_write(options)], options.language)[0]
    hosts = [host for host in _hosts(options) if options.host or host.is_present()]
    if not hosts:
        raise KappaError(_NO_HOST)
    return _carry_out([host.install(options.language) for host in hosts], options.language)[0]


def _write(options: Namespace) -> list[Text]:
    path, ending = options.output, options.output.suffix.lower()
    if ending not in ([_ENDINGS[options.host]] if options.host else _ENDINGS.values()):
        raise KappaError(
            Text("{path} must end in .xlam for Excel, or in .oxt for LibreOffice.", path=path)
        )
    if ending == _ENDINGS["calc"]:
        from xl_kappa.hosts.calc import extension

        save(path, extension.build(), force=options.force)
        return [Text("Wrote {path}", path=path)]
    from xl_kappa.hosts.excel import addin

    interpreter = addin.interpreter_at(options.python)
    save(path, addin.build(interpreter, options.language), force=options.force)
    return [
        Text("Wrote {path}", path=path),
        Text(
            "It works in Excel for Windows where this Python is: {python}. Name another with "
            "--python.",
            python=options.python or sys.executable,
        ),
    ]


def _uninstall(options: Namespace) -> int:
    steps = [host.uninstall() for host in _hosts(options) if host.is_installed()]
    return _carry_out(steps or [[Text("There was nothing to remove.")]], options.language)[0]


def _doctor(options: Namespace) -> int:
    import platform

    hosts = _hosts(options)
    steps = [host.check(TEMPLATE) for host in hosts if host.is_installed()]
    status, lines = _carry_out(steps, options.language)
    if not steps:
        is_possible = any(host.is_present() for host in hosts)
        status, lines = (
            _FAILED,
            [
                Text("The formulas are not installed. Run `xl-kappa install`.")
                if is_possible
                else _NO_HOST
            ],
        )
        _complain(lines[0], options.language)
    print(
        "",
        Text("To report a problem, copy the lines below. They hold no marks.").say(
            options.language
        ),
        "",
        sep="\n",
    )
    print(f"  xl-kappa {__version__}, Python {platform.python_version()}, {platform.platform()}")
    for line in lines:
        # The home folder holds the user's name.
        print(" ", terminal.printable(line.say().replace(str(Path.home()), "~")))
    return status
