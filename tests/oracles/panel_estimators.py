import re

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
import sympy
from scipy import linalg, stats

from tests.oracles import oracle

# For each story of stories/panel-studies.toml, the trait that never changes.
TRAITS = {"towns": "area", "farms": "height", "factories": "port", "schools": "founded"}


def regression(outcome, terms):
    return (
        f"{outcome} = b0 + " + " + ".join(f"b{place}*{term}" for place, term in enumerate(terms, 1)) + " + u"
    )


@oracle("panel.first-differences")
def _(g):
    trait = sympy.Symbol(TRAITS[re.search(r"the same (\w+)", g.stem)[1]])
    dx, dw, year = sympy.symbols("dx dw year")
    added = {"constant": [], "interaction": [trait * year], "control": [dw * year]}[g.design]
    changes = [term.subs(year, 1) - term.subs(year, 0) for term in [dx * year, trait, *added]]
    first, second = g.slope * g.start, g.trend + g.slope * (g.start + g.rise)
    return {
        "change": second - first,
        "differenced": regression("dy", [term for term in changes if term != 0]),
    }


@oracle("panel.dummy-variables")
def _(g):
    """Builds a panel with the two printed sums of squares, and lets statsmodels compare the fits."""
    units, years, k, rng = int(g.units), int(g.years), int(g.k), np.random.default_rng(0)
    pooled = sm.add_constant(rng.normal(size=(units * years, k)))
    full = np.column_stack([pooled, np.repeat(np.eye(units), years, axis=0)[:, 1:]])
    noise = rng.normal(size=len(full))
    left = sm.OLS(noise, full).fit().resid
    gained = sm.OLS(noise, pooled).fit().resid - left
    y = left * np.sqrt(g.ssr_u / (left @ left)) + gained * np.sqrt((g.ssr_r - g.ssr_u) / (gained @ gained))
    fit = sm.OLS(y, full).fit()
    f, p, count = fit.compare_f_test(sm.OLS(y, pooled).fit())
    dummies = [f"b{place}" for place in range(k + 1, full.shape[1])]
    return {
        "df": fit.df_resid,
        "null": ", ".join(f"{name} = 0" for name in dummies),
        "alternative": " or ".join(f"{name} != 0" for name in dummies),
        "f": f,
        "critical": round(stats.f.isf(g.level, count, fit.df_resid), 2),
        "decision": "reject" if p < g.level else "fail-to-reject",
    }


@oracle("panel.random-effects")
def _(g):
    """GLS multiplies a unit's data by the inverse root of its errors' covariance matrix."""
    years = int(g.years)
    covariance = g.var_a + g.var_u * np.eye(years)
    whitening = np.sqrt(g.var_u) * linalg.inv(linalg.sqrtm(covariance))
    y = [g.value, *[(years * g.average - g.value) / (years - 1)] * (years - 1)]
    return {
        "correlation": covariance[0, 1] / covariance[0, 0],
        "theta": 1 - whitening[0].sum(),
        "transformed": whitening[0] @ y,
    }


@oracle("panel.pooled-cross-sections")
def _(g):
    b = sympy.symbols("b0:6")

    def mean(later, x, group):
        return np.dot(b, [1, later, x, later * x, group, later * group])

    x, group = sympy.symbols("x group")
    shift = sympy.Poly(mean(1, x, group) - mean(0, x, group), x, group)
    zero = {
        "gap": [mean(1, 0, 1) - mean(1, 0, 0)],
        "unchanged": [shift.coeff_monomial(group)],
        "slopes": [shift.coeff_monomial(x), shift.coeff_monomial(group)],
        "stable": shift.coeffs(),
    }[g.claim]
    estimates = dict(zip(b[1:], [g.b1, g.b2, g.b3, g.b4, g.b5], strict=True))
    name = re.findall(r"`(\w+)`", g.stem)[2]
    outcome = {"educ": "wage", "rooms": "price", "people": "energy"}[name]
    products = [f"first*{name}", f"second*{name}"] if g.design == "slopes" else []
    return {
        "slope": 100 * mean(1, x, 0).diff(x).subs(estimates),
        "change": (mean(1, g.x, 1) - mean(0, g.x, 1)).subs(estimates),
        "null": ", ".join(f"{term} = 0" for term in zero),
        "specification": regression(f"log({outcome})", [name, "first", "second", *products]),
    }


@oracle("panel.triple-differences")
def _(g):
    cells = {"region": [1, 1, 0, 0] * 2, "group": [1, 0] * 4, "post": [0] * 4 + [1] * 4}
    data = pd.DataFrame(cells | {"y": [*g.before, *g.after]})
    fit = smf.ols("y ~ region * group * post", data).fit()
    return {
        "within": smf.ols("y ~ group * post", data[data.region == 1]).fit().params["group:post"],
        "triple": fit.params["region:group:post"],
        "specification": regression("y", [term.replace(":", "*") for term in fit.params.index[1:]]),
    }


@oracle("panel.event-study")
def _(g):
    gaps = 7 + np.insert(g.b, 2, 0)  # years -3 to 2, with any gap in the base year
    return {
        "growth": np.diff(gaps)[int(g.start) + 3 : int(g.end) + 3].sum(),
        "null": "b1 = b2, b2 = 0",
        "decision": "reject" if stats.chi2.sf(2 * g.f, 2) < g.level else "fail-to-reject",
    }
