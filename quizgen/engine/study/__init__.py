"""The library's names for simulated and real data, which load numpy; and the parts that most scenarios ask."""

from quizgen.engine import ask_interval, ask_joint_f, ask_percent, ask_t, decide_f, decide_t, require_level
from quizgen.engine.study.data import Data, as_csv, read_csv, real_data, subsample
from quizgen.engine.study.models import Model, fit
from quizgen.engine.study.polynomials import POLYNOMIAL_LABELS, POWERS, polynomial_sample, quadratic_sample
from quizgen.engine.study.printed_models import equation, results, software
from quizgen.engine.study.programs.output import Output, output
from quizgen.engine.study.regressions import Regression, regression
from quizgen.engine.study.samples import story_sample
from quizgen.solvers.exact_fit import exact_least_squares
from quizgen.solvers.least_squares import Array, Fit, least_squares

__all__ = [
    "POLYNOMIAL_LABELS",
    "POWERS",
    "Array",
    "Data",
    "Fit",
    "Model",
    "Output",
    "Regression",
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
    "least_squares",
    "output",
    "polynomial_sample",
    "quadratic_sample",
    "read_csv",
    "real_data",
    "regression",
    "require_level",
    "results",
    "software",
    "story_sample",
    "subsample",
]
