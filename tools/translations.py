"""Keeps the Spanish catalogue in step with the code: `python -m tools.translations`.

It adds each new sentence to the .po file, drops those that are gone, and compiles the .mo file that
the package reads. Run it again once you have translated what it lists.
"""

import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file

from xl_kappa.text import DOMAIN

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "xl_kappa" / "locale" / "es" / "LC_MESSAGES" / f"{DOMAIN}.po"
COMPILED = SOURCE.with_suffix(".mo")
_KEYWORDS = {"Text": (1,), "in_context": ((1, "c"), 2)}


def extracted() -> Catalog:
    """Every sentence in the code. Their places are left out, so moving one changes no catalogue."""
    template = Catalog()
    for path in sorted([*ROOT.glob("xl_kappa/**/*.py"), *ROOT.glob("tools/*.py")]):
        for _, english, _, context in extract_from_file("python", path, _KEYWORDS):
            template.add(english, context=context)
    return template


def read() -> Catalog:
    return pofile.read_po(io.BytesIO(SOURCE.read_bytes()))


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, catalogue)
    return content.getvalue()


def update() -> None:
    catalogue = read()
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        # Babel takes the % of "95% interval" for a field of the old kind.
        message.flags.discard("python-format")
        if message.id and not message.string:
            print(f"To translate: {message.id}")
    with SOURCE.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, sort_output=True)
    COMPILED.write_bytes(compiled(read()))


if __name__ == "__main__":
    update()
