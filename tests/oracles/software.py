"""These read each number off the printed output. Verdicts come from the fit behind it, by scipy."""

import numpy as np
from scipy import stats

from tests.oracles import oracle
from tests.oracles.printed import outputs


def regressors(m):
    return [name for name in vars(m.b) if name != "const"]


def row(table, name):
    return [vars(getattr(table, column))[name] for column in ("b", "se", "t", "p", "lower", "upper")]


def true_t(m, name, null=0):
    return (vars(m.b)[name] - null) / vars(m.se)[name]


def two_sided(m, name, null=0):
    return 2 * stats.t.sf(abs(true_t(m, name, null)), m.n - len(vars(m.b)))


def band(p):
    return ["one", "five", "ten", "none"][np.searchsorted([0.01, 0.05, 0.1], p)]


def zeros(m, names):
    return ", ".join(f"b{place} = 0" for place, name in enumerate(regressors(m), 1) if name in names)


def verdict(p, level):
    return "reject" if p < level else "fail-to-reject"


@oracle("software.missing-cells")
def _(g):
    (out,), (first, second, third, last) = outputs(g.stem), regressors(g.m)
    c = round(stats.t.ppf(0.975, out.df), 3)
    b, _, t, _, lower, upper = row(out, first)
    error = b / t if t else (upper - lower) / (2 * c)
    _, se, t, _, lower, upper = row(out, second)
    coefficient = t * se if t else np.mean([lower, upper])
    assert abs(error / vars(g.m.se)[first] - 1) < 0.01  # the hidden cells
    assert abs(coefficient / vars(g.m.b)[second] - 1) < 0.01
    b, se, *_ = row(out, last)
    return {
        "error": error,
        "coefficient": coefficient,
        "t": true_t(out, third),
        "p": band(two_sided(g.m, third)),
        "limit": b + (c if g.end == "upper" else -c) * se,
    }


@oracle("software.fit-statistics")
def _(g):
    (out,) = outputs(g.stem)
    n, df = g.m.n, g.m.n - out.k - 1
    f = (out.tss - out.ssr) / out.k / (out.ssr / df)
    assert abs(f / g.m.f - 1) < 0.001  # the hidden cell
    return {
        "size": n if g.hidden == "n" else df,
        "r2": out.k * f / (out.k * f + df),
        "adjusted": 1 - (out.ssr / df) / (out.tss / (n - 1)),
        "f": f,
        "ser": np.sqrt(out.ssr / df),
    }


@oracle("software.read-output")
def _(g):
    (out,), (first, _, third, last) = outputs(g.stem), regressors(g.m)
    # The t statistic that the printed p-value stands for.
    t = np.sign(true_t(g.m, last)) * stats.t.isf(vars(out.p)[last] / 2, out.df)
    return {
        "level": band(two_sided(g.m, third)),
        "one-sided": (stats.t.sf if g.side == "above" else stats.t.cdf)(t, out.df),
        "claim": "outside" if two_sided(g.m, first, g.claim) < 0.05 else "inside",
    }


@oracle("software.two-outputs")
def _(g):
    large, small = outputs(g.stem)
    count = large.k - small.k
    f = (small.ssr / large.ssr - 1) * large.df / count
    return {
        "null": zeros(g.large, set(regressors(g.large)) - set(regressors(g.small))),
        "f": f,
        "decision": verdict(stats.f.sf(f, count, large.df), g.level),
    }


@oracle("software.test-command")
def _(g):
    (out,), count = outputs(g.stem), len(g.m.tested)
    assert abs(out.test_f - g.m.test_f) < 0.0051
    return {
        "null": zeros(g.m, g.m.tested),
        "critical": round(stats.f.isf(g.level, count, out.df), 2),
        "decision": verdict(stats.f.sf(g.m.test_f, count, out.df), g.level),
        "single": vars(out.t)[g.m.tested[0]] ** 2,
    }


@oracle("software.robust-errors")
def _(g):
    (usual, robust), name = outputs(g.stem), regressors(g.usual)[1]
    return {
        "null": zeros(g.usual, [name]),
        "t": vars(usual.b)[name] / vars(robust.se)[name],
        "decision": verdict(two_sided(g.robust, name), g.level),
    }
