"""Where the ready-made workbooks are: inside an installed package, or at the root of a clone."""

from pathlib import Path

_INSIDE = Path(__file__).with_name("ready")
FOLDER = _INSIDE if _INSIDE.is_dir() else Path(__file__).parents[2] / "workbooks"
