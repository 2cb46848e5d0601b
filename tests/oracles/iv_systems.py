import re

import numpy as np
import statsmodels.api as sm
import sympy
from linearmodels import IV2SLS
from scipy import stats

from tests.oracles import oracle


@oracle("iv.reduced-form")
def _(g):
    p, q, z, d1, d2, g1, g2 = sympy.symbols("P Q z d1 d2 g1 g2")
    demand = d1 * p + (d2 * z if g.shifted == "demand" else 0)
    supply = g1 * p + (g2 * z if g.shifted == "supply" else 0)
    solved = sympy.solve([q - demand, q - supply], [p, q])
    # The second stage of two-stage least squares.
    shifter = np.arange(5.0)
    slope, intercept = np.polyfit(g.p0 + g.p1 * shifter, g.q0 + g.q1 * shifter, 1)
    return {"coefficient": solved[sympy.Symbol(g.asked)].diff(z), "slope": slope, "intercept": intercept}


@oracle("iv.order-condition")
def _(g):
    """Reads the system from the printed table."""
    rows = [
        re.findall(r"`(\w+)`", line) for line in g.stem.splitlines() if line.startswith("|") and "`" in line
    ]
    this, other = rows if g.equation == 1 else rows[::-1]
    spare = len(set(other) - set(this)) - 1
    exogenous = sorted({*this, *other} - {this[0], other[0]})
    terms = " + ".join(f"b{place}*{name}" for place, name in enumerate(exogenous, 1))
    return {
        "status": "unidentified" if spare < 0 else "over" if spare else "exact",
        "reduced": f"{other[0]} = b0 + {terms} + u",
    }


@oracle("iv.standard-error")
def _(g):
    """Builds a sample with the printed numbers, in which x is exogenous, and fits it both ways."""
    n, r2 = int(g.n), g.strength**2 if g.reported == "correlation" else g.strength
    basis = np.linalg.qr(sm.add_constant(np.random.default_rng(0).normal(size=(n, 3))))[0]
    z, rest, error = basis[:, 1:].T
    x = np.sqrt(g.sxx) * (np.sqrt(r2) * z + np.sqrt(1 - r2) * rest)
    y = x + g.sigma * np.sqrt(n - 2) * error
    fit = IV2SLS(y, np.ones(n), x, z).fit(cov_type="unadjusted", debiased=True)
    se = fit.std_errors.iloc[1]
    return {"se": se, "times": (se / stats.linregress(x, y).stderr) ** 2}
