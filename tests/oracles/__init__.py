"""Independent solutions of the bank's templates, one module a topic.

An oracle gets a question's JSON givens, as floats, arrays and words, and returns its keys by part id:
a number, an option id (a set of them for a multi), or a sympy expression. It uses statsmodels, scipy,
numpy or sympy, and imports nothing from quizgen. The text of the question is there too, as `stem`, so that
software's output can be read as a student reads it.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

import numpy as np

ORACLES = {}


def oracle(template):
    def register(function):
        ORACLES[template] = function
        return function

    return register


def find(template):
    """Modules are named after their topic, and may add a suffix: scenarios_labour."""
    topic = template.partition(".")[0]
    for module in iter_modules(__path__):
        if module.name.partition("_")[0] == topic:
            import_module(f"{__name__}.{module.name}")
    return ORACLES.get(template)


def read_givens(value):
    if isinstance(value, dict):
        return SimpleNamespace(**{name: read_givens(item) for name, item in value.items()})
    try:
        return np.array(value, dtype=float) if isinstance(value, list) else float(value)
    except (TypeError, ValueError):
        return [read_givens(item) for item in value] if isinstance(value, list) else value
