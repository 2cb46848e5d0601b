"""For scenarios: one fit behind every table, and the parts that most of them ask. Importing this loads numpy."""

from quizgen.engine.study.asks import (
    ask_interval,
    ask_joint_f,
    ask_percent,
    ask_t,
    decide_f,
    decide_t,
    require_level,
)
from quizgen.engine.study.data import Data, as_csv, read_csv, real_data, subsample
from quizgen.engine.study.layouts import equation, results, software
from quizgen.engine.study.models import Model, fit
from quizgen.solvers.exact_fit import exact_least_squares

__all__ = [
    "Data",
    "Model",
    "as_csv",
    "ask_interval",
    "ask_joint_f",
    "ask_percent",
    "ask_t",
    "decide_f",
    "decide_t",
    "equation",
    "exact_least_squares",
    "fit",
    "read_csv",
    "real_data",
    "require_level",
    "results",
    "software",
    "subsample",
]
