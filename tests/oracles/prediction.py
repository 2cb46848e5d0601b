import numpy as np
import sympy
from scipy import optimize
from statsmodels.tools.eval_measures import rmse

from tests.oracles import oracle


@oracle("prediction.ridge")
def _(g):
    b, sxy, sxx, n, m, penalty = sympy.symbols("b P S n m lam")
    fit = b**2 * sxx - 2 * b * sxy
    objective = {
        "sum": fit + penalty * b**2,
        "mean": fit / n + penalty * b**2,
        "target": fit + penalty * (b - m) ** 2,
    }[g.form]
    (estimator,) = sympy.solve(objective.diff(b), b)
    numbers = {sxy: g.sxy, sxx: g.n - 1, n: g.n, m: g.target, penalty: g.penalty}
    return {"estimator": estimator, "slope": estimator.subs(numbers)}


@oracle("prediction.lasso")
def _(g):
    def lasso(place, penalty):
        """Minimises numerically. The slope stays between zero and that of OLS."""
        ols = g.b[int(place) - 1]
        return optimize.minimize_scalar(
            lambda b: g.sxx * (b - ols) ** 2 + penalty * abs(b),
            bounds=sorted([0, ols]),
            options={"xatol": 1e-10},
        ).x

    # Until it reaches zero, the slope is linear in the penalty.
    first, second = lasso(g.dropped, 10), lasso(g.dropped, 90)
    return {"slope": lasso(g.asked, g.penalty), "threshold": 10 + 80 * first / (first - second)}


@oracle("prediction.cross-validation")
def _(g):
    """Gives each held-out observation an error with its fold's mean square."""
    errors = {name: rmse(np.repeat(np.sqrt(getattr(g, name)), int(g.size)), 0) for name in "abc"}
    return {"error": errors[g.asked.lower()], "best": f"model-{min(errors, key=errors.get)}"}


@oracle("prediction.error")
def _(g):
    """With orthonormal predictors, a new observation's expected leverage is the trace of the inverse of X'X."""
    x = np.sqrt(g.n) * np.eye(int(g.n), int(g.k))
    leverage = np.trace(np.linalg.inv(x.T @ x))
    return {"test": rmse(g.actual, g.predicted), "expected": g.sigma**2 * (1 + leverage)}
