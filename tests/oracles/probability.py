import numpy as np
from scipy import stats
from statsmodels.stats.weightstats import DescrStatsW

from tests.oracles import oracle
from tests.oracles.inference import sample, tabled


@oracle("probability.mean-variance")
def _(g):
    x = stats.rv_discrete(values=(g.values, g.probabilities))
    return {"mean": x.mean(), "variance": x.var()}


@oracle("probability.linear-combinations")
def _(g):
    # Four equally likely points with exactly these moments.
    square = np.array([[1, 1, -1, -1], [1, -1, 1, -1]])
    x, y = np.linalg.cholesky([[g.var_x, g.cov], [g.cov, g.var_y]]) @ square + [[g.mean_x], [g.mean_y]]
    w = g.a * x + g.b * y + g.d
    return {"mean": w.mean(), "variance": w.var()}


@oracle("probability.joint-conditional")
def _(g):
    # A population of a hundred, listed one by one.
    counts = np.rint(100 * np.concatenate([g.row0, g.row1])).astype(int)
    x, y = np.repeat(np.repeat([0, 1], len(g.values)), counts), np.repeat(np.tile(g.values, 2), counts)
    return {
        "marginal": np.mean(y == g.values[int(g.column) - 1]),
        "conditional": y[x == g.group].mean(),
        "overall": y.mean(),
    }


@oracle("probability.normal")
def _(g):
    x = stats.norm(g.mean, g.sd)
    outside = x.cdf(g.mean - g.distance) + x.sf(g.mean + g.distance)
    return {
        "z": stats.norm.ppf(x.cdf(g.cutoff)),
        "tail": x.cdf(g.cutoff) if g.side == "below" else x.sf(g.cutoff),
        "band": outside if g.region == "outside" else 1 - outside,
    }


@oracle("probability.sample-mean")
def _(g):
    data = sample(int(g.n), g.mean, g.s)
    alternative, sign = {"two": ("two-sided", "!="), "above": ("greater", ">"), "below": ("less", "<")}[
        g.side
    ]
    test, se = stats.ttest_1samp(data, g.null, alternative=alternative), DescrStatsW(data).std_mean
    return {
        "claim": f"mu = {g.null}",
        "alternative": f"mu {sign} {g.null}",
        "critical": tabled(0.95 if g.side == "two" else 0.90, test.df),
        "se": se,
        "t": test.statistic,
        "verdict": "reject" if test.pvalue < 0.05 else "fail-to-reject",
        "limit": g.mean + (1 if g.end == "upper" else -1) * tabled(g.confidence / 100, test.df) * se,
    }
