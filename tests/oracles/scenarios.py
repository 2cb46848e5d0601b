"""What the scenarios' oracles share. Each works from the printed table alone."""

import numpy as np
from scipy import stats

from tests.oracles import oracle


def df(model):
    return model.n - model.k - 1


def verdict(p, level=0.05):
    return "reject" if p < level else "fail-to-reject"


def two_sided(t, degrees, level=0.05):
    return verdict(2 * stats.t.sf(abs(t), degrees), level)


def limit(estimate, se, degrees, end, level=0.05):
    """With the critical value that a table prints."""
    c = round(stats.t.isf(level / 2, degrees), 3)
    return estimate + (c if end == "upper" else -c) * se


def joint_f(small, large):
    return (small.ssr / large.ssr - 1) * df(large) / (large.k - small.k)


@oracle("scenarios.wage-gap")
def _(g):
    m = g.m2
    t, f = (vars(m.b)[g.tested] - g.null) / vars(m.se)[g.tested], joint_f(m, g.m3)
    return {
        "premium": 100 * np.expm1(g.years * m.b.school),
        "t": t,
        "verdict": two_sided(t, df(m)),
        "limit": limit(m.b.exper, m.se.exper, df(m), g.end),
        "f": f,
        "region": verdict(stats.f.sf(f, 2, df(g.m3))),
        "claim": f"{'b3' if g.tested == 'union' else 'b1'} = {g.null}",
        "regions": "b4 = b5 = 0",
    }
