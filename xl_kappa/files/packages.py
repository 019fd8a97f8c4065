"""Opens a file, or says in one line why it cannot be: missing, locked, encrypted or too big."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xl_kappa.errors import KappaError
from xl_kappa.text import Text

MEGABYTE = 2**20
MAX_FILE = 200 * MEGABYTE
MAX_UNPACKED = 1000 * MEGABYTE

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"

ENCRYPTED = Text("{path} is protected with a password. Save a copy without one.")
DAMAGED = Text(
    "{path} is damaged or cut short. Download it again, or open it in a spreadsheet and save it."
)
UNKNOWN_KIND = Text(
    "{path} is not a kind of file that can be read. Save it as .xlsx, .ods or CSV UTF-8."
)


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise KappaError(Text("{path} is a folder. Name a file in it.", path=path))
    try:
        with path.open("rb") as file:
            too_big = path.stat().st_size > MAX_FILE
            content = b"" if too_big else file.read(MAX_FILE + 1)
    except FileNotFoundError as error:
        raise KappaError(
            Text("There is no file {path}. Check its name and folder.", path=path)
        ) from error
    except PermissionError as error:
        raise KappaError(
            Text(
                "{path} is locked, or you may not read it. Close it in other programs, or use a "
                "copy.",
                path=path,
            )
        ) from error
    if too_big or len(content) > MAX_FILE:
        raise KappaError(
            Text(
                "{path} is over the limit of {limit} MB. Save only the columns of marks.",
                path=path,
                limit=MAX_FILE // MEGABYTE,
            )
        )
    if path.name.startswith(("~$", ".~lock.")):
        raise KappaError(
            Text(
                "{path} is the lock that a spreadsheet keeps beside an open file. Name the "
                "workbook itself.",
                path=path,
            )
        )
    if not content:
        raise KappaError(Text("{path} is empty. Save or download it again.", path=path))
    if content.startswith(OLE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise KappaError(ENCRYPTED(path=path))
    return content


@contextmanager
def opened_package(path: Path, content: bytes) -> Iterator[zipfile.ZipFile]:
    """An .xlsx or .ods. Damage that turns up while it is read is reported in the same way."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED:
                raise KappaError(
                    Text(
                        "{path} unpacks to more than the limit of {limit} MB. Save only the "
                        "columns of marks.",
                        path=path,
                        limit=MAX_UNPACKED // MEGABYTE,
                    )
                )
            if any(part.flag_bits & 1 for part in package.infolist()):
                raise KappaError(ENCRYPTED(path=path))
            yield package
    except KappaError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        NotImplementedError,
        SyntaxError,
        ValueError,
    ) as error:
        raise KappaError(DAMAGED(path=path)) from error
