"""The one way a file gets written: whole or not at all, and never over another by surprise."""

import os
from collections.abc import Iterable
from pathlib import Path

from xl_kappa.errors import KappaError
from xl_kappa.text import Text


def check_target(path: Path, *, force: bool, inputs: Iterable[Path] = (), ending: str = "") -> None:
    """Refuse to write over an input, or over any other file unless `force` is set."""
    if ending and path.suffix.lower() != ending:
        raise KappaError(
            Text(
                "{path} must end in {ending}, or a spreadsheet will not open it.",
                path=path,
                ending=ending,
            )
        )
    if not path.exists():
        return
    if any(path.samefile(source) for source in inputs if source.exists()):
        raise KappaError(
            Text("{path} is the file being read. Choose another name for the output.", path=path)
        )
    if not force:
        raise KappaError(
            Text(
                "{path} already exists. Choose another name, or add --force to replace it.",
                path=path,
            )
        )


def save(path: Path, content: bytes, *, force: bool, inputs: Iterable[Path] = ()) -> None:
    check_target(path, force=force, inputs=inputs)
    # Through a link, it is the file at its end that is replaced.
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                file.write(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise KappaError(
            Text(
                "Cannot write {path} ({cause}). Close it if it is open, or choose another folder.",
                path=path,
                cause=error.strerror,
            )
        ) from error
