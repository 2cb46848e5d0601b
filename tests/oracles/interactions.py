import numpy as np
import statsmodels.api as sm
import sympy
from scipy import stats

from tests.oracles import oracle

BETAS = sympy.symbols("b0:4")


def predict(b, first, second):
    return np.dot(b, [1, first, second, first * second])


@oracle("interactions.dummy-continuous")
def _(g):
    b, x = [g.b0, g.b1, g.b2, g.b3], np.arange(5)
    lines = [stats.linregress(x, [predict(b, each, d) for each in x]) for d in (0, 1)]
    at = sympy.Rational(str(g.x))
    gaps = [predict(BETAS, each, 1) - predict(BETAS, each, 0) for each in (0, 1, at)]
    slopes = [predict(BETAS, 1, d) - predict(BETAS, 0, d) for d in (0, 1)]
    zeros = {
        "parallel": [slopes[1] - slopes[0]],
        "same-line": gaps[:2],
        "flat": slopes[1:],
        "both-flat": slopes,
        "meet": gaps[2:],
    }[g.claim]
    left = "log(y)" if g.design.startswith("percent") else "y"
    intercept = "a0" if g.design == "common-intercept" else "a0*(1 - d) + a1*d"
    slope = "c0" if g.design in ("common-slope", "percent-gap") else "c0*(1 - d) + c1*d"
    return {
        "null": ", ".join(f"{each} = 0" for each in zeros),
        "specification": f"{left} = {intercept} + ({slope})*x + u",
        "intercept": lines[1].intercept,
        "slope": lines[int(g.group)].slope,
        "gap": predict(b, g.x, 1) - predict(b, g.x, 0),
    }


@oracle("interactions.dummy-dummy")
def _(g):
    a, b = np.repeat([0, 1, 0, 1], 2), np.repeat([0, 0, 1, 1], 2)
    design = np.column_stack([np.ones(8), a, b, a * b])
    noise = np.tile([-1, 1], 4)
    y = design @ [g.b0, g.b1, g.b2, g.b3] + noise
    mean = {(i, j): y[(a == i) & (b == j)].mean() for i in (0, 1) for j in (0, 1)}
    gaps = {"a": mean[1, 1] - mean[0, 1], "b": mean[1, 1] - mean[1, 0], "across": mean[0, 1] - mean[1, 0]}
    later = sm.OLS(np.repeat([g.m00, g.m10, g.m01, g.m11], 2) + noise, design).fit()
    first, second = {
        "a": ((1, 1), (0, 1)),
        "b": ((1, 1), (1, 0)),
        "across": ((1, 0), (0, 1)),
        "base": ((1, 1), (0, 0)),
        "a-alone": ((1, 0), (0, 0)),
        "b-alone": ((0, 1), (0, 0)),
    }[g.tested]
    gap = "c0*(1 - db) + c1*db" if g.interacted else "c0"
    model = f"{'log(y)' if g.gap_in == 'percent' else 'y'} = a0 + a1*db + a2*z + ({gap})*da + u"
    return {
        "null": f"{predict(BETAS, *first)} = {predict(BETAS, *second)}",
        "specification": model,
        "mean": mean[1, 1],
        "gap": gaps[g.compared],
        "product": later.params[3],
    }


@oracle("interactions.continuous")
def _(g):
    b = [g.model.b.const, g.model.b.x1, g.model.b.x2, g.model.b.product]
    start = predict(b, g.x1, g.x2)
    y = "y" if g.effect == "per-percent" else "log(y)"
    x = "x" if g.effect == "semi-elasticity" else "log(x)"
    # A line in x, whose intercept and slope are each linear in z.
    return {
        "specification": f"{y} = (a0 + a1*z) + (c0 + c1*z)*{x} + u",
        "first": predict(b, g.x1 + 1, g.x2) - start,
        "second": predict(b, g.x1, g.x2 + g.change) - start,
    }


@oracle("interactions.tests")
def _(g):
    # Orthonormal columns give two nested fits with exactly the printed sums of squared residuals.
    n, small, large = int(g.full.n), len(vars(g.pooled.b)), len(vars(g.full.b))
    basis = np.linalg.qr(np.random.default_rng(0).normal(size=(n, large + 1)))[0]
    y = np.sqrt(g.full.ssr) * basis[:, large] + np.sqrt(g.pooled.ssr - g.full.ssr) * basis[:, small]
    full = sm.OLS(y, basis[:, :large]).fit()
    f, p, _ = full.compare_f_test(sm.OLS(y, basis[:, :small]).fit())
    t = g.full.b.dx / g.full.se.dx
    number = {name: j for j, name in enumerate(name for name in vars(g.full.b) if name != "const")}
    added = [f"b{j + 1}" for name, j in number.items() if name not in vars(g.pooled.b)]
    return {
        "equal": f"b{number['dx'] + 1} = 0",
        "null": " = ".join([*added, "0"]),
        "alternative": " or ".join(f"{name} != 0" for name in added),
        "t": t,
        "slopes": "reject" if 2 * stats.t.sf(abs(t), full.df_resid) < 0.05 else "fail-to-reject",
        "f": f,
        "lines": "reject" if p < 0.05 else "fail-to-reject",
    }
