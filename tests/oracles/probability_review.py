import numpy as np
from scipy import stats
from statsmodels.stats.proportion import proportions_ztest

from tests.oracles import oracle


@oracle("probability.covariance-table")
def _(g):
    points = [np.repeat([0, 1], 3), np.tile(g.values, 2)]
    moments = np.cov(points, aweights=np.concatenate([g.row0, g.row1]), ddof=0)
    return {"covariance": moments[0, 1], "correlation": moments[0, 1] / np.prod(np.diag(moments)) ** 0.5}


@oracle("probability.proportion")
def _(g):
    higher = "is higher" in " ".join(g.stem.split())
    side = "larger" if higher else "smaller"
    z, p_value = proportions_ztest(g.count, g.n, g.claim, alternative=side, prop_var=g.claim)
    return {
        "null": f"p = {g.claim}",
        "alternative": f"p {'>' if higher else '<'} {g.claim}",
        "z": z,
        "decision": "reject" if p_value < 0.05 else "fail-to-reject",
    }


@oracle("probability.conditional-variance")
def _(g):
    # Two equally likely values in each group, with exactly its moments.
    sides = np.array([-1, 1])
    first, second = g.mean0 + sides * (g.square0 - g.mean0**2) ** 0.5, g.mean1 + sides * g.variance1**0.5
    weights = np.repeat([1 - g.share, g.share], 2)
    return {"within": first.var(), "variance": np.cov([*first, *second], aweights=weights, ddof=0)}


@oracle("probability.skewness-kurtosis")
def _(g):
    population = np.repeat(g.values, np.rint(10 * g.probabilities).astype(int))
    return {"skewness": stats.skew(population), "kurtosis": stats.kurtosis(population, fisher=False)}
