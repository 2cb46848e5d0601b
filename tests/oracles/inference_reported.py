from scipy import stats

from tests.oracles import oracle


@oracle("inference.reported-numbers")
def _(g):
    p = 2 * stats.t.sf(abs(g.b / g.se), 132 - 8)
    names = ["count", "trend", "second", "third", "fourth"]
    return {"insignificant": {name for name, each in zip(names, p[1:6], strict=True) if each > 0.05}}
