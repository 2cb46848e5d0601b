"""Where the built-in layouts and questions are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel holds both folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "question_bank").is_dir() else _PACKAGE.parent

LAYOUTS = _ROOT / "templates"
BANK = _ROOT / "question_bank"
