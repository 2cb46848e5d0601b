import numpy as np
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan

from tests.oracles import oracle


@oracle("assumptions.outliers")
def _(g):
    """Fit a sample with the stated mean twice: with the true value, and with the typed one."""
    x, others = np.random.default_rng(0).normal(size=(2, int(g.n) - 1))
    x = np.append(x - x.mean() + (g.n * g.mean_x - g.x) / (g.n - 1), g.x)
    right, wrong = (stats.linregress(x, np.append(others, y)) for y in (g.y, g.typed))
    if np.isclose(right.slope, wrong.slope):
        return {"typo": "nothing" if np.isclose(right.intercept, wrong.intercept) else "level"}
    return {"typo": "up" if wrong.slope > right.slope else "down"}


@oracle("assumptions.homoskedasticity")
def _(g):
    def rejects(x, y):
        design = np.vander(x, 3)
        return het_breuschpagan(sm.OLS(y, design).fit().resid, design)[1] < 0.01

    samples = {"sample-1": (g.x_1, g.y_1), "sample-2": (g.x_2, g.y_2), "sample-3": (g.x_3, g.y_3)}
    return {"figure": {name for name, data in samples.items() if rejects(*data)} or "none"}


@oracle("assumptions.linearity")
def _(g):
    """Build the model from what each belief says of the outcome, the regressor and the two groups."""
    y, x, d = {
        "pay": ("wage", "tenure", "union"),
        "farms": ("harvest", "fert", "irrigated"),
        "shops": ("sales", "adverts", "city"),
        "marks": ("mark", "hours", "mature"),
    }[g.story]
    outcome = f"log({y})" if g.relation in ("elasticity", "percent") else y
    terms = {
        "quadratic": [x, f"{x}*{x}"],
        "elasticity": [f"log({x})"],
        "percent": [x],
        "level-shift": [d, x],
        "slope-shift": [d, f"{x}*{d}", x],
    }[g.relation]
    slopes = " + ".join(f"b{place}*{term}" for place, term in enumerate(terms, 1))
    return {"specification": f"{outcome} = b0 + {slopes} + u"}
