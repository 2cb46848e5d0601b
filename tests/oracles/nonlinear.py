import numpy as np
import statsmodels.api as sm
import sympy
from numpy.polynomial import Polynomial
from scipy import optimize, stats

from tests.oracles import oracle

b1, b2, b3, b4, w, x, z, h = sympy.symbols("b1 b2 b3 b4 w x z h")


def fitted(g):
    return Polynomial([g.b0, g.b1, g.b2])


@oracle("nonlinear.marginal-effect")
def _(g):
    model = {
        "quadratic": b1 * x + b2 * x**2,
        "scaled": b1 * x + b2 * x**2 / 100,
        "cubic": b1 * x + b2 * x**2 + b3 * x**3,
        "control": b1 * x + b2 * x**2 + b3 * z,
        "control-between": b1 * x + b2 * z + b3 * x**2,
        "product": b1 * x + b2 * x**2 + b3 * z + b4 * x * z,
    }[g.model]
    # The limit of the difference quotient.
    effect = sympy.cancel((model.subs(x, x + h) - model) / h).subs(h, 0)
    return {"effect": effect, "value": fitted(g).deriv()(g.at)}


@oracle("nonlinear.discrete-change")
def _(g):
    return {"change": fitted(g)(g.end) - fitted(g)(g.start)}


@oracle("nonlinear.turning-point")
def _(g):
    slope = fitted(g).deriv()
    paths = {(1, -1): "peak", (-1, 1): "trough", (1, 1): "rises", (-1, -1): "falls"}
    # The model is the integral of an effect that is linear in x, or in its log.
    left = "y" if g.effect == "per-percent" else "log(y)"
    right = sympy.integrate(b1 + b2 * w, w).subs(w, x if g.effect == "semi-elasticity" else sympy.log(x))
    return {
        "specification": f"{left} = b0 + {right} + u",
        "turn": slope.roots()[0],
        "path": paths[np.sign(slope(g.low)), np.sign(slope(g.high))],
    }


@oracle("nonlinear.shape")
def _(g):
    fit = sm.OLS(g.y, np.vander(g.x, 3, increasing=True)).fit()
    assert max(fit.pvalues[1:]) < 0.01
    _, slope, bend = fit.params
    return {"signs": f"{'up' if slope > 0 else 'down'}-{'convex' if bend > 0 else 'concave'}"}


def with_ssr(n, small, large):
    """A line and a cubic, fitted to data that are built to leave these sums of squared residuals."""
    powers = np.vander(np.linspace(-1, 1, n), 5, increasing=True)
    basis = np.linalg.qr(powers).Q
    y = basis[:, 2] * np.sqrt(small - large) + basis[:, 4] * np.sqrt(large)
    return sm.OLS(y, powers[:, :2]).fit(), sm.OLS(y, powers[:, :4]).fit()


@oracle("nonlinear.test-linearity")
def _(g):
    if g.rival == "quadratic":
        t = g.m2.b.x2 / g.m2.se.x2
        keys, p = {"t": t}, 2 * stats.t.sf(abs(t), g.m2.n - 3)
    else:
        line, cubic = with_ssr(int(g.m3.n), g.m1.ssr, g.m3.ssr)
        f, p, _ = cubic.compare_f_test(line)
        keys = {"f": f}
    if g.rival == "quadratic":
        critical = round(stats.t.isf(g.level / 2, g.m2.n - 3), 3)
        keys |= {"null": "b2 = 0", "alternative": "b2 != 0", "critical": critical}
    else:
        # A line has no second derivative, at 0 or anywhere else.
        bend = (b1 * x + b2 * x**2 + b3 * x**3).diff(x, 2)
        null = f"{bend.subs(x, 0)} = 0, {bend.subs(x, 1)} = 0"
        critical = round(stats.f.isf(g.level, 2, g.m3.n - 4), 2)
        keys |= {"null": null, "alternative": "b2 != 0 or b3 != 0", "critical": critical}
    return keys | {"decision": "reject" if p < g.level else "fail-to-reject"}


@oracle("nonlinear.polynomial-degree")
def _(g):
    t = {2: g.m2.b.x2 / g.m2.se.x2, 3: g.m3.b.x3 / g.m3.se.x3, 4: g.m4.b.x4 / g.m4.se.x4}
    significant = [k for k in t if 2 * stats.t.sf(abs(t[k]), g.m4.n - k - 1) < g.level]
    # The slope needs a root for each turn. An S shape needs a slope that turns, and so has two roots.
    roots = {"turns-once": 1, "steady-slope": 1, "turns-twice": 2, "s-shape": 2, "turns-thrice": 3}[g.theory]
    slope = sum(sympy.Symbol(f"a{j + 1}") * x**j for j in range(roots + 1))
    model = f"y = a0 + {sympy.integrate(slope, x)} + c*z + u"
    return {"degree": f"degree-{max(significant, default=1)}", "specification": model}


@oracle("nonlinear.se-via-f")
def _(g):
    change = fitted(g)(g.start + 1) - fitted(g)(g.start)
    se = optimize.brentq(lambda se: (change / se) ** 2 - g.f, 1e-6, 1e3)
    critical = round(stats.norm.ppf(0.975 if g.end == "upper" else 0.025), 3)
    curve, start = b1 * x + b2 * x**2, int(g.start)
    null = f"{curve.subs(x, start + 1)} = {curve.subs(x, start)}"
    return {"change": change, "null": null, "se": se, "limit": change + critical * se}


@oracle("nonlinear.se-via-transform")
def _(g):
    curve, start = b1 * x + b2 * x**2, int(g.start)
    gamma = {
        "slope": curve.diff(x).subs(x, start),
        "step": curve.subs(x, start + 1) - curve.subs(x, start),
        "average": (curve.subs(x, start + 5) - curve.subs(x, start)) / 5,
    }[g.target]
    (regressor,) = sympy.solve(gamma * x + b2 * w - curve, w)
    point = int(g.point)
    zero = curve.diff(x).subs(x, point) if g.theory == "turn" else curve.subs(x, point) - curve.subs(x, 0)
    restricted = f"y = b0 + {curve.subs(b2, sympy.solve(zero, b2)[0])} + u"
    return {"regressor": regressor, "restricted": restricted, "t": g.rewritten.b.x / g.rewritten.se.x}
