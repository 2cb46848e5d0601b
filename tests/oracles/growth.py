import numpy as np
import sympy
from scipy.optimize import brentq

from tests.oracles import oracle

A, E, K, L, R, h, k, m, r, u, alpha, beta = sympy.symbols("A E K L R h k m r u alpha beta", positive=True)


def output(a, capital, skills, share, workers=7.0):
    """Output per worker, by way of the whole economy's production function."""
    return a * (capital * workers) ** share * (skills * workers) ** (1 - share) / workers


@oracle("growth.per-worker")
def _(g):
    total = {
        "standard": A * K**alpha * (h * L) ** (1 - alpha),
        "augmenting": K**alpha * (A * h * L) ** (1 - alpha),
        "three-inputs": A * K**alpha * (h * L) ** beta * L ** (1 - alpha - beta),
        "land": A * K**alpha * R**beta * (h * L) ** (1 - alpha - beta),
    }[g.model]
    # With constant returns, output per worker is the output of an economy of one worker.
    assert sympy.simplify(sum(x * total.diff(x) for x in (K, L, R)) / total) == 1
    return {"intensive": total.subs({K: k, R: r, L: 1})}


@oracle("growth.rate-form")
def _(g):
    name, level = {
        "standard": ("gy", A * k**alpha * h ** (1 - alpha)),
        "augmenting": ("gy", k**alpha * (A * h) ** (1 - alpha)),
        "two-exponents": ("gy", A * k**alpha * h**beta),
        "total": ("gY", A * K**alpha * (h * L) ** (1 - alpha)),
        "no-skills": ("gY", A * K**alpha * L ** (1 - alpha)),
        "effective-labour": ("gY", K**alpha * (A * L) ** (1 - alpha)),
        "effective-capital": ("gY", (A * K) ** alpha * L ** (1 - alpha)),
        "utilisation": ("gY", A * (u * K) ** alpha * L ** (1 - alpha)),
        "hours": ("gy", A * k**alpha * (h * m) ** (1 - alpha)),
        "energy": ("gY", A * K**alpha * E**beta * L ** (1 - alpha - beta)),
    }[g.model]
    # The chain rule in levels, with no logs: each variable changes by its growth rate times itself.
    change = sum(level.diff(x) * x * sympy.Symbol(f"g{x}") for x in (A, E, K, L, h, k, m, u))
    rate = sympy.simplify(change / level)
    if g.find == "productivity":
        (rate,) = sympy.solve(rate - sympy.Symbol(name), sympy.Symbol("gA"))
    return {"rate": rate}


@oracle("growth.income-ratio")
def _(g):
    def ratio(a_ratio):
        return output(2 * a_ratio, 50 * g.k_ratio, 3 * g.h_ratio, g.alpha) / output(2, 50, 3, g.alpha)

    if g.find == "income":
        return {"factors": ratio(1), "income": ratio(g.known_ratio)}
    return {"factors": ratio(1), "productivity": brentq(lambda a: ratio(a) - g.known_ratio, 1e-3, 1e3)}


@oracle("growth.solow-residual")
def _(g):
    def growth(ga, gk):
        before = np.array([2.0, 50.0, 3.0])
        after = before * np.exp(np.array([ga, gk, g.gh]) / 100)
        return 100 * np.log(output(*after, g.alpha) / output(*before, g.alpha))

    ga = brentq(lambda ga: growth(ga, g.gk) - g.gy, -50, 50)
    return {"residual": ga, "outlook": growth(ga, g.gk_next)}


@oracle("growth.measurement")
def _(g):
    # The exponent at which capital, paid its marginal product, earns what labour leaves.
    level = A * k**alpha * h ** (1 - alpha)
    (share,) = sympy.solve(
        sympy.simplify(k * level.diff(k) / level) - 1 + sympy.Rational(str(g.labour)), alpha
    )
    b1, b2 = (float(sympy.simplify(x * level.diff(x) / level).subs(alpha, share)) for x in (k, h))
    claims = {"capital": f"b1 = {b1}", "both": f"b1 = {b1}, b2 = {b2}", "sum": "b2 = 1 - b1"}
    return {"null": claims[g.claim]}
