from pathlib import Path

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    """What `make messages` extracts."""
    path = tmp_path_factory.mktemp("catalogue") / "quizgen.pot"
    options = ["--mapping-file", ROOT / "babel.toml", "--output", path]
    CommandLineInterface().run(["pybabel", "--quiet", "extract", *map(str, [*options, ROOT])])
    with path.open("rb") as file:
        return [message for message in read_po(file) if message.id]
