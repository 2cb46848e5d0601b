import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats

from tests.oracles import oracle


@oracle("inference.t-test")
def _(g):
    t = g.estimate / g.se
    p = 2 * stats.t.sf(abs(t), g.n - g.k - 1)
    return {
        "null": "b1 = 0",
        "alternative": "b1 != 0",
        "t": t,
        "critical": tabled(1 - g.level, g.n - g.k - 1),
        "decision": "reject" if p < g.level else "fail-to-reject",
    }


# Each claim as a condition on the slope, worked out from its words.
CLAIMS = {
    "b1 > 0": "schooling advertising inspections streaming",
    "b1 < 0": "coffee classes station potatoes fuel convergence men",
    "b1 != 0": "hours home lenders saving",
    "b1 > 1": "luxury share multiplier",
    "b1 < 1": "food duty",
    "b1 != 1": "inflation costs",
    "1 + b1 > 0": "petrol",  # spending rises with the price
    "1 + b1 < 0": "flights",
    "1 + b1 != 0": "revenue",
    "100*b1 > 5": "return",
    "b1/4 > 1": "break-even",
    "1 - b1 > 1/5": "spending",
    "-b1 != 1/2": "okun",
}


@oracle("inference.hypotheses")
def _(g):
    (claim,) = (claim for claim, stories in CLAIMS.items() if g.story in stories.split())
    return {"null": re.sub("!=|<|>", "=", claim), "alternative": claim}


def tabled(confidence, df=np.inf):
    """The two-sided critical value, as a table prints it."""
    return round(stats.t.interval(confidence, df)[1], 3)


def sample(n, mean, sd):
    """Data with exactly this mean and standard deviation."""
    return mean + sd * stats.zscore(np.arange(n), ddof=1)


def fit_with_slope(estimate, se, n):
    """A simple regression on data that are built to give this slope and standard error."""
    x = sample(n, 0, 1)
    residuals = sample(n, 0, 1) ** 2 - (n - 1) / n  # symmetric, so orthogonal to x
    residuals *= se * np.sqrt((n - 2) * (x @ x) / (residuals @ residuals))
    return sm.OLS(estimate * x + residuals, sm.add_constant(x)).fit()


@oracle("inference.t-statistic")
def _(g):
    return {
        "hypothesis": f"b1 = {g.null}",
        "t": fit_with_slope(g.estimate, g.se, 50).t_test(([0, 1], g.null)).tvalue.item(),
        "implied-se": optimize.brentq(lambda se: g.null + g.second_t * se - g.second_estimate, 0, 10),
    }


@oracle("inference.critical-value")
def _(g):
    data = np.random.default_rng(0).normal(size=(int(g.n), int(g.k) + 1))
    df = sm.OLS(data[:, 0], sm.add_constant(data[:, 1:])).fit().df_resid
    return {"df": df, "critical": round(stats.t.isf(g.level / g.sides, df), 3)}


@oracle("inference.one-sided-test")
def _(g):
    fit = fit_with_slope(g.estimate, g.se, int(g.n))
    area = stats.t.sf if g.predicted == "rises" else stats.t.cdf
    second_t = stats.t.isf(g.two_sided_p / 2, 40) * (1 if g.second_sign == "positive" else -1)
    return {
        "null": "b1 = 0",
        "alternative": "b1 > 0" if g.predicted == "rises" else "b1 < 0",
        "t": fit.tvalues[1],
        "critical": round(stats.t.isf(g.level, fit.df_resid), 3),
        "decision": "reject" if area(fit.tvalues[1], fit.df_resid) < g.level else "fail-to-reject",
        "p": area(second_t, 40),
    }


@oracle("inference.p-value-decision")
def _(g):
    p = stats.chi2.sf((g.estimate / g.se) ** 2, 1)
    return {
        "null": "b1 = 0",
        "alternative": "b1 != 0",
        "p": p,
        "levels": ["one", "five", "ten", "no-level"][np.searchsorted([0.01, 0.05, 0.10], p)],
    }


@oracle("inference.confidence-interval")
def _(g):
    margin = tabled(g.confidence / 100, g.n - g.k - 1) * g.se
    return {
        "lower": g.estimate - margin,
        "upper": g.estimate + margin,
        "implied-se": (g.second_upper - np.mean([g.second_lower, g.second_upper])) / tabled(0.95),
    }


@oracle("inference.interval-meaning")
def _(g):
    estimate = (g.lower + g.upper) / 2
    se = (g.upper - estimate) / stats.norm.interval(g.confidence / 100)[1]
    rejected = 2 * stats.norm.sf(abs(estimate - g.nulls) / se) < 1 - g.confidence / 100
    return {"tests": {f"null-{i}" for i in np.flatnonzero(rejected == (g.wanted == "rejected"))}}


@oracle("inference.interval-for-change")
def _(g):
    contrast = fit_with_slope(g.estimate, g.se, 50).t_test([0, g.change])
    effect, margin = contrast.effect.item(), tabled(g.confidence / 100) * contrast.sd.item()
    return {"effect": effect, "lower": effect - margin, "upper": effect + margin}


# The second group's dummy, and the control.
GROUP_VARIABLES = {
    "union": ("nonunion", "tenure"),
    "remote": ("office", "age"),
    "schools": ("urban", "income"),
    "loyalty": ("nocard", "income"),
    "course": ("untrained", "age"),
}


@oracle("inference.two-groups")
def _(g):
    sd = g.se / np.sqrt(1 / g.n0 + 1 / g.n1)
    test = stats.ttest_ind(sample(g.n1, g.intercept + g.gap, sd), sample(g.n0, g.intercept, sd))
    margin = tabled(1 - g.level) * g.se
    y, dummy, other, x = (
        re.search(r"text\{(\w+)\}.*text\{(\w+)\}", g.stem).groups() + GROUP_VARIABLES[g.story]
    )
    slopes = f"c*{x}" if g.gap_kind == "constant" else f"c1*{dummy}*{x} + c2*{other}*{x}"
    return {
        "null": "b0 + b1 = b0",  # the two groups' means
        "alternative": "b0 + b1 != b0",
        "specification": f"{y} = a1*{dummy} + a2*{other} + {slopes} + u",  # an intercept for each group
        "t": test.statistic,
        "limit": min(g.gap - margin, g.gap + margin, key=abs),
        "conclusion": "differ" if test.pvalue < g.level else "cannot-tell",
    }


@oracle("inference.read-table")
def _(g):
    # Columns from one sample obey this, up to rounding: the added regressor's t fixes the gain in R².
    before = 0
    for fit in (g.one, g.two, g.three):
        t, df = fit.b[-1] / fit.se[-1], fit.n - len(fit.b)
        assert fit.r2 == pytest.approx(1 - (1 - before) * df / (t**2 + df), abs=0.004)
        before = fit.r2
    first, second = [1, 10 + g.change, 20, 1], [1, 10, 20, 1]
    kept = len((g.one if g.smaller == 1 else g.two).b)
    return {
        "null": ", ".join(f"b{j} = 0" for j in range(kept, len(g.three.b))),
        "size": g.three.b @ first - g.three.b @ second,
    }
